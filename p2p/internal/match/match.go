// Package match is one device's part in one deal and the game that follows.
//
// A [Match] has no clock, disk or network. Its owner hands it frames, commands and the
// voters' reports. After each batch of those it calls [Match.Advance], and then does
// what [Match.Ready] hands out.
//
// A match has one [State], and is otherwise made of parts that know nothing of it or of
// each other. Each is given a plain value that describes the moment, and returns what it
// wants done. The countdown, the pending messages and the ending are packages, with inputs
// of their own. The smaller parts are types in this one, and share the [situation].
package match

import (
	"crypto/ed25519"
	"time"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match/countdown"
	"lupus/p2p/internal/match/ending"
	"lupus/p2p/internal/match/pending"
	"lupus/p2p/internal/ordering"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// A Config is a game that has started, and the device that follows it.
type Config struct {
	Number     uint32 // counts the table's deals
	Charter    protocol.Charter
	Signatures []protocol.Signature
	Names      []string   // by seat, told apart
	Fillers    game.Seats // the bots that devices run beside their own seats

	Signer   ed25519.PrivateKey
	Name     string       // of the person, should they ask for a seat
	Bot      bool         // plays the device's own seat
	Strategy bot.Strategy // of every bot on this device
	Practice bool
	Opener   bool // the device opened the table for others
	Late     bool // it comes to a game that may be under way
}

// A Match is the device's part in one game.
type Match struct {
	deal *deal
	life lifecycle

	// The log, and how it gets here.
	replica    replica
	leadership leadership
	backoff    backoff
	fetcher    fetcher
	server     excerptServer
	heads      headAnnouncer
	splits     splitAnnouncer

	// Who is here.
	attendance presence.Attendance // as of the last advance, but with the time of the last frame
	membership membership
	shortfall  shortfall
	desertion  desertion

	// The play.
	players   players
	choices   choices
	sharing   sharing
	leaving   leaving
	requests  seatRequests
	countdown *countdown.Countdown
	pending   *pending.Queue
	ending    *ending.Ending
	guesses   guessBook

	// For the next [Ready].
	effects  effect.List
	entries  [][]byte
	censored uint32 // the term whose leader was last found not to do its work, or zero
}

// A leadership is a leader's time in office, as the device's own voters know it.
type leadership struct {
	leader game.Seat // or NoSeat
	term   uint32
}

// Ready is all the work that a match has for its owner.
type Ready struct {
	Effects     effect.List
	Request     ordering.Request // for the voters, once the effects are saved
	Transitions []Transition     // oldest first, for the device's log
}

// Ready hands out the work that has gathered since it was last called.
func (m *Match) Ready() Ready {
	request := ordering.Request{Entries: m.entries, Patience: ordering.Patience{Slack: m.Slack(), Backoff: m.situation().backoff}}
	if m.State() == Playing && m.censored == m.leadership.term {
		request.Censored = m.censored
	}
	m.entries = nil
	return Ready{Effects: m.effects.Take(), Request: request, Transitions: m.life.take()}
}

// Order takes a report of the device's own voters.
func (m *Match) Order(r ordering.Report) {
	m.replica.commit(r)
	if is := (leadership{r.Leader, r.Term}); is != m.leadership {
		m.leadership = is
		m.pending.ForgetProposals()
	}
	m.followLog()
}

// Hear takes a member's standing, which may be nil or of another game.
func (m *Match) Hear(s *status.Standing) {
	if s != nil && s.Charter == m.deal.name {
		m.replica.hearHead(s.Head)
		m.followLog()
	}
}

// Receive takes a member's frame. It ignores one that is malformed or of another game.
func (m *Match) Receive(now time.Time, from protocol.Key, t frame.Type, data []byte) {
	m.attendance.Now = now
	name := m.deal.name
	switch t {
	case frame.Proposal:
		handle(name, data, func(message []byte) { m.pending.Receive(from, message) })
	case frame.Excerpt:
		handle(name, data, func(e Excerpt) {
			m.fetcher.receive(now, from, e.Log, m.replica.log)
			m.ending.Add(e.Reveals)
		})
	case frame.Reveals:
		handle(name, data, m.ending.Add)
	case frame.Guesses:
		handle(name, data, func(boasts []Boast) { m.guesses.receive(m.situation(), from, boasts) })
	case frame.Split:
		handle(name, data, m.replica.log.HearProof)
	case frame.NumberShares:
		handle(name, data, func(shares []protocol.NumberShare) { m.requests.draws.receive(m.situation(), from, shares) })
	}
	m.followLog()
}

// handle calls f with the body of a game's frame.
func handle[T any](charter protocol.Hash, data []byte, f func(T)) {
	if body, ok := frame.BodyIn[T](charter, data); ok {
		f(body)
	}
}

// Serve answers a member's or an observer's fetch, if it is for this game.
func (m *Match) Serve(now time.Time, to protocol.Key, member bool, fetch []byte) {
	handle(m.deal.name, fetch, func(request []byte) {
		admitted := m.server.admit(now, to, member)
		if admitted {
			e := Excerpt{Log: m.replica.log.Answer(request), Reveals: m.ending.All()}
			m.effects.Send(to, frame.NewIn(m.deal.name, frame.Excerpt, e))
		}
	})
}

// State returns where the match stands.
func (m *Match) State() State { return m.life.state }

// Name returns the hash of the charter, which names the game in every frame.
func (m *Match) Name() protocol.Hash { return m.deal.name }

// Number returns the game's place among the table's deals, from 1.
func (m *Match) Number() int { return int(m.deal.config.Number) }

// Practice reports whether the game is for this device alone.
func (m *Match) Practice() bool { return m.deal.config.Practice }

// Machine returns the game's public state. It must not be changed.
func (m *Match) Machine() *protocol.Machine { return m.deal.machine }

// Applied returns how many of the log's entries the machine has had.
func (m *Match) Applied() uint64 { return m.replica.applied }

// Entry returns one of those, counting from 0.
func (m *Match) Entry(i uint64) []byte { return m.replica.log.Entry(i) }

// Leader returns the seat that orders the log, as far as the device knows, or [game.NoSeat].
func (m *Match) Leader() game.Seat { return m.membership.leader }

// Term returns that of the last committed entry. It rises with each election, and an observer knows it too.
func (m *Match) Term() uint32 {
	if head := m.heads.head; head != nil {
		return head.Term
	}
	return 0
}

// Slack returns how long this device allows for each stall of another, or of its own.
func (m *Match) Slack() time.Duration { return m.situation().slack() }

// Seat returns the seat of the device's first person, or [game.NoSeat].
func (m *Match) Seat() game.Seat {
	if me := m.players.me(); me != nil {
		return me.Seat()
	}
	return game.NoSeat
}

// Seated reports whether the game needs this device.
func (m *Match) Seated() bool { return m.deal.voter || m.players.me() != nil }

// Votes reports whether the device should be running its voters for this game.
func (m *Match) Votes() bool { return m.deal.voter && m.State() != Split && m.State() != GivenUp }

// Behind reports whether the table is ahead of this device's machine.
func (m *Match) Behind() bool { return m.situation().behind() }

// Stalled reports whether the game is waiting for a majority.
func (m *Match) Stalled() bool { return m.situation().stalled() }

// Deserted reports whether k voters say that they are at later games.
func (m *Match) Deserted() bool { return m.situation().deserted() }

// Binding reports whether the device must see this game out. No lobby state can release
// it, but k voters can, who have left a deal in which nobody could know a card.
func (m *Match) Binding() bool {
	s := m.situation()
	if !s.seated {
		return false
	}
	if s.state != Playing {
		return s.state.Ending()
	}
	mayKnowCards := s.dealt() || s.replaying
	return mayKnowCards || !s.deserted()
}

// Devices adds every device that serves or holds a seat to those given.
func (m *Match) Devices(keys []protocol.Key) []protocol.Key { return m.deal.devices(keys) }

// Outsiders returns the devices that are here, and do not follow a game that this one is playing.
func (m *Match) Outsiders() (keys []protocol.Key) {
	if m.State() != Playing || !m.Seated() {
		return nil
	}
	for _, p := range m.attendance.Peers {
		if m.deal.standingIn(p.Status) == nil {
			keys = append(keys, p.Key)
		}
	}
	return keys
}

// Summary returns the match as the lobby needs it, but for the terms of the lobby state that started it.
func (m *Match) Summary() lobby.Game {
	s := m.situation()
	g := lobby.Game{
		Number: m.Number(), Charter: s.name, Holders: m.nextHolders(), Away: s.machine.Step().Away, Departed: m.goneHome(), Redeals: s.charter.Redeals,
		Playing: s.state == Playing, GivenUp: s.state == GivenUp, Misdealt: s.state == Misdealt, Owing: s.state == Owing,
		Won:   s.state.Ended() && s.machine.Outcome() == protocol.Won,
		Dealt: s.dealt(), Deserted: s.deserted(), Behind: s.behind(), Seated: s.seated,
	}
	if s.cameToNothing() {
		g.Redeals++
	}
	if s.state == GivenUp {
		g.Away |= m.shortfall.unreachable
	}
	if split := m.Split(); split != nil {
		for seat := range split.Cheats.All() {
			g.Cheats = append(g.Cheats, s.charter.Members[seat].Key)
		}
	}
	return g
}

// Standing returns what to tell the other devices.
func (m *Match) Standing() *status.Standing {
	if m.State() == GivenUp {
		return &status.Standing{Charter: m.deal.name, Leader: game.NoSeat, GaveUp: true}
	}
	s := &status.Standing{
		Charter: m.deal.name, Leader: m.leadership.leader, Holds: m.players.seats(), Offers: m.leaving.Offering,
		Application: m.requests.own(m.situation(), m.players), Reveals: m.ending.Digest(), Guessed: m.guesses.standing(),
	}
	_, s.Split = m.replica.log.Proof()
	if head := m.heads.head; head != nil {
		s.Voter = m.deal.voter
		s.Head = *head
	}
	return s
}

// CountdownFor returns the countdown as a device should take it.
func (m *Match) CountdownFor(k protocol.Key) *status.Countdown {
	return m.countdown.Status(m.deal.heldBy(k, m.countdown.Read().Missing))
}

// OwesHead reports whether a device that was told an earlier head needs the present one now.
func (m *Match) OwesHead(to protocol.Key, told status.Head) bool {
	if m.State() != Playing || m.replica.needsEveryHead() {
		return true
	}
	return m.heads.owes(m.deal.standingIn(m.attendance.StatusOf(to)), told, m.leadership.leader)
}
