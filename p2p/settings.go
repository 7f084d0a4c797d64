package p2p

import (
	"fmt"
	"slices"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/pace"
)

// A Pace sets how long each phase lasts.
type Pace = pace.Pace

// The paces.
const (
	Relaxed = pace.Relaxed
	Normal  = pace.Normal
	Brisk   = pace.Brisk
	Instant = pace.Instant // for bots: no debate, and beats end once all have picked
)

// Paces returns every pace, slowest first.
func Paces() []Pace { return pace.All() }

// Settings are the choices of a table's keeper. The zero value is an open table
// with the suggested deck, at the normal pace.
type Settings = lobby.Settings

// A Visitor says who comes to a table, and as what.
type Visitor struct {
	Name     string       // as typed; a watcher needs none
	Watch    bool         // follow the public side, and never take a seat
	Bot      bool         // a bot plays this seat, and accepts the table as offered
	Strategy bot.Strategy // of every bot on this device
}

// clean returns the visitor with its name as the table keeps it.
func (v Visitor) clean() (_ Visitor, err error) {
	if v.Strategy != "" && !slices.Contains(bot.Strategies(), v.Strategy) {
		return v, fmt.Errorf("there is no strategy %q", v.Strategy)
	}
	if v.Name != "" || !v.Watch {
		v.Name, err = game.CleanName(v.Name)
	}
	return v, err
}

// An Opening describes a new table.
type Opening struct {
	Visitor
	Settings Settings
	Bots     int  // seats that this device fills with bots
	Practice bool // for this device alone: nobody can find or join it
}
