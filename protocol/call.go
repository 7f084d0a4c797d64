package protocol

import "lupus/game"

// Limits on the calls in one step, which keep a log from growing without end.
const (
	maxPauses    = 64
	maxApprovals = game.MaxPlayers // by one seat
)

// calls is the part of a step's state that decides which calls have an open slot.
type calls struct {
	round     int
	timeUps   game.Seats
	reachable game.Seats // by at least one seat that has called time
	approvals [game.MaxPlayers]int
}

// round returns the round of a seat's next call of some kind.
func (m *Machine) round(seat game.Seat, k Kind) int {
	switch k {
	case TimeUp, Pause, Resume:
		return m.step.calls.round
	case Approve:
		return m.step.calls.approvals[seat]
	}
	return 0
}

// occasion numbers the stretches of the game in which a seat can make a [Pause],
// [Resume], [Hurry] or [Abandon] call once.
func (m *Machine) occasion(k Kind) int {
	if k == Pause || k == Resume {
		return m.pauses
	}
	return m.lights
}

func (m *Machine) wantsCall(slot Slot) bool {
	if slot.Round != m.round(slot.Seat, slot.Kind) {
		return false
	}
	s, paused := m.step, m.pausedBy != game.NoSeat
	switch slot.Kind {
	case TimeUp:
		return !paused && !s.kind.Joint() && !s.calls.timeUps.Has(slot.Seat)
	case Pause:
		return !paused && slot.Round < maxPauses
	case Resume:
		return paused
	case Back:
		return m.away.Has(slot.Seat)
	case Hurry:
		return s.isDebate() && !s.hurrying.Has(slot.Seat)
	case Abandon:
		return !m.abandoning.Has(slot.Seat)
	case Approve:
		return s.phase != game.Dealing && slot.Round < maxApprovals
	}
	return false
}

// wellFormedCall checks a call's body. A malformed call is junk: unlike a
// malformed move, it keeps nobody waiting.
func wellFormedCall(msg message, all game.Seats) bool {
	switch msg.Slot.Kind {
	case TimeUp:
		unreachable, err := decode[game.Seats](msg.Body)
		return err == nil && unreachable&^all == 0
	case Approve:
		a, err := decode[Application](msg.Body)
		return err == nil && all.Has(a.Seat) && a.Check() == nil
	}
	return len(msg.Body) == 0
}

func (m *Machine) takeCall(msg message) {
	s, seat := m.step, msg.Slot.Seat
	switch msg.Slot.Kind {
	case TimeUp:
		s.calls.timeUps = s.calls.timeUps.With(seat)
		s.calls.reachable |= m.all &^ must(decode[game.Seats](msg.Body))
		if s.calls.timeUps.Len() == m.quorum {
			m.away |= m.all &^ s.calls.reachable
		}
	case Pause:
		m.pausedBy, m.pauses = seat, m.pauses+1
		s.calls = calls{round: s.calls.round + 1, approvals: s.calls.approvals}
	case Resume:
		m.pausedBy = game.NoSeat
	case Back:
		m.away = m.away.Without(seat)
		m.handovers.greeted = m.handovers.greeted.Without(seat)
	case Hurry:
		s.hurrying = s.hurrying.With(seat)
	case Abandon:
		m.abandoning = m.abandoning.With(seat)
		if m.abandoning.Len() == m.quorum {
			m.abandon()
		}
	case Approve:
		s.calls.approvals[seat]++
		m.approve(seat, must(decode[Application](msg.Body)))
	}
}

func (m *Machine) abandon() {
	m.checkMoves()
	m.outcome = Abandoned
	if len(m.deal.shuffles) < len(m.seats) {
		m.outcome = Misdealt
		m.checkShuffles()
	}
}

// changeOfLight is dawn or evening. Old votes to abandon lapse, and a newcomer
// who missed its greeting gets another.
func (m *Machine) changeOfLight() {
	m.lights++
	m.abandoning, m.handovers.greeted = 0, 0
}
