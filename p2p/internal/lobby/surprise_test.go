package lobby

import (
	"slices"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
)

// plainSurprise is a lobby whose deck no draw gives, since it has no special card.
func plainSurprise() Draft {
	d := usualLobby()
	d.Settings.Settings = api.Settings{Mix: api.SurpriseMix, Drawn: game.Deck{3, 1, 1}.Cards()}
	return d
}

func TestWhenASurpriseIsDrawnAnew(t *testing.T) {
	configures := func(change func(*api.Settings)) func(*fixture) {
		return func(f *fixture) {
			s := f.State().Settings.Settings
			change(&s)
			f.expect("configuring", f.Configure(s), nil)
		}
	}
	for name, c := range map[string]struct {
		then func(*fixture)
		anew bool
	}{
		"another pace":      {configures(func(s *api.Settings) { s.Pace = api.Brisk }), false},
		"a stale deck":      {configures(func(s *api.Settings) { s.Drawn = game.Deck{6, 1, 1}.Cards() }), false},
		"asked for":         {configures(func(s *api.Settings) { s.Drawn = nil }), true},
		"another rule":      {configures(func(s *api.Settings) { s.QuickDay = true }), true},
		"more wolves":       {configures(func(s *api.Settings) { s.Wolves = 2 }), true},
		"a bot":             {func(f *fixture) { f.expect("adding", f.AddBot(), nil) }, true},
		"a newcomer":        {func(f *fixture) { f.comes(newcomer, f.State()) }, true},
		"a failed deal":     {func(f *fixture) { playOut(f).Misdealt = true }, false},
		"the end of a game": {func(f *fixture) { playOut(f) }, true},
	} {
		f := at(t, 0, signed(plainSurprise()))
		c.then(f)
		f.turn()
		s := f.State()
		deck := s.Charter.Rules().Deck
		if anew := len(deck.Specials()) > 0; anew != c.anew || s.Started() || !slices.Equal(deck.Cards(), s.Settings.Drawn) {
			t.Errorf("%s: it offers %v, and has drawn %v", name, deck.Cards(), s.Settings.Drawn)
		}
	}
}

func playOut(f *fixture) *Game {
	f.adopt(started(f.State().Draft))
	return f.ended(f.State())
}

func TestAStateWithABadMixIsRefused(t *testing.T) {
	for _, s := range []api.Settings{{Mix: "picnic"}, {Mix: api.SurpriseMix, Drawn: make([]game.Card, game.MaxPlayers+1)}} {
		d := usualLobby()
		d.Settings.Settings = s
		if _, err := Parse(d.Sign(signers[0])); err == nil {
			t.Errorf("%+v is taken", s)
		}
	}
}
