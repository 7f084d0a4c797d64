package screen

import (
	"context"

	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/words"
)

const (
	doSwitchTable Verb = "switch-table"
	doStayAtTable Verb = "stay-at-table"
)

// undecided reports whether the person has scanned one table while their browser holds a
// game of another, and has yet to say which they want.
func (s *state) undecided() bool {
	other := s.snapshot.Elsewhere
	return s.snapshot.Table != nil && other != nil && other.Scanned && other.ID != s.door.declined
}

func (f *frame) switching() Action {
	return Action{Verb: doSwitchTable, Table: f.snapshot.Elsewhere.ID}
}

// whichTable fills in the Home of someone who is undecided.
func (f *frame) whichTable(h *Home) {
	var names []string
	if g := f.snapshot.Table.Game; g != nil {
		names = g.Names
	}
	const mostNamed = 8
	players := f.Say("app.practice.players", words.Count(len(names)))
	if len(names) <= mostNamed {
		players = f.List(names)
	}
	h.Waiting = announce(f.Say("app.elsewhere.holds"), only(names != nil, players), f.Say("app.elsewhere.cost"))
	h.Buttons = [][]Button{
		{primary(f.Say("app.elsewhere.scanned"), f.switching())},
		{secondary(f.Say("app.elsewhere.stay"), Action{Verb: doStayAtTable, Table: f.snapshot.Elsewhere.ID})},
	}
}

// movedOn says that the device which served this page is at another table now.
func (f *frame) movedOn() []Notice {
	if f.snapshot.Elsewhere == nil {
		return nil
	}
	g := gameOf(f.snapshot)
	cost := only(g != nil && !over(g), f.Say("app.elsewhere.cost"))
	return []Notice{{f.Say("app.elsewhere.moved"), cost, new(secondary(f.Say("app.elsewhere.switch"), f.switching()))}}
}

func (m *Model) switchTable(id api.TableID) {
	t, other := m.snapshot.Table, m.snapshot.Elsewhere
	switch {
	case t == nil || other == nil || other.ID != id:
	case other.Version != protocol.WireVersion: // found out before the seat is given up
		m.complain(&api.VersionError{Theirs: other.Version})
	default:
		m.join(t.Watching, func(ctx context.Context, d api.Device, v api.Joiner) error { return moveTo(ctx, d, id, v) })
	}
}

func moveTo(ctx context.Context, d api.Device, id api.TableID, v api.Joiner) error {
	if t := d.Snapshot().Table; t != nil && t.ID == id {
		return nil // the second of two taps
	}
	if err := d.Do(ctx, api.Leave{}); err != nil {
		return err
	}
	if err := d.Do(ctx, api.Browse{On: true}); err != nil {
		return err
	}
	if err := sitAt(ctx, d, v, func(l api.Listing) bool { return l.ID == id }); err != nil {
		return err
	}
	return d.Do(ctx, api.Browse{On: false})
}
