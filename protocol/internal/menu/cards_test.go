package menu

import (
	"testing"

	"lupus/game"
)

// Whether the rows are right is for the trials against the referee.
func TestEveryCardHasItsRows(t *testing.T) {
	for _, role := range game.Cards() {
		var deck game.Deck
		deck[role] = 1
		b, acts := game.NewBoard(game.Rules{Deck: deck}, 0, game.NoSeat), false
		for range game.MaxPlayers {
			b.Nightfall()
			_, tonight := b.ActsAt(role)
			acts = acts || tonight
		}
		p := partOf(role)
		if hasRows := p.acting != nil; hasRows != acts {
			t.Errorf("%s: acts by the rules: %t; has rows for acting: %t", role, acts, hasRows)
		}
		if role.Meets() && (p.bit == Card || p.resting == nil) {
			t.Errorf("%s meets at dusk, which takes a bit and a row for resting", role)
		}
		if int(role) >= barWeight {
			t.Errorf("%s could pass for a captain: a game with it needs a larger bar", role)
		}
	}
}
