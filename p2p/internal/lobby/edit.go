package lobby

import (
	"crypto/ed25519"
	"crypto/rand"
	"fmt"
	"slices"

	"lupus/game/bot"
	"lupus/p2p/api"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// Host opens a table, with this device as its keeper and so many bots beside it.
// A guest who only watches is its opener.
func Host(signer ed25519.PrivateKey, g Joiner, chosen api.Settings, bots int) (*Member, error) {
	settings := Settings{Settings: chosen}
	if err := settings.check(); err != nil {
		return nil, err
	}
	rand.Read(g.Table[:])
	m := Join(signer, g, nil, Memory{})
	d := Draft{Format: protocol.NewestFormat, Table: g.Table, Game: 1, Keeper: m.key, Settings: settings}
	rand.Read(d.Nonce[:])
	if g.Watch {
		d.Opener = m.key
	} else {
		d.Places = []Place{{Member: protocol.Member{Key: m.key, Name: g.Name, Bot: g.Bot}, Nonce: m.memory.Nonce}}
	}
	for range bots {
		if err := d.addBot(); err != nil {
			return nil, fmt.Errorf("%w: it has room for %d bots", err, settings.capacity()-1)
		}
	}
	return m, m.publish(d)
}

// publish signs the next edit of the state. If that changes the charter, everyone
// has to sign it again.
func (m *Member) publish(d Draft) error {
	d.Edit++
	if charter, _ := d.charter(); m.state == nil || charter.Hash() != m.state.Name {
		for i := range d.Places {
			d.Places[i].Signature = nil
		}
	}
	s, err := Parse(d.Sign(m.signer))
	if err == nil {
		m.adopt(s)
		m.offering = effect.Throttle{}
	}
	return err
}

// edit makes a change that only the keeper of an open lobby may.
func (m *Member) edit(change func(*Draft) error) error {
	switch {
	case m.state == nil || m.state.Started():
		return api.ErrNotNow
	case m.state.Keeper != m.key || m.state.PlaceOf(m.key) < 0:
		return api.ErrNotKeeper
	}
	d := m.state.Copy()
	if err := change(&d); err != nil {
		return err
	}
	return m.publish(d)
}

// Configure replaces the settings.
func (m *Member) Configure(chosen api.Settings) error {
	return m.edit(func(d *Draft) error {
		settings := Settings{Settings: chosen, Fewest: d.Settings.Fewest}
		if err := settings.check(); err != nil {
			return err
		}
		if settings.capacity() < len(d.Places) {
			return fmt.Errorf("%w: %d are seated already", api.ErrTableFull, len(d.Places))
		}
		d.Settings = settings
		return nil
	})
}

// AddBot fills a seat with a bot on the keeper's device.
func (m *Member) AddBot() error { return m.edit((*Draft).addBot) }

func (d *Draft) addBot() error {
	if d.FreeSeats() == 0 {
		return api.ErrTableFull
	}
	for i := 0; ; i++ {
		name := bot.Name(i)
		if d.freeName(name, -1) == name {
			d.Places = append(d.Places, Place{Member: protocol.Member{Key: d.Keeper, Name: name, Bot: true}, Filler: true})
			return nil
		}
	}
}

// Remove frees an absent device's place, which any member may. The keeper may also take
// away a bot, or a device that is here and its bots. That device cannot come back.
func (m *Member) Remove(place int) error {
	if m.IsOpen() && m.state.PlaceOf(m.key) >= 0 && 0 <= place && place < len(m.state.Places) {
		if p := m.state.Places[place]; !p.Filler && m.Absent(p.Member.Key) {
			return m.free(p.Member.Key)
		}
	}
	return m.edit(func(d *Draft) error {
		switch {
		case place < 0 || place >= len(d.Places):
			return api.ErrChanged
		case d.Places[place].Filler:
			d.Places = slices.Delete(d.Places, place, place+1)
		case d.Places[place].Member.Key == m.key:
			return api.ErrBadTarget
		default:
			k := d.Places[place].Member.Key
			d.unseat(k)
			d.Removed = append(d.Removed[max(len(d.Removed)+1-maxRemoved, 0):], k)
		}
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

// unseat takes away a device's places.
func (d *Draft) unseat(k protocol.Key) {
	d.Places = slices.DeleteFunc(d.Places, func(p Place) bool { return p.Member.Key == k })
}

// An Arrangement asks the keeper to move a member to another place in the ring.
type Arrangement struct {
	_        struct{}      `cbor:",toarray"`
	Seating  protocol.Hash // that the asker saw
	From, To int
}

// Seating names who sits where.
func (d *Draft) Seating() protocol.Hash { return protocol.Digest("seating", wire.Encode(d.members())) }

// Arrange moves a member to another place, or asks the keeper to.
func (m *Member) Arrange(from, to int) error {
	if !m.IsOpen() || m.state.PlaceOf(m.key) < 0 {
		return api.ErrNotNow
	}
	a := Arrangement{Seating: m.state.Seating(), From: from, To: to}
	if m.attendance.StatusOf(m.state.Keeper) != nil {
		m.effects.Send(m.state.Keeper, frame.New(frame.Arrange, a))
		return nil
	}
	return m.rearrange(a)
}

// HearArrangement takes a member's request. The asker sees the result in the state.
func (m *Member) HearArrangement(a Arrangement) { _ = m.rearrange(a) }

func (m *Member) rearrange(a Arrangement) error {
	return m.edit(func(d *Draft) error {
		if a.Seating != d.Seating() || min(a.From, a.To) < 0 || max(a.From, a.To) >= len(d.Places) {
			return api.ErrChanged
		}
		moved := d.Places[a.From]
		d.Places = slices.Insert(slices.Delete(d.Places, a.From, a.From+1), a.To, moved)
		return nil
	})
}
