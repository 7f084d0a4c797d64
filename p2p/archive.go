package p2p

import (
	"io/fs"

	"lupus/p2p/api"
	"lupus/p2p/internal/archive"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/store"
	"lupus/p2p/past"
	"lupus/protocol"
)

// An archiver keeps each game that the node finishes. Its failures are shown,
// and stop nothing. It belongs to the node's goroutine.
type archiver struct {
	archive  *archive.Archive // nil on a device with no folder
	finished *match.Match
	offered  *protocol.Report // the last that the archive was given
	split    *match.Match     // the last that was kept as split
	failure  error
}

func newArchiver(dir string, s store.Store) (a archiver) {
	if dir != "" {
		a.archive, a.failure = openArchive(dir, s)
	}
	return a
}

// snapshot keeps what there is to keep, and returns the node's snapshot with the past in it.
func (a *archiver) snapshot(n *node) api.Snapshot {
	s := n.snapshot()
	if a.archive != nil {
		a.follow(n)
		a.keepSplit(n)
		s.Past, s.Unkept = a.archive.Games(), a.failure
	}
	return s
}

func (a *archiver) follow(n *node) {
	var current *match.Match
	if s := n.session; s != nil && s.match != nil && !s.match.EndedAt().IsZero() {
		current = s.match
	}
	if left := a.finished; left != nil && left != current {
		left.AuditNow() // the player did not wait for it
		a.keep(left)
	}
	a.finished = current
	if current != nil {
		a.keep(current)
	}
}

func (a *archiver) keep(m *match.Match) {
	if r := m.Result(); r != nil && r.Report != nil && r.Report != a.offered {
		g := past.Game{ID: m.Machine().GameID().String(), Ended: m.EndedAt(), Practice: m.Practice(), Report: r.Report}
		a.offered, a.failure = r.Report, storeError(a.archive.Keep(g, r.Record))
	}
}

// keepSplit keeps who has split a game. Such a game has no record, and may have no id yet.
func (a *archiver) keepSplit(n *node) {
	if n.session == nil || n.session.match == nil || n.session.match == a.split {
		return
	}
	m := n.session.match
	if report := m.SplitReport(); report != nil {
		a.split = m
		a.failure = storeError(a.archive.Keep(past.Game{ID: m.Name().String(), Ended: n.now(), Report: report}, nil))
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
		d.archiver.offered, d.archiver.split, d.archiver.failure = nil, nil, nil
		return a.Delete(ids...)
	})
}

func (d *Device) withArchive(do func(*archive.Archive) error) error {
	return d.do(func(*node) error {
		if d.archiver.archive == nil {
			return fs.ErrNotExist
		}
		return do(d.archiver.archive)
	})
}
