package bot

import (
	"math/rand/v2"

	"lupus/game"
)

// random plays the game for which win rates are published: a kill on a
// uniformly drawn human, and votes that ignore roles.
type random struct {
	rng   *rand.Rand
	first pick
}

func (b *random) Choose(v *game.View) game.Seat {
	choices := v.Choices()
	if v.Phase == game.ThirdBeat && b.rng.IntN(choices.Len()+1) == 0 {
		return game.NoSeat
	}
	if choices == 0 || v.Phase == game.ThirdBeat || !v.Phase.AtNight() || v.Hand == nil || v.Hand.Role != game.Werewolf {
		return draw(b.rng, choices)
	}
	humans := choices &^ v.Hand.Partners
	if v.Phase == game.FirstBeat {
		b.first = pick{v.Board.Night(), draw(b.rng, humans)}
		return b.first.target
	}
	lead := game.Vote{Voter: v.Seat, Target: b.first.on(v.Board.Night())}
	for _, p := range v.Hand.FirstPicks {
		if humans.Has(p.Target) && (lead.Target == game.NoSeat || p.Voter < lead.Voter) {
			lead = p
		}
	}
	if lead.Target == game.NoSeat {
		return draw(b.rng, humans)
	}
	return lead.Target
}

// wild reaches the corners of the rules: split packs, picks on partners and
// powers left unused.
type wild struct {
	rng *rand.Rand
}

// wildIdle is the chance that a wild bot sits out a beat. It takes two in a row
// to make no pick, since a first pick stands.
const wildIdle = 1.0 / 3

func (b wild) Choose(v *game.View) game.Seat {
	if (v.Phase.AtNight() || v.Phase == game.LastShot || v.Board.Rules.QuickDay) && b.rng.Float64() < wildIdle {
		return game.NoSeat
	}
	return draw(b.rng, v.Choices())
}

// draw returns a uniformly drawn seat of a set, or NoSeat if it is empty.
func draw(rng *rand.Rand, set game.Seats) game.Seat {
	if set == 0 {
		return game.NoSeat
	}
	for range rng.IntN(set.Len()) {
		set = set.Without(set.Lowest())
	}
	return set.Lowest()
}
