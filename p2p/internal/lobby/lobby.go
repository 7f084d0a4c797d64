// Package lobby gets a table from its first member to a signed charter, and back
// again after each game. One member, the keeper, edits a [Sheet] to grant the
// wishes that the others put in their statuses.
//
// A [Member] is one device's part in that. It has no clock, disk or network. Its
// owner hands it frames and commands, and after each batch calls
// [Member.Advance], saves [Member.Memory] and the sheet, and only then runs
// [Member.Errands] and tells others [Member.Wish].
package lobby

import (
	"crypto/ed25519"
	"slices"
	"time"

	"lupus/p2p/internal/errand"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/refusal"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

const maxOffers = 16 // signed and not yet started

// A Guest says who has come to the table.
type Guest struct {
	Table [16]byte
	Name  string
	Bot   bool // accepts the table as offered
	Watch bool // wants no seat
}

// Memory is what a member must not forget in a restart, beside the sheet.
type Memory struct {
	Offers  []protocol.Hash // signed, and never started on this device
	MovedOn bool            // from the finished game to the next lobby
}

// A Game is what the lobby needs to know of the last game that the device followed.
type Game struct {
	Charter protocol.Hash
	Playing bool           // it is still to be decided
	Behind  bool           // the table is ahead of this device
	Seated  bool           // it needs this device
	Redeals int            // deals that have failed, if its own has
	Holders []protocol.Key // by seat
}

// A Member is one device's side of a table's lobby.
type Member struct {
	guest  Guest
	signer ed25519.PrivateKey
	key    protocol.Key
	memory Memory
	sheet  *Sheet // nil until the first arrives

	company presence.Company
	last    *Game // nil before the first deal

	accepting  bool // the next offer, for a person who asked to play again
	accepted   *acceptance
	invitation invitation
	refused    map[protocol.Key]*status.Wish // whose signature is not of the offer

	offering errand.Throttle
	errands  errand.List
}

// An acceptance is the device's signature of an offer.
type acceptance struct {
	offer     protocol.Hash
	signature protocol.Signature
}

// Join returns the member of a device that comes to a table, or comes back to
// it with a sheet and its memory.
func Join(signer ed25519.PrivateKey, g Guest, s *Sheet, m Memory) *Member {
	return &Member{guest: g, signer: signer, key: protocol.KeyOf(signer), sheet: s, memory: m}
}

// Sheet returns the latest sheet, or nil if none has arrived yet.
func (m *Member) Sheet() *Sheet { return m.sheet }

// Memory returns what to save.
func (m *Member) Memory() Memory { return m.memory }

// Errands returns what the member has to send, once.
func (m *Member) Errands() errand.List { return m.errands.Take() }

// Observe says who is here, and how the last game stands if there was one.
func (m *Member) Observe(company presence.Company, last *Game) { m.company, m.last = company, last }

// Advance does what has become due since [Member.Observe]. There must be a sheet.
func (m *Member) Advance() {
	m.acceptUnasked()
	m.keep()
	for _, p := range m.company.Peers {
		m.OfferSheet(p.Key, p.Status.Sheet)
	}
}

// OfferSheet sends the sheet to a device that has a lower one, unless it just has.
func (m *Member) OfferSheet(to protocol.Key, has status.Rank) {
	if has.Below(m.sheet.Rank) && m.offering.Pass(to, m.company.Now, errand.Again) {
		m.errands.Send(to, frame.New(frame.Sheet, m.sheet.Raw))
	}
}

// HearSheet takes a raw sheet from a member or a stray.
func (m *Member) HearSheet(now time.Time, raw []byte) {
	s, err := Parse(raw)
	if err != nil || s.Table != m.guest.Table || m.sheet != nil && (!m.sheet.Rank.Below(s.Rank) || m.sheet.Bans(s.Keeper)) {
		return
	}
	m.sheet, m.refused = s, nil
	for _, p := range m.company.Peers {
		m.offering.Hold(p.Key, now, errand.Again) // the keeper sends its edits itself
	}
}

// IsOpen reports whether the device has left its last game for an open lobby.
func (m *Member) IsOpen() bool { return m.sheet != nil && !m.sheet.Started() && m.MovedOn() }

// MovedOn reports whether the person has done with the last game.
func (m *Member) MovedOn() bool {
	return m.last == nil || m.last.Redeals > 0 || !m.last.Playing && m.memory.MovedOn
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
	w := &status.Wish{Name: m.guest.Name, Bot: m.guest.Bot, Redeals: m.redeals()}
	if m.Accepted() {
		w.Signature = &m.accepted.signature
	}
	return w
}

// Accepted reports whether the device has signed the present offer.
func (m *Member) Accepted() bool { return m.accepted != nil && m.accepted.offer == m.sheet.Offer }

// Accept signs the offer that the person was shown.
func (m *Member) Accept(offer protocol.Hash) error {
	switch s := m.sheet; {
	case !m.IsOpen() || s.PlaceOf(m.key) < 0:
		return refusal.ErrNotNow
	case s.Offer != offer || s.Redeals < m.redeals():
		return refusal.ErrChanged
	case s.Problem != nil:
		return s.Problem
	case m.Accepted():
		return nil
	}
	offers := m.memory.Offers
	m.memory.Offers = append(offers[max(len(offers)+1-maxOffers, 0):], offer)
	m.accepted, m.accepting = &acceptance{offer, protocol.Sign(m.signer, offer)}, false
	return nil
}

// acceptUnasked accepts what needs no tap: any offer for a bot, the first for a
// person who asked to play again, and one already signed before a restart.
func (m *Member) acceptUnasked() {
	if m.IsOpen() && (m.guest.Bot || m.accepting || slices.Contains(m.memory.Offers, m.sheet.Offer)) {
		_ = m.Accept(m.sheet.Offer) // it will be tried again
	}
}

// PlayAgain goes from a finished game to the next lobby, and accepts its first offer.
func (m *Member) PlayAgain() error {
	if m.last == nil || m.last.Playing {
		return refusal.ErrNotNow
	}
	m.memory.MovedOn, m.accepting = true, true
	return nil
}

// Start notes that the device now follows the sheet's game. It reports whether
// the device has signed that game's charter and has never followed it before.
func (m *Member) Start() (fresh bool) {
	fresh = slices.Contains(m.memory.Offers, m.sheet.Offer)
	m.memory, m.accepting, m.accepted = Memory{}, false, nil
	return fresh
}
