package match

import (
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

// Game returns what a front end should show of the match.
func (m *Match) Game() *api.Game {
	s := m.situation()
	machine, charter, step := s.machine, s.charter, s.machine.Step()
	g := &api.Game{
		Number: m.Number(), ID: machine.GameID(), Phrase: machine.Number(), Names: s.config.Names, Bots: s.bots(),
		Pace: pace.Of(charter), Timers: charter.Timers, Telling: charter.Telling, Redeals: charter.Redeals, Quorum: s.voters.Quorum, Voters: s.voters.Seats,
		Step: step.Began, Shuffled: step.Shuffled, Choice: game.NoSeat, Clock: m.Clock(), Scenes: m.countdown.Scenes(step.Began),
		PausedBy: step.PausedBy, Hurrying: step.Hurrying, Prolonging: step.Prolonging, Minutes: step.Minutes, Abandoning: step.Abandoning,
		Presence: m.Presence(), Requests: m.requests.show(s, m.players), Barred: barredSeats(s),
		Askable: m.requests.askable(s, m.players), Offered: s.membership.offered,
		Shared: sharedDevices(s), OneDevice: charter.OnOneDevice(), Sharing: m.sharing.show(s, m.players, m.countdown.Beside),
		MayDepart: charter.MayDepart(), Departures: machine.Departures(), Departing: m.leaving.Departing &^ machine.Departures().Departed,
		Faults: machine.Faults(), Split: m.Split(), Result: m.Result(),
	}
	if voice := m.players.voice(); voice != nil {
		g.Voice = game.SeatsOf(voice.Seat())
	}
	switch me := m.sharing.addressed(s, m.players); {
	case machine.Outcome() == protocol.Misdealt:
		g.View = machine.View()
		g.View.Phase = game.Dealing // until the keeper opens the next lobby
	case me == nil:
		g.View = machine.View()
	default:
		m.choices.showOpenly(s, me, g)
		if me == m.sharing.holder(s, m.players) {
			m.choices.showSecrets(s, me, m.players, g)
		}
	}
	if g.Sharing != nil && g.Sharing.Turn != nil {
		g.Sharing.Turn.Final = m.choices.picksFinal(s, g.Sharing.Holder)
	}
	g.View.Board.WiseOldMan = speakerFor(g.View.Board.WiseOldMan, s.seats()&^g.Bots&^g.Departures.Gone())
	if !step.Phase.AtNight() && !step.Kind.Joint() {
		g.Waiting = step.Waiting
	}
	return g
}

// speakerFor returns who speaks for the Wise Old Man: a bot, or one who has left, leaves it to the next person clockwise.
func speakerFor(holder game.Seat, people game.Seats) game.Seat {
	if holder == game.NoSeat || people == 0 {
		return holder
	}
	if onwards := people &^ people.Below(holder); onwards != 0 {
		return onwards.Lowest()
	}
	return people.Lowest()
}

// Clock returns the present step's countdown.
func (m *Match) Clock() api.Clock { return m.countdown.Clock(m.deal.machine.Step().Began) }

// Presence returns who is at the table, as far as the device knows.
func (m *Match) Presence() api.Presence { return m.holdup().presence() }

// Wait returns why the game stands still, if it does. The attendance may be later than the last advance's.
func (m *Match) Wait(latest presence.Attendance) api.Reason { return m.holdup().reason(latest) }

func (m *Match) holdup() holdup {
	h := holdup{s: m.situation(), shortfall: m.shortfall, loadingNothing: m.replica.fresh && !m.replica.loaded}
	if h.s.clock.Missing != 0 {
		h.missing, h.patience = m.countdown.Awaited(m.deal.alive())
	}
	return h
}

// GivenUp returns what to show of a game that the device has given up, or nil.
func (m *Match) GivenUp() *api.GivenUp {
	if m.State() != GivenUp {
		return nil
	}
	return &api.GivenUp{Number: m.Number(), Names: m.deal.config.Names, Unreachable: m.shortfall.unreachable}
}

// Split returns the proof that has stopped the game, or nil. One that comes
// after the device has revealed its secrets stops nothing.
func (m *Match) Split() *api.Split {
	if m.ending.Revealed() {
		return nil
	}
	return m.replica.log.Split()
}

// SplitReport returns what to keep of a game that a known voter has split, or nil.
func (m *Match) SplitReport() *protocol.Report {
	split := m.Split()
	if split == nil || split.Cheats == 0 {
		return nil
	}
	machine, charter := m.deal.machine, m.deal.charter
	r := &protocol.Report{
		Verdict: protocol.Failed, Outcome: protocol.Split, Head: machine.Head(),
		Names: charter.Names(), Bots: charter.Bots(), Rules: charter.Rules(), Family: charter.Telling.Family, Redeals: charter.Redeals,
	}
	night := len(machine.View().Board.Rounds)
	for seat := range split.Cheats.All() {
		r.Faults = append(r.Faults, protocol.Fault{Seat: seat, Step: machine.Step().Number, Night: night, Offence: protocol.SignedTwice})
	}
	return r
}

// Result returns the end of the game, or nil.
func (m *Match) Result() *api.Result {
	if !m.State().Ended() {
		return nil
	}
	r := &api.Result{Outcome: m.deal.machine.Outcome(), Head: m.deal.machine.Head(), Guesses: m.guesses.all(), Settled: m.State() == Settled}
	r.Report, r.Record = m.ending.Verdict()
	return r
}

// EndedAt returns when the device reached the ending, or the zero time.
func (m *Match) EndedAt() time.Time { return m.ending.ReachedAt() }

// AuditNow judges a game that has reached its ending, without waiting for more reveals.
func (m *Match) AuditNow() { m.ending.Audit() }
