package api

import (
	"strings"
	"time"

	"golang.org/x/text/width"

	"lupus/game"
)

// Sharing is who has a device that several people play on. The device itself keeps their secrets
// apart: [Game.View] has a hand, and [Game.Choice] a pick or a vote, only for the Holder.
type Sharing struct {
	Seats game.Seats // the people on it now, ghosts included
	Coded game.Seats // those of them who have chosen a code

	// Holder has confirmed a turn, or given their code. It is NoSeat while the device is covered.
	Holder game.Seat
	// Until is when a look by code ends. It is zero in a turn, which ends by its own clock.
	Until time.Time

	Turn  *Turn      // nil while there is none, and during the scenes before one
	Queue game.Seats // have a turn to finish in this step, lowest first

	// Unlockable could give their code now: nobody can while it is another's turn, by day too.
	Unlockable game.Seats
}

// A Turn is one sharer's time with the device. Who has one, and for how long, follows from public facts alone.
type Turn struct {
	Seat game.Seat
	For  Errand

	// Length is how long it lasts from [TakeTurn]. It is zero if only the person's move ends it.
	Length time.Duration
	Begun  bool // it has been taken, and runs on even if the device is put down

	// Clock counts down to the turn's end. Before it has begun, that is when the cover runs out, so the turn
	// is shortened once less than Length is left. On a table of one device there is then no clock.
	Clock Clock

	// Final is for a table of one device, where one turn takes both of a night's picks. It means that the
	// first is made, and that the hand has the picks of the partners who came earlier.
	Final bool
}

// An Errand is what a turn is for.
type Errand string

// The errands.
const (
	ReadCard Errand = "card" // and choose a code; [Ready] ends it
	Pick     Errand = "pick"
	ReadNote Errand = "note" // at dawn, for all the living
	Vote     Errand = "vote" // which ends it
)

// CodeDigits is the length of a sharer's code.
const CodeDigits = 4

// CleanCode returns a typed code as a device keeps it. Spaces and full-width digits do not matter.
func CleanCode(typed string) (string, error) {
	code := strings.Join(strings.Fields(width.Narrow.String(typed)), "")
	if len(code) != CodeDigits || strings.Trim(code, "0123456789") != "" {
		return "", ErrCodeForm
	}
	return code, nil
}
