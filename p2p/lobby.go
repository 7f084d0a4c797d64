package p2p

import (
	"slices"

	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// This file is a member's side of the lobby; keeper.go is the keeper's.

// An acceptance is the device's signature of an offer.
type acceptance struct {
	offer     protocol.Hash
	signature protocol.Signature
}

// inLobby reports whether the device has left its last game for an open lobby.
func (t *table) inLobby() bool {
	return t.sheet != nil && !t.sheet.started() && (t.match == nil || t.doneWith(t.match))
}

func (t *table) doneWith(m *match) bool {
	return m.machine.Outcome() == protocol.Misdealt || !m.playing() && t.MovedOn
}

// redeals returns the number of deals that this device has just seen fail. It
// signs no charter that owns up to fewer.
func (t *table) redeals() int {
	if m := t.match; m != nil && m.machine.Outcome() == protocol.Misdealt {
		return min(m.machine.Charter().Redeals+1, maxRedeals)
	}
	return 0
}

func (t *table) wish() *wish {
	if t.Visitor.Watch || t.sheet != nil && t.sheet.started() && t.match != nil && t.match.playing() && t.match.seated() {
		return nil
	}
	w := &wish{Name: t.Visitor.Name, Bot: t.Visitor.Bot, Redeals: t.redeals()}
	if a := t.accepted; a != nil && a.offer == t.sheet.offer {
		w.Signature = &a.signature
	}
	return w
}

// accept signs the offer that the person was shown.
func (t *table) accept(offer protocol.Hash) error {
	switch s := t.sheet; {
	case !t.inLobby() || s.placeOf(t.key) < 0:
		return ErrNotNow
	case s.offer != offer || s.Redeals < t.redeals():
		return ErrChanged
	case s.problem != nil:
		return s.problem
	case t.accepted != nil && t.accepted.offer == offer:
		return nil
	}
	t.Offers = append(t.Offers[max(len(t.Offers)+1-maxOffers, 0):], offer)
	if !t.saveStay() {
		return t.trouble
	}
	t.accepted, t.accepting = &acceptance{offer, protocol.Sign(t.signer, offer)}, false
	return nil
}

// acceptForPlayer accepts what needs no tap: any offer for a bot, the first for
// a person who asked to play again, and one already signed before a restart.
func (t *table) acceptForPlayer() {
	if t.inLobby() && (t.Visitor.Bot || t.accepting || slices.Contains(t.Offers, t.sheet.offer)) {
		_ = t.accept(t.sheet.offer) // it will be tried again
	}
}

func (t *table) playAgain() error {
	if t.match == nil || t.match.playing() {
		return ErrNotNow
	}
	t.MovedOn, t.accepting = true, true
	t.saveStay()
	return nil
}

// followNext takes a device to a game that began while it was still bound to the
// last one, once the person has done with that.
func (t *table) followNext() {
	if m := t.match; m != nil && t.sheet.started() && m.name != t.sheet.offer && t.doneWith(m) {
		t.follow(t.sheet)
	}
}

func (s *sheet) seating() protocol.Hash {
	members := make([]protocol.Member, len(s.Places))
	for i, p := range s.Places {
		members[i] = p.Member
	}
	return protocol.Digest("seating", wire.Encode(members))
}

// arrange moves a member to another place, or asks the keeper to.
func (t *table) arrange(from, to int) error {
	if !t.inLobby() || t.sheet.placeOf(t.key) < 0 {
		return ErrNotNow
	}
	a := arrangement{Seating: t.sheet.seating(), From: from, To: to}
	if keeper := t.peer(t.sheet.Keeper); keeper != nil {
		t.send(keeper, frame(arrangeFrame, a))
		return nil
	}
	return t.rearrange(a)
}
