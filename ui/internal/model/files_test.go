package model

import (
	"bytes"
	"path"
	"syscall"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A disk takes one file, and fails to close it with err.
type disk struct {
	bytes.Buffer
	err error
}

func (d *disk) Close() error { return d.err }

func TestSaving(t *testing.T) {
	for _, c := range []struct {
		name               string
		snapshot           api.Snapshot
		taps               []string
		extension, content string
		saved              string
	}{
		{"the record", sample.Eight.At(game.Seer, sample.Ending), []string{"Save the record"}, ".lupus", "record", "The record is saved"},
		{"the log", sample.Eight.Lobby(), []string{"Menu", "Save the log"}, ".log", "log", "The log is saved"},
		{"the log in trouble", api.Snapshot{Trouble: api.ErrDamaged}, []string{"Save the log"}, ".log", "log", "The log is saved"},
	} {
		t.Run(c.name, func(t *testing.T) {
			withRig(t, func(r *rig) {
				r.show(c.snapshot)
				r.tap(c.taps...)
				if len(r.saved) != 1 || path.Ext(r.saved[0].Name) != c.extension {
					r.Fatalf("the front end was asked to save %v", r.saved)
				}
				for want, err := range map[string]error{c.saved: nil, "The disk is full": syscall.ENOSPC} {
					d := &disk{err: err}
					r.model.Write(d, r.saved[0])
					r.settle()
					r.sees(want)
					if d.String() != c.content {
						r.Errorf("wrote %q", d)
					}
				}
			})
		})
	}
}

func TestADeviceThatFailedToOpenOffersNoLog(t *testing.T) {
	withRig(t, func(r *rig) {
		r.model.Close()
		r.model = New(r, &memory{screen.Settings{Language: words.English}}, func() (api.Device, error) { return nil, syscall.EIO })
		r.settle()
		r.lacks("Save the log")
		r.do(screen.DoSaveLog.Action())
		if r.saved != nil {
			r.Errorf("the front end was asked to save %v", r.saved)
		}
	})
}
