//go:build linux

package main

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/lantest"
	"lupus/ui/web/browsertest"
)

// BenchmarkScan times a new browser on a 20 Mbit/s link, from opening the address
// until it is in the lobby.
func BenchmarkScan(b *testing.B) {
	for range b.N {
		b.StopTimer()
		wifi := lantest.New(b, 2)
		wifi.Host(1).Shape(20_000)
		guest := browsertest.NewGuest(b, "Abby", browsertest.Chromium(b, wifi.Host(2)))
		guest.Open("about:blank") // a phone's browser is running before it scans
		url := launch(b, wifi.Host(1), "host", "--bot").await("table").URL
		time.Sleep(2 * time.Second)
		b.StartTimer()
		guest.Sit(url)
		b.StopTimer()
		b.ReportMetric(float64(wifi.Host(1).Sent())/1e6, "sent-MB")
	}
}

// longestTask returns the longest that the page has been kept from answering a
// finger since it was first called, in milliseconds. Under 50 it is zero.
const longestTask = `() => {
	if (window.longest === undefined) {
		window.longest = 0;
		new PerformanceObserver((tasks) => (longest = Math.max(longest, ...tasks.getEntries().map((t) => t.duration))))
			.observe({ type: "longtask" });
	}
	return longest;
}`

// BenchmarkTab plays a game of 24 with one browser among processes, which give
// way to it, since a phone does not share its cores with the rest of the table.
func BenchmarkTab(b *testing.B) {
	c := costs{"ns/op": 0}
	for b.Loop() {
		wifi := lantest.New(b, game.MaxPlayers)
		phone := browsertest.Chromium(b, wifi.Host(game.MaxPlayers))
		bots := launchBots(b, wifi, game.MaxPlayers-1, game.MaxPlayers, nil)
		giveWay(bots...)
		guest := browsertest.NewGuest(b, "Abby", phone)
		guest.Sit(bots[0].await("table").URL)

		var blocked float64
		guest.Tab.Run(longestTask, nil, &blocked)
		over := func(s browsertest.Sight) bool { return s.Page == "end" }
		night := func(s browsertest.Sight) bool { return slices.Contains(s.Grips, "note") }
		for party := (browsertest.Party{guest}); ; {
			if party.Play(func(s browsertest.Sight) bool { return over(s) || night(s) }); over(guest.Look()) {
				break
			}
			dusk := phone.Cost()
			party.Play(func(s browsertest.Sight) bool { return !night(s) })
			dawn := phone.Cost()
			c.note("night-core-s", dawn.Seconds-dusk.Seconds)
			c.note("tab-MB", dawn.Bytes/1e6)
		}
		guest.Await(browsertest.Verified)
		guest.Tab.Run(longestTask, nil, &blocked)
		c.note("blocked-ms", blocked)
		c.note("tab-MB", phone.Cost().Bytes/1e6)
	}
	c.report(b)
}

// giveWay gives every thread of some processes the lowest priority.
func giveWay(all ...*process) {
	for _, p := range all {
		threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", p.cmd.Process.Pid))
		for _, thread := range threads {
			id, _ := strconv.Atoi(thread.Name())
			if err := syscall.Setpriority(syscall.PRIO_PROCESS, id, 19); err != nil {
				p.t.Fatal(err)
			}
		}
	}
}
