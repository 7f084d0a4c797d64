package p2p

import (
	"cmp"
	"context"
	"errors"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/lan"
	"lupus/protocol"
)

const (
	joinTimeout = 10 * time.Second // for a device to answer
	sitTimeout  = 30 * time.Second // for its table to, which may be a room of slow phones
)

// Browse starts or stops looking for the tables of [Snapshot.Nearby].
func (d *Device) Browse(on bool) error {
	if on {
		if _, err := d.network.open(); err != nil {
			return err
		}
	}
	return d.do(func(n *node) error {
		n.browsing = on
		return nil
	})
}

// Wake listens, advertises and dials afresh. Call it when the app returns to
// the foreground, since a phone may have closed every socket meanwhile.
func (d *Device) Wake() {
	d.toNode.post(func(n *node) { n.roster.Woke() })
	d.network.with(transport.Refresh)
}

// Host opens a table, with this device as its keeper unless it takes no seat.
func (d *Device) Host(o api.Opening) (err error) {
	o.Watch = o.NoSeat
	if o.NoSeat && (o.Practice || o.Bots > 0) {
		return errors.New("a table for others has no bots, and is no practice")
	}
	o.Joiner, err = o.Clean()
	if err != nil {
		return err
	}
	if !o.Practice {
		if _, err := d.network.open(); err != nil {
			return err
		}
	}
	return d.do(func(n *node) error {
		switch {
		case n.session != nil:
			return api.ErrAtTable
		case !o.Practice && len(n.addrs) == 0:
			return api.ErrNoNetwork
		}
		return n.host(o)
	})
}

// Join sits down at a table from [Snapshot.Nearby]. It returns once the device
// is seated in the lobby, or watching. If a game is under way, the joiner
// watches it and is seated in the next.
func (d *Device) Join(ctx context.Context, id api.TableID, v api.Joiner) error {
	return d.sitDown(ctx, v, func(n *node, v api.Joiner) error {
		contacts, err := contactsAmong(n.finder.Sightings(id))
		if err != nil {
			return err
		}
		n.join(id, v, contacts)
		return nil
	})
}

// contactsAmong returns the advertisers to join through. Anyone can forge an advert, so one
// of another version matters only if there is no other.
func contactsAmong(sightings []lan.Sighting) (contacts []lan.Peer, err error) {
	err = api.ErrNoAnswer
	for _, s := range sightings {
		if s.Advert.Version != protocol.WireVersion {
			err = &api.VersionError{Theirs: s.Advert.Version}
		} else if len(contacts) < lan.UsualAdvertisers {
			contacts = append(contacts, s.Peer)
		}
	}
	if contacts == nil {
		return nil, err
	}
	return contacts, nil
}

// JoinCode is [Device.Join] for the table of the device that shows a code. A
// device that is at that table already, but has lost the others, finds them again.
func (d *Device) JoinCode(ctx context.Context, code string, v api.Joiner) error {
	if err := lan.CheckCode(code); err != nil {
		return causedError{err, api.ErrBadCode}
	}
	contact, err := d.dial(ctx, code)
	if err != nil {
		return err
	}
	var id api.TableID
	err = d.await(ctx, joinTimeout, func(n *node) (bool, error) {
		n.finder.Ask(n.now(), contact.ID)
		a, answered := n.finder.TakeAnswer(contact.ID)
		id = a.Listing.Table
		if answered && a.Version != protocol.WireVersion {
			return true, &api.VersionError{Theirs: a.Version}
		}
		return answered, nil
	})
	if t := d.Snapshot().Table; err != nil || t != nil && t.ID == id {
		return err
	}
	return d.sitDown(ctx, v, func(n *node, v api.Joiner) error {
		n.join(id, v, []lan.Peer{contact})
		return nil
	})
}

// sitDown starts to join a table, and waits to learn whether it has room.
func (d *Device) sitDown(ctx context.Context, v api.Joiner, start func(*node, api.Joiner) error) error {
	v, err := v.Clean()
	if err != nil {
		return err
	}
	err = d.do(func(n *node) error {
		if n.session != nil {
			return api.ErrAtTable
		}
		return start(n, v)
	})
	if err != nil {
		return err
	}
	err = d.await(ctx, sitTimeout, (*node).joined)
	if err != nil {
		_ = d.Leave() // the first error is the one to tell
	}
	return err
}

// joined reports whether an attempt to join is over, and how it went.
func (n *node) joined() (bool, error) {
	if n.session == nil {
		return true, cmp.Or(n.trouble, api.ErrNoAnswer)
	}
	state := n.session.lobby.State()
	switch {
	case state == nil:
		return false, nil
	case n.session.joiner.Watch || state.PlaceOf(n.key) >= 0:
		return true, nil
	}
	if l := state.Listing(); l.Seated == l.Capacity {
		return true, api.ErrTableFull
	}
	// With no keeper to seat it, the device waits in the lobby, whose screen says why.
	return state.Started() || n.session.lobby.Absent(state.Keeper), nil
}

// await polls the node until something is done, or the time is up.
func (d *Device) await(ctx context.Context, limit time.Duration, poll func(*node) (done bool, err error)) error {
	const pollEvery = 20 * time.Millisecond
	timeout := time.After(limit)
	for {
		done := false
		err := d.do(func(n *node) (err error) {
			done, err = poll(n)
			return err
		})
		if err != nil || done {
			return err
		}
		select {
		case <-time.After(pollEvery):
		case <-timeout:
			return api.ErrNoAnswer
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// Leave gives up the device's place at its table, revealing nothing, and clears [Snapshot.Trouble].
func (d *Device) Leave() error {
	return d.do(func(n *node) error {
		n.leave(nil)
		return n.trouble
	})
}
