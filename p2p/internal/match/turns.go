package match

import (
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/pace"
	"lupus/protocol"
)

// turns pass a shared device from one person to the next, in seat order. They follow from public
// facts alone: no card is read here.
type turns struct {
	done    turnsDone
	taken   *takenTurn // the latest; it may be over
	holding bool       // the person who took it has not put the device down
}

// turnsDone is saved, so that a restart cannot bring back the cover of someone who has passed the
// device on. The field names are stored.
type turnsDone struct {
	Step  int
	Seats game.Seats
}

type takenTurn struct {
	step int
	seat game.Seat
	at   time.Duration // as [countdown.Reading.Ran]
}

// A queue is those who have a turn to finish in the present step.
type queue struct {
	step   int
	errand api.Errand
	seats  game.Seats
}

// first returns whose turn it is, or NoSeat.
func (q queue) first() game.Seat { return q.seats.Lowest() }

// queue returns the turns to come. coded have chosen a code.
func (t *turns) queue(s situation, ps players, coded game.Seats) queue {
	step := s.machine.Step()
	q := queue{step: step.Began}
	isOldStep := step.Began < t.done.Step // the log is being fetched again
	if s.state != Playing || isOldStep {
		return q
	}
	owing := ps.people().owing()
	switch {
	case step.Kind == protocol.Ready:
		q.errand = api.ReadCard
		q.seats = owing
		if s.dawned() {
			q.seats &^= coded.Without(t.takenIn(step.Began))
		}
	case step.Kind == protocol.Whisper && !picksWereTaken(s):
		q.errand = api.Pick
		q.seats = owing
	case step.Kind == protocol.Vote:
		q.errand = api.Vote
		q.seats = owing
	case pace.IsDebate(step) && pace.Of(s.charter) != api.Instant:
		q.errand = api.ReadNote
		q.seats = ps.people().seats() & s.alive() &^ s.machine.Departures().Departed
	}
	q.seats &^= t.doneIn(step.Began)
	return q
}

// picksWereTaken reports whether the step is a second beat whose picks came in the turns of the first.
func picksWereTaken(s situation) bool {
	return s.machine.Step().Phase == game.SecondBeat && s.charter.OnOneDevice()
}

func (t *turns) doneIn(step int) game.Seats {
	if t.done.Step != step {
		return 0
	}
	return t.done.Seats
}

// takenIn returns who took the latest turn, if that was in a step, or NoSeat.
func (t *turns) takenIn(step int) game.Seat {
	if t.taken == nil || t.taken.step != step {
		return game.NoSeat
	}
	return t.taken.seat
}

func (t *turns) begun(q queue) bool { return q.seats != 0 && t.takenIn(q.step) == q.first() }

// isOpen reports whether the first in the queue could have the device: the scenes are over, and nothing is paused.
func isOpen(s situation, q queue) bool {
	return q.seats != 0 && !s.replaying && s.clock.Left <= s.clock.Length && s.machine.Step().PausedBy == game.NoSeat
}

// holder returns who has the device for their turn, or NoSeat.
func (t *turns) holder(s situation, q queue) game.Seat {
	if t.holding && t.begun(q) && isOpen(s, q) {
		return q.first()
	}
	return game.NoSeat
}

// check returns an error unless the cover that the person saw is still up.
func (t *turns) check(s situation, q queue, step int, seat game.Seat) error {
	switch {
	case step != q.step || t.doneIn(step).Has(seat):
		return api.ErrTooLate
	case seat != q.first() || !isOpen(s, q):
		return api.ErrNotNow
	}
	return nil
}

// take gives the device to the first in the queue. A turn that has begun already gets no more time.
// Those before it are over, even if their moves are yet to be signed.
func (t *turns) take(s situation, q queue, ps players) (effects effect.List) {
	if !t.begun(q) {
		t.taken = &takenTurn{step: q.step, seat: q.first(), at: s.clock.Ran}
		effects = t.markDone(q.step, ps.people().seats().Below(q.first())&s.alive())
	}
	t.holding = true
	return effects
}

func (t *turns) markDone(step int, seats game.Seats) (effects effect.List) {
	t.done = turnsDone{Step: step, Seats: t.doneIn(step) | seats}
	effects.Save(turnsCell.Put(t.done))
	return effects
}

// finish ends the first turn in the queue. A vote that was only marked is then cast.
func (t *turns) finish(q queue, ps players) effect.List {
	if q.errand == api.Vote || q.errand == api.ReadCard {
		_ = ps.at(q.first()).Move() // it owes one
	}
	t.holding = false
	return t.markDone(q.step, game.SeatsOf(q.first()))
}

// left returns the time until the first turn in the queue ends, and out of how long. That is
// zero if it has no end in sight.
func (t *turns) left(s situation, q queue) (left, outOf time.Duration) {
	length := pace.Turn(s.charter, q.errand)
	if !s.charter.OnOneDevice() || pace.Of(s.charter) == api.Instant {
		left, outOf = t.latest(s, q)
	}
	if !t.begun(q) || length == 0 {
		return left, outOf
	}
	own := t.taken.at + length - s.clock.Ran
	if outOf == 0 {
		return own, length
	}
	return min(own, left), length
}

// latest returns the time until the first turn must end, so that each of the others has its part of the step.
func (t *turns) latest(s situation, q queue) (left, outOf time.Duration) {
	if pace.Of(s.charter) == api.Instant {
		return s.clock.Left, s.clock.Length
	}
	all, count := s.clock.Length, max(s.machine.Step().Turns, q.seats.Len())
	if q.errand == api.ReadNote {
		count = (q.seats | t.doneIn(q.step)).Len()
		all = min(all, time.Duration(count)*(pace.PassTime+pace.Turn(s.charter, q.errand)))
	}
	latest := all - time.Duration(q.seats.Len()-1)*all/time.Duration(count)
	return latest - (s.clock.Length - s.clock.Left), latest
}

// isUp reports whether the first turn in the queue has had its time.
func (t *turns) isUp(s situation, q queue) bool {
	if !isOpen(s, q) {
		return false
	}
	left, outOf := t.left(s, q)
	return outOf > 0 && left <= 0
}
