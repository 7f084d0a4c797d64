package past

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/protocol"
)

func TestEvening(t *testing.T) {
	dusk := time.Date(2026, 10, 31, 20, 0, 0, 0, time.UTC)
	played := func(hour int, practice bool, winner game.Seat, names ...string) Game {
		story := &game.Story{
			Seats:  []game.SeatStory{{Name: names[0], Card: game.Villager}, {Name: names[1], Card: game.Werewolf}},
			Rounds: []game.RoundStory{{Night: game.NightStory{Picks: []game.Vote{{Voter: 0, Target: 1}, {Voter: 1, Target: 0}}}}},
		}
		if winner != game.NoSeat {
			story.Winner, story.Winners = new(game.Village), []game.Seat{winner}
		}
		return Game{Ended: dusk.Add(time.Duration(hour) * time.Hour), Practice: practice, Report: &protocol.Report{Story: story}}
	}
	got := Evening([]Game{
		{Err: ErrDamaged},
		played(7, false, 1, "Ana", "Mina"),
		played(6, true, 0, "Ana", "Bot"),
		played(4, false, game.NoSeat, "Ana", "Mina"),
		played(0, false, 1, "Joon", "Mina"),
		played(-6, false, 0, "Joon", "Mina"),
	})
	want := Tally{Games: 2, Scores: []Score{{"Mina", 2, 2, 0}, {"Ana", 1, 0, 1}, {"Joon", 1, 0, 1}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if names, guesses := got.BestGuessers(); !slices.Equal(names, []string{"Ana", "Joon"}) || guesses != 1 {
		t.Errorf("the best guessers are %q with %d", names, guesses)
	}
}

func TestTheTallyIsOfPeople(t *testing.T) {
	story := &game.Story{Seats: []game.SeatStory{{Name: "Mina"}, {Name: "Ada"}}, Winner: new(game.Village), Winners: []game.Seat{0, 1}}
	got := Evening([]Game{{Report: &protocol.Report{Story: story, Bots: game.SeatsOf(1)}}}).Scores
	if len(got) != 1 || got[0].Name != "Mina" {
		t.Errorf("got %v", got)
	}
}

func TestTheTallyCountsGhostsGuesses(t *testing.T) {
	story := &game.Story{Seats: []game.SeatStory{{Name: "Mina", Card: game.Seer}, {Name: "Joon", Card: game.Werewolf}}, Winner: new(game.Village)}
	g := Game{Report: &protocol.Report{Story: story}, Guesses: []game.Guess{{Ghost: 0, Night: 2, Target: 1}}}
	if names, guesses := Evening([]Game{g, g}).BestGuessers(); !slices.Equal(names, []string{"Mina"}) || guesses != 2 {
		t.Errorf("the best guessers are %q with %d", names, guesses)
	}
}
