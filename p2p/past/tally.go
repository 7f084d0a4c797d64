package past

import (
	"cmp"
	"slices"
	"time"
)

// nightsRest is a gap between two games that puts them in different evenings.
const nightsRest = 6 * time.Hour

// A Tally is how an evening's people have done. It leaves out bots.
type Tally struct {
	Games  int     // that a side won
	Scores []Score // most wins first, then by name
}

// A Score is one player's evening, under the name that they last played by.
type Score struct {
	Name         string
	Played, Wins int
	Guesses      int // see [game.Story.Guesses]
}

// Evening tallies the evening of the first of games, which are newest first.
// Practice and real games are never tallied together.
func Evening(games []Game) Tally {
	won := wonThatEvening(games)
	var people company
	for _, g := range slices.Backward(won) {
		report := g.Report
		guesses := report.Story.Guesses(g.Guesses...)
		for seat, p := range people.seat(report) {
			p.score.Played++
			p.score.Guesses += guesses[seat]
			if slices.Contains(report.Story.Winners, seat) {
				p.score.Wins++
			}
		}
	}
	scores := people.scores()
	slices.SortFunc(scores, func(a, b Score) int { return cmp.Or(b.Wins-a.Wins, cmp.Compare(a.Name, b.Name)) })
	return Tally{Games: len(won), Scores: scores}
}

// wonThatEvening returns the games of the first one's evening that a side won, newest first.
func wonThatEvening(games []Game) (won []Game) {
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
			won = append(won, g)
		}
	}
	return won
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
