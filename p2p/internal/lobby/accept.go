package lobby

import (
	"cmp"
	"crypto/rand"
	"slices"

	"lupus/p2p/api"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// A person accepts an offer: the seating and the rules. Their device then signs
// a charter that has that offer and the device's own nonce. The nonce is spent once
// a game has got under way with it, so no old charter can be played again.

// maxFollowed is how many charters a device follows under one nonce. There is
// more than one only if a keeper has started rival games.
const maxFollowed = 16

// An acceptance is the device's signature of a charter.
type acceptance struct {
	charter   protocol.Hash
	signature protocol.Signature
}

// ServedBy says which device served the page that this one runs in. The zero key says nothing.
func (m *Member) ServedBy(host protocol.Key) { m.memory.Via = cmp.Or(host, m.memory.Via) }

// PlaceRequest returns what the device asks of the keeper, or nil.
func (m *Member) PlaceRequest() *status.PlaceRequest {
	if m.joiner.Watch || m.busy() {
		return nil
	}
	w := &status.PlaceRequest{Name: m.joiner.Name, Renames: m.renaming, Bot: m.joiner.Bot, Redeals: m.requestedRedeals(), Nonce: m.memory.Nonce, Via: m.memory.Via}
	if a := m.signed; a != nil && a.charter == m.state.Name {
		w.Signature = &a.signature
	}
	return w
}

// busy reports whether the device is in the table's game, or stuck in one so old
// that it could not accept a seat.
func (m *Member) busy() bool {
	g := m.last
	return g != nil && g.Playing && m.state != nil && (m.state.Started() && g.Seated || int(m.state.Game) > g.Number+1)
}

// Rename asks the keeper for another name, which must be clean.
func (m *Member) Rename(name string) error {
	if !m.IsOpen() || m.state.PlaceOf(m.key) < 0 {
		return api.ErrNotNow
	}
	m.joiner.Name, m.renaming = name, true
	return nil
}

// Accepted reports whether the person has accepted the present offer.
func (m *Member) Accepted() bool { return m.memory.Accepted == m.state.Offer }

// Accept agrees to the offer that the person was shown.
func (m *Member) Accept(offer protocol.Hash) error {
	switch s := m.state; {
	case !m.IsOpen() || s.PlaceOf(m.key) < 0:
		return api.ErrNotNow
	case s.Offer != offer || s.Redeals < m.Redeals():
		return api.ErrChanged
	case s.Problem != nil:
		return s.Problem
	}
	m.memory.Accepted, m.again = offer, false
	return nil
}

// sign accepts what needs no tap, and signs what has been accepted. A person who
// asked to play again takes only the table that they played at. A bot takes any
// offer that has enough seats.
func (m *Member) sign() {
	s := m.state
	if m.joiner.Bot && len(s.Places) >= s.BotsWant() || m.again && s.Terms == m.last.Terms {
		_ = m.Accept(s.Offer) // it will be tried again
	}
	owing := m.last != nil && m.last.Owing
	fresh := s.Format == protocol.NewestFormat && s.NonceOf(m.key) == m.memory.Nonce && s.Places[s.PlaceOf(m.key)].Via == m.memory.Via
	switch {
	case !m.IsOpen() || !m.Accepted() || owing || !fresh:
		m.signed = nil
	case m.signed == nil || m.signed.charter != s.Name:
		m.signed = &acceptance{s.Name, protocol.Sign(m.signer, s.Name)}
	}
}

// PlayAgain goes from a finished game to the next lobby, and accepts it if it is
// the same table. After a split it does not, so that the cheat can be removed.
func (m *Member) PlayAgain() error {
	err := m.ToLobby()
	m.again = err == nil && m.last.Cheats == nil && !m.last.GivenUp && !m.last.Misdealt
	return err
}

// ToLobby goes from a finished game to the next lobby, and accepts nothing.
func (m *Member) ToLobby() error {
	if m.last == nil || m.last.Playing {
		return api.ErrNotNow
	}
	m.memory.MovedOn = true
	return nil
}

// StartAfresh forgets the last game, and spends the nonce that it may have had.
func (m *Member) StartAfresh() {
	m.memory = Memory{Via: m.memory.Via, Redeals: m.Redeals()}
	m.last, m.again, m.signed = nil, false, nil
	m.renewNonce()
}

// Awaits reports whether a state starts a game whose charter the device has
// signed, and that it has never followed.
func (m *Member) Awaits(s *State) bool {
	switch followed := m.memory.Followed; {
	case s == nil || !s.Started():
		return false
	case s.Format == 1:
		return slices.Contains(m.memory.Offers, s.Name)
	default:
		return s.NonceOf(m.key) == m.memory.Nonce && !slices.Contains(followed, s.Name) && len(followed) < maxFollowed
	}
}

// Start notes that the device now follows a state's game, and reports whether that awaited it.
func (m *Member) Start(s *State) (awaited bool) {
	awaited = m.Awaits(s)
	m.memory = Memory{Via: m.memory.Via, Nonce: m.memory.Nonce, Followed: m.memory.Followed, Redeals: m.Redeals()}
	m.again, m.signed = false, nil
	if awaited {
		m.memory.Followed = append(m.memory.Followed, s.Name)
	}
	return awaited
}

// renewNonce draws a nonce if the device has none, or has spent it.
func (m *Member) renewNonce() {
	spent := len(m.memory.Followed) > 0 && m.last != nil && (m.last.Dealt || !m.last.Playing)
	if spent || m.memory.Nonce == [16]byte{} {
		rand.Read(m.memory.Nonce[:])
		m.memory.Followed = nil
	}
}
