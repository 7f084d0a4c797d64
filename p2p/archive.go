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
	finished *match.Match     // the one that the node shows as ended, or nil
	offered  *protocol.Report // the last that the archive was given
	guesses  int              // how many it was given with that
	split    *match.Match     // the last that was kept as split
	failure  error
}

func newArchiver(dir string, s store.Store) (a archiver) {
	if dir != "" {
		a.archive, a.failure = openArchive(dir, s)
	}
	return a
}

// show puts the past games in a snapshot.
func (a *archiver) show(s *api.Snapshot) {
	if a.archive != nil {
		s.Past = a.archive.Games()
		s.Unkept = a.failure
	}
}

// follow keeps what there is to keep of the node's games.
func (a *archiver) follow(n *node) {
	if a.archive != nil {
		a.keepFinished(n)
		a.keepSplit(n)
	}
}

func (a *archiver) keepFinished(n *node) {
	var current *match.Match
	if s := n.session; s != nil && s.match != nil && !s.match.EndedAt().IsZero() {
		current = s.match
	}
	if left := a.finished; left != nil && left != current {
		left.AuditNow() // the player did not wait for it
		a.keep(left, true)
	}
	a.finished = current
	if current != nil {
		a.keep(current, current.State() == match.Settled)
	}
}

// keep offers the archive a new report. Each offer may write the whole record, so guesses,
// which come one ghost at a time, are worth one only once no more are expected.
func (a *archiver) keep(m *match.Match, settled bool) {
	r := m.Result()
	if r == nil || r.Report == nil {
		return
	}
	if r.Report != a.offered || settled && len(r.Guesses) != a.guesses {
		g := past.Game{ID: m.Machine().GameID().String(), Ended: m.EndedAt(), Practice: m.Practice(), Report: r.Report, Guesses: r.Guesses}
		a.offered = r.Report
		a.guesses = len(r.Guesses)
		a.failure = storeError(a.archive.Keep(g, r.Record))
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

// delete removes past games, and has whatever found no room tried again.
func (a *archiver) delete(ids []string) error {
	if a.archive == nil {
		return fs.ErrNotExist
	}
	a.offered = nil
	a.split = nil
	a.failure = nil
	return a.archive.Delete(ids...)
}

// PastRecord returns the record of one of the snapshot's past games.
func (d *Device) PastRecord(id string) ([]byte, error) {
	read := make(chan []byte, 1)
	err := d.onNode(func(*node) error {
		if d.archiver.archive == nil {
			return fs.ErrNotExist
		}
		record, err := d.archiver.archive.Record(id)
		read <- record
		return err
	})
	if err != nil {
		return nil, err
	}
	return <-read, nil
}
