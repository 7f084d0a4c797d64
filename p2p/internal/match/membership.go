package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/presence"
)

// A membership is what the peers' statuses say about a match.
type membership struct {
	reachable game.Seats // whose moves are made on a device that is here
	offered   game.Seats // of those, the ones that their players want to hand over
	left      game.Seats // of the rest, whose device has said that it is no longer at the table
	gaveUp    game.Seats // of the rest, whose device is here, and has given up or gone on to a later game

	voting    game.Seats    // the voters whose original device is here, with its state
	leader    game.Seat     // or NoSeat
	lag       time.Duration // of the table
	logLength uint64        // that half of the other voters here have reached

	// These two are carried from each membership to the next.
	unledAt time.Time // when neither the device's own voters nor its peers last knew a leader
	arrived bool      // since it came to the game, the device has found out where that stands
}

// takeMembership returns the membership that follows the one in a situation.
func takeMembership(s situation) membership {
	last := s.membership
	next := membership{leader: leaderOf(s), lag: tableLag(s), logLength: medianLogLength(s), unledAt: last.unledAt}
	for seat := range s.seats().All() {
		switch holder := s.machine.Holder(seat); {
		case isPlayed(s, seat):
			next.reachable = next.reachable.With(seat)
		case s.attendance.Left(holder):
			next.left = next.left.With(seat)
		case s.hasMovedOn(holder):
			next.gaveUp = next.gaveUp.With(seat)
		}
	}
	next.reachable &^= sleepers(s)
	next.offered = offered(s) & next.reachable

	if s.voter && s.state != GivenUp {
		next.voting = s.votesOf(s.key)
	}
	for _, p := range s.attendance.Peers {
		next.voting |= s.castBy(p)
	}

	// A phone that wakes still believes in the leader that it knew. That alone
	// must not restart the countdowns of a table that is short of a majority.
	stillShort := s.stalled() && next.voting.Len() < s.voters.Quorum
	if next.leader == game.NoSeat {
		next.unledAt = s.now()
	} else if stillShort && s.now().Sub(next.unledAt) < mistrustLeaderFor {
		next.leader = game.NoSeat
	}

	s.membership = next
	knowsTable := next.leader != game.NoSeat || !s.attendance.Settling
	next.arrived = last.arrived || knowsTable && !s.behind()
	return next
}

// isPlayed reports whether the device that holds a seat is here to make its moves. A spare
// that has just been given the seat may not have said so yet, and one that has handed it over may know that first.
func isPlayed(s situation, seat game.Seat) bool {
	holder := s.machine.Holder(seat)
	if holder == s.key {
		return s.holds.Has(seat)
	}
	standing := s.standingOf(holder)
	if standing == nil {
		return false
	}
	a := standing.Application
	justGiven := a != nil && a.Request.Seat == seat && s.machine.Granted(a.Request)
	return (standing.Holds | standing.Offers).Has(seat) || justGiven
}

// offered believes each device about the seats that it holds.
func offered(s situation) game.Seats {
	seats := s.offers & s.holds
	for _, p := range s.attendance.Peers {
		if standing := s.standingIn(p.Status); standing != nil {
			seats |= s.playedBy(p, standing.Offers&s.seats())
		}
	}
	return seats
}

// sleepers returns the living seats that the step waits for, and whose device has missed a
// keepalive while others got theirs through. If none did, it may be this device that is cut off.
func sleepers(s situation) (seats game.Seats) {
	step := s.machine.Step()
	if step.Kind.Joint() {
		return 0
	}
	for _, p := range s.attendance.Peers {
		heardSince := func(other presence.Peer) bool { return other.HeardAt.Sub(p.HeardAt) > missedKeepalive }
		silent := s.now().Sub(p.HeardAt) >= overdueAfter+p.Late
		if silent && slices.ContainsFunc(s.attendance.Peers, heardSince) {
			seats |= s.playedBy(p, step.Waiting) & s.alive()
		}
	}
	return seats
}

// leaderOf returns the leader that the device's own voters know, or else one that it cannot
// hear and that k others follow, or else NoSeat.
func leaderOf(s situation) game.Seat {
	if s.leadership.leader != game.NoSeat {
		return s.leadership.leader
	}
	others := s.voters.Seats &^ s.votesOf(s.key)
	var followers [game.MaxPlayers]game.Seats // by leader, who is among them
	for _, p := range s.otherVoters() {
		if leader := p.Status.Game.Leader; others.Has(leader) {
			followers[leader] |= s.votesOf(p.Key) | s.votesOf(s.charter.Members[leader].Key)
		}
	}
	for leader := range others.All() {
		if followers[leader].Len() >= s.voters.Quorum {
			return leader
		}
	}
	return game.NoSeat
}

// tableLag returns the kth longest of the voters' lags. Fewer than k cannot raise it
// above an honest device's, whatever they claim.
func tableLag(s situation) time.Duration {
	var lags []time.Duration
	if s.voter {
		lags = slices.Repeat([]time.Duration{s.attendance.Lag}, s.votesOf(s.key).Len())
	}
	for _, p := range s.attendance.Peers {
		lags = append(lags, slices.Repeat([]time.Duration{p.Status.Lag.Duration()}, s.castBy(p).Len())...)
	}
	if len(lags) < s.voters.Quorum {
		return 0
	}
	slices.Sort(lags)
	return lags[len(lags)-s.voters.Quorum]
}

func medianLogLength(s situation) uint64 {
	var lengths []uint64
	for _, p := range s.otherVoters() {
		lengths = append(lengths, slices.Repeat([]uint64{p.Status.Game.Head.Length}, s.votesOf(p.Key).Len())...)
	}
	if len(lengths) == 0 {
		return 0
	}
	slices.Sort(lengths)
	return lengths[(len(lengths)-1)/2]
}
