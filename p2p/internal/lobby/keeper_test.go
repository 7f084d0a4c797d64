package lobby

import (
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

func keeping(t *testing.T) *fixture { return at(t, 0, signed(usualLobby())) }

func TestWhenTheNextMemberTakesOver(t *testing.T) {
	cutOff := func(f *fixture, d time.Duration) { f.silentFor(d, 0, 3, 4, 5, 6, opener) }
	vouch := func(f *fixture, devices ...int) {
		f.silentFor(KeeperSilence, 0)
		for _, i := range devices {
			f.peer(i).Status.ReachesKeeper = true
		}
	}
	for name, c := range map[string]struct {
		change    func(*fixture)
		takesOver bool
	}{
		"the keeper is here":           {func(*fixture) {}, false},
		"it has just gone":             {func(f *fixture) { f.silentFor(KeeperSilence-time.Second, 0) }, false},
		"it has been silent":           {func(f *fixture) { f.silentFor(KeeperSilence, 0) }, true},
		"it has left":                  {func(f *fixture) { f.leave(0) }, true},
		"it has split the table":       {func(f *fixture) { f.last = &Game{Cheats: []protocol.Key{key(0)}} }, true},
		"one other reaches it":         {func(f *fixture) { vouch(f, 3) }, true},
		"two others reach it":          {func(f *fixture) { vouch(f, 3, 4) }, false},
		"a small group is cut off":     {func(f *fixture) { cutOff(f, CutOffSilence-time.Second) }, false},
		"it has been cut off for long": {func(f *fixture) { cutOff(f, CutOffSilence) }, true},
		"it is with the opener": {func(f *fixture) {
			cutOff(f, KeeperSilence)
			f.comes(opener, f.State())
		}, true},
		"the device has only just woken": {func(f *fixture) {
			f.silentFor(KeeperSilence, 0)
			f.here.Settling = true
		}, false},
		"the device is alone": {func(f *fixture) {
			f.silentFor(time.Hour, 0, 2, 3, 4, 5, 6, opener)
			f.here.Alone = true
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			f := at(t, 1, signed(withOpener(lobbyOf(0, 1, 2, 3, 4, 5, 6))))
			before := f.State().Rank
			c.change(f)
			f.turn()
			if s := f.State(); (s.Keeper == key(1)) != c.takesOver || c.takesOver && s.Epoch <= before.Epoch {
				t.Errorf("device %d keeps the lobby, in epoch %d", deviceOf(s.Keeper), s.Epoch)
			}
		})
	}
}

func TestADeviceWhoseOnlyCompanionWasTheKeeperTakesOverUnlessItIsABrowser(t *testing.T) {
	for _, via := range []protocol.Key{{}, key(0)} {
		f := at(t, 1, signed(lobbyOf(0, 1)))
		f.Consent.ServedBy(via)
		f.silentFor(KeeperSilence, 0)
		f.here.Alone = true
		f.turn()
		if keeps := f.State().Keeper == key(1); keeps != (via == protocol.Key{}) {
			t.Errorf("served by %x, it keeps the lobby: %v", via[:2], keeps)
		}
	}
}

func TestAPersonWhoIsAloneTakesOverByFreeingAPlace(t *testing.T) {
	f := at(t, me, signed(usualLobby()))
	f.silentFor(time.Minute, 0, 1, 3, 4)
	f.here.Alone = true
	f.turn()
	f.expect("freeing", f.Remove(0), nil)
	f.expectSeated(1, 2, 3, 4)
	if f.State().Keeper != key(me) {
		t.Error("it does not keep the lobby")
	}
}

func TestTheOpenerKeepsTheLobbyOnlyWhileNobodyElseCan(t *testing.T) {
	f := at(t, opener, signed(Draft{Format: protocol.NewestFormat, Table: [16]byte{1}, Game: 1, Keeper: key(opener), Opener: key(opener)}))
	f.expect("the opener's bot", f.AddBot(), api.ErrNotKeeper)
	f.comes(0, nil)
	f.turn()
	f.expectSeated(0)

	first := at(t, 0, f.State())
	first.turn()
	f.comes(0, first.State())
	f.expectChoice(0, first.State(), taken)
	if f.State().Keeper != key(0) {
		t.Fatal("the first to sit does not keep the lobby")
	}

	f.silentFor(KeeperSilence, 0)
	f.turn()
	if f.State().Keeper != key(0) {
		t.Fatal("the opener takes over though nobody wants a seat")
	}
	f.comes(1, nil)
	f.turn()
	f.expectSeated(0, 1)

	d := f.State().Copy()
	d.Removed = []protocol.Key{key(opener)}
	if d.Bans(key(opener)) {
		t.Error("a state can remove the opener")
	}
}

func TestWhenAPlaceIsFreedByItself(t *testing.T) {
	withBotDevice := usualLobby()
	withBotDevice.Places[4].Member.Bot = true
	for name, c := range map[string]struct {
		change func(*fixture)
		seated []int
	}{
		"a member leaves":       {func(f *fixture) { f.leave(3) }, []int{0, 1, 2, 4}},
		"a short silence":       {func(f *fixture) { f.silentFor(BotSilence-time.Second, 3, 4) }, []int{0, 1, 2, 3, 4}},
		"too long for a bot":    {func(f *fixture) { f.silentFor(PersonSilence-time.Second, 3, 4) }, []int{0, 1, 2, 3}},
		"too long for a person": {func(f *fixture) { f.silentFor(PersonSilence, 3) }, []int{0, 1, 2, 4}},
		"the keeper hears nobody": {func(f *fixture) {
			f.silentFor(time.Hour, 1, 2, 3, 4)
			f.here.Alone = true
		}, []int{0, 1, 2, 3, 4}},
	} {
		t.Run(name, func(t *testing.T) {
			f := at(t, 0, signed(withBotDevice))
			c.change(f)
			f.turn()
			f.expectSeated(c.seated...)
		})
	}
}

func TestAnyMemberMayFreeThePlaceOfOneWhomTheKeeperMissesToo(t *testing.T) {
	asker := at(t, me, signed(usualLobby()))
	asker.expect("removing one who is here", asker.Remove(3), api.ErrNotKeeper)
	asker.silentFor(time.Second, 3)
	asker.turn()
	asker.expect("freeing", asker.Remove(3), nil)
	if to := asker.sent(frame.FreePlace); !slices.Equal(to, []int{0}) {
		t.Fatalf("it asks %v", to)
	}

	f := keeping(t)
	f.HearFreePlace(key(3))
	f.expectSeated(0, 1, 2, 3, 4)
	f.peer(3).Status.PlaceRequest = nil // it is still in the last game
	f.turn()
	if f.Absent(key(3)) {
		t.Fatal("it is given no time to reach the ending")
	}
	f.after(busyAfter)
	f.HearFreePlace(key(3))
	f.expectSeated(0, 1, 2, 4)
}

func TestAFreedPlaceLeavesItsBotsAndIsGivenBack(t *testing.T) {
	d := lobbyOf(1, 0, 2)
	if err := d.addBot(); err != nil {
		t.Fatal(err)
	}
	d.passTo(key(0))
	d.Places = []Place{d.Places[1], d.Places[0], d.Places[2], d.Places[3]}
	f := at(t, 0, signed(d))
	f.expectSeated(0, 1, 2, 1)
	f.leave(1)
	f.turn()
	f.expectSeated(0, 2, 0)
	f.comes(1, nil)
	f.comes(newcomer, nil)
	f.turn()
	f.expectSeated(0, 1, 2, 0, newcomer)
}

func TestWhomTheKeeperSeats(t *testing.T) {
	f := keeping(t)
	f.comes(5, nil).Status.PlaceRequest.Name = nameOf(1)
	f.comes(6, nil).Status.PlaceRequest.Name = " "
	f.comes(7, nil).Status.PlaceRequest = nil
	f.turn()
	f.expectSeated(0, 1, 2, 3, 4, 5)
	numbered := f.State().Places[5].Member.Name
	if numbered == nameOf(1) {
		t.Fatal("two have one name")
	}
	f.leave(1)
	f.turn()
	if name := f.State().NameOf(key(5)); name != numbered {
		t.Errorf("%q has become %q", numbered, name)
	}

	f.expect("removing", f.Remove(4), nil)
	f.turn()
	f.expectSeated(0, 2, 3, 4)
	f.expect("readmitting", f.Readmit(), nil)
	f.expect("five seats", f.Configure(api.Settings{Players: 5}), nil)
	f.comes(8, nil)
	f.turn()
	f.expectSeated(0, 2, 3, 4, 5)
	f.expect("a bot too many", f.AddBot(), api.ErrTableFull)
	f.expect("removing itself", f.Remove(0), api.ErrBadTarget)
}

func TestAnyMemberMayChangeTheSeatingThatItSaw(t *testing.T) {
	asker := at(t, me, signed(usualLobby()))
	asker.expect("arranging", asker.Arrange(4, 1), nil)
	a, _ := frame.Body[Arrangement](asker.Ready().Effects.Outgoing[0].Frame)
	f := keeping(t)
	for range 2 {
		f.HearArrangement(a)
		f.expectSeated(0, 4, 1, 2, 3)
	}
	f.expect("a place that is not there", f.Arrange(0, 5), api.ErrChanged)
}

// signs has devices offer the keeper their signatures of its charter.
func (f *fixture) signs(devices ...int) {
	for _, i := range devices {
		f.comes(i, f.State()).Status.PlaceRequest.Signature = new(protocol.Sign(signers[i], f.State().Name))
	}
}

func TestTheDealStartsOnceAllWhoAreSeatedSignTheSameCharter(t *testing.T) {
	f := keeping(t)
	accept := func() { f.expect("accepting", f.Consent.Accept(f.State().Offer), nil) }
	expectSigned := func(when string, want int) {
		t.Helper()
		f.turn()
		if got := len(f.State().Signatures()); got != want || f.State().Started() != (want == 5) {
			t.Fatalf("%s: %d signatures, started: %v", when, got, f.State().Started())
		}
	}
	accept()
	f.signs(1, 2, 3)
	expectSigned("at first", 4)
	f.expect("a rehearsal", f.Rehearse(f.here.Now), nil)
	expectSigned("after a rehearsal", 4)
	f.silentFor(0, 3)
	expectSigned("once one has dropped out", 3)
	f.expect("other rules", f.Configure(api.Settings{Pace: api.Brisk}), nil)
	expectSigned("under other rules", 0)
	accept()
	f.signs(1, 2, 3, 4)
	expectSigned("in the end", 5)
	f.expect("a change after the deal", f.AddBot(), api.ErrNotNow)
}

func TestARehearsalIsCalledForAFewSeconds(t *testing.T) {
	f := keeping(t)
	f.expect("the call", f.Rehearse(f.here.Now), nil)
	member := at(t, me, f.State())
	member.expect("a member's call", member.Rehearse(f.here.Now), api.ErrNotKeeper)
	member.peer(0).Status.Rehearsal = f.Rehearsal()
	if member.Rehearsal() != 1 {
		t.Error("a member does not hear of it")
	}
	f.after(InvitationLasts)
	if f.Rehearsal() != 0 {
		t.Error("it does not end")
	}
}

func TestTheNextLobbyOpensOnceTheGameIsOver(t *testing.T) {
	f := at(t, 0, started(usualLobby()))
	g := f.follows(f.State())
	g.Away = game.SeatsOf(1, 3)
	f.silentFor(time.Minute, 3)
	f.comes(newcomer, f.State())
	f.turn()
	g.Playing, g.Behind = false, true
	f.turn()
	if !f.State().Started() {
		t.Fatal("it opens too soon")
	}
	g.Behind = false
	f.turn()
	f.expectSeated(0, 1, 2, 4, newcomer)
	if s := f.State(); s.Game != 2 || s.Started() {
		t.Errorf("the state is %+v", s.Rank)
	}
}

func TestTheFirstToGiveUpOpensALobbyThatARealEndingOutranks(t *testing.T) {
	start := started(usualLobby())
	f := at(t, 3, start)
	f.ended(start).GivenUp = true
	f.peer(4).Status.Lobby.Game++ // and never sends that
	f.turn()
	if !f.State().Started() {
		t.Fatal("it does not wait for the lobby that another has")
	}
	f.after(KeeperSilence)
	keeper := at(t, 0, start)
	keeper.ended(start)
	keeper.turn()
	if s := f.State(); s.Keeper != key(3) || s.Game != 2 || !s.Rank.Below(keeper.State().Rank) {
		t.Errorf("it has %+v, and the keeper %+v", s.Rank, keeper.State().Rank)
	}
}

func TestTheKeeperWritesDownTheHighestCountOfRedeals(t *testing.T) {
	start := started(usualLobby())
	f := at(t, 0, start)
	f.ended(start).Redeals = 1
	f.peer(4).Status.PlaceRequest.Redeals = 9
	f.peer(4).Status.Game = &status.Standing{Charter: start.Name, GaveUp: true} // it has yet to see the ending
	for _, c := range []struct{ asked, want int }{{0, 1}, {3, 3}, {2, 3}, {maxRedeals + 1, maxRedeals}} {
		f.peer(1).Status.PlaceRequest.Redeals = c.asked
		f.turn()
		if got := f.State().Redeals; got != c.want {
			t.Errorf("asked for %d, it writes %d", c.asked, got)
		}
	}
}

func TestAStateGoesToThoseWhoLackItAndNotTooOften(t *testing.T) {
	f := keeping(t)
	f.expect("a bot", f.AddBot(), nil)
	f.comes(1, f.State())
	for _, c := range []struct {
		after time.Duration
		to    []int
	}{{0, []int{2, 3, 4}}, {time.Second, nil}, {time.Second, []int{2, 3, 4}}} {
		f.after(c.after)
		if to := f.sent(frame.LobbyState); !slices.Equal(to, c.to) {
			t.Errorf("it goes to %v, want %v", to, c.to)
		}
	}
}
