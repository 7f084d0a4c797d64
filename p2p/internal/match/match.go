// Package match is one device's part in one deal and the game that follows: its
// copy of the log, the machine, a player for each of its seats, the countdown,
// spare devices and the ending.
//
// A [Match] has no clock, disk or network. Its owner hands it frames, commands
// and what Raft has committed. After each batch it calls [Match.Advance], runs
// [Match.Errands], and only then proposes [Match.Entries] to Raft.
package match

import (
	"crypto/ed25519"
	"slices"
	"time"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/format1"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/ordering"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// How often a match wants to advance.
const (
	Tick      = 100 * time.Millisecond
	restEvery = 500 * time.Millisecond // in its place during a debate, to spare batteries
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
	config  Config
	key     protocol.Key
	charter *protocol.Charter
	name    protocol.Hash   // the charter's
	bench   *certlog.Voters // likewise
	part    Part
	since   time.Time // when the device began, or came back, to follow it
	arrived bool      // it has since found out where the game stands
	company presence.Attendance

	life    lifecycle
	log     log
	format1 *format1.Log
	applied uint64
	begun   bool // in this run, so that there is nothing on disk
	loaded  bool // Raft has delivered what it had on disk
	machine *protocol.Machine
	players []*player

	reign   reign
	unledAt time.Time // when neither its own voters nor its peers last knew a leader
	herald  herald
	backoff backoff

	roll     roll
	clock    countdown
	docket   docket
	gate     gate
	fetcher  fetcher
	serving  effect.Throttle
	servings servings
	ending   ending
	cast     cast
	draws    draws
	pick     *pick // from before a restart, until the log has been replayed to its step

	askedIn    *protocol.Hash // see [Match.askedElsewhere]
	guesses    []guess
	skipping   bool      // to the end of a practice game
	desertedAt time.Time // see [Match.Lapsed]
	shortfall  shortfall
	givenUp    *givenUp // nil unless the device has

	effects effect.List
	entries [][]byte
}

// Ready is all the work that a match has for its owner.
type Ready struct {
	Effects     effect.List
	Request     ordering.Request // for the voters, once the effects are saved
	Transitions []Transition     // oldest first, for the device's log
}

// Ready hands out the work that has gathered since it was last called.
func (m *Match) Ready() Ready {
	patience := ordering.Patience{Censored: m.impatient(), Slack: m.Slack()}
	r := Ready{Effects: m.effects.Take(), Request: ordering.Request{Entries: m.entries, Patience: patience}, Transitions: m.life.made}
	m.entries = nil
	m.life.made = nil
	return r
}

// State returns where the match stands.
func (m *Match) State() State { return m.life.state }

// followLog makes the transitions that the log and the ending call for.
func (m *Match) followLog() {
	if m.split() {
		m.life.on(splitProved)
	}
	if m.machine.Outcome() == protocol.Misdealt {
		m.life.on(dealFailed)
	}
	if m.machine.Outcome().Ended() {
		m.life.on(endingLogged)
	}
	if m.ending.revealed {
		m.life.on(revealed)
	}
	if m.ending.settled {
		m.life.on(auditSettled)
	}
}

// Summary returns the match as the lobby needs it, but for the terms of the lobby state that started it.
func (m *Match) Summary() lobby.Game {
	g := lobby.Game{
		GivenUp: m.givenUp != nil, Deserted: m.Deserted(), Away: m.machine.Step().Away,
		Number: m.Number(), Charter: m.Name(), Playing: m.Playing(), Behind: m.Behind(), Seated: m.Seated(),
		Dealt: m.Dealt(), Misdealt: m.Misdealt(), Owing: m.Owing(),
		Won: m.Won(), Redeals: m.Redeals(), Cheats: m.Cheats(), Holders: m.Holders(),
	}
	if m.givenUp != nil {
		g.Away |= m.givenUp.Unreachable
	}
	return g
}

// Name returns the hash of the charter, which names the game in every frame.
func (m *Match) Name() protocol.Hash { return m.name }

// Number returns the game's place among the table's deals, from 1.
func (m *Match) Number() int { return int(m.config.Number) }

// Machine returns the game's public state. It must not be changed.
func (m *Match) Machine() *protocol.Machine { return m.machine }

// Entry returns one of the entries that the machine has had, counting from 0.
func (m *Match) Entry(i uint64) []byte { return m.log.Entry(i) }

// Applied returns how many of the log's entries the machine has had.
func (m *Match) Applied() uint64 { return m.applied }

// Leader returns the seat that orders the log, as far as the device knows, or [game.NoSeat].
func (m *Match) Leader() game.Seat { return m.roll.leader }

// Votes reports whether the device should be running Raft for this game.
func (m *Match) Votes() bool { return m.part.Voter && !m.split() && m.givenUp == nil }

func (m *Match) now() time.Time { return m.company.Now }

// Playing reports whether the game is still to be decided, and the device has not given it up.
func (m *Match) Playing() bool {
	return m.State() == Playing
}

func (m *Match) split() bool { return !m.ending.revealed && m.log.Split() != nil }

// Dealt reports whether the device has seen every commitment. Until then it has
// dealt no key, so nobody can know a card.
func (m *Match) Dealt() bool { return m.machine.GameID() != protocol.Hash{} }

// Ending reports whether the game has ended, and its devices still need each other for the audit.
func (m *Match) Ending() bool { return m.machine.Outcome().Ended() && !m.split() && !m.ending.settled }

// Owing reports whether the game has ended, and the device has yet to give up its secrets.
func (m *Match) Owing() bool { return m.Ending() && !m.ending.revealed }

// Outsiders returns the devices that are here, and do not follow a game that this one is playing.
func (m *Match) Outsiders() (keys []protocol.Key) {
	if !m.Playing() || !m.Seated() {
		return nil
	}
	for _, p := range m.company.Peers {
		if m.standingOf(p.Key) == nil {
			keys = append(keys, p.Key)
		}
	}
	return keys
}

// Misdealt reports whether the deal has failed.
func (m *Match) Misdealt() bool { return m.machine.Outcome() == protocol.Misdealt && !m.split() }

// Redeals returns the charter's count, and one more if this deal has come to nothing: it has
// failed, split, been given up, or stopped before its first dawn.
func (m *Match) Redeals() int {
	outcome := m.machine.Outcome()
	stoppedEarly := outcome.Ended() && outcome != protocol.Won && !m.dawned()
	if stoppedEarly || m.Misdealt() || m.split() || m.givenUp != nil {
		return m.charter.Redeals + 1
	}
	return m.charter.Redeals
}

func (m *Match) dawned() bool {
	rounds := m.machine.View().Board.Rounds
	return len(rounds) > 0 && rounds[0].Dawned
}

// Won reports whether a side has won.
func (m *Match) Won() bool { return m.machine.Outcome() == protocol.Won && !m.split() }

// Cheats returns the devices that are proved to have split the table.
func (m *Match) Cheats() (keys []protocol.Key) {
	if split := m.Split(); split != nil {
		for seat := range split.Cheats.All() {
			keys = append(keys, m.charter.Members[seat].Key)
		}
	}
	return keys
}

// Holders returns the device that makes each seat's moves.
func (m *Match) Holders() []protocol.Key {
	keys := make([]protocol.Key, len(m.charter.Members))
	for s := range keys {
		keys[s] = m.machine.Holder(game.Seat(s))
	}
	return keys
}

// Devices adds every device that serves or holds a seat to those given.
func (m *Match) Devices(keys []protocol.Key) []protocol.Key {
	for s, holder := range m.Holders() {
		for _, k := range []protocol.Key{m.charter.Members[s].Key, holder} {
			if !slices.Contains(keys, k) {
				keys = append(keys, k)
			}
		}
	}
	return keys
}

func (m *Match) seats() game.Seats { return game.AllSeats(len(m.charter.Members)) }

// Hear takes a member's standing, which may be nil or of another game.
func (m *Match) Hear(s *status.Standing) {
	if m.format1 != nil && s != nil && s.Charter == m.name {
		m.format1.HearHead(s.Head)
		m.followLog()
	}
}

// Receive takes a member's frame. It ignores one that is malformed or of another game.
func (m *Match) Receive(now time.Time, from protocol.Key, t frame.Type, data []byte) {
	m.company.Now = now
	switch t {
	case frame.Proposal:
		handle(m, data, func(message []byte) { m.docket.receive(from, message) })
	case frame.Excerpt:
		handle(m, data, func(e Excerpt) { m.onExcerpt(from, e) })
	case frame.Reveals:
		handle(m, data, m.addReveals)
	case frame.Split:
		handle(m, data, m.log.HearProof)
	case frame.NumberShares:
		handle(m, data, func(shares []protocol.NumberShare) { m.onNumberShares(from, shares) })
	}
	m.followLog()
}

func handle[T any](m *Match, data []byte, f func(T)) {
	if body, ok := frame.BodyIn[T](m.name, data); ok {
		f(body)
	}
}

// entriesPerAdvance keeps a long replay from starving commands and peers.
const entriesPerAdvance = 16

// Advance does all that is due, and returns how soon it should be called again
// if nothing happens.
func (m *Match) Advance(company presence.Attendance) (next time.Duration) {
	if m.lapsed() {
		m.life.on(deserted)
	}
	if m.State() == Lapsed {
		return Tick
	}
	m.company = company
	for i := 0; i < entriesPerAdvance && m.applied < m.log.Len() && !m.split(); i++ {
		m.apply(m.log.Entry(m.applied))
		m.applied++
	}
	m.followLog()
	m.takeRoll()
	m.backoff.update(m.now(), m.reign.term, m.reign.leader != game.NoSeat, m.roll.lag)
	m.watchMajority()
	m.fetch()
	if m.givenUp != nil {
		return Tick
	}
	m.watchForLapse()
	m.renewHead()
	m.followLog()
	m.noteStage()
	m.keepTime()
	if m.replaying() {
		if !m.loaded {
			return Tick
		}
		return 0
	}
	m.recallPick()
	m.sortDocket()
	if m.Playing() && !m.Behind() {
		m.checkCast()
		m.playBots()
		m.actOnTime()
		m.post()
		m.deliver()
		m.drawNumbers()
	}
	m.finish()
	m.followLog()
	next = m.lead()
	if next == Tick && m.resting() {
		return restEvery
	}
	return next
}

func (m *Match) apply(entry []byte) {
	counted := 0
	messages, _ := wire.Decode[[][]byte](entry) // junk from a modified leader is no messages
	for _, raw := range messages {
		if m.machine.Apply(raw) {
			counted += len(raw)
		}
	}
	m.gate.landed(entry)
	m.docket.logged(len(entry), counted)
}

// resting reports whether the table is in the middle of a debate, where it spends
// most of its time and nothing falls due.
func (m *Match) resting() bool {
	return m.clock.running && m.clock.left > restEvery && len(m.docket.cases) == 0 && pace.IsDebate(m.machine.Step())
}

func (m *Match) replaying() bool { return !m.loaded || m.applied < m.log.Len() && !m.split() }

// Behind reports whether the table is ahead of this device's machine.
func (m *Match) Behind() bool {
	return m.replaying() && m.givenUp == nil || m.Playing() && m.roll.index > m.log.Len()
}

// Standing returns what to tell the other devices.
func (m *Match) Standing() *status.Standing {
	if m.givenUp != nil {
		return &status.Standing{Charter: m.name, Leader: game.NoSeat, GaveUp: true}
	}
	s := &status.Standing{Charter: m.name, Leader: m.reign.leader}
	_, s.Split = m.log.Proof()
	if m.herald.head != nil {
		s.Voter, s.Head = m.part.Voter, *m.herald.head
	}
	for _, p := range m.players {
		switch a := p.Application(); {
		case p.Seated():
			s.Holds = s.Holds.With(p.Seat())
		case p.applying(m):
			s.Application = &status.Application{Request: a, Name: m.config.Name, Shares: m.draws.shares(a)}
		}
	}
	if m.ending.reveals != nil {
		s.Reveals = &m.ending.digest
	}
	return s
}
