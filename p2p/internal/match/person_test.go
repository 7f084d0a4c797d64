package match

import (
	"testing"

	"lupus/game"
)

func TestTonightsDeadHauntOnlyFromTheNextNight(t *testing.T) {
	deck, _ := game.NewDeck(8, 0, game.Cursed)
	v := game.View{Board: game.NewBoard(game.NewRules(deck), 0, 0), Phase: game.DeadOfNight, Seat: 3}
	v.Board.Nightfall()
	v.Board.Dawn(game.SeatsOf(3), 0, func(int) int { return 0 })
	if haunts(&v) {
		t.Error("he may guess in the night of his death")
	}
	v.Board.Nightfall()
	if !haunts(&v) {
		t.Error("he may not guess in the next")
	}
}
