//go:build linux

package main

import (
	"bufio"
	"fmt"
	"strings"
	"syscall"
	"testing"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/lantest"
)

func TestBackFromTheBackgroundWithNoSockets(t *testing.T) {
	wifi, cli := lantest.New(t, 3), buildCLI(t)
	w := newWindow(t, wifi.Host(2))
	defer w.quit()
	h := pointer{w}

	keeper := wifi.Host(1).Command(cli, "host", "--bot", "--name", bot.Name(0), "--json",
		"--players", fmt.Sprint(game.UsualPlayers), "--bots", fmt.Sprint(game.UsualPlayers-3), "--pace", "instant")
	commands, err := keeper.StdinPipe()
	must(t, err)
	stdout, err := keeper.StdoutPipe()
	must(t, err)
	must(t, keeper.Start())
	// With a third device, the table has a majority while the window is stopped.
	guest := wifi.Host(3).Command(cli, "join", "--bot", "--name", bot.Name(game.UsualPlayers-2))
	must(t, guest.Start())
	events := bufio.NewScanner(stdout)
	await := func(text string) {
		t.Helper()
		for !strings.Contains(events.Text(), text) {
			if !events.Scan() {
				t.Fatalf("the keeper never said %s", text)
			}
		}
	}

	w.until(says(english.Say("app.lobby.arrange")), presses(h, bot.Name(0)+"'s table"))
	w.accept(h)
	await(`"dealt"`)

	w.x("xdotool", "windowunmap", "--sync", w.id)
	must(t, w.process.Signal(syscall.SIGSTOP))
	if killed := lantest.KillSockets(t, w.process.Pid); killed < 2 {
		t.Errorf("the app had %d sockets, want a listener and a link", killed)
	}
	// The table moves on meanwhile.
	fmt.Fprintln(commands, "pause")
	await(`"paused"`)

	must(t, w.process.Signal(syscall.SIGCONT))
	w.x("xdotool", "windowmap", "--sync", w.id, "windowfocus", "--sync", w.id)
	w.until(says(bot.Name(0)+" paused the game"), waits)
	listens := func(screen) bool { return w.x("ss", "--no-header", "--tcp", "--listening") != "" }
	w.until(listens, waits)
	fmt.Fprintln(commands, "resume")

	go func() {
		for events.Scan() { // a full pipe would stop the keeper
		}
	}()
	w.play(h)
	must(t, keeper.Wait())
	must(t, guest.Wait())
}
