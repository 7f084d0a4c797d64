//go:build linux

package main

import (
	"flag"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/lantest"
	"lupus/ui/web/browsertest"
)

var pictures = flag.String("pictures", "", "write the phones' screenshots to this `folder`")

// A laptopTable is a laptop with no seat, three guests in browsers, and a person
// at a terminal. Nobody touches the laptop while its table lasts.
type laptopTable struct {
	*testing.T
	wifi   *lantest.WiFi
	data   string // the laptop's
	laptop *process
	party  browsertest.Party
	app    *process
	shots  int
}

func TestAnEveningAtALaptopWithNoSeat(t *testing.T) {
	t.Parallel()
	wifi := lantest.New(t, 5)
	e := &laptopTable{T: t, wifi: wifi, data: t.TempDir(), party: guests(t, wifi, 2, 4)}
	keeper, leaver, closer := e.party[0], e.party[1], e.party[2]

	table := e.openLaptop()
	e.party.Sit(table.URL)
	e.app = launch(t, wifi.Host(5), "join", table.Code, "--name", "Sora")
	e.awaitRing("Abby", "민수", "Cleo", "Sora")
	e.fillWithBots(keeper)
	ring := e.rearrange(closer)
	e.doWithoutLaptop(ring)

	e.playToVerdict(e.party, 0)
	e.dealAgain()
	e.goHome(leaver, closer)
	e.giveUp(keeper)

	keeper.Await(func(browsertest.Sight) bool { return len(ringOf(keeper)) == 3 }) // with Sora and the bot
	e.fillWithBots(keeper)
	e.playToVerdict(browsertest.Party{keeper}, 1)
	for _, p := range []*process{e.laptop, e.app} {
		if ends := slices.DeleteFunc(slices.Clone(p.past()), func(s seen) bool { return s.Event != "end" }); len(ends) != 2 {
			t.Errorf("%v printed %d ends for two games that ended", p.cmd.Args, len(ends))
		}
	}

	e.openNewTable(table, keeper, closer)
}

func (e *laptopTable) openLaptop() seen {
	e.laptop = launch(e.T, e.wifi.Host(1), "host", "--no-seat", "--data", e.data, "--pace", "instant", "--games", "9")
	return e.laptop.await("table")
}

// shoot takes a screenshot, if they are wanted.
func (e *laptopTable) shoot(g *browsertest.Guest, name string) {
	e.shots++
	if *pictures != "" {
		phoneOf(g).Photograph(filepath.Join(*pictures, fmt.Sprintf("%02d-%s.png", e.shots, name)))
	}
}

// tapUntil has a guest tap the first of some verbs that is offered, until they see what is wanted.
func tapUntil(g *browsertest.Guest, wanted func(browsertest.Sight) bool, verbs ...string) {
	var selectors []string
	for _, verb := range verbs {
		selectors = append(selectors, browsertest.Verb(verb))
	}
	browsertest.Party{g}.Until(wanted, func(g *browsertest.Guest, _ browsertest.Sight) { g.Tap(selectors...) })
}

func reads(text string) func(browsertest.Sight) bool {
	return func(s browsertest.Sight) bool { return strings.Contains(s.Text, text) }
}

// ringOf returns the names on a guest's screen, clockwise from their own.
func ringOf(g *browsertest.Guest) (names []string) {
	g.Tab.Run(`() => Array.from(document.querySelectorAll(".seat:not([data-empty]) .name"), (name) => name.textContent)`, nil, &names)
	return names
}

// turned returns a ring as one of its members sees it.
func turned(ring []string, name string) []string {
	i := slices.Index(ring, name)
	return slices.Concat(ring[i:], ring[:i])
}

// awaitRing waits until the laptop has these seated, in this order.
func (e *laptopTable) awaitRing(names ...string) {
	for !slices.Equal(e.laptop.await("seated").Names, names) {
	}
}

// fillWithBots is slow to tap again, or a slow page would seat a bot too many.
func (e *laptopTable) fillWithBots(keeper *browsertest.Guest) {
	e.shoot(keeper, "too-few")
	for n := len(ringOf(keeper)); n < game.MinPlayers; n++ {
		var tapped time.Time
		seated := func(browsertest.Sight) bool { return len(ringOf(keeper)) > n }
		browsertest.Party{keeper}.Until(seated, func(g *browsertest.Guest, _ browsertest.Sight) {
			if time.Since(tapped) > 20*time.Second {
				g.Tap(browsertest.Verb("add-bot"))
				tapped = time.Now()
			}
		})
	}
}

// rearrange has a guest who is not seat 0 move their left neighbour to their right,
// which is past seat 0. It returns the ring as they then see it.
func (e *laptopTable) rearrange(g *browsertest.Guest) []string {
	g.Await(func(browsertest.Sight) bool { return len(ringOf(g)) == game.MinPlayers })
	before := ringOf(g)
	want := slices.Concat(before[:1], before[2:], before[1:2])
	browsertest.Party{g}.Until(reads("Tap the place where "+before[1]), func(g *browsertest.Guest, _ browsertest.Sight) {
		g.Tap(".place:nth-child(2) " + browsertest.Verb("pick-up"))
	})
	e.shoot(g, "moving")
	g.Tap(".place:last-child " + browsertest.Verb("arrange"))
	g.Await(func(browsertest.Sight) bool { return !slices.Equal(ringOf(g), before) })
	if got := ringOf(g); !slices.Equal(got, want) {
		e.Fatalf("the ring %v became %v, want %v", before, got, want)
	}
	for _, other := range e.party {
		other.Await(func(browsertest.Sight) bool { return slices.Equal(ringOf(other), turned(want, other.Name)) })
	}
	return want
}

// doWithoutLaptop takes both installed devices away for over a minute, since the
// pages would otherwise go on through the second. The laptop restarts meanwhile.
func (e *laptopTable) doWithoutLaptop(ring []string) {
	e.wifi.Host(5).Down()
	kill(e.laptop)
	away := time.After(70 * time.Second)
	e.party.Await(func(s browsertest.Sight) bool { return s.Holdup == "cut-off" && reads("Do not reload")(s) })
	<-away
	e.shoot(e.party[0], "no-laptop")
	e.checkRing(ring, "cut-off")

	e.openLaptop()
	e.party.Await(browsertest.HeldUp("absent"))
	e.shoot(e.party[1], "laptop-back")
	e.wifi.Host(5).Up()
	e.party.Await(browsertest.HeldUp(""))
	e.checkRing(ring, "")
	if lobby := e.laptop.await("seated"); !slices.Equal(turned(lobby.Names, ring[0]), ring) {
		e.Errorf("the laptop came back to the ring %v, want %v", lobby.Names, ring)
	}
}

func (e *laptopTable) checkRing(ring []string, holdup string) {
	e.Helper()
	for _, g := range e.party {
		if got, s := ringOf(g), g.Look(); !slices.Equal(got, turned(ring, g.Name)) || s.Holdup != holdup {
			e.Fatalf("%s sees the ring %v, held up by %q; want %v and %q", g.Name, got, s.Holdup, ring, holdup)
		}
	}
}

// playToVerdict plays from the lobby until every device has verified the game.
func (e *laptopTable) playToVerdict(party browsertest.Party, redeals int) {
	e.shoot(party[0], "lobby")
	sora := typist{process: e.app}
	party.Until(browsertest.Verified, func(g *browsertest.Guest, s browsertest.Sight) {
		g.Move(s)
		sora.move()
	})
	e.shoot(party[0], "verdict")
	first := e.laptop.await("end")
	for _, end := range []seen{first, sora.end()} {
		if end.Verdict != "verified" || end.Winner == "" || end.Head != first.Head || end.Redeals != redeals || len(end.Guests) != len(party) {
			e.Fatalf("the game ended with %+v, want it verified after %d redeals", end, redeals)
		}
	}
}

// A typist plays at a terminal without ever waiting, so that guests can take turns with it.
type typist struct {
	*process
	dealing bool
	seat    game.Seat
	ended   *seen
}

func (p *typist) move() {
	for p.ended == nil {
		e, ok := p.next([]string{"dealing", "dealt", "phase", "end"})
		switch {
		case !ok && !p.dealing:
			p.enter("accept")
			return
		case !ok:
			return
		case e.Event == "dealing":
			p.dealing = true
		case e.Event == "dealt":
			p.dealing, p.seat = true, *e.Seat
		case e.Event == "end":
			p.ended = &e
		default:
			p.answer(e, p.seat)
		}
	}
}

func (p *typist) end() seen {
	if p.ended != nil {
		return *p.ended
	}
	return p.await("end")
}

// dealAgain returns once the second game has been dealt.
func (e *laptopTable) dealAgain() {
	e.app.enter("again")
	for _, g := range e.party {
		tapUntil(g, func(s browsertest.Sight) bool { return s.Page != "end" }, "play-again")
	}
	e.party.Await(func(s browsertest.Sight) bool { return slices.Contains(s.Secrets, "card") })
	e.app.await("dealt")
}

func (e *laptopTable) goHome(leaver, closer *browsertest.Guest) {
	tapUntil(leaver, func(s browsertest.Sight) bool { return s.Sheet == "question" }, "open-leave", "open-menu")
	e.shoot(leaver, "leaving")
	tapUntil(leaver, browsertest.On("home"), "leave")
	e.shoot(leaver, "left")
	closer.Tab.Close()
	e.party[0].Await(func(s browsertest.Sight) bool {
		return s.Holdup == "must-wake" && reads(leaver.Name+" has left the table")(s)
	})
	e.shoot(e.party[0], "too-few-devices")
}

func (e *laptopTable) giveUp(g *browsertest.Guest) {
	tapUntil(g, reads("Give up this game?"), "open-give-up")
	e.shoot(g, "give-up")
	tapUntil(g, browsertest.On("lobby"), "give-up")
	g.Await(reads("The last game was given up"))
	e.shoot(g, "given-up")

	// The terminal's own minute may end a little later.
	gaveUp := seen{}
	g.Await(func(browsertest.Sight) (done bool) {
		e.app.enter("give up")
		gaveUp, done = e.app.next([]string{"given-up", "end"})
		return done
	})
	if gaveUp.Event != "given-up" || len(gaveUp.Unreachable) != 2 {
		e.Fatalf("the terminal printed %+v, want it to give up on two seats", gaveUp)
	}
}

// openNewTable has two guests scan it: one has seen the old table's last game end,
// and the other's browser still holds the game that was given up.
func (e *laptopTable) openNewTable(old seen, stayed, closed *browsertest.Guest) {
	e.app.enter("leave")
	e.app.exits(exitOK)
	e.laptop.enter("leave")
	e.laptop.exits(exitOK)
	table := e.openLaptop()
	if table.ID == old.ID || table.URL == old.URL || hostOf(e.T, table.URL) != hostOf(e.T, old.URL) {
		e.Fatalf("the new table is at %s, and the old one was at %s", table.URL, old.URL)
	}
	stayed.Await(reads("The host has opened a new table"))
	e.shoot(stayed, "host-moved-on")

	stayed.Open(table.URL)
	stayed.Await(func(s browsertest.Sight) bool { return s.Page == "home" || s.Page == "lobby" })
	e.shoot(stayed, "scanned")
	tapUntil(stayed, browsertest.On("lobby"), "sit")
	e.awaitRing(stayed.Name)

	closed.Open(table.URL)
	closed.Await(reads("still in an unfinished game"))
	e.shoot(closed, "which-table")
	tapUntil(closed, browsertest.On("lobby"), "switch-table")
	e.awaitRing(stayed.Name, closed.Name)
	e.shoot(closed, "new-table")
}

// hostOf returns the address and port of a table's URL.
func hostOf(t testing.TB, address string) string {
	t.Helper()
	u, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	return u.Host
}
