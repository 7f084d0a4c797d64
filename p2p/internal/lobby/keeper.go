package lobby

import (
	"bytes"
	"crypto/rand"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// How long a device may be silent.
const (
	KeeperSilence = 10 * time.Second // before the next member keeps the lobby
	MemberSilence = 30 * time.Second // before a member loses its place
)

// keep does the keeper's work, if it is or has become this device's: opening
// the next lobby after a game, and granting wishes.
func (m *Member) keep() {
	d := m.sheet.Copy()
	if m.sheet.Started() {
		if g := m.last; g == nil || g.Charter != m.sheet.Name || g.Playing || g.Behind {
			return
		}
		m.turnOver(&d)
	}
	if m.heir(&d) != m.key {
		return
	}
	if d.Keeper != m.key {
		d.Keeper, d.Reign = m.key, d.Reign+1
	}
	m.seat(&d)
	m.collectSignatures(&d)
	if !bytes.Equal(wire.Encode(d), wire.Encode(m.sheet.Draft)) {
		_ = m.publish(d) // every step above keeps a sheet sound
	}
}

// turnOver makes the sheet of a finished game into the lobby that follows.
func (m *Member) turnOver(d *Draft) {
	d.Game, d.Redeals = d.Game+1, m.redeals()
	rand.Read(d.Nonce[:])
	if d.Redeals == 0 {
		d.Settings.Players = 0
	}
	for seat, k := range m.last.Holders {
		if p := &d.Places[seat]; k != p.Member.Key && d.PlaceOf(k) < 0 {
			*p = Place{Member: protocol.Member{Key: k, Name: p.Member.Name}}
		}
	}
	for _, p := range slices.Clone(d.Places) {
		if d.PlaceOf(p.Member.Key) < 0 {
			d.unseat(p.Member.Key) // bots whose device has lost its own seat
		}
	}
}

// heir returns who keeps a sheet: its keeper, or if that has gone the next
// member who is here. A device that is cut off from most of the others is slow
// to think so, or it would come back with a sheet that has lost them all.
func (m *Member) heir(d *Draft) protocol.Key {
	c := m.company
	if d.PlaceOf(d.Keeper) >= 0 && !c.Gone(d.Keeper, KeeperSilence) {
		return d.Keeper
	}
	var here []protocol.Key
	silent := 0
	for _, k := range d.Devices() {
		if since := c.Missing[k]; c.Present(k) {
			here = append(here, k)
		} else if k != d.Keeper && !since.IsZero() {
			silent++
		}
	}
	if len(here) > silent || len(here) > 1 && c.Gone(d.Keeper, MemberSilence) {
		return here[0]
	}
	if m.key == d.Usher && m.abandoned(d) {
		return m.key
	}
	return d.Keeper
}

// abandoned reports whether someone wants a seat at a table from which all have gone.
func (m *Member) abandoned(d *Draft) bool {
	return !slices.ContainsFunc(d.Devices(), func(k protocol.Key) bool { return !m.company.Gone(k, MemberSilence) }) &&
		slices.ContainsFunc(m.company.Peers, func(p presence.Peer) bool { return p.Status.Wish != nil })
}

// wishOf returns what a device at the table wishes, or nil.
func (m *Member) wishOf(k protocol.Key) *status.Wish {
	if k == m.key {
		return m.Wish()
	}
	if s := m.company.StatusOf(k); s != nil {
		return s.Wish
	}
	return nil
}

// seat frees the places of those who have gone, and gives places to those who wish for one.
func (m *Member) seat(d *Draft) {
	for _, k := range d.Devices() {
		if m.company.Gone(k, MemberSilence) {
			d.inheritBots(k)
			d.unseat(k)
		} else if w := m.wishOf(k); w != nil {
			own := &d.Places[d.PlaceOf(k)]
			own.Nonce, own.Via, d.Redeals = w.Nonce, w.Via, min(max(d.Redeals, w.Redeals), maxRedeals)
			if name, err := game.CleanName(w.Name); err == nil && w.Renames {
				own.Member.Name = name
			}
		}
	}
	for _, p := range m.company.Peers {
		w, had := p.Status.Wish, p.Status.Sheet.Game
		outdated := had != 0 && had+1 < d.Game // its wish may not outlive the news
		if w == nil || outdated || d.FreeSeats() == 0 || d.PlaceOf(p.Key) >= 0 || d.Bans(p.Key) {
			continue
		}
		if name, err := game.CleanName(w.Name); err == nil {
			d.Places = append(d.Places, Place{Member: protocol.Member{Key: p.Key, Name: name, Bot: w.Bot}, Nonce: w.Nonce, Via: w.Via})
		}
	}
}

// inheritBots gives a device's bots to the keeper. Between games they have no secrets to lose.
func (d *Draft) inheritBots(from protocol.Key) {
	for i := range d.Places {
		if p := &d.Places[i]; p.Filler && p.Member.Key == from && d.PlaceOf(d.Keeper) >= 0 {
			p.Member.Key = d.Keeper
		}
	}
}

// collectSignatures gives each place the signature that its device now offers,
// so that no deal starts without a device that has dropped out.
func (m *Member) collectSignatures(d *Draft) {
	refused := map[protocol.Key]*status.Wish{}
	for i := range d.Places {
		p := &d.Places[i]
		switch k, w := p.Member.Key, m.wishOf(p.Member.Key); {
		case w == nil || w.Signature == nil || m.sheet.Started():
			p.Signature = nil
		case p.Signature != nil && *p.Signature == *w.Signature:
		case w != m.refused[k] && k.Signed(m.sheet.Name, *w.Signature):
			p.Signature = w.Signature
		default:
			p.Signature, refused[k] = nil, w // it is for an older charter: do not check it again
		}
	}
	m.refused = refused
}
