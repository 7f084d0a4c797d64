package api

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"lupus/game"
	"lupus/game/bot"
)

const (
	evenOdds   = 0.48 // for the village; under half, since a third side may win
	nearEnough = 0.04
	mostDraws  = 300 // after which the nearest will do, as when the wolves are fixed at too many
)

// Surprises reports whether the deck is drawn by lot.
func (s Settings) Surprises() bool { return !s.Custom && s.Mix == SurpriseMix }

// Draw returns the settings with a surprise deck for a head count, if they call for one and have none.
// It is about even by [bot.Odds], under the table's other rules. One device draws and the others
// are told, since floating point does not come out the same on all of them.
func (s Settings) Draw(players int, rng *rand.Rand) Settings {
	if !s.Surprises() || len(s.Drawn) == players {
		return s
	}
	s.Drawn = nil
	best, nearest := s, math.Inf(1)
	for i := 0; i < mostDraws && nearest > nearEnough; i++ {
		deck, err := anyDeck(players, s.Wolves, rng)
		if err != nil {
			continue
		}
		s.Drawn = deck.Cards()
		rules, err := s.Rules(players)
		if err != nil || rules.Deck != deck {
			continue // it has a card that these rules do not allow
		}
		if off := math.Abs(bot.Odds(rules) - evenOdds); off < nearest {
			best, nearest = s, off
		}
	}
	return best
}

// anyDeck draws advised cards for a quarter to a half of the seats and, unless they are given, the wolves.
func anyDeck(players, wolves int, rng *rand.Rand) (game.Deck, error) {
	specials := slices.DeleteFunc(game.Specials(), func(c game.Card) bool { return c.AdvisedFrom() > players })
	rng.Shuffle(len(specials), func(i, j int) { specials[i], specials[j] = specials[j], specials[i] })
	n := min(players/4+1+rng.IntN(players/4+1), len(specials))
	fewest, most := players/10+1, players/5+1
	return game.NewDeck(players, cmp.Or(wolves, fewest+rng.IntN(most-fewest+1)), specials[:n]...)
}
