//go:build js

package engine

import (
	"errors"

	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/ui/web/internal/post"
)

// This file tells the page what it must know to look after its engine.

// openDevice runs off the model's goroutine. It waits for as long as another tab blocks the database.
func (e *engine) openDevice(config p2p.Config) (*p2p.Device, error) {
	d, err := e.open(config)
	for errors.Is(err, api.ErrInUse) {
		e.Later(func() {
			e.blocked = true
			e.sent = post.View{}
			tell(post.Report{Failure: post.Blocked})
		})
		d, err = e.open(config)
	}
	e.Later(func() {
		e.device = d
		e.blocked = false
		if errors.Is(err, api.ErrNoStorage) {
			tell(post.Report{Failure: post.NoStorage})
		}
	})
	return d, err
}

// checkDevice comes before each view, so that a trouble which a new worker mends is never shown.
func (e *engine) checkDevice() {
	if e.device == nil {
		return
	}
	s := e.device.Snapshot()
	if storeIsLost(s.Trouble) {
		e.device = nil // it has stopped for good
		tell(post.Report{Failure: post.NoStorage})
		return
	}
	if now := stranded(s); e.stranded == nil || now != *e.stranded {
		e.stranded = &now
		tell(post.Report{Stranded: &now})
	}
}

// checkStore finds a lost database before a move is lost with it.
func checkStore(d *p2p.Device) {
	if storeIsLost(d.CheckStore()) {
		tell(post.Report{Failure: post.NoStorage})
	}
}

// storeIsLost reports whether an open database has begun to refuse, or no longer answers.
func storeIsLost(err error) bool {
	return errors.Is(err, api.ErrNoStorage) || errors.Is(err, api.ErrInUse)
}

// stranded reports whether the page is at a table, with no device in reach that could serve it again.
func stranded(s api.Snapshot) bool {
	t := s.Table
	realGame := s.Trouble == nil && t != nil && !t.Practice // one on this phone alone would be lost too
	return realGame && (t.Wait.Reason == api.CutOff || !s.Online)
}
