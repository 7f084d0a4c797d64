package api

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"lupus/game"
	"lupus/game/bot"
	"lupus/protocol"
)

// Settings are the choices of a table's keeper. The zero value is an open table
// with the suggested deck, at the normal pace. They are stored and signed under these field names.
//
// To add a setting:
//  1. Give it a field here, tagged omitzero, so that saved lobbies keep their bytes.
//  2. Get it into the charter: by [Settings.Rules], or else by lobby's Draft.charter.
//     Either way it needs a field of [protocol.Charter], written only in an unreleased format.
//  3. Add it to settingChanges in p2p/internal/lobby, whose tests check both.
//  4. Give it an edit in ui/internal/setup, which the front ends share, and a control and a
//     flag that use that. This package's tests fail while ui never names it.
//
// docs/internals/contributing.md lists what else a rule of play needs.
type Settings struct {
	Players      int         // the first game starts with exactly this many; 0 takes whoever comes
	Custom       bool        // use Specials, not the Mix
	Specials     []game.Card // the cards beside the base deck
	Gentle       bool        // gentle first night
	NoWiseOldMan bool        // play a table of eight without the variant
	Pace         Pace

	Mix   Mix         `cbor:",omitzero"`
	Drawn []game.Card `cbor:",omitzero"` // a surprise: the whole deck, as the keeper drew it; empty asks for a draw

	// House rules.
	Wolves   int             `cbor:",omitzero"` // 0 for the usual number
	NoGentle bool            `cbor:",omitzero"` // fewer than eight play without their gentle first night
	QuickDay bool            `cbor:",omitzero"`
	Reveal   bool            `cbor:",omitzero"`
	Timers   protocol.Timers `cbor:",omitzero"` // each on top of the pace

	TieLynches bool `cbor:",omitzero"` // has no effect unless the day is quick
	GhostsSee  bool `cbor:",omitzero"`

	// How the game is told: see [protocol.Telling].
	Voice  protocol.Voice `cbor:",omitzero"`
	Family bool           `cbor:",omitzero"`
}

// Rules returns what the settings mean for a table of the given size.
func (s Settings) Rules(players int) (game.Rules, error) {
	wolves, specials := s.Cards(players)
	if wolves == game.UsualWolves(players) && s.Wolves == 0 {
		wolves = 0 // so that a refusal counts the wolves of a larger table
	}
	deck, err := game.NewDeck(players, wolves, specials...)
	if err != nil {
		return game.Rules{}, err
	}
	rules := game.NewRules(deck)
	rules.Gentle = s.Gentle || rules.Gentle && !s.NoGentle
	rules.WiseOldMan = rules.WiseOldMan && !s.NoWiseOldMan
	rules.QuickDay, rules.Reveal = s.QuickDay, s.Reveal
	rules.TieLynches, rules.GhostsSee = s.TieLynches && s.QuickDay, s.GhostsSee
	if err := rules.Check(); err != nil {
		return game.Rules{}, err
	}
	return rules, nil
}

// Lengths returns every timer as it runs, set or not.
func (s Settings) Lengths() protocol.Timers { return cmp.Or(s.Pace, Normal).Timers(s.Timers) }

// A Joiner says who comes to a table, and as what.
type Joiner struct {
	Name     string       // as typed; a watcher needs none
	Watch    bool         // follow the public side, and never take a seat
	Bot      bool         // a bot plays this seat, and accepts the table as offered
	Strategy bot.Strategy // of every bot on this device

	// With are more people who share the device, as typed. They are saved with the lobby's memory.
	With []string `cbor:"-"`
}

// Clean returns the joiner with its name as the table keeps it.
func (v Joiner) Clean() (_ Joiner, err error) {
	if v.Strategy != "" && !slices.Contains(bot.Strategies(), v.Strategy) {
		return v, fmt.Errorf("there is no strategy %q", v.Strategy)
	}
	if v.Name != "" || !v.Watch {
		v.Name, err = game.CleanName(v.Name)
	}
	if err == nil && len(v.With) > 0 {
		v.With, err = v.cleanSharers()
	}
	return v, err
}

// cleanSharers numbers those who look alike, as a lobby does.
func (v Joiner) cleanSharers() ([]string, error) {
	switch {
	case v.Watch || v.Bot:
		return nil, errors.New("only a person with a seat can share a device")
	case len(v.With) >= game.MaxPlayers:
		return nil, ErrTableFull
	}
	names := []string{v.Name}
	for _, typed := range v.With {
		name, err := game.CleanName(typed)
		if err == nil {
			name, err = game.CleanName(game.Distinguish(append(names, name))[len(names)])
		}
		if err != nil {
			return nil, err
		}
		names = append(names, name)
	}
	return names[1:], nil
}

// An Opening describes a new table.
type Opening struct {
	Joiner
	Settings Settings
	Bots     int  // seats that this device fills with bots
	Practice bool // for this device alone: nobody can find or join it
	OnePhone bool // likewise, but a real game, for people who pass the device round
	NoSeat   bool // for others: this device watches, and the first to sit keeps the lobby
}
