package bot

import (
	"math"
	"math/rand/v2"

	"lupus/game"
)

// smart rates the players as its role would, and takes the best with a little
// noise, so that it cannot be read like a book.
//
// Bots cannot talk, so they speak through nominations: one repeats yesterday's
// only when it is sure. That is how a Seer, alive or a ghost, leads the village
// to a wolf, and how the wolves find the Seer.
type smart struct {
	rng  *rand.Rand
	last pick
}

const (
	noise     = 0.5  // standard deviation added to every score
	bandwagon = 0.25 // for each nomination that a player has today
	repeating = 10.0 // against yesterday's nominee, short of certainty
	betrayal  = 0.25 // chance that a wolf treats its partners as strangers, for cover

	pointless = 10 * certain // a bite on a partner, or a second probe of one player
)

func (b *smart) Choose(v *game.View) game.Seat {
	choices := v.Choices()
	switch {
	case choices == 0 || v.Hand == nil:
		return draw(b.rng, choices)
	case !v.Phase.AtNight():
		return b.best(choices, b.byDay(v))
	}
	target := game.NoSeat
	if v.Phase == game.SecondBeat {
		target = b.agreed(v)
	}
	if target == game.NoSeat {
		target = b.best(choices, b.byNight(v))
	}
	b.last = pick{v.Board.Night(), target}
	return target
}

// agreed returns what the first picks come to. Partners all work out the same.
func (b *smart) agreed(v *game.View) game.Seat {
	own := game.Vote{Voter: v.Seat, Target: b.last.on(v.Board.Night())}
	return v.Board.Decide(v.Hand.Partners.With(v.Seat), append([]game.Vote{own}, v.Hand.FirstPicks...))
}

// byNight rates the targets of the seat's power. The Owl and the Mythomaniac
// look for a wolf, and those with no power point at one all the same.
func (b *smart) byNight(v *game.View) scores {
	if v.Hand.Role == game.Werewolf {
		var sc scores
		sc.mix(accusers(&v.Board, pack(v)), 0.2)           // lightly: a dead accuser points at the accused
		sc.mix(publicEvidence(&v.Board).suspicion(), -0.5) // leave the village its scapegoats
		sc.add(b.survivor(v), -certain/2)
		sc.add(pack(v), -pointless)
		return sc
	}
	e := privateEvidence(v)
	sc := e.suspicion()
	switch v.Hand.Role {
	case game.Seer:
		for _, f := range v.Hand.Findings {
			sc.add(game.SeatsOf(f.About), -pointless)
		}
	case game.Bodyguard:
		seers := accusers(&v.Board, v.Board.Alive)
		seers.mix(sc, -1)
		return seers
	}
	return sc
}

// pack returns the wolves that a wolf knows of, itself included. A Mythomaniac
// knows the one he copied a day before he meets the rest.
func pack(v *game.View) game.Seats {
	return v.Hand.Partners.With(v.Seat) | privateEvidence(v).wolves
}

// survivor returns the pack's last victim if the bite failed: the Werehamster,
// or someone whom the Bodyguard favours.
func (b *smart) survivor(v *game.View) game.Seats {
	night := v.Board.Night()
	if v.Phase.AtNight() {
		night--
	}
	if night == 1 && v.Board.Rules.Gentle {
		return 0
	}
	return game.SeatsOf(b.last.on(night)) & v.Board.Alive &^ pack(v)
}

// byDay rates whom the seat would like to see lynched.
func (b *smart) byDay(v *game.View) scores {
	var sc scores
	switch v.Hand.Role {
	case game.Werewolf:
		sc = publicEvidence(&v.Board).suspicion()
		sc.add(b.survivor(v), hounded)
		if !b.betrays(v) {
			sc.add(pack(v), -certain)
		}
	case game.Possessed: // shields whoever looks like a wolf
		sc.mix(publicEvidence(&v.Board).suspicion(), -1)
	case game.Werehamster: // fears only the Seer and the rope
		sc = accusers(&v.Board, v.Board.Alive)
	default:
		sc = privateEvidence(v).suspicion()
	}
	if v.Phase == game.Nomination {
		for s, n := range game.Count(v.Board.Today().Nominations) {
			sc[s] += bandwagon * float64(n)
		}
		// The wolves' side is free to bluff.
		if night := v.Board.Night(); night > 1 && v.Hand.Role.Side() != game.Wolves {
			sc.add(game.SeatsOf(nominee(&v.Board.Rounds[night-2], v.Seat)), -repeating)
		}
	}
	return sc
}

// betrays decides whether a wolf may turn on a partner. It never does when one
// more dead human and the night's kill would win the game.
func (b *smart) betrays(v *game.View) bool {
	wolves := (pack(v) & v.Board.Alive).Len()
	return 2*wolves < v.Board.Alive.Len()-2 && b.rng.Float64() < betrayal
}

func (b *smart) best(choices game.Seats, sc scores) game.Seat {
	best, top := game.NoSeat, math.Inf(-1)
	for s := range choices.All() {
		if score := sc[s] + noise*b.rng.NormFloat64(); score > top {
			best, top = s, score
		}
	}
	return best
}
