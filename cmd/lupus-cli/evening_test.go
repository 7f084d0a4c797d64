//go:build linux

package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/lantest"
	"lupus/p2p/lantest/stranger"
)

// An evening is a table of bots, each a process with a host and a data folder of
// its own. Bot i, counting from 0, is on host i+1, and bot 0 opened the table.
type evening struct {
	testing.TB
	wifi  *lantest.WiFi
	dir   string
	rules []string // flags for the bot that opens the table
	flags []string // for all
	bots  []*process
}

// newEvening builds a Wi-Fi with room for the players and one more device.
func newEvening(t testing.TB, players int, flags ...string) *evening {
	return &evening{TB: t, wifi: lantest.New(t, players+1), dir: t.TempDir(), rules: []string{"--pace", "instant"}, flags: flags, bots: make([]*process, players)}
}

// start runs bot i with the same command every time, but for any join code.
func (e *evening) start(i int, code ...string) *process {
	args := append([]string{"join"}, code...)
	if i == 0 {
		args = append([]string{"host", "--players", fmt.Sprint(len(e.bots))}, e.rules...)
	}
	args = append(args, "--bot", "--name", fmt.Sprint("Bot ", i), "--data", filepath.Join(e.dir, fmt.Sprint(i)))
	e.bots[i] = launch(e.TB, e.wifi.Host(i+1), append(args, e.flags...)...)
	return e.bots[i]
}

func (e *evening) startAll() *evening {
	for i := range e.bots {
		e.start(i)
	}
	return e
}

// pauseAtTheDeal starts the game and holds it before the first night, so that a
// fault cannot come too late. It returns what each bot was told of the deal.
func (e *evening) pauseAtTheDeal() []seen {
	e.startAll().bots[0].await("dealing")
	e.bots[0].enter("pause")
	dealt := make([]seen, len(e.bots))
	for i, p := range e.bots {
		dealt[i] = p.await("dealt")
	}
	return dealt
}

func signalAll(sig syscall.Signal, all ...*process) {
	for _, p := range all {
		if err := p.cmd.Process.Signal(sig); err != nil {
			p.t.Fatal(err)
		}
	}
}

func kill(all ...*process) {
	signalAll(syscall.SIGKILL, all...)
	for _, p := range all {
		<-p.done
	}
}

func (p *process) awaitNoMajority() {
	for p.await("waiting").MustWake == 0 {
	}
}

func TestEveryDeviceKilledAtOnce(t *testing.T) {
	t.Parallel()
	e := newEvening(t, 8)
	dealt := e.pauseAtTheDeal()
	e.bots[0].enter("resume")
	e.bots[0].await("dawn")
	kill(e.bots...)

	for i, p := range e.startAll().bots {
		if again := p.await("dealt"); again.ID != dealt[i].ID || *again.Seat != *dealt[i].Seat {
			t.Errorf("bot %d came back to seat %d of game %s, from seat %d of %s", i, *again.Seat, again.ID, *dealt[i].Seat, dealt[i].ID)
		}
	}
	agree(t, "verified", e.bots...)
}

func TestCreatorAndTwoOthersGoneForGood(t *testing.T) {
	t.Parallel()
	e := newEvening(t, 8)
	e.pauseAtTheDeal()
	kill(e.bots[:3]...)
	e.bots[3].enter("resume")
	if end := agree(t, "verified", e.bots[3:]...); end.Winner == "" {
		t.Error("the game has no winner")
	}
}

func TestCreatorGoneFromTheLobby(t *testing.T) {
	t.Parallel()
	e := newEvening(t, 8)
	for i := range 7 {
		e.start(i)
	}
	for _, p := range e.bots[:7] {
		for len(p.await("seated").Names) < 7 {
		}
	}
	kill(e.bots[0])
	for slices.Contains(e.bots[1].await("seated").Names, "Bot 0") {
	}
	e.start(7)
	e.bots[0] = launch(t, e.wifi.Host(9), "join", "--bot")
	agree(t, "verified", e.bots...)
}

func TestEvenPartitionThatHeals(t *testing.T) {
	t.Parallel()
	e := newEvening(t, 8)
	e.pauseAtTheDeal()
	e.wifi.Partition(1, 2, 3, 4)
	for _, p := range e.bots {
		p.enter("resume")
	}
	for _, p := range e.bots {
		p.awaitNoMajority()
	}
	e.wifi.Heal()
	agree(t, "verified", e.bots...)
}

func TestHalfTheTableFrozenForAMinute(t *testing.T) {
	t.Parallel()
	e := newEvening(t, 8)
	e.pauseAtTheDeal()
	e.bots[0].enter("resume")
	e.bots[0].await("night")
	signalAll(syscall.SIGSTOP, e.bots[:4]...)
	time.Sleep(time.Minute)
	signalAll(syscall.SIGCONT, e.bots[:4]...)
	agree(t, "verified", e.bots...)
}

func TestSleepersLearnTheEndingAndPlayAgain(t *testing.T) {
	t.Parallel()
	e := newEvening(t, 8, "--games", "2")
	e.pauseAtTheDeal()
	sleepers, awake := e.bots[:2], e.bots[2]
	signalAll(syscall.SIGSTOP, sleepers...)
	minute := time.After(time.Minute)
	awake.enter("resume")
	first := awake.await("end")
	for _, p := range e.bots[3:] {
		p.await("end")
	}
	<-minute
	signalAll(syscall.SIGCONT, sleepers...)
	for _, p := range sleepers {
		if end := p.await("end"); end.Head != first.Head {
			t.Errorf("a sleeper woke to the ending %s, not %s", end.Head, first.Head)
		}
	}
	if second := agree(t, "verified", e.bots...); first.Verdict != "verified" || second.Head == first.Head {
		t.Errorf("the games ended %+v and %+v", first, second)
	}
}

func TestOneInTenPacketsLost(t *testing.T) {
	t.Parallel()
	e := newEvening(t, 8)
	for i := range e.bots {
		e.wifi.Host(i + 1).Drop(10)
	}
	agree(t, "verified", e.startAll().bots...)
}

func TestMulticastBlocked(t *testing.T) {
	t.Parallel()
	e := newEvening(t, 8)
	for i := range e.bots {
		e.wifi.Host(i + 1).BlockMulticast()
	}
	// Each joins by the code of the one before, which introduces the rest.
	code := e.start(0).await("table").Code
	for i := 1; i < len(e.bots); i++ {
		code = e.start(i, code).await("table").Code
	}
	agree(t, "verified", e.bots...)
}

func TestOneDeviceBehindAFirewall(t *testing.T) {
	t.Parallel()
	e := newEvening(t, 8)
	e.wifi.Host(2).RefuseIncoming()
	agree(t, "verified", e.startAll().bots...)
}

func TestEveryAddressChanges(t *testing.T) {
	t.Parallel()
	e := newEvening(t, 8)
	e.pauseAtTheDeal()
	for i := range e.bots {
		e.wifi.Host(i + 1).Readdress(100 + i)
	}
	e.bots[0].enter("resume")
	agree(t, "verified", e.bots...)
}

func TestWiFiGoesOffAndOn(t *testing.T) {
	t.Parallel()
	e := newEvening(t, 8)
	e.pauseAtTheDeal()
	for i := range e.bots {
		e.wifi.Host(i + 1).Down()
	}
	e.bots[0].enter("resume")
	e.bots[0].awaitNoMajority()
	for i := range e.bots {
		e.wifi.Host(i + 1).Up()
	}
	agree(t, "verified", e.bots...)
}

func TestTwoTablesOnOneNetwork(t *testing.T) {
	t.Parallel()
	wifi := lantest.New(t, 16)
	var tables [2][]*process
	var codes [2]string
	for i := range tables {
		tables[i] = append(tables[i], launch(t, wifi.Host(1+i), "host", "--bot", "--players", "8", "--pace", "instant"))
		codes[i] = tables[i][0].await("table").Code
	}
	for h := 3; h <= 16; h++ {
		tables[h%2] = append(tables[h%2], launch(t, wifi.Host(h), "join", codes[h%2], "--bot"))
	}
	if a, b := agree(t, "verified", tables[0]...), agree(t, "verified", tables[1]...); a.Head == b.Head {
		t.Error("the two tables played one game")
	}
}

func TestSeatMovesToASpareDevice(t *testing.T) {
	t.Parallel()
	e := newEvening(t, 8)
	seat := *e.pauseAtTheDeal()[7].Seat
	kill(e.bots[7])
	spare := launch(t, e.wifi.Host(9), "join", "--bot")
	for lost := []game.Seat{seat}; !slices.Equal(spare.await("presence").Unreachable, lost); {
	}
	spare.enter("seat Bot 7")
	for _, p := range e.bots[:5] {
		p.await("seat-request")
		p.enter("approve")
	}
	if got := spare.await("seat").Seat; *got != seat {
		t.Errorf("the spare got seat %d, not %d", *got, seat)
	}
	e.bots[0].enter("resume")
	agree(t, "verified", append(e.bots[:7], spare)...)
}

func TestTwentyFourDevicesPlayTheRulebooksCards(t *testing.T) {
	e := newEvening(t, 24).startAll()
	deck := e.bots[0].await("dealt").Deck
	for _, c := range game.Cards() {
		if !c.House() && !slices.Contains(deck, c.String()) {
			t.Errorf("the deck has no %s", c)
		}
	}
	agree(t, "verified", e.bots...)
}

// peakMemory returns the most that a process that has exited had resident, in MB.
func (p *process) peakMemory() float64 {
	return float64(p.cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6
}

func TestFloodStopsNoGame(t *testing.T) {
	e := newEvening(t, 8)
	e.wifi.Join()
	e.pauseAtTheDeal()

	// The first bot is the keeper and Raft's leader.
	var flood stranger.Flood
	ctx, stop := context.WithTimeout(t.Context(), patience)
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		flood.Run(ctx, e.wifi.Host(1).Addr())
	}()
	for ctx.Err() == nil && (flood.Frames.Load() < 5000 || flood.Connections.Load() < 100) {
		time.Sleep(100 * time.Millisecond)
	}
	e.bots[0].enter("resume")
	agree(t, "verified", e.bots...)
	stop()
	<-stopped

	peak := e.bots[0].peakMemory()
	t.Logf("%.0f MB at most, under %d connections, %d links and %d frames", peak, flood.Connections.Load(), flood.Links.Load(), flood.Frames.Load())
	if peak > 200 || flood.Frames.Load() < 5000 {
		t.Error("the device grew past 200 MB, or was never flooded")
	}
}
