package presence

import (
	"slices"
	"testing"
	"time"

	"lupus/p2p/internal/frame"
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
		t.Fatalf("at first the attendance is %+v", c)
	}

	now := start.Add(Silence)
	r.Hear(now, here, status.Status{Table: table})
	r.Hear(now, left, status.Status{})
	c := r.TakeAttendance(now, members)
	if !c.Present(here) || c.Present(silent) || c.Gone(silent, time.Second) || !c.Gone(left, time.Hour) {
		t.Errorf("later the attendance is %+v", c)
	}
	r.TakeAttendance(now, members[:2])
	if !slices.Equal(r.FormerMembers(), []protocol.Key{silent}) {
		t.Errorf("once both have lost their places, it looks for %v", r.FormerMembers())
	}
}

func TestSilenceCountsAfterLongerForASlowDevice(t *testing.T) {
	f := gathered(t, 1, 2, 3)
	f.say(3, status.Status{Table: ourTable, Lag: status.LagOf(time.Second)})
	if a := f.after(Silence - time.Millisecond); !a.Present(key(2)) {
		t.Error("the quick one is missed too soon")
	}
	if a := f.after(time.Millisecond); a.Present(key(2)) || !a.Present(key(3)) {
		t.Errorf("after the usual silence: %+v", a)
	}
	if a := f.after(2 * time.Second); a.Present(key(3)) {
		t.Error("the slow one is never missed")
	}
}

func TestADeviceThatHearsNobodyIsAloneAndThenCountsAbsencesAfresh(t *testing.T) {
	f := gathered(t, 1, 2, 3)
	if a := f.after(aloneAfter - time.Millisecond); a.Alone {
		t.Error("it is alone too soon")
	}
	if a := f.after(time.Millisecond); !a.Alone || len(a.Missing) > 0 {
		t.Errorf("it blames the others first: %+v", a)
	}
	f.after(time.Minute)
	f.after(time.Minute)
	f.speak(2)
	if a := f.after(0); a.Alone || !a.Settling || !a.Expected(key(3)) || a.Gone(key(3), time.Second) {
		t.Errorf("on hearing one again: %+v", a)
	}
	if a := f.after(settleTime); a.Settling || !a.Gone(key(3), settleTime) {
		t.Errorf("once no more have answered: %+v", a)
	}
}

func TestADeviceWhoseCompanionsHaveAllLeftIsNotAlone(t *testing.T) {
	f := gathered(t, 1, 2)
	f.say(2, status.Status{})
	f.Disconnected(key(2))
	if a := f.after(time.Minute); a.Alone || !a.Left(key(2)) {
		t.Errorf("the attendance is %+v", a)
	}
}

func TestOneWhoKeepsComingAndGoingCannotHideWhoIsMissing(t *testing.T) {
	f := seated(t, 1, 2, 3, 4)
	came := f.now
	for f.after(time.Second).Settling && f.now.Sub(came) < time.Hour {
		f.speak(2, 3)
		f.after(0)
		f.Disconnected(key(3))
	}
	if took := f.now.Sub(came); took < longestSettle || took > longestSettle+2*time.Second {
		t.Errorf("it settles after %v", took)
	}
}

func TestANewMemberIsExpectedForAWhile(t *testing.T) {
	f := gathered(t, 1, 2)
	f.setMembers(1, 2, 3)
	if a := f.after(settleTime - time.Second); !a.Expected(key(3)) || a.Settling {
		t.Errorf("at first: %+v", a)
	}
	if a := f.after(time.Second); a.Expected(key(3)) {
		t.Errorf("later: %+v", a)
	}
}

func TestADeviceThatWakesBlamesNobodyAtFirst(t *testing.T) {
	f := gathered(t, 1, 2, 3)
	f.stall(time.Minute)
	if a := f.after(0); a.Alone || !a.Settling {
		t.Errorf("before it has read what has come: %+v", a)
	}
	if a := f.after(backlogTime); !a.Alone {
		t.Errorf("once nothing has: %+v", a)
	}
}

func TestLagIsTheSecondLongestRecentStall(t *testing.T) {
	f := seated(t, 1)
	for _, c := range []struct{ stall, lag time.Duration }{
		{3 * time.Second, 0},
		{leastStall - 1, 0},
		{time.Second, time.Second},
		{longestStall + 1, time.Second},
		{20 * time.Second, 3 * time.Second},
		{20 * time.Second, status.MaxLag},
		{stallsLast, 0},
	} {
		f.stall(c.stall)
		if f.Lag() != c.lag {
			t.Fatalf("after a stall of %v the lag is %v, want %v", c.stall, f.Lag(), c.lag)
		}
	}
}

func TestObserversAreLimitedAndOneAddressCannotTakeEveryPlace(t *testing.T) {
	f := seated(t, 1)
	admits := func(device, from, freeSeats int) bool {
		f.Connected(lan.Peer{ID: lan.ID(key(device)), From: addrsOf(from)[0].Addr()})
		f.speak(device)
		f.Admit(key(device), freeSeats)
		refusals := len(f.sentTo(device, frame.Crowded))
		return f.IsObserver(key(device)) && refusals == 0
	}
	for i := range MaxObservers {
		if !admits(10+i, 10, 0) {
			t.Fatalf("observer %d is refused", i)
		}
	}
	if admits(50, 10, 0) {
		t.Error("one too many is admitted")
	}
	if !admits(51, 51, 0) || len(f.after(0).Peers) != MaxObservers {
		t.Error("one from another address does not take a place of the first's")
	}
	if !admits(52, 10, 1) {
		t.Error("one who could be seated is refused")
	}
}

func TestWhoPlaysTheSound(t *testing.T) {
	f := gathered(t, 3, 1, 2)
	bid := func(device int, b status.Bid) { f.say(device, status.Status{Table: ourTable, Bid: b}) }
	expect := func(when string, want protocol.Key) {
		t.Helper()
		if got := f.Speaker(); got != want {
			t.Errorf("%s: device %d plays, want %d", when, got[0], want[0])
		}
	}
	expect("while nobody bids", protocol.Key{})
	bid(3, mostLanguages*perLanguage+browserBid)
	bid(2, mostLanguages*perLanguage+installedBid)
	expect("an app and a browser", key(2))
	f.Volunteer()
	expect("equal bids", key(1))
	bid(3, mostLanguages*perLanguage+openerBid)
	expect("the laptop that opened the table", key(3))
	bid(3, perLanguage+openerBid)
	expect("a laptop with no voice", key(1))
	f.say(2, status.Status{Table: ourTable, Loudest: status.Bidder{Key: key(9), Bid: 7 * perTakeover}})
	expect("a watcher that only a member hears", key(9))
	f.TakeOver()
	expect("taking over", key(1))
	f.Mute()
	expect("muted", key(9))
}
