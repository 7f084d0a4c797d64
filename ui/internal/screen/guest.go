package screen

import (
	"context"
	"time"

	"lupus/p2p"
	"lupus/protocol"
	"lupus/ui/words"
)

// NewGuest is [New] for a device in a browser. That came by way of one table,
// which is the only one nearby, and it cannot start another.
func NewGuest(front Frontend, store Store, open func() (Device, error)) *Model {
	m := New(front, store, open)
	m.guest, m.catalog = true, words.NewInBrowser(m.settings.Language)
	return m
}

// guestHome fills in the Home of a guest, for whom a name and Enter take a seat.
func (f *frame) guestHome(h *Home) {
	finder := f.finder()
	finder.Name.Submit, finder.TablesLabel, finder.Help = doSit.action(), f.Say("guest.table"), nil
	for i := range finder.Tables {
		if l := &finder.Tables[i]; l.Watch != nil {
			l.Join.Verb, l.Join.Action = "", Action{} // the gold button does it
		} else {
			l.Join.Detail = f.Error(&p2p.VersionError{Theirs: f.snapshot.Nearby[i].Version})
		}
	}
	switch {
	case finder.Tables != nil:
	case f.before(f.door.since.Add(searchTime)):
		finder.Searching = announce(f.Say("guest.looking"))
	default:
		finder.Searching = announce(f.Say("guest.gone"), f.Error(p2p.ErrNoNetwork))
	}
	h.Finder, h.Advice = finder, f.Say("guest.kept")
	h.Buttons = [][]Button{
		{primary(f.Say("guest.sit"), doSit.action())},
		{link(f.Say("learn.title"), openLearn.action()), link(f.Say("app.home.practise"), openPractice.action())},
	}
}

// sit joins a guest's table. A name can be typed faster than that is heard from, so it waits.
func sit(ctx context.Context, d Device, v p2p.Visitor) error {
	patience := time.After(searchTime)
	for {
		switch nearby := d.Snapshot().Nearby; {
		case len(nearby) == 0:
		case nearby[0].Version != protocol.Version:
			return &p2p.VersionError{Theirs: nearby[0].Version}
		default:
			return d.Join(ctx, nearby[0].ID, v)
		}
		select {
		case <-d.Changed():
		case <-patience:
			return p2p.ErrNoAnswer
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
