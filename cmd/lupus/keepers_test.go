//go:build linux && !mobile

package main

import (
	"flag"
	"syscall"
	"testing"

	"lupus/p2p/lantest"
	"lupus/ui/web/browsertest"
)

var everyKeeper = flag.Bool("every-keeper", false, "seat devices under every keeper and laptop, and not only the usual ones")

// A kind is what a device runs.
type kind string

const (
	inWindow   kind = "window"
	inTerminal kind = "terminal"
	inBrowser  kind = "browser"
)

var kinds = []kind{inWindow, inTerminal, inBrowser}

// A setting is a way for a table to come by its keeper. A browser cannot open a table,
// and a laptop with a seat keeps its own lobby until it has been away.
type setting struct {
	name           string
	laptop, keeper kind // with no keeper, it is the laptop
	seated         bool
	usual          bool
}

var settings = []setting{
	{name: "a browser at a window with no seat", laptop: inWindow, keeper: inBrowser, usual: true},
	{name: "a window at a terminal with no seat", laptop: inTerminal, keeper: inWindow},
	{name: "a terminal at a terminal with no seat", laptop: inTerminal, keeper: inTerminal},
	{name: "a seated window itself", laptop: inWindow, seated: true, usual: true},
	{name: "a seated terminal itself", laptop: inTerminal, seated: true},
	{name: "a browser after a seated terminal", laptop: inTerminal, keeper: inBrowser, seated: true},
	{name: "a window after a seated terminal", laptop: inTerminal, keeper: inWindow, seated: true},
	{name: "a terminal after a seated terminal", laptop: inTerminal, keeper: inTerminal, seated: true, usual: true},
}

// A room has a host of its Wi-Fi for each device.
type room struct {
	*testing.T
	wifi  *lantest.WiFi
	cli   string
	hosts int
	table invitation
}

func (r *room) device(k kind, name string) device {
	r.hosts++
	host := r.wifi.Host(r.hosts)
	switch k {
	case inWindow:
		return newDesktop(r.T, host, name)
	case inTerminal:
		return &terminal{T: r.T, name: name, program: r.cli, host: host}
	default:
		return browser{browsertest.NewGuest(r.T, name, browsertest.Chromium(r.T, host)), r.T}
	}
}

func (r *room) seat(k kind, name string) device {
	r.Logf("%s joins in a %s", name, k)
	d := r.device(k, name)
	d.join(r.table)
	return d
}

func (r *room) watcher(k kind) device {
	r.Logf("a %s comes to watch", k)
	d := r.device(k, "spare-"+string(k))
	d.watch(r.table)
	return d
}

func TestEachKindOfDeviceJoinsWatchesAndTakesASeatUnder(t *testing.T) {
	cli := buildCLI(t)
	for _, s := range settings {
		if s.usual || *everyKeeper {
			t.Run(s.name, func(t *testing.T) {
				r := &room{T: t, wifi: lantest.New(t, 9), cli: cli}
				r.play(s)
			})
		}
	}
}

// play has Vic's device die in a game that is paused. The seat then passes through
// each of the watchers, whose devices die in turn.
func (r *room) play(s setting) {
	players, vic := r.gather(s)
	var watchers []device
	for _, k := range kinds {
		d := r.watcher(k)
		d.awaitName("Vic")
		d.shoot("lobby")
		watchers = append(watchers, d)
	}

	r.Log("the deal")
	for _, d := range append(players, vic) {
		d.awaitName("Vic")
		d.awaitName("Bea")
		d.accept()
	}
	vic.awaitGame()
	vic.await(`"event":"paused"`, "pause")
	card := vic.readCard()
	for _, d := range watchers {
		d.awaitGame()
		d.awaitName("Vic")
	}

	majority := players[:(len(players)+1)/2+1]
	vic.die()
	for _, spare := range watchers {
		r.takeOver(spare, majority, card)
		spare.die()
	}
}

// takeOver has a watcher get Vic's seat, and with it Vic's card.
func (r *room) takeOver(spare device, majority []device, card string) {
	r.Logf("a %T asks for the seat", spare)
	spare.askForSeat("Vic")
	spare.shoot("asking")
	for _, d := range majority {
		d.approve()
	}
	if got := spare.readCard(); got != card {
		r.Errorf("the spare holds the %s, and Vic held the %s", got, card)
	}
	spare.shoot("seated")
}

// No player here can be dialled, so a spare is heard only once the browsers have learnt of it.
func TestEachKindOfSpareComesLateToATableOfBrowsers(t *testing.T) {
	r := &room{T: t, wifi: lantest.New(t, 7), cli: buildCLI(t)}
	r.table = r.device(inTerminal, "Lou").(laptop).open(false)
	kim, bea, vic := r.seat(inBrowser, "Kim").(browser), r.seat(inBrowser, "Bea"), r.seat(inBrowser, "Vic")
	kim.taps(reads(english.Say("app.lobby.accept")), browsertest.Verb("add-bot"))
	browsertest.Party{kim.Guest, bea.(browser).Guest, vic.(browser).Guest}.Play(func(s browsertest.Sight) bool { return s.Page == "game" })
	kim.Await(browsertest.Asked("get-ready"))
	kim.taps(browsertest.HeldUp("paused"), browsertest.Verb("pause"))
	card := vic.readCard()
	vic.die()

	for _, k := range kinds {
		spare := r.watcher(k)
		spare.awaitGame()
		r.takeOver(spare, []device{kim, bea}, card)
		spare.die()
	}
}

// gather opens the table, and has one device of each kind join under its keeper. Those
// come first among the players, who are all but Vic.
func (r *room) gather(s setting) (players []device, vic *terminal) {
	host := r.device(s.laptop, "Lou").(laptop)
	r.table = host.open(s.seated)
	var early []device
	if s.seated {
		early = append(early, host)
	}
	keeper := "0"
	if s.keeper != "" {
		early = append(early, r.seat(s.keeper, "Kim"))
	}
	if s.seated && s.keeper != "" {
		// A browser can take over only if some other device carries its messages.
		vic, keeper = r.seat(inTerminal, "Vic").(*terminal), "1"
		early[1].awaitName("Vic")
		host.signal(syscall.SIGSTOP)
		vic.await(`"keeper":1`)
		host.signal(syscall.SIGCONT)
	}

	// The window is first, so that it may be the only installed device to ask a browser for a seat.
	for i, k := range kinds {
		players = append(players, r.seat(k, []string{"Win", "Ted", "Bea"}[i]))
	}
	if vic == nil {
		vic = r.seat(inTerminal, "Vic").(*terminal)
	}
	if got := vic.recall(`"event":"seated".*"Bea".*"keeper":(\d+)`)[1]; got != keeper {
		r.Fatalf("seat %s keeps the lobby, want seat %s", got, keeper)
	}
	host.shoot("lobby")
	return append(players, early...), vic
}
