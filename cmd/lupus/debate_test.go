//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/lantest"
)

// BenchmarkDebate reports how much of a core the app uses while people talk:
// the real window, painted by software OpenGL, at a table of eight on its Wi-Fi.
// Run it with -benchtime 60s; the debate lasts three minutes.
func BenchmarkDebate(b *testing.B) {
	b.Run("seat", debateInASeat)
	b.Run("table-screen", debateOnTheTableScreen)
}

func debateInASeat(b *testing.B) {
	wifi := lantest.New(b, game.UsualPlayers)
	w := newWindow(b, wifi.Host(game.UsualPlayers))
	defer w.quit()
	seatBots(b, wifi, game.UsualPlayers-1)
	w.until(debating, presses(pointer{w}, bot.Name(0)+"'s table", "Ready"))
	measureDebate(b, w)
}

func debateOnTheTableScreen(b *testing.B) {
	wifi := lantest.New(b, game.UsualPlayers+2)
	w := newWindow(b, wifi.Host(game.UsualPlayers+1))
	defer w.quit()
	seatBots(b, wifi, game.UsualPlayers)
	w.until(debating, presses(pointer{w}, "Watch"))
	w.x("xdotool", "windowmove", w.id, "0", "0", "windowsize", w.id, "1280", "800")
	w.until(says("Join the next game"), waits) // which only the table screen says
	measureDebate(b, w)
}

// seatBots opens a table for eight, and gives some of its seats to bots, each on a host of its own.
func seatBots(b *testing.B, wifi *lantest.WiFi, bots int) {
	cli := buildCLI(b)
	for i := range bots {
		args := []string{"join"}
		if i == 0 {
			args = []string{"host", "--players", "8", "--gentle"}
		}
		must(b, wifi.Host(i+1).Command(cli, append(args, "--bot", "--name", bot.Name(i), "--data", b.TempDir())...).Start())
	}
}

var debating = says(english.Say("app.debate.talk"))

func measureDebate(b *testing.B, w *window) {
	w.shoot("debate")
	pid := strings.TrimSpace(w.x("xdotool", "getwindowpid", w.id))
	before := cpuTime(b, pid)
	for b.Loop() {
		time.Sleep(5 * time.Second)
	}
	used := cpuTime(b, pid) - before
	if !debating(w.look()) {
		b.Fatal("the debate ended before the benchmark")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*used.Seconds()/b.Elapsed().Seconds(), "%core")
}

// cpuTime returns the user and system time of all a process's threads.
func cpuTime(b *testing.B, pid string) (used time.Duration) {
	const (
		tick     = 10 * time.Millisecond
		userTime = 11 // among the fields after the name; system time is next
	)
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%s/stat", pid))
	must(b, err)
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	for _, field := range fields[userTime : userTime+2] {
		ticks, err := strconv.Atoi(field)
		must(b, err)
		used += time.Duration(ticks) * tick
	}
	return used
}
