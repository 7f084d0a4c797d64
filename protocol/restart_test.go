package protocol

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"lupus/game"
	"lupus/game/bot"
)

// Unmodified apps only: restarts before any step, seats that miss steps and seats that move,
// with the pad, the dead set and the house cards.
func TestRestartsAbsencesAndMovesChangeNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("a long simulation")
	}
	decks := [][]game.Card{
		{game.Hunter, game.Cupid, game.Witch, game.Mythomaniac, game.Medium, game.Bodyguard},
		{game.Hunter, game.Cupid, game.Mythomaniac, game.Medium, game.Bodyguard, game.Werehamster},
	}
	moved, restarted := 0, 0
	for seed := range decks {
		rng := rand.New(rand.NewPCG(uint64(seed), 7))
		rules := rulesFor(10, decks[seed]...)
		rules.Reveal, rules.QuickDay = seed == 0, seed == 1
		tb := newTable(t, byte(seed), rules).onDevices("abcabcabca").until(game.Evening)
		tb.mind = herd(bot.New(bot.Wild, rng), rng)
		for tb.outcome == Undecided {
			s := game.Seat(rng.IntN(10))
			if tb.step.byDay && rng.IntN(12) == 0 {
				tb.silent = 0
				tb.handOver(s) // checks that the newcomer is told exactly what the seat knew
				moved++
			}
			for i, p := range tb.players {
				if rng.IntN(8) > 0 {
					continue
				}
				tb.players[i] = reborn(p, tb.Machine)
				restarted++
				if !reflect.DeepEqual(tb.players[i].View(), p.View()) {
					t.Fatalf("game %d, %s: a restart changes %+v into %+v", seed, tb.step.phase, p.View().Hand, tb.players[i].View().Hand)
				}
			}
			tb.silent = 0
			if rng.IntN(6) == 0 {
				tb.silent = game.SeatsOf(s)
			}
			tb.next()
			if tb.step.phase != game.SecondBeat || tb.outcome != Undecided {
				continue
			}
			for _, p := range tb.players { // former holders too
				for w := range tb.tonight().present[game.AtFirst].All() {
					_, reads := tb.unsealWhisper(tb.tonight().whispers[0][w], p.identity, tb.all)
					role := tb.hand(w).Role
					may := p.Seated() && (p.Seat() == w || role.Confers() && tb.board.Alive.Has(p.Seat()) && tb.hand(p.Seat()).Role == role)
					if reads != may {
						t.Fatalf("game %d: seat %d reads seat %d: %v", seed, p.Seat(), w, reads)
					}
				}
			}
		}
		wantVerdict(t, verify(t, tb.reveals().Record()), Verified)
	}
	if moved == 0 || restarted == 0 {
		t.Errorf("only %d restarts and %d moves of a seat", restarted, moved)
	}
}
