package p2p

import (
	"cmp"
	"fmt"
	"slices"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/pace"
	"lupus/protocol"
)

// A Pace sets how long each phase lasts.
type Pace string

// The paces.
const (
	Relaxed = Pace(pace.Relaxed)
	Normal  = Pace(pace.Normal)
	Brisk   = Pace(pace.Brisk)
	Instant = Pace(pace.Instant) // for bots: no debate, and beats end once all have picked
)

// Paces returns every pace, slowest first.
func Paces() []Pace { return []Pace{Relaxed, Normal, Brisk, Instant} }

// Settings are the choices of a table's keeper. The zero value is an open table
// with the suggested deck, at the normal pace.
type Settings struct {
	Players      int         // the first game starts with exactly this many; 0 takes whoever comes
	Custom       bool        // use Specials, not the deck suggested for the head count
	Specials     []game.Card // the cards beside the base deck
	Gentle       bool        // gentle first night
	NoWiseOldMan bool        // play a table of eight without the variant
	Pace         Pace

	// House rules.
	Wolves   int  // 0 for the usual number
	NoGentle bool // fewer than eight play without their gentle first night
	QuickDay bool
	Reveal   bool
	Timers   protocol.Timers // each on top of the pace
}

// Rules returns what the settings mean for a table of the given size.
func (s Settings) Rules(players int) (game.Rules, error) { return s.onSheet().Rules(players) }

// Lengths returns every timer as it runs, set or not.
func (s Settings) Lengths() protocol.Timers {
	return pace.Timers(cmp.Or(pace.Pace(s.Pace), pace.Normal), s.Timers)
}

// onSheet returns the settings as the lobby writes them down.
func (s Settings) onSheet() lobby.Settings {
	return lobby.Settings{
		Players: s.Players, Custom: s.Custom, Specials: s.Specials,
		Gentle: s.Gentle, NoWiseOldMan: s.NoWiseOldMan, Pace: pace.Pace(s.Pace),
		Wolves: s.Wolves, NoGentle: s.NoGentle, QuickDay: s.QuickDay, Reveal: s.Reveal, Timers: s.Timers,
	}
}

func settingsOf(s lobby.Settings) Settings {
	return Settings{
		Players: s.Players, Custom: s.Custom, Specials: s.Specials,
		Gentle: s.Gentle, NoWiseOldMan: s.NoWiseOldMan, Pace: Pace(s.Pace),
		Wolves: s.Wolves, NoGentle: s.NoGentle, QuickDay: s.QuickDay, Reveal: s.Reveal, Timers: s.Timers,
	}
}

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
	NoSeat   bool // for others: this device watches, and the first to sit keeps the lobby
}
