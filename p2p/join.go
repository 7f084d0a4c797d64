package p2p

import (
	"cmp"
	"context"
	"errors"

	"lupus/p2p/api"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/nearby"
	"lupus/protocol"
)

// host opens a table, with this device as its keeper unless it takes no seat.
func (d *Device) host(o api.Opening) (err error) {
	o.Watch = o.NoSeat
	offline := o.Practice || o.OnePhone
	if o.NoSeat && (offline || o.Bots > 0) {
		return errors.New("a table for others has no bots, and is not for this device alone")
	}
	if o.OnePhone && o.Settings.GhostsSee {
		return api.ErrGhostsAlone
	}
	o.Joiner, err = o.Clean()
	if err != nil {
		return err
	}
	if !offline {
		if _, err := d.network.open(); err != nil {
			return err
		}
	}
	return d.onNode(func(n *node) error {
		switch {
		case n.session != nil:
			return api.ErrAtTable
		case !offline && len(n.addrs) == 0:
			return api.ErrNoNetwork
		}
		return n.host(o)
	})
}

// join sits down at a table from [api.Snapshot.Nearby]. It returns once the device
// is seated in the lobby, or watching. If a game is under way, the joiner
// watches it and is seated in the next.
func (d *Device) join(ctx context.Context, id api.TableID, v api.Joiner) error {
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

// joinCode is [Device.join] for the table of the device that shows a code. A
// device that is at that table already, but has lost the others, finds them again.
func (d *Device) joinCode(ctx context.Context, code string, v api.Joiner) error {
	if err := lan.CheckCode(code); err != nil {
		return causedError{err, api.ErrBadCode}
	}
	contact, err := d.dial(ctx, code)
	if err != nil {
		return err
	}
	id, err := d.askForTable(ctx, contact.ID)
	if err != nil {
		return err
	}
	if t := d.Snapshot().Table; t != nil && t.ID == id {
		return nil
	}
	return d.sitDown(ctx, v, func(n *node, v api.Joiner) error {
		n.join(id, v, []lan.Peer{contact})
		return nil
	})
}

// askForTable returns the table at which a connected device is.
func (d *Device) askForTable(ctx context.Context, device lan.ID) (api.TableID, error) {
	err := d.onNode(func(n *node) error {
		n.finder.Ask(n.now(), device)
		return nil
	})
	if err != nil {
		return api.TableID{}, err
	}
	answers := make(chan nearby.Answer, 1)
	err = d.await(ctx, joinTimeout, func(n *node) (bool, error) {
		a, answered := n.finder.TakeAnswer(device)
		if answered {
			answers <- a
		} else {
			n.finder.Ask(n.now(), device) // again, if that is due
		}
		return answered, nil
	})
	if err != nil {
		return api.TableID{}, err
	}
	a := <-answers
	if a.Version != protocol.WireVersion {
		return api.TableID{}, &api.VersionError{Theirs: a.Version}
	}
	return a.Listing.Table, nil
}

// sitDown starts to join a table, and waits to learn whether it has room.
func (d *Device) sitDown(ctx context.Context, v api.Joiner, start func(*node, api.Joiner) error) error {
	v, err := v.Clean()
	if err != nil {
		return err
	}
	err = d.onNode(func(n *node) error {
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
		_ = d.onNode(func(n *node) error { // the first error is the one to tell
			n.log.Warn("could not join", "cause", err)
			return n.do(api.Leave{})
		})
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
