package past

import (
	"cmp"
	"slices"
	"time"

	"lupus/game"
)

// nightsRest is a gap between two games that puts them in different evenings.
const nightsRest = 6 * time.Hour

// A Tally is how an evening's people have done. It leaves out bots.
type Tally struct {
	Games  int     // that a side won
	Scores []Score // most wins first, then by name
}

// A Score is one player's evening. A player is known by name.
type Score struct {
	Name         string
	Played, Wins int
	Guesses      int // see [game.Story.Guesses]
}

// Evening tallies the evening of the first of games, which are newest first.
// Practice and real games are never tallied together.
func Evening(games []Game) (t Tally) {
	games = slices.DeleteFunc(slices.Clone(games), func(g Game) bool { return g.Err != nil })
	var began time.Time
	for i, g := range games {
		if g.Practice != games[0].Practice {
			continue
		}
		if i > 0 && began.Sub(g.Ended) >= nightsRest {
			break
		}
		began = g.Ended
		if story := g.Report.Story; story != nil && story.Winner != nil {
			t.add(story, g.Report.Bots)
		}
	}
	slices.SortFunc(t.Scores, func(a, b Score) int { return cmp.Or(b.Wins-a.Wins, cmp.Compare(a.Name, b.Name)) })
	return t
}

func (t *Tally) add(story *game.Story, bots game.Seats) {
	t.Games++
	guesses := story.Guesses()
	for seat, player := range story.Seats {
		if bots.Has(game.Seat(seat)) {
			continue
		}
		i := slices.IndexFunc(t.Scores, func(s Score) bool { return s.Name == player.Name })
		if i < 0 {
			i, t.Scores = len(t.Scores), append(t.Scores, Score{Name: player.Name})
		}
		score := &t.Scores[i]
		score.Played++
		score.Guesses += guesses[seat]
		if slices.Contains(story.Winners, game.Seat(seat)) {
			score.Wins++
		}
	}
}

// BestGuessers returns those with the most right guesses, if anyone had one.
func (t Tally) BestGuessers() (names []string, guesses int) {
	for _, s := range t.Scores {
		guesses = max(guesses, s.Guesses)
	}
	for _, s := range t.Scores {
		if s.Guesses == guesses && guesses > 0 {
			names = append(names, s.Name)
		}
	}
	return names, guesses
}
