// Package rulestest makes up rules for property tests.
package rulestest

import (
	"math/rand/v2"
	"slices"

	"lupus/game"
)

// Any returns rules that can be played at a table: any wolves, cards and options.
func Any(rng *rand.Rand, players int) game.Rules {
	r := game.Rules{Gentle: rng.IntN(3) == 0, QuickDay: rng.IntN(3) == 0, Reveal: rng.IntN(3) == 0}
	r.TieLynches = r.QuickDay && rng.IntN(2) == 0
	r.GhostsSee = rng.IntN(3) == 0
	specials := slices.DeleteFunc(game.Specials(), func(c game.Card) bool {
		if game.Can[game.Accuse](c) && r.QuickDay {
			return true
		}
		return rng.IntN(4) == 0
	})
	rng.Shuffle(len(specials), func(i, j int) { specials[i], specials[j] = specials[j], specials[i] })
	for wolves := rng.IntN(game.MostWolves(players) + 1); ; specials = specials[1:] {
		var err error
		r.Deck, err = game.NewDeck(players, wolves, specials...)
		if err == nil {
			return r
		}
	}
}
