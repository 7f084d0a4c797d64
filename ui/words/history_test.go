package words

import (
	"slices"
	"testing"

	"lupus/game"
)

// huntersDay returns a board on which B dies at dawn, and the Hunter C is lynched and shoots D.
func huntersDay() *game.Board {
	return &game.Board{Rules: suggested(6), Rounds: []game.Round{{
		Dawned: true, Deaths: game.SeatsOf(1), Welcome: 1,
		Nominations: []game.Vote{{Voter: 0, Target: 2}, {Voter: 2, Target: 0}, {Voter: 3, Target: 2}},
		Marked:      game.NoSeat, Suspects: [2]game.Seat{2, 0},
		Votes: []game.Vote{{Voter: 3, Target: 2}}, Voted: true, Lynched: 2,
		AfterLynch: []game.Aftermath{{Kind: game.Shown, Seat: 2, Card: game.Hunter}, {Kind: game.Shot, Seat: 3, By: 2}},
	}}}
}

func kinds(b *game.Board, now game.Phase) (all []game.MomentKind) {
	for _, m := range game.Moments(b, now) {
		all = append(all, m.Kind)
	}
	return all
}

func TestMomentsComeInOrderAndOnlyGrow(t *testing.T) {
	want := []game.MomentKind{
		game.EveningBegan, game.NightFell, game.DawnBroke, game.DebateBegan, game.Nominated, game.Nominated, game.Nominated, game.SuspectsNamed, game.VotesCounted,
		game.DeathFollowedUp, game.DeathFollowedUp, game.EveningBegan, game.NightFell, game.DawnBroke, game.DebateBegan,
	}
	b := huntersDay()
	expect := func(now game.Phase, count int) {
		t.Helper()
		if got := kinds(b, now); !slices.Equal(got, want[:count]) {
			t.Errorf("at %v: got %v, want %v", now, got, want[:count])
		}
	}
	expect(game.LastShot, 11)
	expect(game.Evening, 12)
	b.Nightfall()
	expect(game.FirstBeat, 13)
	b.Dawn(0, 0, first)
	expect(game.LastShot, 14)
	expect(game.Debate, 15)
}

func TestHistoryByDayAndByPlayer(t *testing.T) {
	n, b := New(English).Narrator([]string{"A", "B", "C", "D", "E", "F"}), huntersDay()
	r := b.Today()
	want := slices.Concat(n.Dawn(r)[:1],
		[]string{n.Nomination(r.Nominations[0]), n.Nomination(r.Nominations[1]), n.Nomination(r.Nominations[2])},
		n.Suspects(b, 1), n.Votes(r), n.Lynch(r)[:1], []string{n.Aftermaths(r.AfterLynch)})
	if days := n.HistoryByDay(b, game.Evening); len(days) != 1 || !slices.Equal(days[0].Lines, want) {
		t.Errorf("got %q, want %q", days, want)
	}
	for seat, deeds := range map[game.Seat]string{
		1: "Night 1: Died.",
		2: "Day 1: " + sentences(n.About("history.named", 0), n.Say("history.suspect"), n.Say("history.lynched")),
		3: "Day 1: " + sentences(n.About("history.named", 2), n.About("history.voted", 2), n.Say("history.died")),
	} {
		if got := n.HistoryByPlayer(b, game.Evening)[seat].Lines; !slices.Equal(got, []string{deeds}) {
			t.Errorf("seat %d: got %q, want %q", seat, got, deeds)
		}
	}
}

func TestAGameStoppedAtNightHasNoLastDawn(t *testing.T) {
	b := huntersDay()
	b.Nightfall()
	if days := New(English).Narrator(nil).HistoryByDay(b, game.Over); len(days) != 1 {
		t.Errorf("a night that never ended is told as a day: %q", days)
	}
}
