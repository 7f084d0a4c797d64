// Package bot plays a seat from its [game.View] alone.
//
// A bot may be created at any point of a game, as on a device that restarts:
// all it remembers beyond the View is its own last pick, and it can do without.
package bot

import (
	"fmt"
	"math/rand/v2"

	"lupus/game"
)

// A Strategy is a way of playing. The zero value means [Smart].
type Strategy string

// The strategies.
const (
	Smart  Strategy = "smart"  // uses findings, partners and the public votes
	Random Strategy = "random" // uniform among legal targets; the wolves follow their lowest seat
	Wild   Strategy = "wild"   // everyone on their own, and now and then no night pick
)

// Strategies returns every strategy, the default first.
func Strategies() []Strategy { return []Strategy{Smart, Random, Wild} }

// New returns a bot for one seat in one game. It draws from rng only while it
// chooses. New panics unless s is empty or one of [Strategies].
func New(s Strategy, rng *rand.Rand) game.Player {
	switch s {
	case Smart, "":
		return &smart{rng: rng}
	case Random:
		return &random{rng: rng}
	case Wild:
		return wild{rng: rng}
	}
	panic(fmt.Sprintf("bot: there is no strategy %q", s))
}

// A pick is a bot's memory of whom it last picked at night.
type pick struct {
	night  int // 0 before any pick
	target game.Seat
}

// on returns the target if the pick was made on that night, or else NoSeat.
func (p pick) on(night int) game.Seat {
	if night == 0 || night != p.night {
		return game.NoSeat
	}
	return p.target
}
