package bot

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"lupus/game"
)

var fitGames = flag.Int("fit", 0, "games from which TestFitOdds fits the weights of Odds")

// anyRules draws a table with up to a fifth or so of wolves, and any cards and options.
func anyRules(rng *rand.Rand) game.Rules {
	for {
		players, share := game.MinPlayers+rng.IntN(game.MaxPlayers-game.MinPlayers+1), 0.1+0.6*rng.Float64()
		specials := slices.DeleteFunc(game.Specials(), func(game.Card) bool { return rng.Float64() > share })
		deck, err := game.NewDeck(players, 1+rng.IntN(players/5+1), specials...)
		if err != nil {
			continue
		}
		r := game.NewRules(deck)
		r.Gentle = r.Gentle != (rng.IntN(4) == 0)
		r.Reveal, r.GhostsSee, r.QuickDay = rng.IntN(3) == 0, rng.IntN(6) == 0, rng.IntN(4) == 0
		r.TieLynches = r.QuickDay && rng.IntN(2) == 0
		if r.Check() == nil {
			return r
		}
	}
}

// villageWins plays one game, and returns 1 or 0.
func villageWins(r game.Rules, rng *rand.Rand) float64 {
	if winner := Play(r, Smart, rng).Winner; winner != nil && *winner == game.Village {
		return 1
	}
	return 0
}

// If this fails after a change to the bots or a new effect, run TestFitOdds.
func TestOddsForetellTheBots(t *testing.T) {
	var bands [3]struct{ games, foretold, won float64 }
	rng := seeded(2)
	for range 1500 {
		r := anyRules(rng)
		b := &bands[int(Odds(r)*float64(len(bands)))]
		b.games++
		b.foretold += Odds(r)
		b.won += villageWins(r, rng)
	}
	for i, b := range bands {
		if b.games < 50 || math.Abs(b.won-b.foretold) > 0.1*b.games {
			t.Errorf("band %d: the village wins %.0f of %.0f games, not %.0f", i, b.won, b.games, b.foretold)
		}
	}
}

// TestFitOdds is a logistic regression by Newton's method: go test ./game/bot -run FitOdds -fit 50000 -v.
func TestFitOdds(t *testing.T) {
	if *fitGames == 0 {
		t.Skip("needs -fit")
	}
	rng, n := seeded(1), 2*len(factors)
	xs, wins := make([][]float64, *fitGames), make([]float64, *fitGames)
	for g := range xs {
		r := anyRules(rng)
		for _, f := range factors {
			xs[g] = append(xs[g], f.of(&r), size(&r)*f.of(&r))
		}
		wins[g] = villageWins(r, rng)
	}
	weights := make([]float64, n)
	for range 8 {
		for i, step := range solve(newtonSystem(xs, wins, weights)) {
			weights[i] += step
		}
	}
	for i, f := range factors {
		t.Logf("{%q, %.2f, %.2f,", f.name, weights[2*i], weights[2*i+1])
	}
}

// newtonSystem returns the Hessian of the log loss, with the negated gradient as a last column.
func newtonSystem(xs [][]float64, wins, weights []float64) [][]float64 {
	n := len(weights)
	system := make([][]float64, n)
	for i := range system {
		system[i] = make([]float64, n+1)
	}
	for g, x := range xs {
		logit := 0.0
		for i, w := range weights {
			logit += w * x[i]
		}
		p := 1 / (1 + math.Exp(-logit))
		for i, row := range system {
			for j := range x {
				row[j] += p * (1 - p) * x[i] * x[j]
			}
			row[n] += (wins[g] - p) * x[i]
		}
	}
	return system
}

// solve is Gauss-Jordan elimination. A positive definite system needs no pivoting.
func solve(system [][]float64) (solution []float64) {
	for i, pivot := range system {
		for k, row := range system {
			if k == i {
				continue
			}
			ratio := row[i] / pivot[i]
			for j := range row {
				row[j] -= ratio * pivot[j]
			}
		}
	}
	for i, row := range system {
		solution = append(solution, row[len(system)]/row[i])
	}
	return solution
}
