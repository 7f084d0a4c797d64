package facts

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/screen"
)

// Holdup returns the gravest reason why a table stands still, if there is one.
func Holdup(t *api.Table) screen.Holdup {
	switch {
	case t.Game != nil && t.Game.Split != nil:
		return screen.Split
	case t.Wait.Reason == api.TooFew:
		return screen.MustWake
	}
	return screen.Holdup(t.Wait.Reason)
}

// halting are the holdups that stop a game. The others are only notices.
var halting = []screen.Holdup{screen.Split, screen.Connecting, screen.CutOff, screen.CatchingUp, screen.MustWake, screen.Paused, screen.Missing}

// Halts returns what halts a table's game, gravest first.
func Halts(t *api.Table) []screen.Holdup {
	switch h := Holdup(t); {
	case h == screen.MustWake && t.Game.PausedBy != game.NoSeat:
		return []screen.Holdup{screen.MustWake, screen.Paused}
	case h == screen.Paused && t.Game.Presence.Missing != 0:
		return []screen.Holdup{screen.Paused, screen.Missing}
	case slices.Contains(halting, h):
		return []screen.Holdup{h}
	}
	return nil
}

// Arriving reports whether the device has yet to learn how its table stands. What its
// snapshot says of the phase and of the others may then be long out of date.
func Arriving(t *api.Table) bool {
	h := Holdup(t)
	return h == screen.Connecting || h == screen.CatchingUp
}

// SeesOthers reports whether the device can tell who is at the table. One that reaches
// nobody is more likely to be away itself.
func SeesOthers(t *api.Table) bool { return !Arriving(t) && Holdup(t) != screen.CutOff }

// LacksMajority reports whether too few devices are in reach for any vote to be carried.
func LacksMajority(t *api.Table) bool {
	h := Holdup(t)
	return h == screen.MustWake || h == screen.CutOff
}
