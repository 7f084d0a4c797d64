package match

import (
	"time"

	"lupus/game"
	"lupus/protocol"
)

// What a match shows. Package p2p exports each type under the same name, and
// explains its fields.

// A Clock is a countdown.
type Clock struct {
	Length   time.Duration
	Deadline time.Time
	Stopped  time.Duration
}

// Presence says who is at the table.
type Presence struct {
	Unreachable, Left, GaveUp, Away, Missing, GoingOn game.Seats

	Patience, GiveUpIn           Clock
	MustWake, Spare              int
	CatchingUp, NoSay, CanGiveUp bool

	Connecting bool // the device does not know yet who is here
	Overdue    bool // the step should have closed by now
}

// A SeatRequest is a spare device asking for a seat.
type SeatRequest struct {
	Seat      game.Seat
	Name      string
	ID        protocol.Hash
	Approvals game.Seats
	Mine      bool
	Alike     bool
}

// A Split is proof that devices were told different logs.
type Split struct {
	Index  uint64
	Sides  [2]Side
	Cheats game.Seats
}

// A Side is the seats that signed one version of a split log.
type Side struct {
	Hash  protocol.Hash
	Seats game.Seats
}

// A Result is the end of a game.
type Result struct {
	Outcome protocol.Outcome
	Head    protocol.Hash
	Report  *protocol.Report
	Record  []byte
	Settled bool
}
