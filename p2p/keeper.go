package p2p

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"slices"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// host opens a table with this device as its keeper.
func (n *node) host(o Opening) error {
	s := sheet{Game: 1, Keeper: n.key, Settings: o.Settings}
	rand.Read(s.Table[:])
	rand.Read(s.Nonce[:])
	if err := s.Settings.check(); err != nil {
		return err
	}
	s.Places = []place{{Member: protocol.Member{Key: n.key, Name: o.Name, Bot: o.Bot}}}
	for range o.Bots {
		if err := s.addBot(); err != nil {
			return fmt.Errorf("%w: it has room for %d bots", err, s.Settings.capacity()-1)
		}
	}
	return n.newTable(stay{ID: s.Table, Visitor: o.Visitor, Practice: o.Practice}).publish(s)
}

func (s *sheet) addBot() error {
	if s.full() {
		return ErrTableFull
	}
	for i := 0; ; i++ {
		name := bot.Name(i)
		if !slices.ContainsFunc(s.Places, func(p place) bool { return p.Member.Name == name }) {
			s.Places = append(s.Places, place{Member: protocol.Member{Key: s.Keeper, Name: name, Bot: true}, Filler: true})
			return nil
		}
	}
}

// publish signs the next edit of the sheet. If that changes the offer, everyone
// has to accept it again.
func (t *table) publish(s sheet) error {
	s.Edit++
	if charter, _ := s.draftCharter(); t.sheet == nil || charter.Hash() != t.sheet.offer {
		for i := range s.Places {
			s.Places[i].Signature = nil
		}
	}
	signed, err := parseSheet(s.sign(t.signer))
	if err != nil {
		return err
	}
	t.adopt(signed)
	if t.halted {
		return t.trouble
	}
	return nil
}

// edit makes a change that only the keeper of an open lobby may.
func (t *table) edit(change func(*sheet) error) error {
	switch {
	case t.sheet == nil || t.sheet.started():
		return ErrNotNow
	case t.sheet.Keeper != t.key:
		return ErrNotKeeper
	}
	s := t.sheet.copy()
	if err := change(&s); err != nil {
		return err
	}
	return t.publish(s)
}

func (t *table) configure(settings Settings) error {
	return t.edit(func(s *sheet) error {
		if err := settings.check(); err != nil {
			return err
		}
		if settings.capacity() < len(s.Places) {
			return fmt.Errorf("%w: %d are seated already", ErrTableFull, len(s.Places))
		}
		s.Settings = settings
		return nil
	})
}

func (t *table) rearrange(a arrangement) error {
	return t.edit(func(s *sheet) error {
		if a.Seating != s.seating() || min(a.From, a.To) < 0 || max(a.From, a.To) >= len(s.Places) {
			return ErrChanged
		}
		moved := s.Places[a.From]
		s.Places = slices.Insert(slices.Delete(s.Places, a.From, a.From+1), a.To, moved)
		return nil
	})
}

// remove takes away a bot, or a device and its bots. That device cannot come back.
func (t *table) remove(member int) error {
	return t.edit(func(s *sheet) error {
		switch {
		case member < 0 || member >= len(s.Places):
			return ErrChanged
		case s.Places[member].Filler:
			s.Places = slices.Delete(s.Places, member, member+1)
		case s.Places[member].Member.Key == t.key:
			return ErrBadTarget
		default:
			k := s.Places[member].Member.Key
			s.unseat(k)
			s.Removed = append(s.Removed[max(len(s.Removed)+1-maxRemoved, 0):], k)
		}
		return nil
	})
}

// keep does the keeper's work, if it is or has become this device's: opening
// the next lobby after a game, and granting wishes.
func (t *table) keep() {
	s := t.sheet.copy()
	if t.sheet.started() {
		if t.match == nil || t.match.name != t.sheet.offer || t.match.playing() || t.match.behind() {
			return
		}
		s = t.nextSheet()
	}
	if t.heir(&s) != t.key {
		return
	}
	if s.Keeper != t.key {
		s.Keeper, s.Reign = t.key, s.Reign+1
	}
	t.seat(&s)
	t.collectSignatures(&s)
	if !bytes.Equal(wire.Encode(s), t.sheet.raw[:len(t.sheet.raw)-len(protocol.Signature{})]) {
		_ = t.publish(s) // only a failed write can stop it, and that halts the device
	}
}

// nextSheet returns the lobby that follows the sheet's finished game.
func (t *table) nextSheet() sheet {
	s := t.sheet.copy()
	s.Game, s.Redeals = s.Game+1, t.redeals()
	rand.Read(s.Nonce[:])
	if s.Redeals == 0 {
		s.Settings.Players = 0
	}
	for seat := range s.Places {
		p := &s.Places[seat]
		if k := t.match.machine.Holder(game.Seat(seat)); k != p.Member.Key && s.placeOf(k) < 0 {
			*p = place{Member: protocol.Member{Key: k, Name: p.Member.Name}}
		}
	}
	for _, p := range slices.Clone(s.Places) {
		if s.placeOf(p.Member.Key) < 0 {
			s.unseat(p.Member.Key) // bots whose device has lost its own seat
		}
	}
	return s
}

// heir returns who keeps a sheet: its keeper, or if that has gone the next
// member who is here. A device that is cut off from most of the others is slow
// to think so, or it would come back with a sheet that has lost them all.
func (t *table) heir(s *sheet) protocol.Key {
	if s.placeOf(s.Keeper) >= 0 && !t.gone(s.Keeper, keeperSilence) {
		return s.Keeper
	}
	var here []protocol.Key
	silent := 0
	for _, k := range s.devices() {
		if since := t.missing[k]; t.present(k) {
			here = append(here, k)
		} else if k != s.Keeper && !since.IsZero() {
			silent++
		}
	}
	if len(here) > silent || len(here) > 1 && t.gone(s.Keeper, memberSilence) {
		return here[0]
	}
	return s.Keeper
}

// wishOf returns what a device at the table wishes, or nil.
func (t *table) wishOf(k protocol.Key) *wish {
	if k == t.key {
		return t.wish()
	}
	if s := t.at(k); s != nil {
		return s.Wish
	}
	return nil
}

// seat frees the places of those who have gone, and gives places to those who wish for one.
func (t *table) seat(s *sheet) {
	for _, k := range s.devices() {
		if t.gone(k, memberSilence) {
			s.inheritBots(k)
			s.unseat(k)
		} else if w := t.wishOf(k); w != nil {
			s.Redeals = min(max(s.Redeals, w.Redeals), maxRedeals)
		}
	}
	for _, p := range t.company() {
		w := p.status.Wish
		if w == nil || s.full() || s.placeOf(p.key) >= 0 || slices.Contains(s.Removed, p.key) {
			continue
		}
		if name, err := game.CleanName(w.Name); err == nil {
			s.Places = append(s.Places, place{Member: protocol.Member{Key: p.key, Name: name, Bot: w.Bot}})
		}
	}
}

// inheritBots gives a device's bots to the keeper. Between games they have no secrets to lose.
func (s *sheet) inheritBots(from protocol.Key) {
	for i := range s.Places {
		if p := &s.Places[i]; p.Filler && p.Member.Key == from {
			p.Member.Key = s.Keeper
		}
	}
}

// collectSignatures gives each place the signature that its device now offers,
// so that no deal starts without a device that has dropped out.
func (t *table) collectSignatures(s *sheet) {
	for i := range s.Places {
		p := &s.Places[i]
		switch w := t.wishOf(p.Member.Key); {
		case w == nil || w.Signature == nil || t.sheet.started():
			p.Signature = nil
		case p.Signature != nil && *p.Signature == *w.Signature:
		case p.Member.Key.Signed(t.sheet.offer, *w.Signature):
			p.Signature = w.Signature
		default:
			w.Signature = nil // it is for an older offer: do not check it again
		}
	}
}
