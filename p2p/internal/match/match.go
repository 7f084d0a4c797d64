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
	"lupus/p2p/internal/chain"
	"lupus/p2p/internal/errand"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// How often a match wants to advance, and to sign.
const (
	Tick      = 100 * time.Millisecond
	restEvery = 500 * time.Millisecond // in its place during a debate, to spare batteries
	PairEvery = time.Second
)

// A Config is a game that has started, and the device that follows it.
type Config struct {
	Number     uint32 // counts the table's deals
	Charter    protocol.Charter
	Signatures []protocol.Signature
	Fillers    game.Seats // the bots that devices run beside their own seats

	Signer   ed25519.PrivateKey
	Name     string       // of the person, should they ask for a seat
	Bot      bool         // plays the device's own seat
	Strategy bot.Strategy // of every bot on this device
	Practice bool
}

// A Match is the device's part in one game.
type Match struct {
	config  Config
	key     protocol.Key
	charter *protocol.Charter
	name    protocol.Hash // the charter's
	part    Part
	since   time.Time // when the device began, or came back, to follow it
	company presence.Company

	log     *chain.Chain
	applied uint64
	loaded  bool // Raft has delivered what it had on disk
	machine *protocol.Machine
	players []*player

	leader   game.Seat // as the device's own voters know it
	unledAt  time.Time // when neither they nor any peer last knew one
	pair     *chain.Pair
	pairedAt time.Time

	roll     roll
	clock    countdown
	courier  courier
	gate     gate
	fetcher  fetcher
	serving  errand.Throttle
	servings bucket
	ending   ending
	cast     cast

	errands errand.List
	entries [][]byte
}

// Errands returns what the match has to save and send, once.
func (m *Match) Errands() errand.List { return m.errands.Take() }

// Entries returns what the match, as the leader, wants in the log, once.
func (m *Match) Entries() [][]byte {
	entries := m.entries
	m.entries = nil
	return entries
}

// Name returns the hash of the charter, which names the game in every frame.
func (m *Match) Name() protocol.Hash { return m.name }

// Number returns the game's place among the table's deals, from 1.
func (m *Match) Number() int { return int(m.config.Number) }

// Machine returns the game's public state. It must not be changed.
func (m *Match) Machine() *protocol.Machine { return m.machine }

// Log returns the device's copy of the log. It must not be changed.
func (m *Match) Log() *chain.Chain { return m.log }

// Applied returns how many of the log's entries the machine has had.
func (m *Match) Applied() uint64 { return m.applied }

// Leader returns the seat that orders the log, as far as the device knows, or [game.NoSeat].
func (m *Match) Leader() game.Seat { return m.roll.leader }

// Votes reports whether the device should be running Raft for this game.
func (m *Match) Votes() bool { return m.part.Voter && !m.split() }

func (m *Match) now() time.Time { return m.company.Now }

// Playing reports whether the game is still to be decided.
func (m *Match) Playing() bool { return m.machine.Outcome() == protocol.Undecided && !m.split() }

func (m *Match) split() bool { return m.log.Split() != nil && m.ending.reveals == nil }

// Binding reports whether the device must see this game out. Until it has seen
// every commitment it has dealt no key, so nobody can know a card.
func (m *Match) Binding() bool {
	return m.Playing() && m.Seated() && (m.machine.GameID() != protocol.Hash{} || m.replaying())
}

// Redeals returns the number of deals that have failed in a row, if this one has.
func (m *Match) Redeals() int {
	if m.machine.Outcome() != protocol.Misdealt {
		return 0
	}
	return m.charter.Redeals + 1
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

// Ordered takes what Raft has committed, and whom it follows.
func (m *Match) Ordered(entries [][]byte, leader game.Seat) {
	for _, e := range entries {
		m.log.Commit(e)
	}
	if leader != m.leader {
		m.gate = gate{inbox: m.gate.inbox}
	}
	m.loaded, m.leader = true, leader
}

// Hear takes a member's standing, which may be nil or of another game.
func (m *Match) Hear(s *status.Standing) {
	if s != nil && s.Pair != nil && s.Charter == m.name {
		m.log.Hear(*s.Pair)
	}
}

// Receive takes a member's frame. It ignores one that is malformed or of another game.
func (m *Match) Receive(now time.Time, from protocol.Key, t frame.Type, data []byte) {
	m.company.Now = now
	switch t {
	case frame.Proposal:
		handle(m, data, m.onProposal)
	case frame.Excerpt:
		handle(m, data, func(e Excerpt) { m.onExcerpt(from, e) })
	case frame.Reveals:
		handle(m, data, m.addReveals)
	case frame.Split:
		handle(m, data, m.log.HearSplit)
	}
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
func (m *Match) Advance(company presence.Company) (next time.Duration) {
	m.company = company
	for i := 0; i < entriesPerAdvance && m.applied < m.log.Len() && !m.split(); i++ {
		messages, _ := wire.Decode[[][]byte](m.log.Entry(m.applied)) // junk from a modified leader is no messages
		for _, raw := range messages {
			m.machine.Apply(raw)
		}
		m.applied++
	}
	m.takeRoll()
	m.fetch()
	m.signPair()
	m.keepTime()
	if m.replaying() {
		if !m.loaded {
			return Tick
		}
		return 0
	}
	if m.Playing() && !m.Behind() {
		m.checkCast()
		m.playBots()
		m.actOnTime()
		m.post()
	}
	m.finish()
	if next = m.lead(); next == Tick && m.resting() {
		return restEvery
	}
	return next
}

// resting reports whether the table is in the middle of a debate, where it spends
// most of its time and nothing falls due.
func (m *Match) resting() bool {
	return m.clock.running && m.clock.left > restEvery && pace.IsDebate(m.machine.Step())
}

func (m *Match) replaying() bool { return !m.loaded || m.applied < m.log.Len() && !m.split() }

// Behind reports whether the table is ahead of this device's machine.
func (m *Match) Behind() bool {
	return m.replaying() || m.Playing() && m.roll.index > m.log.Len()
}

// signPair renews the device's word on the log: about once a second, and at
// once at the end, when the quorum is about to go home.
func (m *Match) signPair() {
	stale := m.pair == nil || m.pair.Index < m.log.Len()
	if now := m.now(); m.part.Voter && m.loaded && stale && (now.Sub(m.pairedAt) >= PairEvery || !m.Playing()) {
		m.pair, m.pairedAt = new(m.log.Sign()), now
	}
}

// Standing returns what to tell the other devices.
func (m *Match) Standing() *status.Standing {
	s := &status.Standing{Charter: m.name, Pair: m.pair, Leader: m.leader, Split: len(m.log.Split())}
	for _, p := range m.players {
		switch a := p.Application(); {
		case p.Seated():
			s.Holds = s.Holds.With(p.Seat())
		case p.applying(m):
			s.Application = &status.Application{Request: a, Name: m.config.Name}
		}
	}
	if m.ending.reveals != nil {
		s.Reveals = &m.ending.digest
	}
	return s
}
