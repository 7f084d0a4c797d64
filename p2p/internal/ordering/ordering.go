// Package ordering is what passes between a match and the device's voters, which
// put the game's log in order on a goroutine of their own.
package ordering

import (
	"time"

	"lupus/game"
	"lupus/p2p/internal/certlog"
)

// Tick is the unit of the voters' clock.
const Tick = 100 * time.Millisecond

// A Request is what a match wants of the voters.
type Request struct {
	Entries [][]byte // to propose, if the device leads
	Patience
}

// Patience is what a match thinks of its leader and of its table's speed. It
// stands until the next request.
type Patience struct {
	Censored uint32        // the term whose leader is not doing its work, or zero
	Slack    time.Duration // to allow for each stall of another device
	Backoff  time.Duration // the part of Slack that comes from earlier elections
	Lag      time.Duration // how long this device is apt to stall
}

// A Report is what the voters have to tell a match. All of it is already on disk.
type Report struct {
	Leader game.Seat // or NoSeat
	Term   uint32

	Committed []certlog.Line

	// Seen and LeaderCerts have been checked, though they may never count. They
	// could prove that a voter has signed two logs.
	Seen        []certlog.Line
	LeaderCerts []*certlog.LeaderCert

	// Format1 takes the place of those three in a game of format 1.
	Format1 Run
}

// A Run is committed entries that follow one another, and carry no proof.
type Run struct {
	From    uint64 // the place of the first in the log, counting from 0
	Entries [][]byte
}

// HasNews reports whether r says more than an earlier report did, which may be nil.
func (r Report) HasNews(earlier *Report) bool {
	if earlier == nil || r.Leader != earlier.Leader || r.Term != earlier.Term {
		return true
	}
	return len(r.Committed)+len(r.Seen)+len(r.LeaderCerts)+len(r.Format1.Entries) > 0
}
