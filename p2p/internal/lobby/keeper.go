package lobby

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"slices"

	"lupus/game"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// keep does the keeper's work, if it is or has become this device's: opening
// the next lobby after a game, and granting wishes.
func (m *Member) keep() {
	d, over := m.state.Copy(), m.state.Started()
	if over {
		if g := m.last; g == nil || g.Charter != m.state.Name || g.Playing || g.Behind {
			return
		}
		m.turnOver(&d)
	}
	if !m.keeps(&d) {
		return
	}
	if d.Keeper != m.key {
		d.Keeper, d.Epoch = m.key, d.Epoch+1
	}
	if over {
		m.releaseAway(&d)
	}
	m.seat(&d)
	m.collectSignatures(&d)
	if !bytes.Equal(wire.Encode(d), wire.Encode(m.state.Draft)) {
		_ = m.publish(d) // every step above keeps a state sound
	}
}

// keeps reports whether a draft is this device's to sign. After a game that it has given
// up, it cannot count on the keeper to do likewise: the first to give up opens the lobby.
func (m *Member) keeps(d *Draft) bool {
	if !m.state.Started() || !m.last.GivenUp {
		return m.heir(d) == m.key
	}
	return !m.awaitsOpener(d.Game) && (d.PlaceOf(m.key) >= 0 || m.key == d.Opener)
}

// awaitsOpener reports whether a member says that it has the next lobby already, and may
// yet send it. One that only says so holds the table up for a few seconds.
func (m *Member) awaitsOpener(next uint32) bool {
	i := slices.IndexFunc(m.attendance.Peers, func(p presence.Peer) bool { return p.Member && p.Status.Lobby.Game >= next })
	if i < 0 {
		return false
	}
	if m.awaitedSince.IsZero() {
		m.awaitedSince = m.attendance.Now
	}
	return m.attendance.Now.Sub(m.awaitedSince) < KeeperSilence+m.attendance.Peers[i].Late
}

// afterEnding is added to the epoch of a lobby that follows a game's real end, so that
// it outranks any that was opened meanwhile by devices that had given up.
const afterEnding = 1 << 10

// turnOver makes the state of a finished game into the lobby that follows.
func (m *Member) turnOver(d *Draft) {
	d.Game, d.Redeals = d.Game+1, m.Redeals()
	if !m.last.GivenUp {
		d.Epoch += afterEnding
	}
	rand.Read(d.Nonce[:])
	d.Settings.Fewest = min(cmp.Or(d.Settings.Fewest, game.MaxPlayers), len(d.Places))
	if !m.last.Misdealt {
		d.Settings.Players = 0
	}
	d.followMoves(m.last.Holders)
}

// followMoves gives each place to the device that held its seat at the end of the game.
func (d *Draft) followMoves(holders []protocol.Key) {
	for seat, k := range holders {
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

// releaseAway frees the places of those whom the last game had stopped waiting for, unless they are back.
func (m *Member) releaseAway(d *Draft) {
	for seat := range m.last.Away.All() {
		if k := m.last.Holders[seat]; !m.attendance.Present(k) {
			d.release(k)
		}
	}
}

// requestOf returns what a device at the table wishes, or nil.
func (m *Member) requestOf(k protocol.Key) *status.PlaceRequest {
	if k == m.key {
		return m.PlaceRequest()
	}
	if s := m.attendance.StatusOf(k); s != nil {
		return s.PlaceRequest
	}
	return nil
}

// seat frees the places of those who have gone, and gives places to those who wish for one.
func (m *Member) seat(d *Draft) {
	for _, k := range d.Devices() {
		i := d.PlaceOf(k)
		if own := &d.Places[i]; m.forfeits(*own) {
			d.release(k)
		} else if w := m.requestOf(k); w != nil {
			own.Nonce, own.Via = w.Nonce, w.Via
			if !m.missedEnding(k) {
				d.Redeals = min(max(d.Redeals, w.Redeals), maxRedeals)
			}
			if name, err := game.CleanName(w.Name); err == nil && w.Renames {
				own.Member.Name = d.freeName(name, i)
			}
		}
	}
	for _, p := range m.attendance.Peers {
		w, had := p.Status.PlaceRequest, p.Status.Lobby.Game
		outdated := had != 0 && had+1 < d.Game // its wish may not outlive the news
		if w == nil || outdated || d.FreeSeats() == 0 || d.PlaceOf(p.Key) >= 0 || d.Bans(p.Key) {
			continue
		}
		if name, err := game.CleanName(w.Name); err == nil {
			member := protocol.Member{Key: p.Key, Name: d.freeName(name, -1), Bot: w.Bot}
			d.Places = slices.Insert(d.Places, m.ring.placeFor(p.Key, d.Places), Place{Member: member, Nonce: w.Nonce, Via: w.Via})
		}
	}
}

// collectSignatures gives each place the signature that its device now offers,
// so that no deal starts without a device that has dropped out.
func (m *Member) collectSignatures(d *Draft) {
	refused := map[protocol.Key]*status.PlaceRequest{}
	for i := range d.Places {
		p := &d.Places[i]
		switch k, w := p.Member.Key, m.requestOf(p.Member.Key); {
		case w == nil || w.Signature == nil || m.state.Started():
			p.Signature = nil
		case p.Signature != nil && *p.Signature == *w.Signature:
		case w != m.refused[k] && k.Signed(m.state.Name, *w.Signature):
			p.Signature = w.Signature
		default:
			p.Signature, refused[k] = nil, w // it is for an older charter: do not check it again
		}
	}
	m.refused = refused
}
