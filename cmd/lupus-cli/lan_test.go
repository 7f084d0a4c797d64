//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lupus/game"
	"lupus/p2p/lantest"
)

func TestEightDevicesFindEachOtherAndAgree(t *testing.T) {
	wifi, dir := lantest.New(t, 8), t.TempDir()
	record := func(i int) string { return filepath.Join(dir, fmt.Sprint(i, ".lupus")) }
	bots := launchBots(t, wifi, 8, 8, func(i int) []string { return []string{"--record", record(i)} })
	end := agree(t, "verified", bots...)
	for i := 1; i <= 8; i++ {
		out, err := wifi.Host(i).Command("lupus-cli", "verify", record(i)).CombinedOutput()
		if err != nil || !strings.Contains(string(out), end.Head) {
			t.Errorf("record %d: %v\n%s", i, err, out)
		}
	}
}

// answer types what a phase asks of a seat. Trying every seat makes a legal choice wherever there is one.
func (p *process) answer(e seen, me game.Seat) {
	switch mine := e.Turn != nil && *e.Turn == me; {
	case e.Phase == "evening":
		p.enter("ready")
	case strings.HasSuffix(e.Phase, "defence") && mine:
		p.enter("done")
	case strings.HasSuffix(e.Phase, "beat") || e.Phase == "lynch-vote" || mine:
		p.enter("note\n1\n2\n3\n4\n5\n6\n7\n8")
	}
}

func TestPersonPlaysThroughStdin(t *testing.T) {
	wifi := lantest.New(t, 3)
	host := launch(t, wifi.Host(1), "host", "--bot", "--bots", "6", "--players", "8", "--pace", "instant")
	code := host.await("table").Code
	watcher := launch(t, wifi.Host(3), "watch")
	watcher.await("table")
	person := launch(t, wifi.Host(2), "join", strings.ToLower(code), "--name", "민수")
	for len(person.await("seated").Names) < 8 {
	}
	person.enter("")
	me := *person.await("dealt").Seat
	person.enter("card")

	for e := person.await("phase", "decided"); e.Event == "phase"; e = person.await("phase", "decided") {
		person.answer(e, me)
	}
	end := agree(t, "verified", host, watcher)
	if got := person.await("end"); got.Head != end.Head {
		t.Errorf("the person's game ended at %s, the others' at %s", got.Head, end.Head)
	}
	person.enter("leave")
	person.exits(exitOK)
	for _, want := range []string{"Your card: ", "민수 nominates ", "Type again"} {
		if !strings.Contains(person.stderr.String(), want) {
			t.Errorf("the person never read %q", want)
		}
	}
}

func TestBotsPlayAgain(t *testing.T) {
	wifi := lantest.New(t, 2)
	host := launch(t, wifi.Host(1), "host", "--bot", "--bots", "6", "--players", "8", "--pace", "instant", "--games", "2")
	guest := launch(t, wifi.Host(2), "join", host.await("table").Code, "--bot", "--games", "2")
	first := host.await("end")
	guest.await("end")
	if len(first.Devices) != 2 || len(first.Devices[0]) != 7 {
		t.Errorf("the devices held the seats %v", first.Devices)
	}
	if second := agree(t, "verified", host, guest); second.Head == first.Head {
		t.Errorf("both games ended at %s", first.Head)
	}
}

func TestNoNetwork(t *testing.T) {
	host := lantest.New(t, 1).Host(1)
	host.Down()
	for _, command := range []string{"host --bot", "join --bot", "watch", "list --wait 0s"} {
		launch(t, host, strings.Fields(command)...).fails(exitFailed, "Connect to the same Wi-Fi")
	}
}

func TestRefusals(t *testing.T) {
	wifi, data := lantest.New(t, 2), t.TempDir()
	// The keeper is a person who never accepts, so the full table stays in its lobby.
	keeper := launch(t, wifi.Host(1), "host", "--name", "Sora", "--players", "8", "--bots", "7", "--data", data)
	code := keeper.await("table").Code
	join := func(args ...string) *process { return launch(t, wifi.Host(2), append(args, "--bot")...) }

	join("join", code).fails(exitFailed, "The table is full. Watch instead")
	join("join", code[1:]).fails(exitMisuse, "mistyped")
	join("join", "--data", data).fails(exitFailed, "Another copy of Lupus")
	if got := launch(t, wifi.Host(2), "list").await("table"); got.Code != code {
		t.Errorf("list shows the code %q, want %q", got.Code, code)
	}

	if err := keeper.cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	keeper.exits(exitInterrupted)
	files, _ := filepath.Glob(filepath.Join(data, "*"))
	for _, file := range files {
		if err := os.WriteFile(file, []byte(strings.Repeat("junk", 10000)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	join("join", "--data", data).fails(exitFailed, "The saved state is damaged")
	join("host", "--data", lantest.Tmpfs(t, 4096)).fails(exitFailed, "The disk is full")
}
