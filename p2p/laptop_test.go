package p2p

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lobby"
	"lupus/protocol"
)

// A laptop's table, around its games: who can sit at it, and what being away costs.

func namesIn(l *api.Lobby) string {
	var names []string
	for _, m := range l.Members {
		names = append(names, m.Name)
	}
	return strings.Join(names, ", ")
}

func (p *phone) arrange(from, to int) {
	p.mustSend(api.Arrange{From: from, To: to})
	p.room.run(time.Second)
}

func TestAnyDeviceJoinsWatchesAndTakesASeatUnderAnyKeeper(t *testing.T) {
	for _, keeper := range []string{"the laptop", "an app", "a browser"} {
		for _, inBrowser := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s keeps, in a browser %v", keeper, inBrowser), func(t *testing.T) {
				y := &party{room: newRoom(t, 1)}
				laptop, seatless := y.newPhone("Laptop"), keeper != "the laptop"
				laptop.must(func(n *node) error {
					return n.host(api.Opening{Joiner: api.Joiner{Name: "Laptop", Watch: seatless}, Settings: brisk, NoSeat: seatless})
				})
				come := func(browser bool, v api.Joiner) *phone {
					p := y.newBrowser(v.Name, map[bool]*phone{true: laptop}[browser])
					y.expect(v.Name+" coming", p.joinAndWait(laptop, v), nil)
					return p
				}
				if seatless {
					come(keeper == "a browser", api.Joiner{Name: "Keeper"})
				}
				come(true, api.Joiner{Name: "Ana"})
				come(true, api.Joiner{Name: "Bo"})
				gone := come(true, api.Joiner{Name: "Cy"})
				come(inBrowser, api.Joiner{Name: "Last"})
				y.awaitLobby(5)
				y.deal()
				y.playTo(1, game.Debate)
				spare := come(inBrowser, api.Joiner{Name: "Spare", Watch: true})
				gone.closeTab()
				each(y.request(3, spare), (*phone).approve)
				y.await(30*time.Second, "the card", func() bool { return spare.game().View.Hand != nil })
				y.abandon()
				y.expectResult(protocol.Abandoned, protocol.Verified)
				y.playAgain()
				y.awaitLobby(5)
				y.deal()
			})
		}
	}
}

func TestAnAppBehindAFirewallIsToldWhyItHasNoSeat(t *testing.T) {
	y, laptop := forOthers(t, 2)
	app := y.newPhone("App")
	app.walled = true
	y.expect("joining", app.joinAndWait(laptop, api.Joiner{}), nil)
	y.run(unheardAfter)
	if app.wait() != api.Unheard {
		t.Errorf("it waits for %q", app.wait())
	}
	app.walled = false
	y.awaitLobby(3)
}

func TestTheLastGuestKeepsALobbyThatTheOthersHaveClosed(t *testing.T) {
	for _, closed := range []int{2, 3} {
		y, laptop := forOthers(t, 3)
		each(y.phones[1:1+closed], (*phone).closeTab)
		y.run(2 * time.Second)
		newcomer := y.browse(laptop, "Newcomer")
		y.awaitAll(20*time.Second, "a keeper who is here", func(p *phone) bool {
			l := p.lobby()
			return len(l.Members) == 4 && l.Keeper == closed && p.wait() == api.Absent
		})
		if l := y.awaitSmallerLobby(4 - closed); l.Members[3-closed].Name != newcomer.name {
			t.Errorf("with %d tabs closed the lobby is %+v", closed, l)
		}
	}
}

func TestALobbyOutlastsTheLaptopsAbsence(t *testing.T) {
	if testing.Short() {
		t.Skip("a long simulation")
	}
	for name, away := range map[string]func(*phone) (back func()){
		"off the Wi-Fi": func(p *phone) func() { p.island = 1; return func() { p.island = 0 } },
		"asleep":        func(p *phone) func() { p.frozen = true; return func() { p.frozen = false } },
		"restarting":    func(p *phone) func() { p.closeTab(); return p.start },
	} {
		t.Run(name, func(t *testing.T) {
			y, laptop := forOthers(t, 5)
			y.phones[3].arrange(4, 1)
			before := y.awaitLobby(5)
			y.watch = func(p *phone) {
				if reason := p.wait(); reason != "" && reason != api.CutOff && reason != api.Connecting {
					t.Fatalf("%s says %q", p.name, reason)
				}
			}
			back := away(laptop)
			y.run(2 * lobby.PersonSilence)
			for _, p := range y.phones[1:] {
				if p.wait() != api.CutOff {
					t.Errorf("%s waits for %q", p.name, p.wait())
				}
			}
			back()
			y.run(20 * time.Second)
			if after := y.awaitLobby(5); after.Offer != before.Offer || after.Keeper != before.Keeper {
				t.Errorf("the lobby was %+v, and is %+v", before, after)
			}
		})
	}
}

func TestAGuestInAnotherAppKeepsHerPlaceAndGetsItBackIfItIsFreed(t *testing.T) {
	y, _ := forOthers(t, 6)
	ring, her := namesIn(y.phones[0].lobby()), y.phones[3]
	her.frozen = true
	y.accept()
	y.run(lobby.PersonSilence / 2)
	for _, p := range y.present() {
		if w := p.table().Wait; p.lobby() == nil || w.Reason != api.Absent || !slices.Equal(w.Members, []int{2}) {
			t.Fatalf("%v waits for %+v", p, w)
		}
	}
	y.expect("a guest freeing her place", y.phones[5].remove(2), nil)
	y.awaitLobby(5)
	y.phones[1].leave() // another keeper must know where she sat
	y.awaitLobby(4)
	her.frozen = false
	if l := y.awaitLobby(5); "Guest 0, "+namesIn(l) != ring {
		t.Errorf("the ring was %s, and is %s", ring, namesIn(l))
	}
}

func TestAnEmptyPlaceIsFreedInTheEnd(t *testing.T) {
	y := gather(t, brisk, 3)
	bot := y.admit(api.Joiner{Name: "Bot", Bot: true})
	y.awaitLobby(4)
	bot.closeTab()
	y.phones[2].closeTab()
	for _, c := range []struct {
		after time.Duration
		seats int
	}{{lobby.BotSilence - time.Second, 4}, {2 * time.Second, 3}, {lobby.PersonSilence - lobby.BotSilence, 2}} {
		y.run(c.after)
		if l := y.phones[0].lobby(); len(l.Members) != c.seats {
			t.Fatalf("the lobby is %+v, want %d seats", l, c.seats)
		}
	}
}

func TestAMemberCannotFreeThePlaceOfOneWhoIsHere(t *testing.T) {
	y := gather(t, brisk, 5)
	before := y.phones[0].node.lobbyState()
	y.corrupt(y.phones[1]).forge(frame.New(frame.FreePlace, y.phones[2].node.key), y.phones[0])
	y.run(time.Second)
	if after := y.phones[0].node.lobbyState(); after != before {
		t.Errorf("the lobby state has gone from edit %d to %d", before.Edit, after.Edit)
	}
}

func TestABrowserSitsDownThroughAWatcher(t *testing.T) {
	y := gather(t, brisk, 2)
	y.browse(y.admit(api.Joiner{Watch: true}), "Guest")
	y.awaitLobby(3)
}

func TestTheKeeperLetsARemovedGuestBackIn(t *testing.T) {
	y, laptop := forOthers(t, 3)
	y.expect("removing", y.phones[1].remove(1), nil)
	y.run(time.Second)
	if l := y.awaitLobby(2); l.Removed != 1 {
		t.Fatalf("the lobby is %+v", l)
	}
	y.expect("a guest's readmission", y.phones[3].send(api.Readmit{}), api.ErrNotKeeper)
	y.phones[1].mustSend(api.Readmit{})
	y.run(time.Second)
	y.expect("coming back", y.phones[2].joinAndWait(laptop, api.Joiner{}), nil)
	y.awaitLobby(3)
}

func TestAFreshBotAcceptsTheSizeThatTheTableHasPlayedAt(t *testing.T) {
	settings := brisk
	settings.Players = 6
	y := gather(t, settings, 5)
	old := y.admit(api.Joiner{Name: "Old", Bot: true})
	y.awaitLobby(6)
	y.deal()
	y.abandon()
	old.leave()
	y.phones[4].leave()
	y.playAgain()
	y.admit(api.Joiner{Name: "Fresh", Bot: true})
	l := y.awaitLobby(5)
	if w := y.phones[0].table().Wait; w.Reason != api.BotsWait || !slices.Equal(w.Members, []int{4}) || l.BotsWant != 6 {
		t.Errorf("a table of five waits for %+v, and %d seats", w, l.BotsWant)
	}
	y.expect("new settings", y.phones[0].configure(brisk), nil)
	y.phones[0].must(addBot)
	if l := y.awaitLobby(6); !y.runUntil(time.Second, func() bool { return y.phones[0].lobby().Members[4].Accepted }) {
		t.Errorf("at six the lobby is %+v", l)
	}
}

func TestANumberedNameStaysWithItsOwner(t *testing.T) {
	long := strings.Repeat("x", game.MaxName)
	y := gather(t, brisk, 4, "Sam", "sam", long, long)
	y.phones[1].arrange(1, 0)
	y.phones[1].arrange(3, 2)
	want := "sam 2, Sam, " + long[2:] + " 2, " + long
	if l := y.phones[1].lobby(); namesIn(l) != want || l.Me != 0 {
		t.Errorf("the second Sam sits at %d of %s, want 0 of %s", l.Me, namesIn(l), want)
	}
}

func TestAMarkedNameCountsWhenTimeRunsOut(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.Nomination)
	i := slices.IndexFunc(y.phones, func(p *phone) bool { return p.game().View.Choices() != 0 })
	p, target := y.phones[i], y.phones[i].game().View.Choices().Lowest()
	y.expect("a mark", p.send(api.Mark{Step: p.game().Step, Target: target}), nil)
	p.kill()
	p.start()
	y.run(5 * time.Second)
	if g := p.game(); g.Choice != target || g.Moved {
		t.Fatalf("after a restart it shows %d, moved %v", g.Choice, g.Moved)
	}
	y.see(30*time.Second, "the nomination", func(g *api.Game) bool {
		return slices.Contains(g.View.Board.Rounds[0].Nominations, game.Vote{Voter: game.Seat(i), Target: target})
	})
}

// scan reopens a browser at the address in the laptop's present QR code, or at the bare one.
func (p *phone) scan(named bool) {
	p.closeTab()
	p.scanned = map[bool]string{true: p.origin.node.session.id.Tag()}[named]
	p.start()
	p.mustSend(api.Browse{On: true})
	p.room.run(3 * time.Second)
}

func (y *party) openAnotherTable(laptop *phone) {
	laptop.leave()
	laptop.must(func(n *node) error { return n.host(api.Opening{Joiner: api.Joiner{Watch: true}, NoSeat: true}) })
	y.run(3 * time.Second)
}

func TestAGuestWhoScansANewTableLeavesTheOldLobby(t *testing.T) {
	y, laptop := forOthers(t, 2)
	guest, old := y.phones[1], laptop.node.session.id
	y.openAnotherTable(laptop)
	if s := guest.node.snapshot(); s.Table.ID != old || s.Elsewhere == nil || s.Elsewhere.Scanned {
		t.Errorf("before it scans, it is offered %+v", s.Elsewhere)
	}
	guest.scan(true)
	if s := guest.node.snapshot(); s.Table != nil || len(s.Nearby) != 1 || !s.Nearby[0].Scanned || s.ScanClosed {
		t.Errorf("after the scan it shows %+v", s)
	}
	y.openAnotherTable(laptop)
	if s := guest.node.snapshot(); !s.ScanClosed || s.Nearby[0].ID != laptop.node.session.id {
		t.Errorf("once that table has closed it shows %+v", s)
	}
}

func TestABrowserThatHoldsAnotherGameOffersBoth(t *testing.T) {
	y, guests := fourBrowsers(t)
	laptop := y.phones[0]
	y.openAnotherTable(laptop)
	for i, named := range []bool{true, false} {
		guests[i].scan(named)
		s := guests[i].node.snapshot()
		if s.Table.Game.View.Hand == nil || s.Elsewhere == nil || s.Elsewhere.ID != laptop.node.session.id || s.Elsewhere.Scanned != named {
			t.Errorf("from an address that names the table (%v), it is offered %+v", named, s.Elsewhere)
		}
	}
}

func TestADeviceThatIsCatchingUpSaysNothingElse(t *testing.T) {
	y, guests := fourBrowsers(t)
	y.playTo(1, game.Debate)
	y.latency = 600 * time.Millisecond
	late := y.newBrowser("Late", y.phones[0])
	late.join(y.phones[0], api.Joiner{})
	guests[2].closeTab()
	guests[2].start()
	y.watch = func(p *phone) {
		table := p.table()
		if table == nil || p != late && p != guests[2] {
			return
		}
		g, passing := table.Game, table.Wait.Reason == api.Connecting || table.Wait.Reason == api.CatchingUp
		if !passing && (table.Wait.Reason != "" || g.View.Phase != game.Debate) || g.Presence.MustWake > 0 || g.Presence.Unreachable.Without(2) != 0 {
			t.Fatalf("%s says %q in %s, with %+v", p.name, table.Wait.Reason, g.View.Phase, g.Presence)
		}
	}
	y.run(20 * time.Second)
	if late.wait() != "" || guests[2].wait() != "" {
		t.Errorf("they still wait for %q and %q", late.wait(), guests[2].wait())
	}
}

func TestADeviceThatReachesNobodyBlamesNobody(t *testing.T) {
	y, guests := fourBrowsers(t)
	y.phones[0].island = 1
	y.watch = func(p *phone) {
		if reason := p.wait(); reason != "" && reason != api.CutOff {
			t.Fatalf("%s says %q", p.name, reason)
		}
	}
	y.run(30 * time.Second)
	if guests[0].wait() != api.CutOff {
		t.Errorf("it waits for %q", guests[0].wait())
	}
}

func TestTheLaptopClearsALobbyThatAllHaveLeft(t *testing.T) {
	y, _ := forOthers(t, 3)
	y.latency = time.Second // so that none hears of another's leaving
	each(y.phones[1:], (*phone).leave)
	y.awaitLobby(0)
}

func TestTheLastPersonFreesThePlacesOfAllWhoHaveGone(t *testing.T) {
	y := gather(t, brisk, 4)
	each(y.phones[:3], (*phone).closeTab)
	y.run(time.Minute)
	for range 3 {
		y.expect("freeing a place", y.phones[3].remove(0), nil)
	}
	if l := y.awaitLobby(1); l.Keeper != 0 || y.phones[3].wait() != "" {
		t.Errorf("the lobby is %+v", l)
	}
}

func TestNoScreenCriesOutAtADeal(t *testing.T) {
	y, _ := forOthers(t, 5)
	y.latency = 900 * time.Millisecond
	y.watch = func(p *phone) {
		if reason := p.wait(); reason == api.TooFew || reason == api.CutOff {
			t.Fatalf("%s says %q", p.name, reason)
		}
	}
	each(y.phones[1:], func(p *phone) { p.speed.times = 10 })
	for _, p := range y.phones[1:] {
		offer := p.lobby().Offer
		p.mustSend(api.Accept{Offer: offer})
	}
	y.see(2*time.Minute, "the first evening", inPhase(game.Evening))
}

func TestADeviceReadsWhatCameDuringANapBeforeItFeelsCutOff(t *testing.T) {
	y, laptop := forOthers(t, 5)
	y.watch = func(p *phone) {
		if p == laptop && p.wait() == api.CutOff {
			t.Fatal("it says that it is cut off")
		}
	}
	laptop.speed = speed{stall: time.Hour} // what is sent to it meanwhile waits, as on a real link
	y.run(9 * time.Second)
	unread := laptop.forNode
	laptop.speed, laptop.forNode = speed{}, nil
	laptop.work()
	laptop.forNode = unread
	y.run(time.Second)
}
