package match

import (
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/internal/store"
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

func TestAReleasesPickAndGuessesBelongToTheDevicesOnePerson(t *testing.T) {
	m, disk := alone(t, time.Now(), 2), store.InMemory()
	me := m.players.me().Seat()
	err := disk.Write(
		partCell.Put(m.requests.part),
		store.Cell[map[string]int]{Bucket: "game", Key: "pick"}.Put(map[string]int{"Step": 31, "Target": 4}),
		store.Cell[[]map[string]int]{Bucket: "game", Key: "guesses"}.Put([]map[string]int{{"Night": 2, "Target": 3}}))
	if err != nil {
		t.Fatal(err)
	}
	saved, err := Load(disk)
	if err != nil {
		t.Fatal(err)
	}
	c := saved.choices(m.players)
	if want := []pick{{Seat: me, Step: 31, Target: 4, Final: game.NoSeat}}; !slices.Equal(c.picks, want) {
		t.Errorf("the picks are %v, want %v", c.picks, want)
	}
	if want := []game.Guess{{Ghost: me, Night: 2, Target: 3}}; !slices.Equal(c.guesses, want) {
		t.Errorf("the guesses are %v, want %v", c.guesses, want)
	}
}
