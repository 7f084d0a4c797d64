//go:build linux

package main

import (
	"path/filepath"
	"testing"

	"lupus/p2p/lantest"
	"lupus/ui/web/browsertest"
)

// What Safari is known to do to a worker, as scripts for Chromium's.
const (
	socketsFail = `WebSocket = class extends EventTarget {
		readyState = 3;
		constructor() { super(); setTimeout(() => this.dispatchEvent(new Event("close"))); }
		close() {}
	}`
	socketsHang = `WebSocket = class extends EventTarget {
		readyState = 0;
		close() { throw new Error("closed while connecting"); }
	}`
	databaseLost = `IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
		throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
	}`
	workerFreezes = `Atomics.wait(new Int32Array(new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer), 0, 0)`
)

func phoneOf(g *browsertest.Guest) *browsertest.Phone { return g.Browser.(*browsertest.Phone) }

// The laptop has no seat, so the two browsers keep the log between them, over a circuit.
func TestBrowsersPlayWithNoWebSockets(t *testing.T) {
	t.Parallel()
	wifi, record := lantest.New(t, 3), filepath.Join(t.TempDir(), "game.lupus")
	party := guests(t, wifi, 2, 3)
	phoneOf(party[0]).Tamper(socketsFail)
	phoneOf(party[1]).Tamper(socketsHang)
	host := launch(t, wifi.Host(1), staying(record, "host", "--no-seat", "--players", "5", "--pace", "instant")...)
	party.Sit(host.await("table").URL)
	for seated := 2; seated < 5; seated++ {
		awaitTrue(party[0], `() => Boolean(document.querySelector("[data-verb=add-bot]"))`)
		party[0].Tap(browsertest.Verb("add-bot"))
		for len(host.await("seated").Names) <= seated {
		}
	}
	party.Play(browsertest.Verified)
	host.await("end")
	checkPlayed(t, storyOf(t, record), party)
}

func TestAPageRestartsItsEngineWithTheLaptopDown(t *testing.T) {
	t.Parallel()
	wifi, record := lantest.New(t, 3), filepath.Join(t.TempDir(), "game.lupus")
	party := guests(t, wifi, 2, 3)
	for _, g := range party {
		// HTTP must not stand in for a WebSocket that the page has broken, nor a cache for the laptop.
		phoneOf(g).Tamper(`self.fetch = () => Promise.reject(new Error("no HTTP"))`)
	}
	args := staying(record, "host", "--bot", "--bots", "3", "--players", "6", "--pace", "instant", "--data", t.TempDir())
	server := launch(t, wifi.Host(1), args...)
	party.Sit(server.await("table").URL)
	party.Play(atNight)
	var before []browsertest.Sight
	for _, g := range party {
		before = append(before, g.Look())
		g.Tab.Run(countWorkers, nil, nil)
	}

	kill(server)
	for _, g := range party {
		awaitTrue(g, asksBeforeUnloading)
	}
	phoneOf(party[0]).InWorker(databaseLost)
	phoneOf(party[1]).InWorker(workerFreezes)
	for _, g := range party {
		awaitTrue(g, wakeUnlessRestarted)
		g.Await(func(s browsertest.Sight) bool { return s.Page != "loading" })
	}

	server = launch(t, wifi.Host(1), args...)
	for i, g := range party {
		s := g.Await(func(s browsertest.Sight) bool { return s.Page == "game" && s.Holdup == "" })
		if s.Seat != before[i].Seat {
			t.Errorf("%s came back to seat %d, from %d", g.Name, s.Seat, before[i].Seat)
		}
	}
	party.Play(browsertest.Verified)
	server.await("end")
	checkPlayed(t, storyOf(t, record), party)
	for _, g := range party {
		var asks bool
		g.Tab.Run(asksBeforeUnloading, nil, &asks)
		if asks {
			t.Errorf("%s would still be asked before a reload", g.Name)
		}
	}
}

const (
	countWorkers        = `() => { Worker = class extends Worker { constructor(url) { super(url); window.restarted = true; } } }`
	asksBeforeUnloading = `() => !dispatchEvent(new Event("beforeunload", { cancelable: true }))`
	wakeUnlessRestarted = `() => window.restarted || !document.dispatchEvent(new Event("visibilitychange"))`
)

// awaitTrue waits until a JavaScript function holds in a guest's page.
func awaitTrue(g *browsertest.Guest, function string) {
	g.Await(func(browsertest.Sight) (holds bool) {
		g.Tab.Run(function, nil, &holds)
		return holds
	})
}
