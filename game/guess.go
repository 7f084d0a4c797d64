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
// dead, and the target alive, and only where ghosts do not see the cards.
func (b *Board) Allows(g Guess) bool {
	if b.Rules.GhostsSee || g.Night < 1 || g.Night > b.Night() {
		return false
	}
	all := AllSeats(b.Rules.Players())
	var dead Seats
	for _, r := range b.Rounds[:g.Night-1] {
		dead |= r.Deaths | Killed(r.AfterDawn) | Killed(r.AfterLynch).With(r.Lynched)
	}
	return dead.Has(g.Ghost) && (all &^ dead).Has(g.Target)
}

// guesses reports whether a card's pick does nothing, and so can be an honest guess at a wolf.
func (c Card) guesses() bool {
	picks := func(p Power) bool { return p.When == OnPick || p.When == OnBothPicks || p.When == OnThirdPick }
	return c.Side() == Village && !slices.ContainsFunc(c.Def().Powers, picks)
}

// Guesses counts the nights on which each player picked a wolf, with no power to use or as a
// ghost. A ghost that knows the answers scores nothing: one that has met the pack, or sees the cards.
func (s *Story) Guesses(ghosts ...Guess) (hits Tally) {
	var roles []Card
	for _, seat := range s.Seats {
		roles = append(roles, seat.Card)
	}
	for _, r := range s.Rounds {
		for _, p := range r.Night.Picks {
			if roles[p.Voter].guesses() && roles[p.Target].Is(Pack) {
				hits[p.Voter]++
			}
		}
		roles = r.Night.RolesAtDawn(roles)
	}
	for _, g := range ghosts {
		if s.Ghosts == "" && AllSeats(len(roles)).Has(g.Ghost) && !roles[g.Ghost].KnowsPack() && s.IsRight(g) {
			hits[g.Ghost]++
		}
	}
	return hits
}

// IsRight reports whether a ghost's guess was of one who was a wolf by the end of its night.
func (s *Story) IsRight(g Guess) bool {
	nights := min(max(g.Night, 0), len(s.Rounds))
	then, _ := (&Story{Seats: s.Seats, Rounds: s.Rounds[:nights]}).Ending()
	return HoldersWith(then.Roles, Pack).Has(g.Target)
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
