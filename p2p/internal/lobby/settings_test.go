package lobby

import (
	"reflect"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// settingChanges has, for each field of [api.Settings], a table's size and settings at which it matters, and a change of it.
var settingChanges = map[string]struct {
	seats  int
	before api.Settings
	change func(*api.Settings)
}{
	"Players":      {seats: 8, change: func(s *api.Settings) { s.Players = 9 }},
	"Custom":       {seats: 12, change: func(s *api.Settings) { s.Custom = true }},
	"Specials":     {seats: 12, before: api.Settings{Custom: true}, change: func(s *api.Settings) { s.Specials = []game.Card{game.Owl} }},
	"Mix":          {seats: 12, change: func(s *api.Settings) { s.Mix = api.PartyMix }},
	"Drawn":        {seats: 8, before: api.Settings{Mix: api.SurpriseMix}, change: func(s *api.Settings) { s.Drawn = game.Deck{6, 1, 1}.Cards() }},
	"Gentle":       {seats: 8, change: func(s *api.Settings) { s.Gentle = true }},
	"NoWiseOldMan": {seats: 8, change: func(s *api.Settings) { s.NoWiseOldMan = true }},
	"Pace":         {seats: 8, change: func(s *api.Settings) { s.Pace = api.Brisk }},
	"Wolves":       {seats: 12, change: func(s *api.Settings) { s.Wolves = 1 }},
	"NoGentle":     {seats: 6, change: func(s *api.Settings) { s.NoGentle = true }},
	"QuickDay":     {seats: 8, change: func(s *api.Settings) { s.QuickDay = true }},
	"Reveal":       {seats: 8, change: func(s *api.Settings) { s.Reveal = true }},
	"TieLynches":   {seats: 8, before: api.Settings{QuickDay: true}, change: func(s *api.Settings) { s.TieLynches = true }},
	"GhostsSee":    {seats: 8, change: func(s *api.Settings) { s.GhostsSee = true }},
	"Timers":       {seats: 8, change: func(s *api.Settings) { s.Timers = protocol.Timers{120} }},
	"Voice":        {seats: 8, change: func(s *api.Settings) { s.Voice = protocol.BothVoices }},
	"Family":       {seats: 8, change: func(s *api.Settings) { s.Family = true }},
}

// A setting that did not reach the charter would be neither accepted by anyone nor played by.
func TestEverySettingReachesTheCharter(t *testing.T) {
	for field := range reflect.TypeFor[api.Settings]().Fields() {
		t.Run(field.Name, func(t *testing.T) {
			c, listed := settingChanges[field.Name]
			if !listed {
				t.Fatal("add it to settingChanges")
			}
			d := lobbyOf(0)
			d.Settings.Settings = c.before
			for len(d.Places) < c.seats {
				_ = d.addBot() // there is room
			}
			before := signed(d)
			c.change(&d.Settings.Settings)
			if signed(d).Offer == before.Offer {
				t.Error("it does not change the offer")
			}
		})
	}
}

// Settings are signed as they are encoded, so a later one must leave no trace while it is zero.
func TestOnlyTheFirstSettingsAreAlwaysWritten(t *testing.T) {
	type first struct {
		Players                      int
		Custom, Gentle, NoWiseOldMan bool
		Specials                     []game.Card
		Pace                         api.Pace
	}
	if got, want := wire.Encode(Settings{}), wire.Encode(first{}); len(got) != len(want) {
		t.Errorf("a new setting needs the tag omitzero: %q", got)
	}
}
