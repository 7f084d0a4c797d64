package setup

import (
	"flag"
	"math/rand/v2"
	"testing"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/api"
)

var balanceGames = flag.Int("games", 400, "games for each figure of TestTheMixesAreAboutEven")

// A surprise is drawn anew for each game.
func TestTheMixesAreAboutEven(t *testing.T) {
	for name, edit := range map[string]Edit{"party": Party.Apply, "twists": Twists.Apply, "surprise": Mix(api.SurpriseMix)} {
		for _, players := range []int{8, 12, 16, 24} {
			settings, rng, wins := Table{}.With(edit), rand.New(rand.NewPCG(1, 0)), map[game.Side]int{}
			for range *balanceGames {
				rules, err := settings.Draw(players, rng).Rules(players)
				if err != nil {
					t.Fatal(err)
				}
				if winner := bot.Play(rules, bot.Smart, rng).Winner; winner != nil {
					wins[*winner]++
				}
			}
			percent := func(s game.Side) float64 { return 100 * float64(wins[s]) / float64(*balanceGames) }
			t.Logf("%s at %d: village %.0f%%, wolves %.0f%%", name, players, percent(game.Village), percent(game.Wolves))
			if village := percent(game.Village); village < 35 || village > 65 {
				t.Errorf("%s at %d is lopsided", name, players)
			}
		}
	}
}
