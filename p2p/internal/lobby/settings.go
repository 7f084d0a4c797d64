package lobby

import (
	"cmp"
	"fmt"

	"lupus/game"
	"lupus/p2p/api"
)

// Settings are the keeper's choices, as a state holds them.
type Settings struct {
	api.Settings

	// Fewest is the size of the table's smallest deal so far. It is no choice of the
	// keeper's, but tells a bot that has just come how many to expect.
	Fewest int `cbor:",omitzero"`

	// Answered is the number of the last request for rules that the opener has had answered.
	Answered uint32 `cbor:",omitzero"`
}

// capacity returns the number of seats at the table.
func (s Settings) capacity() int {
	if s.Players == 0 {
		return game.MaxPlayers
	}
	return s.Players
}

// configure replaces the choices in a draft's settings, unless its table could not play by the new ones.
func (d *Draft) configure(chosen api.Settings) error {
	settings := d.Settings
	settings.Settings = chosen
	settings.Drawn = d.keptDraw(chosen)
	if err := settings.check(); err != nil {
		return err
	}
	if settings.capacity() < len(d.Places) {
		return fmt.Errorf("%w: %d are seated already", api.ErrTableFull, len(d.Places))
	}
	d.Settings = settings
	return nil
}

// check refuses settings under which no game could ever start.
func (s Settings) check() error {
	if s.Pace != "" && !s.Pace.Known() {
		return fmt.Errorf("there is no pace %q", s.Pace)
	}
	if !s.Mix.Known() {
		return fmt.Errorf("there is no mix %q", s.Mix)
	}
	if len(s.Drawn) > game.MaxPlayers {
		return game.ErrPlayers
	}
	if _, err := game.NewDeck(game.MaxPlayers, 0, s.Specials...); err != nil {
		return err
	}
	_, err := s.Rules(s.capacity())
	return cmp.Or(err, s.Timers.Check(), s.Voice.Check())
}
