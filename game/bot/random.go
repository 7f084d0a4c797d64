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
	if v.Phase == game.ThirdBeat {
		passes := b.rng.IntN(choices.Len()+1) == 0 // as likely as any one player
		if passes {
			return game.NoSeat
		}
	}
	isWolf := v.Hand != nil && v.Hand.Role.Is(game.Pack)
	picksVictim := isWolf && v.Phase.AtNight() && v.Phase != game.ThirdBeat
	if choices == 0 || !picksVictim {
		return draw(b.rng, choices)
	}
	humans := choices &^ v.Hand.Partners
	if v.Phase == game.FirstBeat {
		b.first = pick{v.Board.Night(), draw(b.rng, humans)}
		return b.first.target
	}
	// Every wolf takes over the first pick of the lowest seat that named a human.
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
	mayIdle := v.Phase.AtNight() || v.Phase == game.LastShot || v.Board.Rules.QuickDay
	if mayIdle {
		idles := b.rng.Float64() < wildIdle
		if idles {
			return game.NoSeat
		}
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
