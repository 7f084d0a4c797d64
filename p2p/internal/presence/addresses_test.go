package presence

import (
	"net/netip"
	"slices"
	"testing"
	"time"

	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/status"
)

// dials returns where the roster would have a device dialled.
func (f *fixture) dials(device int) []netip.AddrPort {
	for _, p := range f.Plan(f.now, Playing).Keep {
		if p.ID == lan.ID(key(device)) {
			return p.Addrs
		}
	}
	return nil
}

func TestABrowserIsToldOfMembersAndInstalledObservers(t *testing.T) {
	f := gathered(t, 1, 3)
	f.setMembers(1, 2, 3)
	f.Connected(lan.Peer{ID: lan.ID(key(2)), Browser: true})
	f.speak(2, 4)
	f.Admit(key(4), 0)
	told := func(after time.Duration) []Address {
		f.after(after)
		f.SendStatus(f.now, status.Status{Table: ourTable}, nil)
		frames := f.sentTo(2, frame.Addresses)
		if len(frames) == 0 {
			return nil
		}
		all, _ := frame.Body[[]Address](frames[0])
		return all
	}
	want := []Address{{Key: key(3), Addrs: addrsOf(3)}, {Key: key(4), Addrs: addrsOf(4)}}
	first, soon, later := told(0), told(time.Second), told(remindEvery)
	if !slices.EqualFunc(first, want, Address.equal) || soon != nil || !slices.EqualFunc(later, want, Address.equal) {
		t.Errorf("it is told %v, then %v, then %v", first, soon, later)
	}
}

func TestAddressesThatDisagreeTakeTurnsUntilALinkProvesOne(t *testing.T) {
	f := gathered(t, 1, 2, 3)
	f.setMembers(1, 2, 3, 4)
	f.HearAddresses(key(2), []Address{{Key: key(4), Addrs: addrsOf(4)}})
	f.HearAddresses(key(3), []Address{{Key: key(4), Addrs: addrsOf(66)}})
	first := f.dials(4)
	f.after(dialTurn)
	tried := slices.Concat(first, f.dials(4))
	if !slices.Contains(tried, addrsOf(4)[0]) || !slices.Contains(tried, addrsOf(66)[0]) {
		t.Errorf("it tries %v", tried)
	}
	f.speak(4)
	f.HearAddresses(key(3), []Address{{Key: key(4), Addrs: addrsOf(66)}})
	for range 2 {
		f.after(dialTurn)
		if at := f.dials(4); !slices.Equal(at, addrsOf(4)) {
			t.Errorf("once linked, it dials %v", at)
		}
	}
}

func TestABrowserDialsAFewNewcomersAtATime(t *testing.T) {
	f := gathered(t, 1, 2)
	f.BeBrowser()
	var all []Address
	for i := range maxIntroduced + 5 {
		all = append(all, Address{Key: key(10 + i), Addrs: addrsOf(10 + i)})
	}
	tried := map[lan.ID]bool{}
	for range all {
		f.speak(2)
		f.HearAddresses(key(2), all)
		f.after(dialTurn)
		newcomers := f.Plan(f.now, Playing).Keep[1:]
		if len(newcomers) != maxObserverDials {
			t.Fatalf("it dials %d at once", len(newcomers))
		}
		for _, p := range newcomers {
			tried[p.ID] = true
		}
	}
	if len(tried) != maxIntroduced {
		t.Errorf("it has tried %d", len(tried))
	}
}

func TestHowHardATableLooksForThoseWhoAreMissing(t *testing.T) {
	f := gathered(t, 2, 3, 4, 5, 6, 7, 8, 1)
	expect := func(when string, need Need, want lan.BrowseRate) {
		t.Helper()
		if plan := f.Plan(f.now, need); plan.Rate != want || (plan.Advert != nil) != (want != lan.Off) {
			t.Errorf("%s: the rate is %v, and the advert %v", when, plan.Rate, plan.Advert)
		}
	}
	expect("with all here", Playing, lan.Off)
	f.Disconnected(key(8))
	f.after(0)
	expect("having just lost one", Playing, lan.Eager)
	f.now = f.now.Add(searchFor)
	expect("later", Playing, lan.Slow)
	expect("while that stalls the game", Stalled, lan.Eager)

	f.speak(2, 3, 4, 5, 6, 7)
	f.setMembers(2, 3, 4, 5, 6, 7, 1)
	expect("once it has lost its place, in a game", Playing, lan.Off)
	expect("in a lobby", Gathering, lan.Slow)
	if !slices.Equal(f.dials(8), addrsOf(8)) {
		t.Error("a former member is not dialled")
	}
	if keeper := gathered(t, 1, 2); keeper.Plan(f.now, Playing).Advert == nil {
		t.Error("the keeper does not advertise")
	}
}
