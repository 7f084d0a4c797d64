// Package gametest plays nights for tests and samples.
package gametest

import "lupus/game"

// First is the lot that always draws the first.
func First(int) int { return 0 }

// Picking returns the input of a night that nobody misses, and whose picks are known.
func Picking(picks game.Picks) func(game.Step) game.Input {
	return func(step game.Step) game.Input {
		return game.Input{Present: game.AllSeats(game.MaxPlayers), Picks: *picks.In(step.Stage), Lot: First}
	}
}

// Acting is [Picking] for a night on which each role picks its target in the first two beats, and nobody else picks.
func Acting(r *game.Referee, acts game.Acts) func(game.Step) game.Input {
	return Picking(game.Picks{First: Picks(r, acts)})
}

// Picks returns a pick for each living seat whose role has a target.
func Picks(r *game.Referee, acts game.Acts) (picks []game.Vote) {
	for s := range r.Board().Alive.All() {
		if target := acts.Target(r.Role(s)); target != game.NoSeat {
			picks = append(picks, game.Vote{Voter: s, Target: target})
		}
	}
	return picks
}
