package protocol

import (
	"math/rand/v2"
	"testing"

	"lupus/game"
	"lupus/game/bot"
)

func TestSimulatedGamesAreVerified(t *testing.T) {
	for _, n := range []int{8, 17} {
		deck, err := game.NewDeck(n, game.Suggested(n)...)
		if err != nil {
			t.Fatal(err)
		}
		random := rand.NewChaCha8([32]byte{byte(n)})
		names, players := make([]string, n), make([]game.Player, n)
		for s := range n {
			names[s], players[s] = bot.Name(s), bot.New(bot.Wild, rand.New(random))
		}
		file, err := Simulate(game.NewRules(deck), names, players, random)
		if err != nil {
			t.Fatal(err)
		}
		report, err := Verify(file, nil)
		if err != nil {
			t.Fatal(err)
		}
		if report.Verdict != Verified || report.Outcome != Won || report.Story.Winner == nil {
			t.Errorf("%d players: %s, %s, faults %v", n, report.Outcome, report.Verdict, report.Faults)
		}
		t.Logf("%d players: %d rounds, %d bytes", n, len(report.Story.Rounds), len(file))
	}
}
