package words

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/api"
	"lupus/protocol"
)

func TestAccountShowsWhatTheMythomaniacBecame(t *testing.T) {
	story := game.Story{
		Seats:  []game.SeatStory{{Name: "Mina", Card: game.Mythomaniac}, {Name: "Joon", Card: game.Werewolf}},
		Rounds: []game.RoundStory{{Night: game.NightStory{Learned: []game.Finding{{Seat: 0, About: 1, Is: game.IsWerewolf}}}}},
	}
	a := New(English).Account(&protocol.Report{Outcome: protocol.Abandoned, Names: []string{"Mina", "Joon"}, Story: &story})
	want := CastMember{Name: "Mina", Dealt: game.Mythomaniac, Role: "Werewolf (dealt as Mythomaniac)", Alive: true}
	if a.Cast[0] != want {
		t.Errorf("got %+v, want %+v", a.Cast[0], want)
	}
	if a.Won || a.Title != "No side won" || a.Ending != "The table abandoned the game. Nobody wins." {
		t.Errorf("the game ends with %q, %q", a.Title, a.Ending)
	}
}

func TestAccountIsTheSameAtTheTableAndFromTheRecord(t *testing.T) {
	rules, n := suggested(17), narrator(Korean, 17)
	story := bot.Play(rules, bot.Smart, rand.New(rand.NewPCG(1, 0)))
	report := &protocol.Report{Verdict: protocol.Verified, Outcome: protocol.Won, Names: n.names, Rules: rules, Story: &story}
	recorded := n.Account(report)

	board := game.NewBoard(rules, 0, 0)
	board.Nightfall()
	board.Ending, board.Alive = story.Ending()
	g := &api.Game{Names: n.names, View: game.View{Board: board, Seat: 3}, Result: &api.Result{Outcome: protocol.Won}}
	if early := n.AccountAtTable(g); early.Audit != nil || early.Title != recorded.Title || !slices.Equal(early.Cast, recorded.Cast) {
		t.Errorf("before the audit the table is told %+v", early)
	}

	g.Result.Report = report
	live := n.AccountAtTable(g)
	if live.Fate.Won != recorded.Cast[3].Won || len(live.LastBlow) != 1 {
		t.Errorf("seat 3 is told %+v and %q", live.Fate, live.LastBlow)
	}
	live.Fate, live.LastBlow = nil, nil
	if !reflect.DeepEqual(live, recorded) {
		t.Errorf("the table is told\n%+v\nand the record tells\n%+v", live, recorded)
	}
}
