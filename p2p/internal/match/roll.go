package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// leaderDoubt is how long a stopped game mistrusts a leader with no majority in sight.
const leaderDoubt = 15 * time.Second

// overdueAfter is how long a living player whom the step waits for may say nothing.
// The table should know of a sleeper sooner than it gives up on a link.
const overdueAfter = status.Every + 3*time.Second

// A roll is what the peers' statuses say about a match.
type roll struct {
	reachable game.Seats // whose moves are made on a device that is here
	voting    game.Seats // the voices whose original device is here, with its state
	left      game.Seats // whose device has said that it is no longer at the table
	gaveUp    game.Seats // whose device is here, and has given up or gone on to a later game
	leader    game.Seat
	lag       time.Duration // of the table
	index     uint64        // of the log, as far as half of the other voters here have it
}

// standingOf returns where a device at the table stands in this match, or nil.
func (m *Match) standingOf(k protocol.Key) *status.Standing {
	if s := m.company.StatusOf(k); s != nil && s.Game != nil && s.Game.Charter == m.name {
		return s.Game
	}
	return nil
}

// isPlayed reports whether the device that holds a seat is here to make its moves. A spare
// that has just been given the seat may not have said so yet.
func (m *Match) isPlayed(seat game.Seat) bool {
	k := m.machine.Holder(seat)
	if k == m.key {
		return m.playerAt(seat) != nil
	}
	s := m.standingOf(k)
	return s != nil && (s.Holds.Has(seat) || s.Application != nil && m.machine.Granted(s.Application.Request) && s.Application.Request.Seat == seat)
}

// hasMovedOn reports whether a device is at the table, and has left this game unfinished or behind it.
func (m *Match) hasMovedOn(k protocol.Key) bool {
	if s := m.standingOf(k); s != nil {
		return s.GaveUp
	}
	s := m.company.StatusOf(k)
	return s != nil && s.Lobby.Game > m.config.Number
}

// otherVoters returns the peers that vote in this match.
func (m *Match) otherVoters() []presence.Peer {
	return slices.DeleteFunc(slices.Clone(m.company.Peers), func(p presence.Peer) bool {
		s := m.standingOf(p.Key)
		return s == nil || !s.Voter || m.voicesOf(p.Key) == 0
	})
}

// voicesOf returns one seat for each vote that a device has on the log and on time.
func (m *Match) voicesOf(k protocol.Key) game.Seats { return m.charter.SeatsOf(k) & m.bench.Seats }

// awaitedAt returns the seats that a peer plays, and that the step waits for.
func (m *Match) awaitedAt(p presence.Peer) (seats game.Seats) {
	step, standing := m.machine.Step(), m.standingOf(p.Key)
	if standing == nil {
		return 0
	}
	for s := range (step.Waiting & standing.Holds).All() {
		if m.machine.Holder(s) == p.Key {
			seats = seats.With(s)
		}
	}
	return seats
}

// overdue reports whether a peer has missed a nod while others got theirs through.
// If none did, it may be this device that is cut off.
func (m *Match) overdue(p presence.Peer) bool {
	heardSince := func(other presence.Peer) bool { return other.HeardAt.Sub(p.HeardAt) > status.Every+time.Second/2 }
	return m.now().Sub(p.HeardAt) >= overdueAfter+p.Late && slices.ContainsFunc(m.company.Peers, heardSince)
}

func (m *Match) takeRoll() {
	r := roll{leader: m.reign.leader, lag: m.tableLag()}
	for seat := range m.seats().All() {
		k := m.machine.Holder(seat)
		switch {
		case m.isPlayed(seat):
			r.reachable = r.reachable.With(seat)
		case m.company.Left(k):
			r.left = r.left.With(seat)
		case m.hasMovedOn(k):
			r.gaveUp = r.gaveUp.With(seat)
		}
	}
	for _, p := range m.company.Peers {
		if m.overdue(p) && !m.machine.Step().Kind.Joint() {
			r.reachable &^= m.awaitedAt(p) & m.machine.View().Board.Alive
		}
	}
	if m.part.Voter && m.givenUp == nil {
		r.voting = m.voicesOf(m.key)
	}
	var indexes []uint64
	var followers [game.MaxPlayers]game.Seats // by leader
	for _, p := range m.otherVoters() {
		s, voices := p.Status.Game, m.voicesOf(p.Key)
		r.voting |= voices
		indexes = append(indexes, slices.Repeat([]uint64{s.Head.Length}, voices.Len())...)
		if (m.bench.Seats &^ m.voicesOf(m.key)).Has(s.Leader) {
			followers[s.Leader] |= voices | m.voicesOf(m.charter.Members[s.Leader].Key)
		}
	}
	for leader := range m.bench.Seats.All() {
		if r.leader == game.NoSeat && followers[leader].Len() >= m.bench.Quorum {
			r.leader = leader // though this device cannot hear it
		}
	}
	if len(indexes) > 0 {
		slices.Sort(indexes)
		r.index = indexes[(len(indexes)-1)/2]
	}
	// A phone that wakes still believes in the leader that it knew. That alone
	// must not restart the countdowns of a table that is short of a majority.
	if now := m.now(); r.leader == game.NoSeat {
		m.unledAt = now
	} else if m.Stalled() && r.voting.Len() < m.bench.Quorum && now.Sub(m.unledAt) < leaderDoubt {
		r.leader = game.NoSeat
	}
	m.roll = r
	if !m.Behind() && (r.leader != game.NoSeat || !m.company.Settling) {
		m.arrived = true
	}
}

// Stalled reports whether the game is waiting for a majority.
func (m *Match) Stalled() bool { return m.Playing() && m.roll.leader == game.NoSeat }
