//go:build linux

package main

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/p2p/lantest"
)

// sent returns the bytes that a table's devices have put on the Wi-Fi, headers
// included, on average. It reads them without starting a process.
func (e *evening) sent() float64 {
	total := 0
	for _, p := range e.bots {
		counters, err := os.ReadFile(fmt.Sprintf("/proc/%d/net/dev", p.cmd.Process.Pid))
		_, wlan0, found := strings.Cut(string(counters), "wlan0:")
		if err != nil || !found {
			e.Fatalf("%v has no wlan0: %v", p.cmd.Args, err)
		}
		n, _ := strconv.Atoi(strings.Fields(wlan0)[8])
		total += n
	}
	return float64(total) / float64(len(e.bots))
}

// A costs is the most that any stretch of some games has cost, by unit.
type costs map[string]float64

func (c costs) note(unit string, cost float64) { c[unit] = max(c[unit], cost) }

func (c costs) report(b *testing.B) {
	for unit, cost := range c {
		b.ReportMetric(cost, unit)
	}
}

func (e *evening) lastToSee(event string) (last seen) {
	for _, p := range e.bots {
		if s := p.await(event); s.at.After(last.at) {
			last = s
		}
	}
	return last
}

// watch plays a game to its end and notes what its nights cost.
func (e *evening) watch(c costs) {
	const idleSeconds = 10
	e.pauseAtTheDeal()
	time.Sleep(2 * time.Second) // for the deal's last words
	before := e.sent()
	time.Sleep(idleSeconds * time.Second)
	c.note("idle-kB/s", (e.sent()-before)/1000/idleSeconds)
	e.bots[0].enter("resume")

	for e.bots[0].await("night", "decided").Event == "night" {
		before := e.sent()
		dawn := e.lastToSee("dawn")
		c.note("night-sent-kB", (e.sent()-before)/1000)
		c.note("pick-to-dawn-s", dawn.at.Sub(e.lastBeat(dawn.at)).Seconds())
	}
}

// lastBeat returns when the first device saw the second beat of the night that
// ended at dawn. The bots make their last picks after that.
func (e *evening) lastBeat(dawn time.Time) time.Time {
	first := dawn
	for _, p := range e.bots {
		first = p.lastSaw("second-beat", first)
	}
	if first.Equal(dawn) {
		e.Fatal("no device printed the second beat")
	}
	return first
}

// lastSaw returns when the process saw a phase of its latest night, unless that was after some time.
func (p *process) lastSaw(phase string, latest time.Time) time.Time {
	for _, s := range slices.Backward(p.past()) {
		if s.Phase == phase && s.at.Before(latest) {
			latest = s.at
		}
		if s.Event == "night" {
			break
		}
	}
	return latest
}

// normalBeat is the length of a beat at the normal pace.
const normalBeat = 15 * time.Second

// BenchmarkNormalNight plays the three costliest nights of 24 at the pace of people.
func BenchmarkNormalNight(b *testing.B) {
	const nights = 3
	c := costs{"ns/op": 0}
	for b.Loop() {
		e := newEvening(b, game.MaxPlayers)
		e.rules = []string{"--pace", "normal", "--debate", "10"}
		e.shape().startAll()
		for range nights {
			e.bots[0].await("night")
			before := e.sent()
			e.lastToSee("dawn")
			c.note("night-sent-kB", (e.sent()-before)/1000)
		}
		kill(e.bots...)
	}
	c.report(b)
}

// shape gives each bot a link of 20 Mbit/s.
func (e *evening) shape() *evening {
	for i := range e.bots {
		e.wifi.Host(i + 1).Shape(20_000)
	}
	return e
}

// BenchmarkTable plays whole games of the suggested deck, with a process and a
// 20 Mbit/s link for each seat.
func BenchmarkTable(b *testing.B) {
	for _, players := range []int{8, 24} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			c := costs{"ns/op": 0}
			for b.Loop() {
				e := newEvening(b, players, "--games", "2") // so that they stay to be measured
				e.shape().watch(c)
				for _, p := range e.bots {
					if end := p.await("end"); end.Verdict != "verified" {
						b.Fatalf("%v ended with %+v", p.cmd.Args, end)
					}
				}
				kill(e.bots...)
				for _, p := range e.bots {
					c.note("peak-MB", p.peakMemory())
				}
			}
			c.report(b)
		})
	}
}

// BenchmarkDiscovery times a device from its opening until it lists a table by
// its keeper's name.
func BenchmarkDiscovery(b *testing.B) {
	wifi := lantest.New(b, 1)
	launch(b, wifi.Host(1), "host", "--bot").await("table")
	wifi.Join()
	time.Sleep(5 * time.Second) // the table's own announcements would flatter the search
	for b.Loop() {
		d, err := p2p.Open(p2p.Config{Dir: b.TempDir()})
		if err == nil {
			err = d.Do(b.Context(), api.Browse{On: true})
		}
		if err != nil {
			b.Fatal(err)
		}
		for !slices.ContainsFunc(d.Snapshot().Nearby, func(l api.Listing) bool { return l.Keeper != "" }) {
			<-d.Changed()
		}
		b.StopTimer()
		if err := d.Close(); err != nil {
			b.Fatal(err)
		}
		b.StartTimer()
	}
}

// toggle has a bot pause or resume the table, and waits until it sees that logged.
func toggle(p *process, paused bool) {
	command, event := "resume", "resumed"
	if paused {
		command, event = "pause", "paused"
	}
	p.enter(command)
	p.await(event)
}

// BenchmarkReturn times a killed app, from its launch until it has replayed a
// night, found the others, and had a message of its own logged.
func BenchmarkReturn(b *testing.B) {
	for range b.N {
		b.StopTimer()
		e := newEvening(b, 8)
		e.pauseAtTheDeal()
		toggle(e.bots[0], false)
		e.bots[0].await("dawn")
		toggle(e.bots[0], true)
		kill(e.bots[3])
		for len(e.bots[0].await("presence").Unreachable) == 0 {
		}
		b.StartTimer()
		e.start(3).await("paused")
		toggle(e.bots[3], false)
		b.StopTimer()
		kill(e.bots...)
	}
}

// BenchmarkLostLeader times a table from the moment its leader falls silent
// until a new one has logged a message.
func BenchmarkLostLeader(b *testing.B) {
	for range b.N {
		b.StopTimer()
		e := newEvening(b, 8)
		e.pauseAtTheDeal()
		b.StartTimer()
		signalAll(syscall.SIGSTOP, e.bots[0]) // the creator leads first
		toggle(e.bots[3], false)
		b.StopTimer()
		kill(e.bots...)
	}
}
