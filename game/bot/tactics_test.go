package bot

import (
	"testing"

	"lupus/game"
)

// firstDay returns seat 0's view of the first nominations at a table of twelve.
func firstDay(t *testing.T, role game.Card, specials ...game.Card) *game.View {
	v := &game.View{Board: game.NewBoard(rulesFor(t, 12, specials...), 0, 0), Phase: game.Nomination, Hand: new(game.NewHand(role))}
	v.Board.Rounds = []game.Round{{Dawned: true}}
	return v
}

func TestTheSeerIsAsSureAsTheDeckAllows(t *testing.T) {
	const readAsWolf, readAsHuman = 1, 2
	for _, c := range []struct {
		specials       []game.Card
		wolves, humans game.Seats
	}{
		{nil, game.SeatsOf(readAsWolf), game.SeatsOf(0, readAsHuman)},
		{[]game.Card{game.Lycan}, 0, game.SeatsOf(0, readAsHuman)},
		{[]game.Card{game.ShadowWolf}, game.SeatsOf(readAsWolf), game.SeatsOf(0)},
		{[]game.Card{game.Cursed}, game.SeatsOf(readAsWolf), game.SeatsOf(0)},
	} {
		v := firstDay(t, game.Seer, c.specials...)
		v.Hand.Findings = []game.Finding{{Night: 1, About: readAsWolf, Is: game.IsWerewolf}, {Night: 1, About: readAsHuman, Is: game.IsNotWerewolf}}
		e := privateEvidence(v)
		if sc := e.suspicion(); e.wolves != c.wolves || e.humans != c.humans || sc[readAsWolf] <= sc[3] || sc[readAsHuman] >= sc[3] {
			t.Errorf("with %v she is sure of %v and %v, and rates %v", c.specials, e.wolves.List(), e.humans.List(), sc[:4])
		}
	}
}

func TestWhomARoleWantsLynched(t *testing.T) {
	const prince, seer = 4, 7
	choice := func(v *game.View) game.Seat {
		v.Board.Today().AfterDawn = []game.Aftermath{{Kind: game.Pardoned, Seat: prince, Card: game.Prince}}
		b := &smart{rng: seeded(1)}
		return b.best(game.SeatsOf(prince, seer), b.byDay(v))
	}
	sorcerer := firstDay(t, game.Sorcerer)
	sorcerer.Hand.Findings = []game.Finding{{Night: 1, About: seer, Is: game.IsSeer}}
	for v, want := range map[*game.View]game.Seat{firstDay(t, game.Villager): seer, firstDay(t, game.Jester): prince, sorcerer: seer} {
		if got := choice(v); got != want {
			t.Errorf("the %v chooses %d, want %d", v.Hand.Role, got, want)
		}
	}
}

func TestWhoeverIsToldThePackSparesIt(t *testing.T) {
	for _, role := range game.Cards() {
		if !role.KnowsPack() {
			continue
		}
		v := firstDay(t, role)
		v.Board.Alive, v.Hand.Partners = game.SeatsOf(0, 1, 2, 3), game.SeatsOf(1)
		if sc := (&smart{rng: seeded(1)}).byDay(v); sc[1] > -certain/2 {
			t.Errorf("the %v rates a wolf at %.0f", role, sc[1])
		}
	}
}
