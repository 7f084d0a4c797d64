package match

import (
	"time"

	"lupus/game"
	"lupus/p2p/internal/pace"
	"lupus/protocol"
)

// A Sight is the game as this device's person has it.
type Sight struct {
	View    game.View // the public side, for a watcher
	Choice  game.Seat
	Guesses []game.Vote
	Moved   bool
	SatOut  bool
	TooLate bool
}

// Sight returns what the person sees.
func (m *Match) Sight() Sight {
	s := m.sight()
	s.View.Board.WiseOldMan = m.caller(s.View.Board.WiseOldMan)
	return s
}

// caller returns who speaks for the Wise Old Man: a bot leaves it to the next person clockwise.
func (m *Match) caller(holder game.Seat) game.Seat {
	people := m.seats() &^ m.Bots()
	if holder == game.NoSeat || people == 0 {
		return holder
	}
	if onwards := people &^ people.Below(holder); onwards != 0 {
		return onwards.Lowest()
	}
	return people.Lowest()
}

func (m *Match) sight() Sight {
	me, misdealt := m.me(), m.machine.Outcome() == protocol.Misdealt
	if me == nil || misdealt {
		s := Sight{View: m.machine.View(), Choice: game.NoSeat}
		if misdealt {
			s.View.Phase = game.Dealing // until the keeper opens the next lobby
		}
		return s
	}
	s := Sight{View: me.View(), SatOut: me.SatOut()}
	s.Choice, s.Moved = me.Choice()
	for _, g := range m.guesses {
		if s.Guesses = append(s.Guesses, game.Vote{Voter: me.Seat(), Target: g.Target}); haunts(&s.View) && g.Night == s.View.Board.Night() {
			s.Choice = g.Target
		}
	}
	s.TooLate = m.tooLate(&s.View.Board)
	return s
}

// Clock returns the present step's countdown.
func (m *Match) Clock() Clock {
	if c := &m.clock; c.shown && c.step == m.machine.Step().Began {
		return c.shownClock(c.length, c.left)
	}
	return Clock{}
}

// Requests returns the spare devices that ask for a seat, this one among them.
func (m *Match) Requests() []SeatRequest {
	var requests []SeatRequest
	for _, a := range m.applications() {
		r := a.Request
		requests = append(requests, SeatRequest{Seat: r.Seat, Name: a.Name, ID: r.ID(), Approvals: m.machine.Approvals(r), Mine: r.Key == m.key})
	}
	return requests
}

// Presence returns who is at the table.
func (m *Match) Presence() Presence {
	if !m.Playing() {
		return Presence{CatchingUp: m.replaying()}
	}
	c, step := &m.clock, m.machine.Step()
	p := Presence{
		Unreachable: m.seats() &^ m.roll.reachable, Away: step.Away, Missing: c.missing, NoSay: !m.part.Voter,
		Spare:      (m.roll.voting &^ m.charter.SeatsOf(m.key)).Len() - m.bench.Quorum,
		CatchingUp: m.replaying() && (m.loaded || !m.begun) || m.Behind() && c.idle >= driftsAfter,
	}
	if m.Stalled() && m.now().Sub(m.since) >= driftsAfter {
		p.MustWake = max(m.bench.Quorum-m.roll.voting.Len(), 0)
	}
	if c.missing != 0 && c.waited < driftsAfter && !c.paused {
		p.Missing = 0 // a link that is being made or remade is not worth a screen
	}
	if patience := pace.Patience(m.charter); p.Missing != 0 {
		p.Patience, p.GoingOn = c.shownClock(patience, patience-c.waited), step.TimeUps
		if c.missing&m.machine.View().Board.Alive == 0 && c.left < patience-c.waited {
			p.Patience = c.shownClock(c.length, c.left)
		}
	}
	return p
}

// Split returns the proof that has stopped the game, or nil.
func (m *Match) Split() *Split {
	if !m.split() {
		return nil
	}
	return m.log.Split()
}

// Result returns the end of the game, or nil.
func (m *Match) Result() *Result {
	e := &m.ending
	if !m.machine.Outcome().Ended() || m.split() {
		return nil
	}
	return &Result{Outcome: m.machine.Outcome(), Head: m.machine.Head(), Report: e.report, Record: e.record, Settled: e.settled}
}

// EndedAt returns when the device reached the ending, or the zero time.
func (m *Match) EndedAt() time.Time { return m.ending.at }

// AuditNow judges a game that has reached its ending, without waiting for more reveals.
func (m *Match) AuditNow() { m.ending.judge() }

// Practice reports whether the game is for this device alone.
func (m *Match) Practice() bool { return m.config.Practice }
