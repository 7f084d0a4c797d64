package words

import (
	"slices"
	"testing"

	"lupus/game"
)

func TestAQuickDayShowsVotesForNobodyAndWhoWasAway(t *testing.T) {
	rules := suggested(6)
	rules.QuickDay = true
	referee, err := game.NewReferee(game.NewBoard(rules, 0, 0), rules.Deck.Cards())
	if err != nil {
		t.Fatal(err)
	}
	referee.Nightfall(true).Play(func(game.Step) game.Input { return game.Input{} })
	referee.Lynch(game.SeatsOf(4, 5), []game.Vote{{Voter: 0, Target: 2}, {Voter: 1, Target: 2}, {Voter: 2, Target: game.NoSeat}})
	names, board := []string{"A", "B", "C", "D", "E", "F"}, referee.Board()

	for language, want := range map[Language][]string{
		English: {"2 votes for nobody: C and D.", "Away, and not counted: E and F.", "C ×2, nobody ×2, 2 away", "Day 1: Voted for nobody.", "Day 1: Was away for the vote."},
		Korean:  {"기권 2표: C와 D.", "자리를 비워 집계에서 빠짐: E와 F.", "C ×2, 기권 ×2, 자리 비움 2명", "1일 차 낮: 기권했습니다.", "1일 차 낮: 투표 때 자리를 비웠습니다."},
	} {
		n := New(language).Narrator(names)
		for place, lines := range map[string][]string{
			"result": n.Votes(board.Today()), "history": n.HistoryByDay(board, game.Evening)[0].Lines, "story": n.Story(new(referee.Story(names)))[1].Lines,
		} {
			if !slices.Contains(lines, want[0]) || !slices.Contains(lines, want[1]) {
				t.Errorf("the %s is %q, want %q in it", place, lines, want[:2])
			}
		}
		conduct := n.HistoryByPlayer(board, game.Evening)
		if got := []string{n.QuickTally(board.Today()), conduct[3].Lines[0], conduct[4].Lines[0]}; !slices.Equal(got, want[2:]) {
			t.Errorf("got %q, want %q", got, want[2:])
		}
	}
}

func TestAQuickDaySaysWhyItSpared(t *testing.T) {
	against := func(targets ...game.Seat) (votes []game.Vote) {
		for _, target := range targets {
			votes = append(votes, game.Vote{Target: target})
		}
		return votes
	}
	for _, c := range []struct {
		votes     []game.Vote
		forNobody game.Seats
		want      string
	}{
		{against(1, 1, 2, 2), game.SeatsOf(5), "The vote was tied, and a tie spares everyone."},
		{against(1, 1), game.SeatsOf(4, 5), "As many votes were for nobody as for anyone."},
		{against(1), game.SeatsOf(4, 5), "The most votes were for nobody."},
		{nil, 0, "No votes were cast."},
	} {
		got := narrator(English, 6).Lynch(&game.Round{Lynched: game.NoSeat, Votes: c.votes, ForNobody: c.forNobody})
		if want := []string{"Nobody is lynched.", c.want}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
