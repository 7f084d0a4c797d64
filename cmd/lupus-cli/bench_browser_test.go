//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"filippo.io/edwards25519"
	"golang.org/x/sys/unix"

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

// BenchmarkTab plays a game of 24 with one browser among processes, which leave
// it a core, since a phone does not share its own with the rest of the table.
// The bots' pace shows a night's work without the waiting, and the people's shows the
// memory, since Chromium puts off collecting garbage while a page is busy.
func BenchmarkTab(b *testing.B) {
	for _, pace := range []string{"instant", "brisk"} {
		b.Run(pace, func(b *testing.B) { measureTab(b, pace) })
	}
}

func measureTab(b *testing.B, pace string) {
	c := costs{"ns/op": 0}
	for b.Loop() {
		wifi := lantest.New(b, game.MaxPlayers)
		phone := browsertest.Chromium(b, wifi.Host(game.MaxPlayers))
		bots := launchBots(b, wifi, game.MaxPlayers-1, game.MaxPlayers, hostWith("--pace", pace))
		giveWay(bots...)
		guest := browsertest.NewGuest(b, "Abby", phone)
		guest.Sit(bots[0].await("table").URL)

		phone.Favour()
		var blocked float64
		guest.Tab.Run(longestTask, nil, &blocked)
		for party := (browsertest.Party{guest}); ; {
			party.Play(func(s browsertest.Sight) bool { return over(s) || night(s) })
			if over(guest.Look()) {
				break
			}
			dusk := phone.Cost()
			var yard yardstick
			picked := dusk // when it was last seen to be asked for a pick
			party.Play(func(s browsertest.Sight) bool {
				yard.measure()
				if s.Prompt == "final-pick" {
					picked = phone.Cost()
				}
				return !night(s)
			})
			dawn := phone.Cost()
			if picked != dusk {
				c.note("after-pick-standard-s", yard.scale(dawn.EngineSeconds-picked.EngineSeconds))
			}
			c.note("night-engine-s", dawn.EngineSeconds-dusk.EngineSeconds)
			c.note("night-engine-standard-s", yard.scale(dawn.EngineSeconds-dusk.EngineSeconds))
			c.note("night-tab-s", dawn.Seconds-dusk.Seconds)
			c.note("tab-MB", dawn.Bytes/1e6)
		}
		guest.Await(browsertest.Verified)
		guest.Tab.Run(longestTask, nil, &blocked)
		c.note("blocked-ms", blocked)
		c.note("tab-MB", phone.Cost().Bytes/1e6)
	}
	c.report(b)
}

// BenchmarkIdleTab leaves one browser alone at a table of 24, in the lobby and then in
// the first debate, and gives the part of a core that it takes. The deal and a night lie between.
func BenchmarkIdleTab(b *testing.B) {
	c := costs{"ns/op": 0}
	for b.Loop() {
		wifi := lantest.New(b, game.MaxPlayers)
		phone := browsertest.Chromium(b, wifi.Host(game.MaxPlayers))
		bots := launchBots(b, wifi, game.MaxPlayers-1, game.MaxPlayers, hostWith("--pace", "brisk", "--beat", "5", "--debate", "5m"))
		giveWay(bots...)
		guest := browsertest.NewGuest(b, "Abby", phone)
		guest.Sit(bots[0].await("table").URL)

		guest.Await(browsertest.Asked("accept"))
		c.noteIdle("lobby", phone)
		browsertest.Party{guest}.Play(browsertest.Asked("debate"))
		c.noteIdle("debate", phone)
	}
	c.report(b)
}

// noteIdle measures a tab at which nobody looks, once it has had time to settle.
func (c costs) noteIdle(where string, phone *browsertest.Phone) {
	const settle, idle = 10 * time.Second, 20 * time.Second
	time.Sleep(settle)
	before := phone.Cost()
	time.Sleep(idle)
	after := phone.Cost()
	c.note(where+"-tab-%", 100*(after.Seconds-before.Seconds)/idle.Seconds())
	c.note(where+"-engine-%", 100*(after.EngineSeconds-before.EngineSeconds)/idle.Seconds())
	c.note("tab-MB", after.Bytes/1e6)
}

func over(s browsertest.Sight) bool { return s.Page == "end" }

func night(s browsertest.Sight) bool { return strings.HasPrefix(s.Text, "Night") }

// BenchmarkRoom plays two nights of eight or twelve browsers, which all talk through one
// laptop that has no seat, and a link of 20 Mbit/s. The clocks make every move, which
// sends the same bytes: looking at twelve pages would take both cores.
func BenchmarkRoom(b *testing.B) {
	for _, browsers := range []int{8, 12} {
		b.Run(fmt.Sprint(browsers), func(b *testing.B) { measureRoom(b, browsers) })
	}
}

func measureRoom(b *testing.B, browsers int) {
	const nights = 2
	c := costs{"ns/op": 0}
	for b.Loop() {
		wifi := lantest.New(b, 1+browsers)
		laptop, party := wifi.Host(1), guests(b, wifi, 2, 1+browsers)
		data := b.TempDir()
		host := launch(b, laptop, "host", "--no-seat", "--data", data, "--players", fmt.Sprint(browsers), "--pace", "brisk",
			"--beat", normalBeat.String(), "--debate", "10", "--nomination", "5", "--defence", "5", "--vote", "5")
		party.Sit(host.await("table").URL)
		party.Play(browsertest.On("game"))
		laptop.Shape(20_000)
		for range nights {
			earlier, before := trafficAtNightfall(host, laptop)
			terms := termsIn(b, data)
			dawn := host.await("dawn").at
			c.note("elections", float64(termsIn(b, data)-terms))
			after := laptop.Sent() + laptop.Received()
			c.note("through-laptop-MB", float64(after-before)/1e6)
			c.note("from-1s-earlier-MB", float64(after-earlier)/1e6)
			c.note("pick-to-dawn-s", dawn.Sub(host.lastSaw("second-beat", dawn).Add(normalBeat)).Seconds())
		}
	}
	c.report(b)
}

// trafficAtNightfall waits for the laptop's next night, and returns the bytes that it had sent and received a
// second earlier, and then. With no seat it hears of an entry up to that late, when dusk's first moves may be sent.
func trafficAtNightfall(host *process, laptop *lantest.Host) (earlier, then int) {
	const perSecond = 10
	var counts []int
	for giveUp := time.Now().Add(patience); time.Now().Before(giveUp); time.Sleep(time.Second / perSecond) {
		counts = append(counts, laptop.Sent()+laptop.Received())
		_, fallen := host.next([]string{"night"})
		if fallen {
			last := len(counts) - 1
			return counts[max(last-perSecond, 0)], counts[last]
		}
	}
	host.t.Fatal("night never fell")
	return 0, 0
}

// termsIn counts the terms in the log of a device that is at its first game.
func termsIn(b *testing.B, data string) int {
	log, err := os.ReadFile(filepath.Join(data, "lupus.log"))
	terms := strings.Count(string(log), "msg=term ")
	if err != nil || terms == 0 {
		b.Fatalf("the log tells of no term: %v", err)
	}
	return terms
}

// BenchmarkStalls times a night of four browsers and a bot, from the first pick to dawn.
// Each browser stands still for 7 s between bursts of 0.3 s, out of step with the others.
func BenchmarkStalls(b *testing.B) {
	const browsers, stall, burst = 4, 7 * time.Second, 300 * time.Millisecond
	c := costs{"ns/op": 0}
	for b.Loop() {
		wifi := lantest.New(b, 1+browsers)
		party := guests(b, wifi, 2, 1+browsers)
		host := launch(b, wifi.Host(1), "host", "--no-seat", "--players", "5")
		party.Sit(host.await("table").URL)
		tapUntil(party[0], func(browsertest.Sight) bool { return len(ringOf(party[0])) > browsers }, "add-bot")
		party.Play(browsertest.Asked("first-pick"))
		began := time.Now()
		for _, g := range party {
			g.Browser.(*browsertest.Phone).Stall(stall, burst)
			time.Sleep(stall / browsers)
		}
		dawn := host.await("dawn")
		c.note("pick-to-dawn-s", dawn.at.Sub(began).Seconds())
		c.note("absent", float64(len(dawn.Absent)))
	}
	c.report(b)
}

// giveWay keeps every thread of some processes to the first core.
func giveWay(all ...*process) {
	var first unix.CPUSet
	first.Set(0)
	for _, p := range all {
		threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", p.cmd.Process.Pid))
		for _, thread := range threads {
			id, _ := strconv.Atoi(thread.Name())
			if err := unix.SchedSetaffinity(id, &first); err != nil {
				p.t.Fatal(err)
			}
		}
	}
}

// A yardstick times scalar multiplications by the core that they use, since a
// core is slower while its neighbour is busy.
type yardstick struct {
	multiplications int
	took            time.Duration
}

func (y *yardstick) measure() {
	const some = 50
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var before, after unix.Timespec
	x, p := edwards25519.NewScalar(), edwards25519.NewGeneratorPoint()
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &before) // Linux has this clock
	for range some {
		p.ScalarMult(x, p)
	}
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &after)
	y.multiplications, y.took = y.multiplications+some, y.took+time.Duration(after.Nano()-before.Nano())
}

// scale converts seconds to those of a core where a multiplication takes 56 µs.
func (y *yardstick) scale(seconds float64) float64 {
	return seconds * 56e-6 * float64(y.multiplications) / y.took.Seconds()
}
