package lobby

import (
	"crypto/ed25519"
	"crypto/rand"
	"fmt"
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/frame"
	"lupus/protocol"
)

// This file has the edits that a person asks for. The keeper's device makes them at
// once. Another member's sends the keeper a frame, for the two that any member may ask.

// Host opens a table, with this device as its keeper and some people and bots beside it.
// A joiner who only watches is its opener.
func Host(signer ed25519.PrivateKey, j Joiner, chosen api.Settings, with []string, bots int) (*Member, error) {
	settings := Settings{Settings: chosen}
	if err := settings.check(); err != nil {
		return nil, err
	}
	rand.Read(j.Table[:])
	m := Join(signer, j, nil, Memory{With: with})
	me := m.known.me
	d := Draft{Format: protocol.NewestFormat, Table: j.Table, Game: 1, Keeper: me, Settings: settings}
	rand.Read(d.Nonce[:])
	if j.Watch {
		d.Opener = me
	} else {
		d.Places = []Place{{Member: protocol.Member{Key: me, Name: j.Name, Bot: j.Bot}, Nonce: m.Memory().Nonce}}
	}
	if len(with) > d.FreeSeats() {
		return nil, fmt.Errorf("%w: it has %d seats", api.ErrTableFull, settings.capacity())
	}
	d.seatSharers(me, with)
	for range bots {
		if err := d.addBot(); err != nil {
			return nil, fmt.Errorf("%w: it has room for %d bots", err, settings.capacity()-1-len(with))
		}
	}
	return m, m.publish(d)
}

// publish signs the next edit of the state. If that changes the charter, everyone
// has to sign it again.
func (m *Member) publish(d Draft) error {
	d.Edit++
	d.drawDeck()
	charter, _ := d.charter() // one that cannot be signed yet has a hash too
	if before := m.known.state; before == nil || charter.Hash() != before.Name {
		for i := range d.Places {
			d.Places[i].Signature = nil
		}
	}
	s, err := Parse(d.Sign(m.signer))
	if err != nil {
		return err
	}
	m.adopt(s)
	m.offering = effect.Throttle{} // so that everyone is sent it at once
	return nil
}

// checkKeeps returns an error unless the device has a place in an open lobby, keeps it, and is not handing it on.
func (m *Member) checkKeeps() error {
	switch s := m.known.state; {
	case s == nil || s.Started():
		return api.ErrNotNow
	case s.Keeper != m.known.me || !m.known.hasPlace() || m.absence.ableHeir(&s.Draft) != nil:
		return api.ErrNotKeeper
	}
	return nil
}

// edit makes a change that only the keeper of an open lobby may.
func (m *Member) edit(change func(*Draft) error) error {
	if err := m.checkKeeps(); err != nil {
		return err
	}
	d := m.known.state.Copy()
	if err := change(&d); err != nil {
		return err
	}
	return m.publish(d)
}

// keeperIsPeer reports whether the keeper is another device, and in reach.
func (m *Member) keeperIsPeer() bool { return m.known.here.StatusOf(m.known.state.Keeper) != nil }

// Configure replaces the settings or, on the opener, asks for that.
func (m *Member) Configure(chosen api.Settings) error {
	if s := m.known.state; s != nil && !s.Started() && m.known.hosts() {
		return m.askForRules(chosen)
	}
	return m.edit(func(d *Draft) error { return d.configure(chosen) })
}

// AddBot fills a seat with a bot on the keeper's device.
func (m *Member) AddBot() error { return m.edit((*Draft).addBot) }

// Remove frees an absent device's place, which any member may. The keeper may also take
// away a bot, or a device that is here and its bots. That device cannot come back. A shared device
// takes its own people off one by one; to any other they all go together.
func (m *Member) Remove(place int) error {
	if name, waits := m.Consent.unseatedAt(place); waits {
		m.Consent.forgetSharer(name)
		return nil
	}
	if m.Consent.seatedInLobby() && m.known.state.hasIndex(place) {
		switch p := m.known.state.Places[place]; {
		case m.known.state.Sharers(m.known.me).Has(game.Seat(place)):
			return m.Consent.dropSharer(p)
		case !p.IsFiller() && m.Absent(p.Member.Key):
			return m.askToFree(p.Member.Key)
		}
	}
	return m.edit(func(d *Draft) error {
		switch {
		case !d.hasIndex(place):
			return api.ErrChanged
		case d.Places[place].IsFiller():
			d.Places = slices.Delete(d.Places, place, place+1)
		case d.Places[place].Member.Key == m.known.me:
			return api.ErrBadTarget
		default:
			d.ban(d.Places[place].Member.Key)
		}
		return nil
	})
}

// askToFree takes away an absent device's place, or asks the keeper to. A person who hears
// nobody knows better than their device that the others have gone, and becomes the keeper.
func (m *Member) askToFree(k protocol.Key) error {
	s := m.known.state
	switch {
	case m.keeperIsPeer():
		m.ready.Effects.Send(s.Keeper, frame.New(frame.FreePlace, k))
		return nil
	case m.known.here.Alone && s.Keeper != m.known.me:
		d := s.Copy()
		d.passTo(m.known.me)
		d.release(k)
		return m.publish(d)
	}
	return m.free(k)
}

// HearFreePlace takes a member's request to free a place. It counts only if the keeper
// misses that device too, and bans nobody.
func (m *Member) HearFreePlace(k protocol.Key) { _ = m.free(k) }

func (m *Member) free(k protocol.Key) error {
	return m.edit(func(d *Draft) error {
		if d.PlaceOf(k) < 0 || !m.Absent(k) {
			return api.ErrChanged
		}
		d.release(k)
		return nil
	})
}

// Readmit forgets whom the keeper has removed.
func (m *Member) Readmit() error {
	return m.edit(func(d *Draft) error {
		d.Removed = nil
		return nil
	})
}

// An Arrangement asks the keeper to move a member to another place.
type Arrangement struct {
	_        struct{}      `cbor:",toarray"`
	Seating  protocol.Hash // that the asker saw
	From, To int
}

// Arrange moves a member to another place, or asks the keeper to.
func (m *Member) Arrange(from, to int) error {
	if !m.Consent.seatedInLobby() {
		return api.ErrNotNow
	}
	s := m.known.state
	a := Arrangement{Seating: s.Seating(), From: from, To: to}
	if m.keeperIsPeer() {
		m.ready.Effects.Send(s.Keeper, frame.New(frame.Arrange, a))
		return nil
	}
	return m.rearrange(a)
}

// HearArrangement takes a member's request. The asker sees the result in the state.
func (m *Member) HearArrangement(a Arrangement) { _ = m.rearrange(a) }

func (m *Member) rearrange(a Arrangement) error {
	return m.edit(func(d *Draft) error {
		if a.Seating != d.Seating() || !d.hasIndex(a.From) || !d.hasIndex(a.To) {
			return api.ErrChanged
		}
		moved := d.Places[a.From]
		d.Places = slices.Delete(d.Places, a.From, a.From+1)
		d.Places = slices.Insert(d.Places, a.To, moved)
		return nil
	})
}
