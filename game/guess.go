package game

import "slices"

// A Guess is whom a ghost took for a wolf on one night, counted from 1. It is no move:
// it changes nothing in a game, and the table has only the ghost's word for it.
type Guess struct {
	Ghost  Seat `json:"ghost"`
	Night  int  `json:"night"`
	Target Seat `json:"target"`
}

// Allows reports whether a guess could have been made: on a night that began with the ghost
// dead, and the target alive.
func (b *Board) Allows(g Guess) bool {
	if g.Night < 1 || g.Night > b.Night() {
		return false
	}
	all := AllSeats(b.Rules.Players())
	var dead Seats
	for _, r := range b.Rounds[:g.Night-1] {
		dead |= r.Deaths | seatsOfDeaths(deathsIn(slices.Concat(r.AfterDawn, r.AfterLynch))).With(r.Lynched)
	}
	return dead.Has(g.Ghost) && (all &^ dead).Has(g.Target)
}

// Guesses counts the nights on which each player picked a Werewolf, with no power to use or
// as a ghost. A wolf's ghost scores nothing, since it knows the answers.
func (s *Story) Guesses(ghosts ...Guess) (hits Tally) {
	for _, r := range s.Rounds {
		for _, p := range r.Night.Picks {
			if s.Seats[p.Voter].Card.power().guesses && s.Seats[p.Target].Card == Werewolf {
				hits[p.Voter]++
			}
		}
	}
	ending, _ := s.Ending()
	wolves := Holders(ending.Roles, Werewolf)
	others := AllSeats(len(s.Seats)) &^ wolves
	for _, g := range ghosts {
		if others.Has(g.Ghost) && wolves.Has(g.Target) {
			hits[g.Ghost]++
		}
	}
	return hits
}

// BestGuessers returns the people with the most of [Story.Guesses], if any had one.
func (s *Story) BestGuessers(bots Seats, ghosts []Guess) (best Seats, nights int) {
	hits := s.Guesses(ghosts...)
	people := AllSeats(len(s.Seats)) &^ bots
	for seat := range people.All() {
		nights = max(nights, hits[seat])
	}
	for seat := range people.All() {
		if nights > 0 && hits[seat] == nights {
			best = best.With(seat)
		}
	}
	return best, nights
}
