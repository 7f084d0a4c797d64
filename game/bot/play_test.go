package bot

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"lupus/game"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func rulesFor(tb testing.TB, players int, specials ...game.Card) game.Rules {
	tb.Helper()
	deck, err := game.NewDeck(players, 0, specials...)
	if err != nil {
		tb.Fatal(err)
	}
	return game.NewRules(deck)
}

// winRate returns the share of games that a side wins when the cards of that
// side play one strategy and the rest another.
func winRate(rules game.Rules, games int, side game.Side, ours, theirs Strategy) float64 {
	rng, wins := seeded(1), 0
	for range games {
		story := play(rules, rng, func(c game.Card) game.Player {
			if c.Side() == side {
				return New(ours, rng)
			}
			return New(theirs, rng)
		})
		if *story.Winner == side {
			wins++
		}
	}
	return float64(wins) / float64(games)
}

// standardError is that of a rate p measured over some games.
func standardError(p float64, games int) float64 { return math.Sqrt(p * (1 - p) / float64(games)) }

var publishedGames = flag.Int("games", 4000, "games at each size in TestPublishedWinRates")

// Up to eight the figures are exact. The rest are from the MafiaScum wiki, "Numbers, Part 1".
func TestPublishedWinRates(t *testing.T) {
	games := *publishedGames
	for _, tt := range []struct {
		players int
		gentle  bool
		want    float64
	}{
		{5, true, 7.0 / 15}, {5, false, 1.0 / 4}, {7, true, 8.0 / 35}, {7, false, 1.0 / 12}, {8, false, 8.0 / 35},
		{12, false, 0.3521}, {14, false, 0.3949}, {15, false, 0.3050}, {20, false, 0.3066}, {22, false, 0.3321}, {24, false, 0.3549},
	} {
		rules, rng, wins := rulesFor(t, tt.players), seeded(1), 0
		rules.Gentle = tt.gentle
		for range games {
			if *Play(rules, Random, rng).Winner == game.Village {
				wins++
			}
		}
		got, margin := float64(wins)/float64(games), 3*standardError(tt.want, games)
		t.Logf("%d players: the village wins %.2f%%, published %.2f%% ± %.2f", tt.players, 100*got, 100*tt.want, 100*margin)
		if math.Abs(got-tt.want) > margin {
			t.Errorf("%d players: more than three standard errors off", tt.players)
		}
	}
}

func TestSmartBeatsRandom(t *testing.T) {
	const games = 600
	for _, players := range []int{8, 17} {
		rules := rulesFor(t, players, game.Suggested(players)...)
		for _, side := range []game.Side{game.Village, game.Wolves} {
			for _, theirs := range []Strategy{Random, Smart} {
				base, got := winRate(rules, games, side, Random, theirs), winRate(rules, games, side, Smart, theirs)
				t.Logf("%d players, %s against %s: random wins %.1f%%, smart %.1f%%", players, side, theirs, 100*base, 100*got)
				if got-base < 2*math.Hypot(standardError(base, games), standardError(got, games)) {
					t.Errorf("%d players, %s against %s: smart is not clearly better", players, side, theirs)
				}
			}
		}
	}
}

func TestLeaning(t *testing.T) {
	for want, deck := range map[Lean]game.Deck{ToVillage: {10, 1, 1}, Even: {5, 2, 1}, FarToWolves: {3, 3, 1}} {
		if got := Leaning(game.Rules{Deck: deck, Gentle: true}); got != want {
			t.Errorf("%v leans to %s, want %s", deck, got, want)
		}
	}
}

func TestPlayFollowsItsSeed(t *testing.T) {
	rules := rulesFor(t, 24, game.Specials()...)
	for _, s := range Strategies() {
		story := Play(rules, s, seeded(1))
		if !reflect.DeepEqual(story, Play(rules, s, seeded(1))) {
			t.Errorf("%s: one seed gave two games", s)
		}
		if reflect.DeepEqual(story, Play(rules, s, seeded(2))) {
			t.Errorf("%s: two seeds gave one game", s)
		}
	}
}

func BenchmarkPlay(b *testing.B) {
	for _, s := range Strategies() {
		for _, specials := range [][]game.Card{nil, game.Suggested(game.MaxPlayers)} {
			b.Run(fmt.Sprintf("%s/players=24/specials=%d", s, len(specials)), func(b *testing.B) {
				rules, rng := rulesFor(b, 24, specials...), seeded(1)
				for b.Loop() {
					Play(rules, s, rng)
				}
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
			})
		}
	}
}
