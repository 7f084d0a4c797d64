package game

import "testing"

func TestBestGuessersArePeopleAndNoWolves(t *testing.T) {
	const bot, person, ghost, wolf, deadWolf = 0, 1, 2, 3, 4
	night := func(guessers ...Seat) (r RoundStory) {
		for _, s := range guessers {
			r.Night.Picks = append(r.Night.Picks, Vote{Voter: s, Target: wolf})
		}
		return r
	}
	story := Story{
		Seats:  []SeatStory{{Card: Villager}, {Card: Villager}, {Card: Seer}, {Card: Werewolf}, {Card: Werewolf}},
		Rounds: []RoundStory{night(bot, person), night(bot), night(bot)},
	}
	for name, c := range map[string]struct {
		bots   Seats
		ghosts []Guess
		best   Seats
		nights int
	}{
		"a bot's count for nothing": {SeatsOf(bot), nil, SeatsOf(person), 1},
		"only bots were right":      {SeatsOf(bot, person), nil, 0, 0},
		"a ghost's count":           {SeatsOf(bot), []Guess{{ghost, 2, wolf}, {ghost, 3, wolf}}, SeatsOf(ghost), 2},
		"if they are right":         {SeatsOf(bot), []Guess{{ghost, 2, wolf}, {ghost, 3, bot}}, SeatsOf(person, ghost), 1},
		"but not a wolf's":          {SeatsOf(bot), []Guess{{deadWolf, 2, wolf}, {deadWolf, 3, wolf}}, SeatsOf(person), 1},
		"nor those of no seat":      {SeatsOf(bot), []Guess{{99, 2, wolf}, {ghost, 3, 99}}, SeatsOf(person), 1},
	} {
		if best, nights := story.BestGuessers(c.bots, c.ghosts); best != c.best || nights != c.nights {
			t.Errorf("%s: the best are %v, with %d", name, best.List(), nights)
		}
	}
}

func TestAGuessIsRightFromTheNightOnWhichItsTargetIsAWolf(t *testing.T) {
	const ghost, shadow, cursed, lycan = 0, 1, 2, 3
	story := Story{
		Seats:  []SeatStory{{Card: Seer}, {Card: ShadowWolf}, {Card: Cursed}, {Card: Lycan}},
		Rounds: []RoundStory{{}, {}, {Night: NightStory{Turned: new(Seat(cursed))}}, {}},
	}
	for g, want := range map[Guess]int{
		{ghost, 2, shadow}: 1, {ghost, 2, lycan}: 0, {ghost, 2, cursed}: 0, {ghost, 3, cursed}: 1, {ghost, 4, cursed}: 1,
	} {
		if got := story.Guesses(g)[ghost]; got != want {
			t.Errorf("%+v scores %d", g, got)
		}
	}
}
