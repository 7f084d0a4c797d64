package lobby

import (
	"crypto/rand"
	"slices"

	"lupus/p2p/internal/refusal"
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

// redeals returns the number of deals that this device has just seen fail. It
// signs no charter that owns up to fewer.
func (m *Member) redeals() int {
	if m.last == nil {
		return 0
	}
	return min(m.last.Redeals, maxRedeals)
}

// Wish returns what the device asks of the keeper, or nil.
func (m *Member) Wish() *status.Wish {
	if m.guest.Watch || m.sheet != nil && m.sheet.Started() && m.last != nil && m.last.Playing && m.last.Seated {
		return nil
	}
	w := &status.Wish{Name: m.guest.Name, Bot: m.guest.Bot, Redeals: m.redeals(), Nonce: m.memory.Nonce}
	if a := m.signed; a != nil && a.charter == m.sheet.Name {
		w.Signature = &a.signature
	}
	return w
}

// Accepted reports whether the person has accepted the present offer.
func (m *Member) Accepted() bool { return m.memory.Accepted == m.sheet.Offer }

// Accept agrees to the offer that the person was shown.
func (m *Member) Accept(offer protocol.Hash) error {
	switch s := m.sheet; {
	case !m.IsOpen() || s.PlaceOf(m.key) < 0:
		return refusal.ErrNotNow
	case s.Offer != offer || s.Redeals < m.redeals():
		return refusal.ErrChanged
	case s.Problem != nil:
		return s.Problem
	}
	m.memory.Accepted, m.again = offer, false
	return nil
}

// sign accepts what needs no tap, and signs what has been accepted. A bot takes
// any offer. A person who asked to play again takes only the table that they played at.
func (m *Member) sign() {
	s := m.sheet
	if m.guest.Bot || m.again && s.Terms == m.last.Terms {
		_ = m.Accept(s.Offer) // it will be tried again
	}
	owing := m.last != nil && m.last.Owing
	fresh := s.Format == protocol.NewestFormat && s.NonceOf(m.key) == m.memory.Nonce
	switch {
	case !m.IsOpen() || !m.Accepted() || owing || !fresh:
		m.signed = nil
	case m.signed == nil || m.signed.charter != s.Name:
		m.signed = &acceptance{s.Name, protocol.Sign(m.signer, s.Name)}
	}
}

// PlayAgain goes from a finished game to the next lobby, and accepts it if it is the same table.
func (m *Member) PlayAgain() error {
	if m.last == nil || m.last.Playing {
		return refusal.ErrNotNow
	}
	m.memory.MovedOn, m.again = true, true
	return nil
}

// Start notes that the device now follows the sheet's game. It reports whether
// the device has signed that game's charter and has never followed it before.
func (m *Member) Start() (firstTime bool) {
	s, was := m.sheet, m.memory
	m.memory, m.again, m.signed = Memory{Nonce: was.Nonce, Followed: was.Followed}, false, nil
	if s.Format == 1 {
		return slices.Contains(was.Offers, s.Name)
	}
	firstTime = s.NonceOf(m.key) == was.Nonce && !slices.Contains(was.Followed, s.Name) && len(was.Followed) < maxFollowed
	if firstTime {
		m.memory.Followed = append(was.Followed, s.Name)
	}
	return firstTime
}

// renewNonce draws a nonce if the device has none, or has spent it.
func (m *Member) renewNonce() {
	spent := len(m.memory.Followed) > 0 && m.last != nil && (m.last.Dealt || !m.last.Playing)
	if spent || m.memory.Nonce == [16]byte{} {
		rand.Read(m.memory.Nonce[:])
		m.memory.Followed = nil
	}
}
