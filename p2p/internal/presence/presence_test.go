package presence

import (
	"slices"
	"testing"
	"time"

	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

func TestAttendanceTellsTheSilentFromThoseWhoLeft(t *testing.T) {
	me, here, silent, left := protocol.Key{1}, protocol.Key{2}, protocol.Key{3}, protocol.Key{4}
	members, table, start := []protocol.Key{me, here, silent, left}, [16]byte{1}, time.Unix(1000, 0)
	r := NewRoster(me)
	r.Sit(time.Time{}, table, nil, nil)
	for _, k := range members[1:] {
		r.Connected(lan.Peer{ID: lan.ID(k)})
		r.Hear(start, k, status.Status{Table: table})
	}
	if c := r.TakeAttendance(start, members); len(c.Peers) != 3 || len(c.Missing) != 0 {
		t.Fatalf("at first the company is %+v", c)
	}

	now := start.Add(Silence)
	r.Hear(now, here, status.Status{Table: table})
	r.Hear(now, left, status.Status{})
	c := r.TakeAttendance(now, members)
	if !c.Present(here) || c.Present(silent) || c.Gone(silent, time.Second) || !c.Gone(left, time.Hour) {
		t.Errorf("later the company is %+v", c)
	}
	r.TakeAttendance(now, members[:2])
	if !slices.Equal(r.FormerMembers(), []protocol.Key{silent}) {
		t.Errorf("once both have lost their places, it looks for %v", r.FormerMembers())
	}
}
