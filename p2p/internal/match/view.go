package match

import (
	"time"

	"lupus/game"
	"lupus/protocol"
)

// A Clock is a phase's countdown. Length is zero if the phase has none to show.
type Clock struct {
	Length   time.Duration
	Deadline time.Time     // while running
	Stopped  time.Duration // what is left, while not running
}

// Running reports whether the clock is counting down.
func (c Clock) Running() bool { return !c.Deadline.IsZero() }

// Left returns the time that remains at now.
func (c Clock) Left(now time.Time) time.Duration {
	if !c.Running() {
		return c.Stopped
	}
	return min(max(c.Deadline.Sub(now), 0), c.Length)
}

// Presence says who is at the table. It is the same whatever anyone's role.
type Presence struct {
	Unreachable game.Seats // this device has no link to theirs
	Away        game.Seats // the table has gone on without them
	Missing     game.Seats // unreachable, and holding up this step: wait, go on, or move the seat
	Patience    Clock      // until this device votes to go on without the missing
	GoingOn     game.Seats // have voted to
	MustWake    int        // devices' seats that must come back before anything can happen
	Spare       int        // seats that could still leave after this device's, without stopping the game; negative if it would stop
	CatchingUp  bool       // this device is behind the table
}

// A SeatRequest is a spare device asking for the seat of an unreachable one.
type SeatRequest struct {
	Seat      game.Seat
	Name      string        // as typed on the spare device
	ID        protocol.Hash // to approve it by; show it on both screens, to be compared
	Approvals game.Seats    // at a quorum the seat moves: at once by day, otherwise at dawn
	Mine      bool
}

// A Split is proof that devices were told different logs.
type Split struct {
	Index uint64
	Sides [2]Side
}

// A Side is the seats that signed one version of a split log.
type Side struct {
	Hash  protocol.Hash
	Seats game.Seats
}

// A Result is the end of a game. If a side won, the view's board has the ending.
type Result struct {
	Outcome protocol.Outcome
	Head    protocol.Hash

	// Report is nil while reveals are being gathered. Later reveals replace it,
	// and Record with it.
	Report *protocol.Report
	Record []byte

	// Settled means that every connected device holds the ending and the same
	// reveals, or has had its time to: this one may leave.
	Settled bool
}
