package bot

import (
	"testing"

	"lupus/game"
)

// No wolf dies of the night, but one may leave in it.
func TestLeavingSaysNothingOfACard(t *testing.T) {
	const bitten, leaver, accused game.Seat = 1, 2, 3
	deck, err := game.NewDeck(game.UsualPlayers, 0)
	if err != nil {
		t.Fatal(err)
	}
	b := game.NewBoard(game.NewRules(deck), 0, 0)
	b.Nightfall()
	b.Today().Nominations = []game.Vote{{Voter: leaver, Target: accused}}
	b.Nightfall()
	b.Dawn(game.SeatsOf(bitten), 0, func(int) int { return 0 })
	b.Leave(game.SeatsOf(leaver))

	e := publicEvidence(&b)
	if e.humans != game.SeatsOf(bitten) || e.wolves != 0 {
		t.Errorf("known humans are %v and wolves %v, want only the bitten", e.humans.List(), e.wolves.List())
	}
	if got := e.suspicion()[accused]; got != 0 {
		t.Errorf("one whose accuser left is suspected by %v, as if the accuser had been killed", got)
	}
}
