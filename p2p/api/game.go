package api

import (
	"time"

	"lupus/game"
	"lupus/protocol"
)

// A Game is a table from the deal until this device moves on to the next lobby.
type Game struct {
	Number  int           // counts the table's deals, from 1
	ID      protocol.Hash // the same on every screen; zero until all have committed to their seeds
	Phrase  protocol.Hash // the number for people to compare, which unlike the ID nobody can steer; zero early in the deal
	Names   []string      // by seat, told apart
	Bots    game.Seats
	Pace    Pace
	Timers  protocol.Timers // set on top of the pace
	Telling protocol.Telling
	Redeals int

	// Any Quorum of the Voters keep the game alive, end a debate, abandon, or move a
	// seat. Each device is one voter, and a set of votes holds one seat for each.
	Voters game.Seats
	Quorum int
	Voice  game.Seats // the one under which this device votes; empty if it has no say

	Shared    []game.Seats // the people on each device that has several now
	OneDevice bool         // several people were dealt in, all on one device
	Sharing   *Sharing     // nil unless this device is shared

	// View is the device's own seat, or the public side for a watcher. While
	// dealing, its board has the rules and everyone alive, and nothing more. A shared device has the
	// seat of its holder, or else with no hand that of whoever's turn it is, or else of its first living person.
	View game.View

	Step     int          // names the present moment for [Choose], [Ready] and [Done]
	Shuffled game.Seats   // while dealing
	Waiting  game.Seats   // whom the step still waits for; always empty at night
	Choice   game.Seat    // this seat's pick, nomination or vote in this step; a first pick stands in the second beat, a ghost's guess all night
	Guesses  []game.Guess // a ghost's, one at most for each night; they stay on the device until the game is over
	Moved    bool         // this seat has made its move in this step, and cannot change it
	TooLate  bool         // this seat's last nomination or vote reached the table after time was up
	SatOut   bool         // this seat missed part of the night, and has no more moves until dawn
	Clock    Clock
	Scenes   Clock // counts down the scenes that come before Clock, which stands at its full length meanwhile

	PausedBy   game.Seat  // NoSeat unless paused
	Hurrying   game.Seats // want to end the debate
	Prolonging game.Seats // want to add a minute to it
	Minutes    int        // added so far
	Abandoning game.Seats

	Presence Presence
	Requests []SeatRequest // spare devices asking for a seat; this device's own among them
	Askable  game.Seats    // unreachable or offered, if this device could take a seat at all
	Barred   game.Seats    // this device cannot ask for these: see [ErrGhostSaw]
	Offered  game.Seats    // by their players, who have to go

	MayDepart  bool // the game's format allows [Depart] and [LetGo]
	Departures protocol.Departures
	Departing  game.Seats // have used [Depart] on this device, and the table has yet to log that

	Faults []protocol.Fault // seen so far
	Split  *Split           // if set, the game has stopped for good
	Result *Result          // set once the game has ended
}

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
	Unreachable game.Seats // this device hears nobody playing them, even if a link is up; the departed only while MustWake
	Left        game.Seats // of those, the ones whose device said that it was leaving
	GaveUp      game.Seats // of those, the ones whose device has given up, and is in the next lobby
	Away        game.Seats // the table has gone on without them
	Missing     game.Seats // unreachable, and holding up this step: wait, go on, or move the seat
	Patience    Clock      // until this device votes to go on without the missing
	GoingOn     game.Seats // have voted to
	WentOn      bool       // this device is among them
	NoSay       bool       // this device cannot: it was not dealt in, or has lost its state
	MustWake    int        // voters that must come back before anything can happen
	Spare       int        // voters that could still leave after this device's, without stopping the game; negative if it would stop
	CatchingUp  bool       // this device is behind the table
	CanGiveUp   bool       // too few devices have been in reach for a minute: see [GiveUp]
	GiveUpIn    Clock      // until then; its Length is zero while enough are in reach
}

// A SeatRequest is a spare or a neighbour's device asking for a seat that is unreachable, or offered.
type SeatRequest struct {
	Seat      game.Seat
	Name      string        // as typed on the spare device
	ID        protocol.Hash // its number, to compare and for [Approve]; zero only in this device's own, until the table has drawn it
	Approvals game.Seats    // at Quorum the seat moves: at once by day, otherwise at dawn
	Beside    game.Seats    // the people who have played on that device
	Mine      bool
	Alike     bool // another request shows the same digits, so neither can be approved
}

// A Split is proof that devices were told different logs.
type Split struct {
	Index uint64
	Sides [2]Side

	// Cheats have each signed two things that an honest device never would, and the
	// sides are what the first of them signed. In a game of format 1 there are none,
	// and the sides say nothing of who is to blame.
	Cheats game.Seats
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

	// Guesses are those that the ghosts have told of so far, by seat and then by night. They
	// are each ghost's own word, and no part of the report or the record.
	Guesses []game.Guess

	// Settled means that every connected device holds the ending and the same
	// reveals and guesses, or has had its time to: this one may leave.
	Settled bool
}
