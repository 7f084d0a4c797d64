package p2p

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// A table that has lost people can end its game, and play again.

func (p *phone) table() *api.Table { return p.node.snapshot().Table }

func (p *phone) wait() api.Reason { return p.table().Wait.Reason }

func (p *phone) giveUp() error { return p.send(api.GiveUp{}) }

// deserted returns a game of four browsers, of which one has left and one has closed its tab.
func deserted(t *testing.T) (y *party, laptop *phone, rest []*phone) {
	y, guests := fourBrowsers(t)
	guests[0].leave()
	y.run(time.Second)
	guests[1].closeTab()
	y.awaitAll(15*time.Second, "that too few are left", func(p *phone) bool { return p.wait() == api.TooFew })
	return y, y.phones[0], guests[2:]
}

func TestThoseWhoRemainGiveUpAndPlayAgain(t *testing.T) {
	y, laptop, rest := deserted(t)
	y.tap = func(from, _ *phone, data []byte) bool {
		if is(frame.Reveals, data) {
			t.Errorf("%s reveals", from.name)
		}
		return true
	}
	if here := rest[0].game().Presence; here.Left != game.SeatsOf(0, 4) || here.Unreachable != game.SeatsOf(0, 1, 4) || here.MustWake != 1 {
		t.Errorf("the screen shows %+v", here)
	}
	y.run(rest[0].game().Presence.GiveUpIn.Left(y.now) - time.Second)
	y.expect("giving up a second early", rest[0].giveUp(), api.ErrNotNow)
	y.run(5 * time.Second)
	y.expect("giving up", rest[1].giveUp(), nil)

	y.run(time.Minute)
	if g := rest[0].game(); g == nil || g.Presence.GaveUp != game.SeatsOf(3) || !g.Presence.CanGiveUp {
		t.Fatalf("another's giving up has left this device at %v", rest[0])
	}
	if w := rest[1].table().Wait; w.Reason != api.Absent || len(w.Members) != 1 || laptop.lobby() == nil {
		t.Errorf("the first to give up waits for %+v, and the laptop is at %v", w, laptop)
	}
	y.expect("giving up too", rest[0].giveUp(), nil)
	rest[0].kill()
	rest[0].start()
	l := y.awaitLobby(3)
	for _, p := range y.present() {
		if g := p.table().GivenUp; g == nil || g.Number != 1 || g.Unreachable != game.SeatsOf(0, 1, 4) || l.Redeals != 1 || l.Misdeal != nil {
			t.Errorf("%s has given up %+v, with the lobby %+v", p.name, g, l)
		}
	}
	y.tap = nil
	rest[1].must(addBot)
	rest[1].must(addBot)
	y.awaitLobby(5)
	y.deal()
	y.abandon()
	y.expectResult(protocol.Abandoned, protocol.Verified)
	if r := laptop.game().Result.Report; r.Redeals != 1 {
		t.Errorf("the verdict counts %d redeals", r.Redeals)
	}
}

func TestNobodyCanGiveUpWithAMajorityInReach(t *testing.T) {
	y, guests := fourBrowsers(t)
	y.expect("a pause", guests[1].send(api.Pause{}), nil)
	guests[0].closeTab()
	y.run(3 * match.GiveUpAfter)
	y.expect("giving up with three of four", guests[1].giveUp(), api.ErrNotNow)

	guests[1].frozen = true
	y.run(3 * match.GiveUpAfter)
	guests[1].frozen, guests[2].frozen = false, true
	y.run(15 * time.Second)
	y.expect("giving up on waking", guests[1].giveUp(), api.ErrNotNow)
}

func TestADeviceThatGaveUpAloneGoesBackToAGameThatWentOn(t *testing.T) {
	y, guests := fourBrowsers(t)
	y.expect("a pause", guests[1].send(api.Pause{}), nil)
	y.run(time.Second)
	loner := guests[3]
	loner.island = 1
	y.run(2 * match.GiveUpAfter)
	y.expect("giving up", loner.giveUp(), nil)
	if loner.lobby() == nil || loner.wait() != api.CutOff {
		t.Fatalf("it waits for %q at %v", loner.wait(), loner)
	}
	loner.island = 0
	y.see(20*time.Second, "the game again", func(g *api.Game) bool { return g.Number == 1 && g.Presence.Unreachable == 0 })
	if v := loner.game().View; v.Hand == nil || v.Hand.Card != y.cards[3] {
		t.Errorf("it holds %+v", v.Hand)
	}
	late := y.browse(y.phones[0], "Late")
	y.expect("a resume", loner.send(api.Resume{}), nil)
	y.playTo(1, game.Debate)
	y.abandon()
	y.playAgain()
	if l := y.awaitLobby(6); l.Redeals != 0 || l.Members[5].Name != late.name {
		t.Errorf("the next lobby is %+v", l)
	}
}

func TestOneWhoClaimsToHaveGivenUpMovesNobody(t *testing.T) {
	y := gather(t, brisk, 5)
	y.deal()
	y.admit(api.Joiner{Watch: true})
	c := y.corrupt(y.phones[4])
	c.indulge(vice{sends: func(_ *phone, data []byte) []byte {
		if s, ok := frame.Body[status.Status](data); is(frame.Status, data) && ok && s.Game != nil {
			s.Game.GaveUp, s.Game.Voter, s.Lobby.Game = true, false, 2
			return frame.New(frame.Status, s)
		}
		return data
	}})
	c.kill()
	c.start()
	y.expect("a pause", y.phones[0].send(api.Pause{}), nil)
	y.run(3 * match.GiveUpAfter)
	if i := slices.IndexFunc(y.phones, func(p *phone) bool { return p.game() == nil || p.game().Presence.CanGiveUp }); i >= 0 {
		t.Errorf("it has moved %v", y.phones[i])
	}
}

func TestNewcomersGetALobbyOnceEveryPlayerHasGone(t *testing.T) {
	y, guests := fourBrowsers(t)
	each(guests, (*phone).closeTab)
	y.run(2 * match.GiveUpAfter)
	if y.phones[0].game() == nil {
		t.Fatal("the laptop has given up with nobody waiting")
	}
	y.browse(y.phones[0], "Next")
	if l := y.awaitLobby(1); l.Keeper != 0 {
		t.Errorf("the lobby is %+v", l)
	}
}

func TestTheOnlyInstalledDeviceIsToldThatBrowsersNeedIt(t *testing.T) {
	y := gather(t, brisk, 1)
	laptop := y.phones[0]
	for _, name := range []string{"Ana", "Bo", "Cy", "Di"} {
		y.browse(laptop, name)
	}
	y.awaitLobby(5)
	if got := laptop.table().Stranded; got != 4 {
		t.Errorf("in the lobby it would strand %d", got)
	}
	y.deal()
	if spare := laptop.game().Presence.Spare; spare >= 0 || y.phones[1].game().Presence.Spare != 1 {
		t.Errorf("it is told that the table can spare it and %d more", spare)
	}
	y.admit(api.Joiner{Watch: true})
	y.run(5 * time.Second)
	if table := laptop.table(); table.Stranded != 0 || table.Game.Presence.Spare != 1 {
		t.Errorf("beside another installed device it would strand %d", table.Stranded)
	}
	laptop.leave()
	y.playTo(1, game.Debate)
}

func TestPlayersWhoComeBackAfterANewcomerGotALobbyEndAtOneTable(t *testing.T) {
	for _, bots := range []int{0, 4} {
		y, guests := fourBrowsers(t)
		ring := y.phones[0].node.session.start.Names
		each(guests, func(p *phone) { p.frozen = true })
		y.run(2 * match.GiveUpAfter)
		first := y.browse(y.phones[0], "First")
		y.awaitLobby(1)
		next := y.browse(y.phones[0], "Next") // it has never seen the game
		first.leave()
		y.awaitLobby(1)
		each(guests, func(p *phone) { p.frozen = false })
		y.await(time.Minute, "the laptop back at the game", func() bool { return y.phones[0].game() != nil })
		if bots > 0 { // it plays a game of its own meanwhile
			for range bots {
				next.must(addBot)
			}
			y.accept()
			y.run(10 * time.Second)
			y.expect("abandoning", next.send(api.Abandon{}), nil)
		}
		y.run(5 * time.Second) // not to the dawn, at which votes to abandon lapse
		each(guests, func(p *phone) { y.expect("abandoning", p.send(api.Abandon{}), nil) })
		y.sitAgain(6)
		if l := y.phones[0].lobby(); bots == 0 && (namesIn(l) != strings.Join(ring, ", ")+", Next" || l.Redeals != 1) {
			t.Errorf("the lobby is %+v", l)
		}
	}
}

func TestADeviceThatGaveUpTakesAnEndingThatItMissed(t *testing.T) {
	y := gather(t, brisk, 5)
	y.deal()
	loner := y.phones[4]
	loner.island = 1
	y.run(2 * match.GiveUpAfter)
	y.expect("giving up", loner.giveUp(), nil)
	each(y.phones[:4], func(p *phone) { y.expect("abandoning", p.send(api.Abandon{}), nil) })
	y.run(time.Minute)
	each(y.phones[1:4], (*phone).leave)
	loner.kill()
	loner.start()
	loner.island = 0
	y.see(2*time.Minute, "the audit", audited)
	y.sitAgain(2)
	keeper := y.present()[y.phones[0].lobby().Keeper]
	for range 3 {
		keeper.must(addBot)
	}
	if l := y.awaitLobby(5); l.Redeals != 0 {
		t.Errorf("the lobby counts %d redeals", l.Redeals)
	}
	y.deal()
}

func TestAGameOfFormat1GoesOnAfterADeviceHadGivenItUp(t *testing.T) {
	y := &party{room: thaw(t, sampleTable, 1)}
	for i, p := range y.phones {
		p.island = i + 1
	}
	y.run(2 * match.GiveUpAfter)
	y.expect("giving up", y.phones[1].giveUp(), nil)
	each(y.phones, func(p *phone) { p.island = 0 })
	y.see(10*time.Minute, "the audit", func(g *api.Game) bool { return g.Split != nil || audited(g) })
	if split := y.phones[1].game().Split; split != nil {
		t.Errorf("the table has split: %+v", split)
	}
}
