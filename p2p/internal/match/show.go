package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/presence"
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
		s.Guesses = append(s.Guesses, game.Vote{Voter: me.Seat(), Target: g.Target})
		if haunts(&s.View) && g.Night == s.View.Board.Night() {
			s.Choice = g.Target
		}
	}
	s.TooLate = m.tooLate(&s.View.Board)
	return s
}

// Clock returns the present step's countdown.
func (m *Match) Clock() api.Clock {
	if c := &m.clock; c.shown && c.step == m.machine.Step().Began {
		return c.shownClock(c.length, c.left)
	}
	return api.Clock{}
}

// overdueBy is how late a step is before it is worth a word.
const overdueBy = 2 * Grace

// Presence returns who is at the table, as far as the device knows.
func (m *Match) Presence() api.Presence { return m.presence().Presence }

type Presence struct {
	api.Presence
	Connecting, Overdue bool
}

// Wait returns why the game stands still, if it does.
func (m *Match) Wait(company presence.Attendance) api.Reason {
	here := m.presence()
	switch {
	case here.CatchingUp:
		return api.CatchingUp
	case !m.Playing():
		return ""
	case here.Connecting, company.Settling && company.Alone && m.Stalled():
		return api.Connecting
	case company.Alone && m.Stalled():
		return api.CutOff
	case here.MustWake > 0:
		return api.TooFew
	case m.Machine().Step().PausedBy != game.NoSeat:
		return api.Paused
	case here.Missing != 0:
		return api.Missing
	case here.Overdue:
		return api.Slow
	}
	return ""
}

// Game returns what a front end should show of the match.
func (m *Match) Game() *api.Game {
	machine := m.machine
	charter, step, sight := machine.Charter(), machine.Step(), m.Sight()
	g := &api.Game{
		Number: m.Number(), ID: machine.GameID(), Phrase: machine.Number(), Names: m.config.Names, Bots: m.Bots(),
		Pace: api.Pace(charter.Pace), Timers: charter.Timers, Redeals: charter.Redeals, Quorum: charter.Quorum(), Voters: charter.Voters(),
		View: sight.View, Choice: sight.Choice, Guesses: sight.Guesses, Moved: sight.Moved, TooLate: sight.TooLate, SatOut: sight.SatOut,
		Step: step.Began, Shuffled: step.Shuffled, Clock: m.Clock(),
		PausedBy: step.PausedBy, Hurrying: step.Hurrying, Prolonging: step.Prolonging, Minutes: step.Minutes, Abandoning: step.Abandoning,
		Presence: m.Presence(), Faults: machine.Faults(), Result: m.Result(), Requests: m.Requests(), Split: m.Split(),
	}
	if !step.Phase.AtNight() && !step.Kind.Joint() {
		g.Waiting = step.Waiting
	}
	return g
}

func (m *Match) presence() Presence {
	if !m.Playing() {
		return Presence{Presence: api.Presence{CatchingUp: m.replaying() && m.givenUp == nil}}
	}
	c, step := &m.clock, m.machine.Step()
	p := Presence{Presence: api.Presence{
		Away: step.Away, NoSay: !m.part.Voter, CatchingUp: m.catchingUp(),
		Spare: (m.roll.voting &^ m.charter.SeatsOf(m.key)).Len() - m.bench.Quorum,
	}}
	if m.company.Settling {
		p.Connecting = !p.CatchingUp && (!m.arrived || m.short() || c.missing != 0)
		return p
	}
	if m.starting() {
		return p
	}
	p.Unreachable, p.Left, p.GaveUp = m.seats()&^m.roll.reachable, m.roll.left, m.roll.gaveUp
	if p.CatchingUp {
		return p
	}
	if m.short() && m.now().Sub(m.since) >= driftsAfter {
		p.MustWake, p.CanGiveUp = m.bench.Quorum-m.roll.voting.Len(), m.canGiveUp()
	}
	if p.MustWake > 0 && m.mayOpenLobby() {
		p.GiveUpIn = m.shortfall.clock()
	}
	if c.waited >= driftsAfter || c.paused { // a link that is being made or remade is not worth a screen
		p.Missing = c.missing
	}
	if patience := pace.Patience(m.charter); p.Missing != 0 {
		p.Patience, p.GoingOn = c.shownClock(patience, patience-c.waited), step.TimeUps
		if c.missing&m.machine.View().Board.Alive == 0 && c.left < patience-c.waited {
			p.Patience = c.shownClock(c.length, c.left)
		}
	}
	p.Overdue = !c.paused && (c.idle >= overdueBy || c.left <= -overdueBy || !c.shown && c.length-c.left >= overdueBy)
	return p
}

// starting reports whether some who are here have yet to say that they follow a deal which has just begun.
func (m *Match) starting() bool {
	return slices.ContainsFunc(m.company.Peers, func(p presence.Peer) bool {
		s := m.standingOf(p.Key)
		yetToFollow := m.voicesOf(p.Key) != 0 && (s == nil || !s.Voter) && !m.hasMovedOn(p.Key)
		return yetToFollow && m.now().Sub(m.since) < Grace+2*p.Late
	})
}

// catchingUp reports whether the device is so far behind that it should show nothing of
// the game. If the majority has gone and nothing more is coming, that is the graver news.
func (m *Match) catchingUp() bool {
	switch {
	case m.replaying():
		return m.loaded || !m.begun
	case !m.Behind(), m.short() && m.shortfall.lasted >= stuckAfter && m.now().Sub(m.fetcher.usefulAt) >= stuckAfter:
		return false
	}
	return !m.arrived || m.clock.idle >= driftsAfter+m.Slack()
}

// Split returns the proof that has stopped the game, or nil.
func (m *Match) Split() *api.Split {
	if !m.split() {
		return nil
	}
	return m.log.Split()
}

// SplitReport returns what to keep of a game that a known voter has split, or nil.
func (m *Match) SplitReport() *protocol.Report {
	split := m.Split()
	if split == nil || split.Cheats == 0 {
		return nil
	}
	r := &protocol.Report{
		Verdict: protocol.Failed, Outcome: protocol.Split, Head: m.machine.Head(),
		Names: m.charter.Names(), Bots: m.charter.Bots(), Rules: m.charter.Rules(), Redeals: m.charter.Redeals,
	}
	night := len(m.machine.View().Board.Rounds)
	for seat := range split.Cheats.All() {
		r.Faults = append(r.Faults, protocol.Fault{Seat: seat, Step: m.machine.Step().Number, Night: night, Offence: protocol.SignedTwice})
	}
	return r
}

// Result returns the end of the game, or nil.
func (m *Match) Result() *api.Result {
	e := &m.ending
	if !m.machine.Outcome().Ended() || m.split() {
		return nil
	}
	return &api.Result{Outcome: m.machine.Outcome(), Head: m.machine.Head(), Report: e.report, Record: e.record, Settled: e.settled}
}

// EndedAt returns when the device reached the ending, or the zero time.
func (m *Match) EndedAt() time.Time { return m.ending.at }

// AuditNow judges a game that has reached its ending, without waiting for more reveals.
func (m *Match) AuditNow() { m.ending.judge() }

// Practice reports whether the game is for this device alone.
func (m *Match) Practice() bool { return m.config.Practice }
