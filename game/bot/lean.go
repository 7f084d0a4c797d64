package bot

import (
	"math/rand/v2"

	"lupus/game"
)

// A Lean says which way some rules tilt a game between [Smart] bots. It is no
// finer than a few dozen games can show, and people do not play like bots.
type Lean string

// The leans.
const (
	ToVillage   Lean = "village"
	Even        Lean = "even"
	ToWolves    Lean = "wolves"
	FarToWolves Lean = "far-wolves"
)

// Leaning plays the same few games every time, and fewer at a larger table, so
// that it takes some tens of milliseconds. The rules must pass [game.Rules.Check].
func Leaning(rules game.Rules) Lean {
	const effort, fewest = 20_000, 40
	rng := rand.New(rand.NewPCG(1, 1))
	wins := map[game.Side]float64{}
	for range max(effort/rules.Players()/rules.Players(), fewest) {
		winner := Play(rules, Smart, rng).Winner
		if winner != nil {
			wins[*winner]++
		}
	}
	switch share := wins[game.Village] / (wins[game.Village] + wins[game.Wolves]); {
	case share > 0.65:
		return ToVillage
	case share < 0.08:
		return FarToWolves
	case share < 0.18:
		return ToWolves
	}
	return Even
}
