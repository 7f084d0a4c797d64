package api_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/api"
)

func TestASurpriseIsLegalEvenAndOfAnyCard(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	var seen []game.Card
	for players := game.MinPlayers; players <= game.MaxPlayers; players++ {
		for _, s := range []api.Settings{{}, {QuickDay: true}, {Reveal: true}, {Wolves: game.MostWolves(players)}} {
			s.Mix = api.SurpriseMix
			s = s.Draw(players, rng)
			rules, err := s.Rules(players)
			if err != nil || len(rules.Deck.Unadvised()) > 0 || !slices.Equal(rules.Deck.Cards(), s.Drawn) {
				t.Fatalf("%+v is played as %v, %v", s, rules.Deck.Cards(), err)
			}
			if odds := bot.Odds(rules); s.Wolves == 0 && (odds < 0.35 || odds > 0.65) {
				t.Errorf("%+v has odds of %.2f", s, odds)
			}
			seen = append(seen, s.Drawn...)
		}
	}
	for _, card := range game.Cards() {
		if !slices.Contains(seen, card) {
			t.Errorf("the %v is never drawn", card)
		}
	}
}

// With six wolves no deck is even, so it makes every draw that it may.
func BenchmarkDraw(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 0))
	for b.Loop() {
		api.Settings{Mix: api.SurpriseMix, Wolves: game.MaxWolves}.Draw(13, rng)
	}
}
