// Package lobby gets a table from its first member to a signed charter, and back
// again after each game. One member, the keeper, edits a [State] to grant the
// requests that the others put in their statuses.
//
// A [Member] is one device's side of that. It holds the state, and has four parts:
//
//	Consent  what this device asks for, accepts and signs
//	absence  who is away, and so who should keep the lobby
//	chooser  which of the states that others send to believe
//	keeper   the next edit, when that is this device's to make
//
// None has a clock, a disk or a network. The owner hands the member frames and commands.
// After each batch it calls [Member.Observe], [Member.ChooseState] and [Member.Advance],
// and takes [Member.Ready]. It saves [Member.Memory] and the state before it sends
// anything, [Consent.Request] included.
package lobby

import (
	"crypto/ed25519"
	"time"

	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// A Joiner says who has come to the table.
type Joiner struct {
	Table [16]byte
	Name  string
	Bot   bool // accepts the table as offered
	Watch bool // wants no seat
}

// A Member is one device's side of a table's lobby.
type Member struct {
	Consent *Consent

	known   *knowledge
	absence *absence
	chooser *chooser
	keeper  *keeper

	signer     ed25519.PrivateKey
	invitation invitation

	offering, reminding, refusing effect.Throttle
	ready                         Ready
}

// Ready is the work that a member hands its owner.
type Ready struct {
	Effects  effect.List // frames only
	Refusals []Refusal   // for the log; one for each sender in [refusalEvery] at most
}

// A Refusal is a state that the device was sent, and did not take then.
type Refusal struct {
	From protocol.Key
	Why  Objection
}

// Join returns the member of a device that comes to a table, or comes back to
// it with a state and its memory.
func Join(signer ed25519.PrivateKey, j Joiner, s *State, memory Memory) *Member {
	known := &knowledge{me: protocol.KeyOf(signer)}
	consent := &Consent{known: known, signer: signer, joiner: j, memory: memory}
	absence := &absence{known: known, consent: consent}
	m := &Member{
		Consent: consent,
		known:   known,
		absence: absence,
		chooser: &chooser{known: known, consent: consent, absence: absence},
		keeper:  &keeper{known: known, consent: consent, absence: absence},
		signer:  signer,
	}
	if s != nil {
		m.adopt(s)
	}
	consent.renewNonce()
	return m
}

// adopt is the only way in which the state changes.
func (m *Member) adopt(s *State) {
	m.known.noteHandover(s)
	m.known.state = s
	m.keeper.noteState(s)
}

// State returns the latest state, or nil if none has arrived yet.
func (m *Member) State() *State { return m.known.state }

// Memory returns what to save beside the state.
func (m *Member) Memory() Memory { return m.Consent.memory }

// Absent reports whether a member holds a place that it cannot take up now.
func (m *Member) Absent(k protocol.Key) bool { return m.absence.isAbsent(k) }

// Ready returns the work that has come up since it was last called.
func (m *Member) Ready() Ready {
	ready := m.ready
	m.ready = Ready{}
	return ready
}

// Observe says who is here, and how the last game stands if there was one.
func (m *Member) Observe(here presence.Attendance, last *Game) {
	m.known.here = here
	m.known.last = last
	m.known.noteRequests()
	m.Consent.renewNonce()
}

// Return takes the device back from the next lobby to a game that it had given up.
func (m *Member) Return(start *State) {
	m.adopt(start)
	m.Consent.withdraw()
}

// HearState takes a raw state from a member, past or present.
func (m *Member) HearState(now time.Time, from protocol.Key, raw []byte) {
	s, why := m.chooser.parse(now, from, raw)
	if s != nil {
		c := m.chooser.add(now, from, s)
		m.ChooseState(now)
		why = c.objection
	}
	if why == NoObjection {
		return
	}
	if m.refusing.Pass(from, now, refusalEvery) {
		m.ready.Refusals = append(m.ready.Refusals, Refusal{From: from, Why: why})
	}
}

// ChooseState takes the best of the states lately heard, if there is now reason to.
func (m *Member) ChooseState(now time.Time) {
	chosen := m.chooser.choose(now)
	if chosen == nil {
		return
	}
	m.adopt(chosen)
	m.keeper.badSignatures = nil // they may be of this state's charter
	for _, p := range m.known.here.Peers {
		m.offering.Hold(p.Key, now, m.known.here.Again(p.Key)) // the keeper sends its edits itself
	}
}

// Advance does what has become due since [Member.Observe]. There must be a state.
func (m *Member) Advance() {
	m.absence.noteBusy()
	m.Consent.advance() // before the keeper's turn, which collects this device's signature too
	if d, due := m.keeper.nextEdit(); due {
		_ = m.publish(d) // the keeper's own edits are always sound
	}
	for _, k := range m.chooser.dissenters() {
		m.sendState(&m.offering, k, m.known.state)
	}
	for _, p := range m.known.here.Peers {
		m.OfferState(p.Key, p.Status.Lobby)
	}
}

// OfferState sends the state to a device that has a lower one.
func (m *Member) OfferState(to protocol.Key, has status.Rank) {
	if has.Below(m.known.state.Rank) {
		m.sendState(&m.offering, to, m.known.state)
	}
}

// Remind sends the start of a game to a device that has a later state.
// A keeper may have shown it that in order to hide the game.
func (m *Member) Remind(to protocol.Key, start *State) {
	if s := m.known.here.StatusOf(to); s != nil && start.Rank.Below(s.Lobby) {
		m.sendState(&m.reminding, to, start)
	}
}

// sendState sends a state to a device, unless one has just gone there for the same reason.
func (m *Member) sendState(reason *effect.Throttle, to protocol.Key, s *State) {
	here := m.known.here
	if reason.Pass(to, here.Now, here.Again(to)) {
		m.ready.Effects.Send(to, frame.New(frame.LobbyState, s.Raw))
	}
}
