package p2p

import (
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/chain"
	"lupus/p2p/internal/raftlog"
	"lupus/p2p/internal/store"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A match is the device's part in one deal and the game that follows: the log,
// the machine, and a player for each of its seats.
type match struct {
	t     *table
	sheet *signedSheet // that started it
	name  protocol.Hash
	part  part
	since time.Time // when the device began, or came back, to follow it

	log     *chain.Chain
	applied uint64
	loaded  bool // Raft has delivered what it had on disk
	machine *protocol.Machine
	players []*player

	leader   game.Seat // as the device's own voters know it
	unledAt  time.Time // when neither they nor any peer last knew one
	pair     *chain.Pair
	pairedAt time.Time

	roll    roll
	clock   countdown
	courier courier
	gate    gate
	fetcher fetcher
	ending  ending
	cast    cast
}

// follow begins the game that a sheet starts. The device votes and plays in it
// only if it is here for the first time or still has its state: one that has
// lost that could sign twice, so it watches until its seat is moved.
func (t *table) follow(s *signedSheet) {
	p, saved, err := t.loadPart()
	if err == nil && (p == nil || saved.offer != s.offer) {
		p, err = t.newPart(s)
	}
	if err == nil {
		t.previous, t.MovedOn, t.accepting, t.accepted = t.match, false, false, nil
		t.match, err = t.resume(s, *p)
	}
	if err != nil {
		t.halt(err)
	}
}

func (t *table) newPart(s *signedSheet) (*part, error) {
	p := part{Sheet: s.raw, Voter: slices.Contains(t.Offers, s.offer)}
	if p.Voter {
		for seat := range s.charter.SeatsOf(t.key).All() {
			secrets, err := protocol.NewSecrets(rand.Reader, seat, false)
			if err != nil {
				return nil, err
			}
			p.Secrets = append(p.Secrets, secrets)
		}
	}
	t.Offers, t.MovedOn = nil, false
	return &p, t.store.Write(store.Put{Bucket: gameBucket}, store.Put{Bucket: signedBucket}, put(gameBucket, partKey, p), t.stayPut())
}

// resume builds a match from what is saved of it, which at first is only its part.
func (t *table) resume(s *signedSheet, p part) (*match, error) {
	machine, err := protocol.NewMachine(s.charter, s.signatures())
	if err != nil {
		return nil, fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	m := &match{
		t: t, sheet: s, name: s.offer, part: p, since: t.now(), machine: machine,
		log: chain.New(&s.charter, t.signer), loaded: !p.Voter, leader: game.NoSeat,
	}
	for _, secrets := range p.Secrets {
		if err := m.addPlayer(secrets); err != nil {
			return nil, fmt.Errorf("%w: %w", store.ErrDamaged, err)
		}
	}
	if err := m.recall(); err != nil {
		return nil, err
	}
	if err := m.loadEnding(); err != nil {
		return nil, err
	}

	t.order((*orderer).stop)
	if p.Voter {
		mine := s.charter.SeatsOf(t.key)
		config := raftlog.Config{Name: m.name, Seats: len(s.Places), Mine: mine, Store: t.store, Eager: s.Keeper == t.key}
		t.order(func(o *orderer) { o.start(m, &s.charter, config) })
	}
	return m, nil
}

// recall gives the players what they signed before a restart.
func (m *match) recall() error {
	return m.t.store.Scan(signedBucket, func(_, raw []byte) error {
		for _, p := range m.players {
			if err := p.Recall(raw); err != nil {
				return fmt.Errorf("%w: a signed message: %w", store.ErrDamaged, err)
			}
			p.recalled = true
		}
		return nil
	})
}

// playing reports whether the game is still to be decided.
func (m *match) playing() bool { return m.machine.Outcome() == protocol.Undecided && !m.split() }

func (m *match) split() bool { return m.log.Split() != nil && m.ending.reveals == nil }

// binding reports whether the device must see this game out. Until it has seen
// every commitment it has dealt no key, so nobody can know a card.
func (m *match) binding() bool {
	return m.playing() && m.seated() && (m.machine.GameID() != protocol.Hash{} || m.replaying())
}

// devices returns every device that serves or holds a seat.
func (m *match) devices() []protocol.Key {
	keys := m.sheet.devices()
	for s := range m.seats().All() {
		if k := m.machine.Holder(s); !slices.Contains(keys, k) {
			keys = append(keys, k)
		}
	}
	return keys
}

func (m *match) seats() game.Seats { return game.AllSeats(len(m.sheet.Places)) }

// ordered takes the orderer's report.
func (m *match) ordered(entries [][]byte, leader game.Seat) {
	for _, e := range entries {
		m.log.Commit(e)
	}
	if leader != m.leader {
		m.gate = gate{inbox: m.gate.inbox}
	}
	m.loaded, m.leader = true, leader
}

func (m *match) receive(from *peer, kind frameType, frame []byte) {
	switch kind {
	case proposalFrame:
		handleInGame(m, from, frame, m.onProposal)
	case excerptFrame:
		handleInGame(m, from, frame, m.onExcerpt)
	case revealFrame:
		handleInGame(m, from, frame, func(_ *peer, reveals [][]byte) { m.addReveals(reveals) })
	case splitFrame:
		handleInGame(m, from, frame, func(_ *peer, pairs []chain.Pair) { m.log.HearSplit(pairs) })
	}
}

// handleInGame calls f with a frame's body, unless it is malformed or of another game.
func handleInGame[T any](m *match, from *peer, frame []byte, f func(*peer, T)) {
	handle(from, frame, func(from *peer, g inGame[T]) {
		if g.Charter == m.name {
			f(from, g.Body)
		}
	})
}

// entriesPerAdvance keeps a long replay from starving commands and peers.
const entriesPerAdvance = 16

func (m *match) advance() (next time.Duration) {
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
			return tickEvery
		}
		return 0
	}
	if m.playing() && !m.behind() {
		m.checkCast()
		m.playBots()
		m.actOnTime()
		m.post()
	}
	m.finish()
	if next = m.lead(); next == tickEvery && m.resting() {
		return restEvery
	}
	return next
}

// resting reports whether the table is in the middle of a debate, where it spends
// most of its time and nothing falls due.
func (m *match) resting() bool {
	return m.clock.running && m.clock.left > restEvery && isDebate(m.machine.Step())
}

func (m *match) replaying() bool { return !m.loaded || m.applied < m.log.Len() && !m.split() }

// behind reports whether the table is ahead of this device's machine.
func (m *match) behind() bool {
	return m.replaying() || m.playing() && m.roll.index > m.log.Len()
}

// signPair renews the device's word on the log: about once a second, and at
// once at the end, when the quorum is about to go home.
func (m *match) signPair() {
	stale := m.pair == nil || m.pair.Index < m.log.Len()
	if now := m.t.now(); m.part.Voter && m.loaded && stale && (now.Sub(m.pairedAt) >= pairEvery || !m.playing()) {
		m.pair, m.pairedAt = new(m.log.Sign()), now
	}
}

func (m *match) standing() *standing {
	s := &standing{Charter: m.name, Pair: m.pair, Leader: m.leader, Split: len(m.log.Split())}
	for _, p := range m.players {
		switch a := p.Application(); {
		case p.Seated():
			s.Holds = s.Holds.With(p.Seat())
		case p.applying(m):
			s.Application = &application{Request: a, Name: m.t.Visitor.Name}
		}
	}
	if m.ending.reveals != nil {
		s.Reveals = &m.ending.digest
	}
	return s
}
