// Package lobby gets a table from its first member to a signed charter, and back
// again after each game. One member, the keeper, edits a [State] to grant the
// wishes that the others put in their statuses.
//
// A [Member] is one device's part in that. It has no clock, disk or network. Its
// owner hands it frames and commands, and after each batch calls
// [Member.Advance], saves [Member.Memory] and the state, and only then runs
// [Member.Effects] and tells others [Member.PlaceRequest].
package lobby

import (
	"crypto/ed25519"
	"time"

	"lupus/game"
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

// Memory is what a member must not forget in a restart, beside the state.
type Memory struct {
	Via      protocol.Key // as in its wish
	Nonce    [16]byte
	Followed []protocol.Hash // the charters that have had it
	Accepted protocol.Hash   // the last offer
	MovedOn  bool            // from the finished game to the next lobby
	Redeals  int             // its own count, before the last game: see [Member.Redeals]

	Offers []protocol.Hash // charters of format 1 that were signed, and never started on this device
}

// A Game is what the lobby needs to know of the last game that the device followed.
type Game struct {
	Number   int
	Charter  protocol.Hash
	Terms    protocol.Hash // of its state
	Dealt    bool          // every seat has committed to its secrets
	Misdealt bool
	Deserted bool           // a majority of its devices are at later games
	GivenUp  bool           // by this device
	Away     game.Seats     // it had stopped waiting for them
	Owing    bool           // it has ended, and the device has yet to reveal
	Playing  bool           // it is still to be decided
	Behind   bool           // the table is ahead of this device
	Seated   bool           // it needs this device
	Won      bool           // by a side
	Redeals  int            // as its charter counts them, and one more if it has come to nothing
	Cheats   []protocol.Key // have split it
	Holders  []protocol.Key // by seat
}

// A Member is one device's side of a table's lobby.
type Member struct {
	joiner Joiner
	signer ed25519.PrivateKey
	key    protocol.Key
	memory Memory
	state  *State // nil until the first arrives

	rivals       []*rival  // one at most from each device
	firstHeardAt time.Time // of any state
	awaitedSince time.Time // see [Member.awaitsOpener]

	attendance presence.Attendance
	last       *Game // nil before the first deal

	ring      ring
	busySince map[protocol.Key]time.Time // see [Member.noteBusy]

	renaming   bool // until the state has the guest's new name
	again      bool // the person has asked to play again
	signed     *acceptance
	invitation invitation
	refused    map[protocol.Key]*status.PlaceRequest // whose signature is not of the charter

	offering, reminding, parsing effect.Throttle
	effects                      effect.List
}

// Join returns the member of a device that comes to a table, or comes back to
// it with a state and its memory.
func Join(signer ed25519.PrivateKey, g Joiner, s *State, m Memory) *Member {
	member := &Member{joiner: g, signer: signer, key: protocol.KeyOf(signer), memory: m}
	if s != nil {
		member.adopt(s)
	}
	member.renewNonce()
	return member
}

func (m *Member) adopt(s *State) {
	m.state = s
	m.ring = m.ring.updated(s.Places)
	m.awaitedSince = time.Time{}
}

// Become changes who the device is at the table for.
func (m *Member) Become(g Joiner) { m.joiner = g }

// Return takes the device back from the next lobby to a game that it had given up.
func (m *Member) Return(start *State) {
	m.adopt(start)
	m.memory.Accepted, m.signed = protocol.Hash{}, nil
}

// LobbyState returns the latest state, or nil if none has arrived yet.
func (m *Member) State() *State { return m.state }

// Memory returns what to save.
func (m *Member) Memory() Memory { return m.memory }

// Effects returns what the member has to send, once.
func (m *Member) Effects() effect.List { return m.effects.Take() }

// Observe says who is here, and how the last game stands if there was one.
func (m *Member) Observe(attendance presence.Attendance, last *Game) {
	m.attendance, m.last = attendance, last
	m.renewNonce()
}

// Advance does what has become due since [Member.Observe]. There must be a state.
func (m *Member) Advance() {
	if i := m.state.PlaceOf(m.key); i >= 0 && m.state.Places[i].Member.Name == m.joiner.Name {
		m.renaming = false
	}
	m.noteBusy()
	m.sign()
	m.keep()
	m.answerRivals()
	for _, p := range m.attendance.Peers {
		m.OfferState(p.Key, p.Status.Lobby)
	}
}

// OfferState sends the state to a device that has a lower one, unless it just has.
func (m *Member) OfferState(to protocol.Key, has status.Rank) {
	if has.Below(m.state.Rank) && m.offering.Pass(to, m.attendance.Now, m.attendance.Again(to)) {
		m.effects.Send(to, frame.New(frame.LobbyState, m.state.Raw))
	}
}

// Remind sends the start of a game to a device that has a later state, unless it just has.
// A keeper may have shown it that in order to hide the game.
func (m *Member) Remind(to protocol.Key, start *State) {
	s := m.attendance.StatusOf(to)
	if s != nil && start.Rank.Below(s.Lobby) && m.reminding.Pass(to, m.attendance.Now, m.attendance.Again(to)) {
		m.effects.Send(to, frame.New(frame.LobbyState, start.Raw))
	}
}

// IsOpen reports whether the device has left its last game for an open lobby.
func (m *Member) IsOpen() bool { return m.state != nil && !m.state.Started() && m.MovedOn() }

// MovedOn reports whether the person has done with the last game.
func (m *Member) MovedOn() bool {
	return m.last == nil || m.last.Misdealt || m.last.GivenUp || !m.last.Playing && m.memory.MovedOn
}
