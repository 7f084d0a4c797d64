package lobby

import (
	"cmp"
	"fmt"
	"slices"

	"lupus/game"
	"lupus/p2p/internal/pace"
	"lupus/protocol"
)

// Settings are the choices of a table's keeper, as a sheet holds them.
type Settings struct {
	Players      int // the first game starts with exactly this many; 0 takes whoever comes
	Custom       bool
	Specials     []game.Card
	Gentle       bool
	NoWiseOldMan bool
	Pace         pace.Pace

	Wolves   int             `cbor:",omitzero"`
	NoGentle bool            `cbor:",omitzero"`
	QuickDay bool            `cbor:",omitzero"`
	Reveal   bool            `cbor:",omitzero"`
	Timers   protocol.Timers `cbor:",omitzero"`

	// Fewest is the size of the table's smallest deal so far. It is no choice of the
	// keeper's, but tells a bot that has just come how many to expect.
	Fewest int `cbor:",omitzero"`
}

// Rules returns what the settings mean for a table of the given size.
func (s Settings) Rules(players int) (game.Rules, error) {
	specials := s.Specials
	if !s.Custom {
		specials = slices.DeleteFunc(game.Suggested(players), func(c game.Card) bool { return c == game.Owl && s.QuickDay })
	}
	deck, err := game.FreeDeck(players, s.Wolves, specials...)
	if err != nil {
		return game.Rules{}, err
	}
	rules := game.NewRules(deck)
	rules.Gentle = s.Gentle || rules.Gentle && !s.NoGentle
	rules.WiseOldMan = rules.WiseOldMan && !s.NoWiseOldMan
	rules.QuickDay, rules.Reveal = s.QuickDay, s.Reveal
	if err := rules.Check(); err != nil {
		return game.Rules{}, err
	}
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
	if s.Pace != "" && !s.Pace.Known() {
		return fmt.Errorf("there is no pace %q", s.Pace)
	}
	if _, err := game.NewDeck(game.MaxPlayers, s.Specials...); err != nil {
		return err
	}
	_, err := s.Rules(s.capacity())
	return cmp.Or(err, s.Timers.Check())
}
