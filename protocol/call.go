package protocol

import "lupus/game"

// Limits on the calls in one step, which keep a log from growing without end.
const (
	maxPauses    = 64              // by all together, in a format without ownPauses
	maxOwnPauses = 8               // by one device
	maxApprovals = game.MaxPlayers // by one seat

	// MaxMinutes is how many can be added to one debate.
	MaxMinutes = 10
)

// calls is the part of a step's state that decides which calls have an open slot.
type calls struct {
	round     int        // rises with each pause and each added minute
	timeUps   game.Seats // voters that have called time in this round
	reachable game.Seats // seats that at least one of those can reach

	// How many of each call a seat has made in this step.
	approvals [game.MaxPlayers]int
	backs     [game.MaxPlayers]int
	pauses    [game.MaxPlayers]int
}

// voidTimeUps begins a new round, in which time must be called afresh.
func (c *calls) voidTimeUps() {
	c.round++
	c.timeUps = 0
	c.reachable = 0
}

// round returns the round of a seat's next call of some kind.
func (m *Machine) round(seat game.Seat, k Kind) int {
	switch k {
	case TimeUp, Pause, Resume:
		return m.step.calls.round
	case Approve:
		return m.step.calls.approvals[seat]
	case Back:
		return m.step.calls.backs[seat]
	case Prolong:
		return m.step.minutes
	}
	return 0
}

// occasion returns a number that changes whenever an earlier request for a [Pause],
// [Resume], [Hurry], [Prolong], [Abandon] or [LetGo] call has lost its point. One to [Depart] never does.
func (m *Machine) occasion(k Kind) int {
	switch k {
	case Pause, Resume:
		return m.pauses
	case Prolong:
		return m.lightChanges*MaxMinutes + m.step.minutes
	case Depart:
		return 0
	}
	return m.lightChanges
}

// wantsCall is [Machine.Wants] for a call in the present step.
func (m *Machine) wantsCall(slot Slot) bool {
	mayCall := !slot.Kind.votersOnly() || m.voters.Has(slot.Seat)
	rightRound := slot.Kind == LetGo || slot.Round == m.round(slot.Seat, slot.Kind)
	if !mayCall || !rightRound {
		return false
	}
	s := m.step
	paused := m.pausedBy != game.NoSeat
	switch slot.Kind {
	case TimeUp:
		return !paused && !s.kind.Joint() && !s.calls.timeUps.Has(slot.Seat)
	case Pause:
		return !paused && m.hasPauseLeft(slot.Seat)
	case Resume:
		return paused
	case Back:
		defendsSeat := m.format.lapses && m.handovers.isRequested(slot.Seat)
		return (m.away.Has(slot.Seat) || defendsSeat) && !m.departures.Departed.Has(slot.Seat)
	case Hurry:
		return s.isDebate() && !s.hurrying.Has(slot.Seat)
	case Prolong:
		return m.format.house && s.isDebate() && s.minutes < MaxMinutes && !s.prolonging.Has(slot.Seat)
	case Abandon:
		return !m.abandoning.Has(slot.Seat)
	case Approve:
		return s.phase != game.Dealing && slot.Round < maxApprovals
	case Depart:
		return m.wantsDepart(slot.Seat)
	case LetGo:
		return m.wantsLetGo(slot)
	}
	return false
}

// hasPauseLeft counts this step's pauses by all the seats that the seat's device holds.
// Those seats are fixed for the count, since a step gets a new number when one moves.
func (m *Machine) hasPauseLeft(seat game.Seat) bool {
	c := &m.step.calls
	if !m.format.ownPauses {
		return c.round < maxPauses
	}
	used := 0
	for s := range m.all.All() {
		if m.Holder(s) == m.Holder(seat) {
			used += c.pauses[s]
		}
	}
	return used < maxOwnPauses
}

// wellFormedCall checks a call's body. A malformed call is junk: unlike a
// malformed move, it keeps nobody waiting.
func (m *Machine) wellFormedCall(msg message) bool {
	switch msg.Slot.Kind {
	case TimeUp:
		unreachable, err := decode[game.Seats](msg.Body)
		return err == nil && unreachable&^m.all == 0
	case Approve:
		a, err := decode[Application](msg.Body)
		return err == nil && m.all.Has(a.Seat) && a.checkIn(m.format) == nil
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
		m.pausedBy = seat
		m.pauses++
		s.calls.pauses[seat]++
		s.calls.voidTimeUps()
	case Resume:
		m.pausedBy = game.NoSeat
	case Back:
		s.calls.backs[seat]++
		m.back(seat)
	case Hurry:
		s.hurrying = s.hurrying.With(seat)
	case Prolong:
		s.prolonging = s.prolonging.With(seat)
		if s.prolonging.Len() == m.quorum {
			s.prolonging = 0
			s.minutes++
			s.calls.voidTimeUps()
		}
	case Abandon:
		m.abandoning = m.abandoning.With(seat)
		if m.abandoning.Len() == m.quorum {
			m.abandon()
		}
	case Approve:
		s.calls.approvals[seat]++
		m.approve(seat, must(decode[Application](msg.Body)))
	case Depart:
		m.depart(seat)
	case LetGo:
		m.letGo(seat, game.Seat(msg.Slot.Round))
	}
}

// back takes a seat's [Back] call: it is no longer away, and stays with its device.
// Only a seat that was away gets another greeting. Any other could approve a move
// of its own seat, call Back, and be greeted without end.
func (m *Machine) back(seat game.Seat) {
	if m.away.Has(seat) {
		m.away = m.away.Without(seat)
		m.departures.returned(seat)
		m.handovers.greeted = m.handovers.greeted.Without(seat)
	}
	if m.format.lapses {
		m.handovers.lapse(seat)
		m.handovers.due[seat] = nil
	}
}

func (m *Machine) abandon() {
	m.verifyMoves()
	m.outcome = Abandoned
	if m.deal.shuffled != m.all {
		m.outcome = Misdealt
		m.verifyShuffles()
	}
}

// changeOfLight is called as each debate and each evening begins.
// Old votes to abandon or to let go lapse, as do approvals that are not yet due, and a
// newcomer who missed its greeting gets another.
func (m *Machine) changeOfLight() {
	m.lightChanges++
	m.abandoning = 0
	m.handovers.greeted = 0
	m.departures.changeOfLight(m.away)
	if m.format.lapses {
		for s := range m.all.All() {
			m.handovers.lapse(s)
		}
	}
}
