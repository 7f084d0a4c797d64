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
	case v.Phase == game.ThirdBeat:
		return b.brew(v)
	case game.Can[game.Link](v.Hand.Role) && v.Board.MakesLovers():
		return draw(b.rng, choices) // one lover in each beat; if both are the same, this seat is the other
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

// byNight rates the targets of the seat's pick.
func (b *smart) byNight(v *game.View) scores {
	sc := nightTactic(v.Hand.Role)(b, v)
	sc.add(v.Hand.Beloved, -pointless)
	return sc
}

// brew heals at the first chance. It poisons only on good evidence, or when the
// next bite could end the game.
func (b *smart) brew(v *game.View) game.Seat {
	c := v.Hand.Cauldron
	if c.Night != v.Board.Night() {
		return game.NoSeat
	}
	if c.Bitten != 0 && !c.Healed {
		return c.Bitten.Lowest()
	}
	sc := b.byNight(v)
	suspect := b.best(v.Board.Targets(v.Seat)&^c.Bitten&^v.Hand.Beloved, sc)
	lastChance := c.Bitten.Has(v.Seat) || v.Board.Alive.Len() <= 2*v.Board.Rules.Deck.Wolves()+1
	if suspect != game.NoSeat && (sc[suspect] >= nominatedTwice || lastChance) {
		return suspect
	}
	return game.NoSeat
}

// byDay rates whom the seat would like to see lynched.
func (b *smart) byDay(v *game.View) scores {
	sc := dayTactic(v.Hand.Role)(b, v)
	sc.add(v.Hand.Beloved, -pointless)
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

func (b *smart) best(choices game.Seats, sc scores) game.Seat {
	best, top := game.NoSeat, math.Inf(-1)
	for s := range choices.All() {
		score := sc[s] + noise*b.rng.NormFloat64()
		if score > top {
			best, top = s, score
		}
	}
	return best
}
