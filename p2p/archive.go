package p2p

import (
	"io/fs"
	"path/filepath"

	"lupus/p2p/internal/archive"
	"lupus/p2p/past"
	"lupus/protocol"
)

// An archivist keeps each game that the node finishes. Its failures are shown,
// and stop nothing. It belongs to the node's goroutine.
type archivist struct {
	archive  *archive.Archive // nil on a device with no folder
	finished *match
	offered  *protocol.Report // the last that the archive was given
	failure  error
}

func newArchivist(dir string) (a archivist) {
	if dir != "" {
		a.archive, a.failure = archive.Open(filepath.Join(dir, "past"))
	}
	return a
}

// look keeps what there is to keep, and returns the node's snapshot with the past in it.
func (a *archivist) look(n *node) Snapshot {
	s := n.look()
	if a.archive != nil {
		a.follow(n)
		s.Past, s.Unkept = a.archive.Games(), a.failure
	}
	return s
}

func (a *archivist) follow(n *node) {
	var current *match
	if t := n.table; t != nil && t.match != nil && t.match.ending.reveals != nil && !t.match.split() {
		current = t.match
	}
	if left := a.finished; left != nil && left != current && !left.split() {
		left.ending.judge() // the player did not wait for the audit
		a.keep(left)
	}
	if a.finished = current; current != nil {
		a.keep(current)
	}
}

func (a *archivist) keep(m *match) {
	if e := &m.ending; e.report != nil && e.report != a.offered {
		g := past.Game{ID: m.machine.GameID().String(), Ended: e.at, Practice: m.t.Practice, Report: e.report}
		a.offered, a.failure = e.report, storeError(a.archive.Keep(g, e.record))
	}
}

// PastRecord returns the record of one of the snapshot's past games.
func (d *Device) PastRecord(id string) ([]byte, error) {
	read := make(chan []byte, 1)
	err := d.withArchive(func(a *archive.Archive) error {
		record, err := a.Record(id)
		read <- record
		return err
	})
	if err != nil {
		return nil, err
	}
	return <-read, nil
}

// DeletePast deletes past games. A game just finished that found no room is then tried again.
func (d *Device) DeletePast(ids ...string) error {
	return d.withArchive(func(a *archive.Archive) error {
		d.archivist.offered, d.archivist.failure = nil, nil
		return a.Delete(ids...)
	})
}

func (d *Device) withArchive(do func(*archive.Archive) error) error {
	return d.do(func(*node) error {
		if d.archivist.archive == nil {
			return fs.ErrNotExist
		}
		return do(d.archivist.archive)
	})
}
