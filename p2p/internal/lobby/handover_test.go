package lobby

import (
	"testing"
	"time"

	"lupus/p2p/api"
	"lupus/protocol"
)

// names has a device say that it hands the lobby to an heir.
func (f *fixture) names(device, heir int) { f.peer(device).Status.Heir = new(key(heir)) }

// inherits returns a member that has just taken the lobby over from device 0. Nobody else knows yet.
func inherits(t *testing.T) *fixture {
	f := at(t, me, signed(usualLobby()))
	f.names(0, me)
	f.turn()
	if f.State().Keeper != key(me) {
		t.Fatal("the heir does not take over")
	}
	return f
}

func TestOnlyTheKeepersWordAboutThisStateHandsItOn(t *testing.T) {
	for name, c := range map[string]struct {
		says  func(f *fixture, heir int)
		takes bool
	}{
		"the keeper":     {func(f *fixture, heir int) { f.names(0, heir) }, true},
		"another member": {func(f *fixture, heir int) { f.names(1, heir) }, false},
		"the opener":     {func(f *fixture, heir int) { f.names(opener, heir) }, false},
		"the keeper, of an earlier state": {func(f *fixture, heir int) {
			f.names(0, heir)
			f.peer(0).Status.Lobby.Edit--
		}, false},
		"the keeper, of one who split the table": {func(f *fixture, heir int) {
			f.names(0, heir)
			f.last = &Game{Misdealt: true, Cheats: []protocol.Key{key(heir)}}
		}, false},
		"the keeper, of a stranger": {func(f *fixture, _ int) {
			f.comes(newcomer, f.State())
			f.names(0, newcomer)
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			heir := at(t, me, signed(withOpener(usualLobby())))
			c.says(heir, me)
			heir.turn()
			if took := heir.State().Keeper == key(me); took != c.takes {
				t.Errorf("the heir takes over: %v", took)
			}
			other := at(t, me, signed(withOpener(usualLobby())))
			c.says(other, 3)
			other.observe()
			if believed := other.chooser.mayKeep(key(3)) || other.chooser.mayKeep(key(newcomer)); believed != c.takes {
				t.Errorf("another member believes the heir: %v", believed)
			}
		})
	}
}

func TestWhoMayHandTheLobbyToWhom(t *testing.T) {
	d := usualLobby()
	d.Places[3].Member.Bot = true
	f := at(t, 0, signed(d))
	f.silentFor(time.Second, 4)
	f.observe()
	f.expect("to itself", f.HandOver(0), api.ErrBadTarget)
	f.expect("to a bot", f.HandOver(3), api.ErrBadTarget)
	f.expect("to one who is away", f.HandOver(4), api.ErrBadTarget)
	f.expect("to nobody", f.HandOver(5), api.ErrChanged)
	f.expect("as a member", at(t, me, signed(d)).HandOver(1), api.ErrNotKeeper)
}

func TestAKeeperMakesNoEditUntilItsHeirHasHadTime(t *testing.T) {
	f := at(t, 0, signed(usualLobby()))
	f.expect("handing over", f.HandOver(1), nil)
	f.expect("editing", f.AddBot(), api.ErrNotKeeper)
	f.comes(newcomer, nil)
	f.after(HandoverLasts - time.Second)
	f.expectSeated(0, 1, 2, 3, 4)
	f.after(time.Second)
	f.expectSeated(0, 1, 2, 3, 4, newcomer)
	if f.Heir() != nil {
		t.Error("it still names an heir")
	}
}

func TestAnHeirCannotBeSentBackToAnOldState(t *testing.T) {
	old := usualLobby()
	old.Edit--
	old.ban(key(me))
	inherits(t).expectChoice(3, signed(old), Outranked)
}

func TestAnHeirIsNotAloneWhileTheOthersHaveYetToHearOfIt(t *testing.T) {
	f := inherits(t)
	usurped := signed(f.nextEditBy(3))
	for range 3 * unopposedFor / time.Second {
		f.hear(3, usurped.Raw)
		f.after(time.Second)
	}
	if f.State().Keeper != key(me) {
		t.Error("a member has taken the lobby from it")
	}
}

func TestALobbyThatIsHandedBackStays(t *testing.T) {
	f := at(t, 0, signed(usualLobby()))
	f.expect("handing over", f.HandOver(1), nil)
	theirs := signed(f.nextEditBy(1))
	f.expectChoice(1, theirs, taken)
	f.comes(1, theirs)
	f.names(1, 0)
	f.turn()
	if f.State().Keeper != key(0) || f.Heir() != nil {
		t.Errorf("device %d keeps it, and the heir is %v", deviceOf(f.State().Keeper), f.Heir())
	}
}

func TestAStartIsNotHandedOn(t *testing.T) {
	start := started(usualLobby())
	f := at(t, me, start)
	f.names(0, 3)
	f.observe()
	anew := start.Copy()
	anew.passTo(key(3))
	f.expectChoice(3, signed(anew), SignedAnew)
}
