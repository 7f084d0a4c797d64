package game

import "slices"

// A Vote is one seat pointing at another: a night's pick, a nomination or a
// lynch vote. A Target of [NoSeat] is an abstention.
type Vote struct {
	Voter, Target Seat
}

// A Tally is the number of votes for each seat.
type Tally [MaxPlayers]int

// Count tallies votes.
func Count(votes []Vote) Tally {
	var t Tally
	for _, v := range votes {
		if v.Target != NoSeat {
			t[v.Target]++
		}
	}
	return t
}

// mostVoted returns the candidate with the most votes, by tie order if need be.
func (b *Board) mostVoted(t *Tally, candidates Seats) Seat {
	best := NoSeat
	for s := range b.TieOrder() {
		if candidates.Has(s) && (best == NoSeat || t[s] > t[best]) {
			best = s
		}
	}
	return best
}

// quickVerdict returns the player with more votes than nobody and, unless a tie lynches, than any other; or NoSeat.
func (b *Board) quickVerdict(t *Tally, forNobody int) Seat {
	first := b.mostVoted(t, b.Alive)
	tied := t[first] == t[b.mostVoted(t, b.Alive.Without(first))]
	if t[first] <= forNobody || tied && !b.Rules.TieLynches {
		return NoSeat
	}
	return first
}

// Nominators returns who nominates today, in order: from the seat on the Welcome holder's
// right, and ghosts too unless they see the cards. It holds only until the lynch.
func (b *Board) Nominators() (order []Seat) {
	for i := range b.Rules.Players() {
		if s := b.clockwise(b.Welcome, i-1); !b.Rules.QuickDay && (b.Alive.Has(s) || !b.Rules.GhostsSee) {
			order = append(order, s)
		}
	}
	return order
}

// Nominator returns whose turn it is to nominate, or [NoSeat] once everyone has had theirs.
func (b *Board) Nominator() Seat {
	r := b.Today()
	if order := b.Nominators(); len(r.Nominations) < len(order) {
		return order[len(r.Nominations)]
	}
	return NoSeat
}

// Nominate takes the nominator's turn. Anyone but another living player counts
// as an abstention. After the last turn it does nothing.
func (b *Board) Nominate(target Seat) {
	voter := b.Nominator()
	if voter == NoSeat {
		return
	}
	if !b.Targets(voter).Has(target) {
		target = NoSeat
	}
	r := b.Today()
	r.Nominations = append(r.Nominations, Vote{voter, target})
}

// MostNominated returns the two players whom today's nominations make suspects,
// before the night's mark counts.
func (b *Board) MostNominated() [2]Seat {
	t := Count(b.Today().Nominations)
	first := b.mostVoted(&t, b.Alive)
	return [2]Seat{first, b.mostVoted(&t, b.Alive.Without(first))}
}

// NameSuspects closes the nominations and announces the night's mark, which
// lapses unless it is on a living player.
func (b *Board) NameSuspects(mark Seat) {
	r := b.Today()
	r.Suspects = b.MostNominated()
	if b.Alive.Has(mark) {
		r.Marked = mark
		if mark != r.Suspects[0] {
			r.Suspects[1] = mark
		}
	}
}

func (b *Board) suspects() Seats { return SeatsOf(b.Today().Suspects[:]...) }

// LynchVoters returns who takes part in the lynch vote: the living but the suspects.
func (b *Board) LynchVoters() Seats { return b.Alive &^ b.suspects() }

// Candidates returns whom a voter may vote to lynch.
func (b *Board) Candidates(voter Seat) Seats {
	if b.Rules.QuickDay {
		return b.Targets(voter)
	}
	return b.suspects()
}

// Condemned returns whom [Board.Lynch] would lynch with some votes, whatever their card.
func (b *Board) Condemned(away Seats, votes []Vote) Seat { return b.count(away, votes).Lynched }

// count returns today's round with the votes in it.
func (b *Board) count(away Seats, votes []Vote) Round {
	r := *b.Today()
	uncounted := b.LynchVoters()
	for _, v := range votes {
		away = away.Without(v.Voter)
		if uncounted.Has(v.Voter) && b.Candidates(v.Voter).Has(v.Target) {
			uncounted = uncounted.Without(v.Voter)
			r.Votes = append(r.Votes, v)
		}
	}
	t := Count(r.Votes)
	r.Voted = true
	if b.Rules.QuickDay {
		r.Away = uncounted & away
		r.ForNobody = uncounted &^ away
		r.Lynched = b.quickVerdict(&t, r.ForNobody.Len())
	} else {
		r.Lynched = b.mostVoted(&t, b.suspects())
	}
	return r
}

// MindsLynch returns the roles in play on which today's lynch would have an effect.
func (b *Board) MindsLynch() []Card {
	return slices.DeleteFunc(b.Rules.Deck.Roles(), func(c Card) bool {
		p := c.Power(IfLynched)
		return !Does[Win](p) && (!Does[Escape](p) || b.ShownAs(c) != 0)
	})
}

// Lynch ends the day, and reports whether the game ends with it at once. Of the votes, given in seat
// order, it counts each voter's first one for a candidate. On a quick day a voter without such a vote
// counts for nobody, unless it is away and has no entry in votes: then it is left out.
//
// role need only be right about whether the condemned has one of [Board.MindsLynch].
func (b *Board) Lynch(away Seats, votes []Vote, role func(Seat) Card) (endsGame bool) {
	r := b.Today()
	*r = b.count(away, votes)
	if condemned := r.Lynched; condemned != NoSeat && slices.Contains(b.MindsLynch(), role(condemned)) {
		endsGame = Does[Win](role(condemned).Power(IfLynched))
		if !endsGame {
			r.Lynched = NoSeat
			b.announce(Aftermath{Kind: Pardoned, Seat: condemned, By: NoSeat, Card: role(condemned)})
		}
	}
	b.kill(SeatsOf(r.Lynched))
	if b.WiseOldMan != NoSeat {
		b.WiseOldMan = b.clockwise(b.WiseOldMan, 1)
	}
	return endsGame
}

// TieDecided reports whether it took tie order to choose a round's [Round.Condemned].
func (r *Round) TieDecided() bool {
	condemned, t := r.Condemned(), Count(r.Votes)
	if condemned == NoSeat {
		return false
	}
	most := t[condemned]
	t[condemned] = 0
	return slices.Max(t[:]) == most
}
