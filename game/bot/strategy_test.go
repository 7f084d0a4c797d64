package bot

import (
	"slices"
	"testing"

	"lupus/game"
)

type playerFunc func(*game.View) game.Seat

func (f playerFunc) Choose(v *game.View) game.Seat { return f(v) }

// everyone seats the same kind of player behind every card.
func everyone(hire func() playerFunc) func(game.Card) game.Player {
	return func(game.Card) game.Player { return hire() }
}

// nights calls each for every night of some games with all ten cards.
func nights(t *testing.T, s Strategy, each func(dealt []game.SeatStory, n game.NightStory)) {
	rules, rng := rulesFor(t, 17, game.Suggested(game.MaxPlayers)...), seeded(1)
	for range 50 {
		story := Play(rules, s, rng)
		for _, round := range story.Rounds {
			each(story.Seats, round.Night)
		}
	}
}

// wolfPicks returns whom the players who were dealt a Werewolf finally picked.
func wolfPicks(dealt []game.SeatStory, n game.NightStory) game.Seats {
	var picked game.Seats
	for _, p := range n.Picks {
		if dealt[p.Voter].Card == game.Werewolf {
			picked = picked.With(p.Target)
		}
	}
	return picked
}

// Each choice is made by a new bot, as on a device that has just restarted,
// while devices miss stages of the night.
func TestChoicesAreLegalAfterRestartsAndAbsences(t *testing.T) {
	for _, s := range append(Strategies(), "") {
		rng := seeded(1)
		restarted := playerFunc(func(v *game.View) game.Seat {
			choice := New(s, rng).Choose(v)
			if idle := (s == Wild && v.Phase.AtNight() || v.MayPass()) && choice == game.NoSeat; !idle && !v.Choices().Has(choice) {
				t.Fatalf("%q: seat %d chose %d in %s, out of %v", s, v.Seat, choice, v.Phase, v.Choices().List())
			}
			return choice
		})
		for n := game.MinPlayers; n <= game.MaxPlayers; n++ {
			rules := rulesFor(t, n, game.Suggested(n)...)
			if n%2 == 1 {
				rules = rulesFor(t, n, game.Hunter, game.Cupid, game.Witch)
				rules.QuickDay = n%4 == 1
			}
			table := deal(rules, rng, func(game.Card) game.Player { return restarted })
			for b := table.Board(); b.Ending == nil; {
				var present game.Attendance
				here := b.Alive
				for at := range present {
					here = here.Without(draw(rng, b.Alive))
					present[at] = here
				}
				table.night(present, rng.IntN)
				if b.Ending == nil {
					table.day()
				}
			}
		}
	}
}

func TestNoChoiceNoAnswer(t *testing.T) {
	watcher := game.View{Board: game.NewBoard(rulesFor(t, 8), 0, 0), Phase: game.FirstBeat, Seat: game.NoSeat}
	for _, s := range Strategies() {
		if got := New(s, seeded(1)).Choose(&watcher); got != game.NoSeat {
			t.Errorf("%s chose %d for a watcher", s, got)
		}
	}
}

func TestAFirstPickStandsUnlessChanged(t *testing.T) {
	rng := seeded(1)
	var want []game.Vote
	story := play(rulesFor(t, 8), rng, everyone(func() playerFunc {
		return func(v *game.View) game.Seat {
			choice := draw(rng, v.Choices())
			switch {
			case v.Board.Night() > 1:
			case v.Phase == game.FirstBeat:
				want = append(want, game.Vote{Voter: v.Seat, Target: choice})
			case v.Phase == game.SecondBeat && v.Seat%2 == 0:
				return game.NoSeat
			case v.Phase == game.SecondBeat:
				want[v.Seat].Target = choice
			}
			return choice
		}
	}))
	if got := story.Rounds[0].Night.Picks; !slices.Equal(got, want) {
		t.Errorf("the final picks are %v, want %v", got, want)
	}
}

func TestWolvesEndOnOneVictim(t *testing.T) {
	for _, s := range []Strategy{Smart, Random} {
		nights(t, s, func(dealt []game.SeatStory, n game.NightStory) {
			if picked := wolfPicks(dealt, n); picked != 0 && picked != game.SeatsOf(n.Acts.Target(game.Werewolf)) {
				t.Fatalf("%s wolves picked %v and acted %v", s, picked.List(), n.Acts)
			}
		})
	}
}

func TestRandomWolvesFollowTheirLowestSeat(t *testing.T) {
	rng := seeded(1)
	for range 20 {
		var lead []game.Seat // each night's first pick by a wolf, who are asked in seat order
		story := play(rulesFor(t, 16), rng, everyone(func() playerFunc {
			b := New(Random, rng)
			return func(v *game.View) game.Seat {
				choice := b.Choose(v)
				if v.Hand.Role == game.Werewolf && len(lead) < v.Board.Night() {
					lead = append(lead, choice)
				}
				return choice
			}
		}))
		for i, round := range story.Rounds {
			if !slices.Equal(round.Night.Deaths, lead[i:i+1]) {
				t.Fatalf("night %d: %v died, and the lowest wolf first picked %d", i+1, round.Night.Deaths, lead[i])
			}
		}
	}
}

func TestWildWolvesSplitAndIdle(t *testing.T) {
	var split, idle bool
	nights(t, Wild, func(dealt []game.SeatStory, n game.NightStory) {
		picked := wolfPicks(dealt, n)
		split = split || picked.Len() > 1
		idle = idle || picked == 0
	})
	if !split || !idle {
		t.Errorf("split: %t, idle: %t; want both", split, idle)
	}
}

// The Seer is made anew for each choice, so all she knows comes from her view.
func TestSmartSeerHuntsAndProbesAfresh(t *testing.T) {
	rules, rng, hunts := rulesFor(t, 12), seeded(1), 0
	restarted := playerFunc(func(v *game.View) game.Seat {
		choice := New(Smart, rng).Choose(v)
		var probed, found game.Seats
		for _, f := range v.Hand.Findings {
			probed = probed.With(f.About)
			if f.Is == game.IsWerewolf {
				found = found.With(f.About)
			}
		}
		switch {
		case v.Hand.Role != game.Seer:
		case v.Phase.AtNight():
			if probed.Has(choice) && v.Choices()&^probed != 0 {
				t.Fatalf("the Seer probed %d twice", choice)
			}
		case v.Choices()&found != 0:
			hunts++
			if !found.Has(choice) {
				t.Fatalf("in %s the Seer chose %d over the wolves %v", v.Phase, choice, found.List())
			}
		}
		return choice
	})
	for range 100 {
		play(rules, rng, func(game.Card) game.Player { return restarted })
	}
	if hunts == 0 {
		t.Error("the Seer never found a wolf")
	}
}

func TestSmartWolvesSometimesVoteApart(t *testing.T) {
	rules, rng := rulesFor(t, 16), seeded(1)
	var days [3]int // by the number of suspects that wolves voted for
	for range 50 {
		story := Play(rules, Smart, rng)
		if day := story.Rounds[0].Day; day != nil {
			var targets game.Seats
			for _, v := range day.Votes {
				if story.Seats[v.Voter].Card == game.Werewolf {
					targets = targets.With(v.Target)
				}
			}
			days[targets.Len()]++
		}
	}
	if days[1] == 0 || days[2] == 0 {
		t.Errorf("the wolves voted together on %d first days and apart on %d", days[1], days[2])
	}
}

func TestNamesAreCleanAndDistinct(t *testing.T) {
	var all []string
	for i := range 3 * game.MaxPlayers {
		all = append(all, Name(i))
		if clean, err := game.CleanName(Name(i)); clean != Name(i) {
			t.Errorf("%q cleans to %q, %v", Name(i), clean, err)
		}
	}
	if shown := game.Distinguish(all); !slices.Equal(shown, all) {
		t.Errorf("some names look alike: %v", shown)
	}
}
