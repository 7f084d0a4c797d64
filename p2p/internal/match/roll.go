package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// leaderDoubt is how long a stopped game mistrusts a leader with no majority in sight.
const leaderDoubt = 15 * time.Second

// A roll is what the peers' statuses say about a match.
type roll struct {
	reachable game.Seats // whose moves are made on a device that is here
	voting    game.Seats // whose original device is here, with its state
	leader    game.Seat
	index     uint64 // of the log, as far as half of the other voters here have it
}

// standingOf returns where a device at the table stands in this match, or nil.
func (m *Match) standingOf(k protocol.Key) *status.Standing {
	if s := m.company.StatusOf(k); s != nil && s.Game != nil && s.Game.Charter == m.name {
		return s.Game
	}
	return nil
}

func (m *Match) takeRoll() {
	r := roll{leader: m.leader}
	var indexes []uint64
	for seat := range m.seats().All() {
		if k := m.machine.Holder(seat); k == m.key && m.playerAt(seat) != nil {
			r.reachable = r.reachable.With(seat)
		} else if s := m.standingOf(k); s != nil && s.Holds.Has(seat) {
			r.reachable = r.reachable.With(seat)
		}

		k := m.charter.Members[seat].Key
		if k == m.key && m.part.Voter {
			r.voting = r.voting.With(seat)
		} else if s := m.standingOf(k); s != nil && s.Pair != nil {
			r.voting = r.voting.With(seat)
			indexes = append(indexes, s.Pair.Index)
			if r.leader == game.NoSeat && m.seats().Has(s.Leader) && m.charter.Members[s.Leader].Key != m.key {
				r.leader = s.Leader
			}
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
	} else if m.Stalled() && r.voting.Len() < m.charter.Quorum() && now.Sub(m.unledAt) < leaderDoubt {
		r.leader = game.NoSeat
	}
	m.roll = r
}

// Stalled reports whether the game is waiting for a majority.
func (m *Match) Stalled() bool { return m.Playing() && m.roll.leader == game.NoSeat }
