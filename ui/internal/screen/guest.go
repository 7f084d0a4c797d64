package screen

import (
	"context"
	"slices"
	"time"

	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/words"
)

// NewGuest is [New] for a device in a browser. That came by way of one table,
// which is the only one nearby, and it cannot start another.
func NewGuest(front Frontend, store Store, open func() (api.Device, error)) *Model {
	m := New(front, store, open)
	m.guest, m.catalog = true, words.NewInBrowser(m.settings.Language)
	return m
}

// guestPatience is how long a browser's table may take to answer. A slow phone that has
// just loaded the engine needs several seconds, and a first dial that fails, eight more.
const guestPatience = 20 * time.Second

// guestHome fills in the Home of a guest, for whom a name and Enter take a seat.
func (f *frame) guestHome(h *Home) {
	finder := f.finder()
	finder.Name.Submit, finder.TablesLabel, finder.Help = doSit.action(), f.Say("guest.table"), nil
	for i := range finder.Tables {
		if l := &finder.Tables[i]; l.Watch != nil {
			l.Join.Verb, l.Join.Action = "", Action{} // the gold button does it
		} else {
			l.Join.Detail = f.Error(&api.VersionError{Theirs: f.snapshot.Nearby[i].Version})
		}
	}
	switch {
	case finder.Tables != nil:
	case f.before(f.door.since.Add(guestPatience)):
		finder.Searching = announce(f.Say("guest.looking"))
	default:
		finder.Searching = announce(f.Say("guest.gone"), f.Error(api.ErrNoNetwork))
	}
	if f.snapshot.ScanClosed {
		h.Notices = []Notice{{Text: f.Say("app.elsewhere.closed"), Advice: only(finder.Tables != nil, f.Say("app.elsewhere.present"))}}
	}
	h.Finder, h.Advice = finder, f.Say("guest.kept")
	h.Buttons = [][]Button{
		{primary(f.Say("guest.sit"), doSit.action())},
		{link(f.Say("learn.title"), openLearn.action()), link(f.Say("app.home.practise"), openPractice.action())},
	}
}

// sit joins a guest's table, which is the only one nearby.
func sit(ctx context.Context, d api.Device, v api.Joiner) error {
	return sitAt(ctx, d, v, func(api.Listing) bool { return true })
}

// sitAt joins a table nearby. A name can be typed faster than that is heard from, so it waits.
func sitAt(ctx context.Context, d api.Device, v api.Joiner, wanted func(api.Listing) bool) error {
	patience := time.After(guestPatience)
	for {
		nearby := d.Snapshot().Nearby
		switch i := slices.IndexFunc(nearby, wanted); {
		case i < 0:
		case nearby[i].Version != protocol.WireVersion:
			return &api.VersionError{Theirs: nearby[i].Version}
		default:
			return d.Do(ctx, api.Join{Table: nearby[i].ID, Joiner: v})
		}
		select {
		case <-d.Changed():
		case <-patience:
			return api.ErrNoAnswer
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
