package protocol

import (
	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// A Step is what the table is waiting for.
type Step struct {
	Number int
	Began  int  // differs from Number if the step was reopened after a seat moved
	Kind   Kind // of the moves it waits for; zero in the debate
	Phase  game.Phase

	Waiting  game.Seats // have a move to make, and are not away
	Shuffled game.Seats // whose device has shuffled

	// Turns is the most people on one shared device who could make a move by hand as
	// the step opened. It is zero if there was none.
	Turns int

	Round      int        // pauses and added minutes so far in this step
	Minutes    int        // added to the debate
	PausedBy   game.Seat  // NoSeat unless paused
	TimeUps    game.Seats // this and the next three hold only [Charter.Voters]
	Hurrying   game.Seats
	Prolonging game.Seats
	Abandoning game.Seats
	Away       game.Seats
}

// Step returns the present step. Once the game has an outcome, its phase is [game.Over].
func (m *Machine) Step() Step {
	s := m.step
	if m.outcome != Undecided {
		return Step{Number: s.number + 1, Began: s.number + 1, Phase: game.Over, PausedBy: game.NoSeat}
	}
	return Step{
		Number: s.number, Began: s.began, Kind: s.kind, Phase: s.phase,
		Waiting: m.waiting(), Shuffled: m.deal.shuffled, Turns: s.turns,
		Round: s.calls.round, PausedBy: m.pausedBy, TimeUps: s.calls.timeUps,
		Minutes: s.minutes, Prolonging: s.prolonging, Hurrying: s.hurrying, Abandoning: m.abandoning, Away: m.away &^ m.departures.Departed,
	}
}

// Needs returns how many more good moves the present step needs if it is a joint
// one, and otherwise 0. It rises again if a proof that was waiting to be checked fails.
func (m *Machine) Needs() int {
	s := m.step
	if m.outcome != Undecided || !s.kind.Joint() {
		return 0
	}
	return m.quorum - s.counted.Len() - len(s.unchecked)
}

// A task gives a step its meaning. Each kind of move has one.
type task interface {
	// read parses a seat's move and keeps it. The move counts only if the claim holds.
	read(m *Machine, from game.Seat, body []byte) (sealed.Claim, error)
	// close acts on the moves that count, and opens the next step or sets the outcome.
	close(m *Machine, counted game.Seats)
}

type step struct {
	kind  Kind
	phase game.Phase
	from  game.Seats // may make a move
	task  task
	byDay bool // may be interrupted to move a seat

	number   int  // from 1; a reopened step gets a new one
	began    int  // its number when it first opened
	openedAt Hash // the state at which its messages are signed
	turns    int  // as in [Step]

	posted    game.Seats  // the part of from that has made a move, good or bad
	counted   game.Seats  // the part of posted whose proofs have held
	unchecked []unchecked // posted and well formed, but not yet in counted
	calls     calls

	// In the debate.
	hurrying, prolonging game.Seats
	minutes              int
}

// isDebate reports whether s is the one step that waits for no kind of move.
func (s *step) isDebate() bool { return s.kind == 0 }

// An unchecked move waits for the rest of its step, because checking them all
// at once is several times faster.
type unchecked struct {
	seat  game.Seat
	claim sealed.Claim
}

// open makes s the present step. It keeps the moves that s took before an interruption.
func (m *Machine) open(s *step) {
	number := 1
	if m.step != nil {
		number = m.step.number + 1
	}
	if s.began == 0 {
		s.began = number
	}
	s.number = number
	s.openedAt = m.state
	s.calls = calls{}
	s.excuse(m.departures.Departed)
	if byHand(s.kind) {
		s.turns = max(s.turns, m.mostTurns(s.from))
	}
	m.step = s
}

// excuse takes away the moves of some seats, unless the step is a joint one.
func (s *step) excuse(seats game.Seats) {
	if !s.kind.Joint() {
		s.from &^= seats
	}
}

func (m *Machine) takeMove(msg message) {
	s, seat := m.step, msg.Slot.Seat
	s.posted = s.posted.With(seat)
	claim, err := s.task.read(m, seat, msg.Body)
	if err != nil {
		m.blame(seat, BadMessage)
		return
	}
	s.unchecked = append(s.unchecked, unchecked{seat, claim})
	if s.kind.Joint() && m.Needs() == 0 {
		m.verifyMoves()
	}
}

// verifyMoves verifies the step's unchecked proofs. A bad one counts as a missed step.
func (m *Machine) verifyMoves() {
	s := m.step
	claims := make([]sealed.Claim, len(s.unchecked))
	for i, u := range s.unchecked {
		claims[i] = u.claim
		s.counted = s.counted.With(u.seat)
	}
	for _, i := range sealed.Verify(claims...) {
		u := s.unchecked[i]
		s.counted = s.counted.Without(u.seat)
		m.blame(u.seat, BadMessage)
	}
	s.unchecked = nil
}

func (m *Machine) waiting() game.Seats { return m.step.from &^ m.step.posted &^ m.away }

func (m *Machine) stepIsOver() bool {
	switch s := m.step; {
	case s.kind.Joint():
		return s.counted.Len() == m.quorum
	case s.calls.timeUps.Len() == m.quorum:
		return true
	case s.isDebate():
		return s.hurrying.Len() == m.quorum
	default:
		return m.waiting() == 0
	}
}

func (m *Machine) closeStep() {
	m.verifyMoves()
	m.step.task.close(m, m.step.counted)
}
