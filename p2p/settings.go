package p2p

import (
	"fmt"
	"slices"

	"lupus/game"
	"lupus/game/bot"
)

// A Pace sets how long each phase lasts.
type Pace string

// The paces.
const (
	Relaxed Pace = "relaxed"
	Normal  Pace = "normal"
	Brisk   Pace = "brisk"
	Instant Pace = "instant" // for bots: no debate, and beats end once all have picked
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
}

// Rules returns what the settings mean for a table of the given size.
func (s Settings) Rules(players int) (game.Rules, error) {
	specials := s.Specials
	if !s.Custom {
		specials = game.Suggested(players)
	}
	deck, err := game.NewDeck(players, specials...)
	if err != nil {
		return game.Rules{}, err
	}
	rules := game.NewRules(deck)
	rules.Gentle = s.Gentle
	rules.WiseOldMan = rules.WiseOldMan && !s.NoWiseOldMan
	return rules, nil
}

// capacity returns the number of seats at the table.
func (s Settings) capacity() int {
	if s.Players == 0 {
		return game.MaxPlayers
	}
	return s.Players
}

// check refuses settings under which no game could ever start.
func (s Settings) check() error {
	if s.Pace != "" && !slices.Contains(Paces(), s.Pace) {
		return fmt.Errorf("there is no pace %q", s.Pace)
	}
	if _, err := game.NewDeck(game.MaxPlayers, s.Specials...); err != nil {
		return err
	}
	_, err := s.Rules(s.capacity())
	return err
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
}
