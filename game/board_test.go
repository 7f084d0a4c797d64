package game_test

import (
	"testing"

	"lupus/game"
)

func TestClonesPlayOnApart(t *testing.T) {
	s := played(t, "deal wolf1 wolf2 seer a..e", "night")
	for range 3 { // leaves the list of nominations room to grow in place
		s.Nominate(game.NoSeat)
	}
	clone := s.Board().Clone()
	s.Nominate(s.script.Seat("a"))
	clone.Nominate(s.script.Seat("b"))
	s.script.Run("nominations: d>- e>- wolf1>- wolf2>a")
	if got, want := s.script.SpellVotes(clone.Today().Nominations), "d>- e>- wolf1>- wolf2>b"; got != want {
		t.Errorf("the clone has %q, want %q", got, want)
	}
}

func TestNominationsStayClosed(t *testing.T) {
	s := played(t, "deal wolf1 wolf2 seer a..e", "night", "nominate")
	s.Nominate(s.script.Seat("a"))
	s.script.Run("suspects: wolf1 wolf2")
	if next := s.Board().Nominator(); next != game.NoSeat {
		t.Errorf("seat %d has a second turn", next)
	}
}

func TestWatcherHasNoChoice(t *testing.T) {
	s := played(t, "deal wolf1 wolf2 seer a..e", "night", "nominate")
	for p := range game.Over + 1 {
		if v := (game.View{Board: *s.Board(), Phase: p, Seat: game.NoSeat}); v.Choices() != 0 {
			t.Errorf("%s: a watcher may choose among %v", p, v.Choices().List())
		}
	}
}

// A night without the aim stage is one message shorter for every device.
func TestAimsOnlyWhenACardCould(t *testing.T) {
	for deal, want := range map[string][3]bool{
		"deal wolf1 wolf2 seer owl hamster a..e": {false, false, false},
		"deal wolf1 wolf2 seer guard a..e":       {false, true, true},
		"deal wolf1 wolf2 seer myth a..e":        {false, false, true},
	} {
		b := played(t, deal).Board().Clone()
		var got [3]bool
		for night := range got {
			b.Nightfall()
			got[night] = b.Plan(true).AnyActs(game.AtAim)
		}
		if got != want {
			t.Errorf("%s: the first nights aim %v, want %v", deal, got, want)
		}
	}
}
