package lobby

import (
	"fmt"

	"lupus/game"
	"lupus/p2p/internal/pace"
)

// Settings are the choices of a table's keeper, as a sheet holds them.
type Settings struct {
	Players      int // the first game starts with exactly this many; 0 takes whoever comes
	Custom       bool
	Specials     []game.Card
	Gentle       bool
	NoWiseOldMan bool
	Pace         pace.Pace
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
	if s.Pace != "" && !s.Pace.Known() {
		return fmt.Errorf("there is no pace %q", s.Pace)
	}
	if _, err := game.NewDeck(game.MaxPlayers, s.Specials...); err != nil {
		return err
	}
	_, err := s.Rules(s.capacity())
	return err
}
