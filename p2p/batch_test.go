package p2p

import (
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/effect"
)

// Each entry costs every device a write and k signatures to check.
func TestEachStepOfASmallNightTakesOneEntry(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.SecondBeat)
	y.latency = 60 * time.Millisecond
	m := y.phones[0].match()
	entries, step := m.Applied(), m.Machine().Step().Number
	y.playTo(1, game.Debate)
	if entries, steps := int(m.Applied()-entries), m.Machine().Step().Number-step; entries != steps {
		t.Errorf("%d steps took %d entries", steps, entries)
	}
}

// Devices that gave up on the leader too soon would all send their moves to all, and bury it.
func TestANightOf24GetsThroughASlowWiFi(t *testing.T) {
	if testing.Short() {
		t.Skip("a long simulation")
	}
	y := gather(t, api.Settings{Pace: api.Brisk}, game.MaxPlayers)
	y.deal()
	y.playTo(1, game.SecondBeat)
	y.throttle(effect.SlowWiFi * 9 / 10)
	y.see(20*time.Second, "the dawn", inPhase(game.Debate))
	if term := y.phones[1].orderer.last.Term; term != 2 {
		t.Errorf("there have been elections, up to term %d", term)
	}
}

func TestANightOf24BrowsersGetsThroughASlowerOne(t *testing.T) {
	if testing.Short() {
		t.Skip("a long simulation")
	}
	y, _ := forOthers(t, game.MaxPlayers)
	y.deal()
	wifi, m := y.throttle(300_000), y.phones[2].match()
	dusk := m.Applied()
	y.playTo(1, game.SecondBeat)
	y.see(40*time.Second, "the dawn", inPhase(game.Debate))
	logged := 0
	for i := dusk; i < m.Applied(); i++ {
		logged += len(m.Entry(i))
	}
	times := float64(wifi.carried) / float64(logged*len(y.phones))
	t.Logf("the Wi-Fi carried %d bytes for a log of %d: %.2f times that for each device", wifi.carried, logged, times)
	if times > 2 {
		t.Errorf("%.2f times the log for each device is too much", times)
	}
	if term, absent := y.phones[2].orderer.last.Term, y.board().Rounds[0].Absent; term != 2 || absent != 0 {
		t.Errorf("there have been elections up to term %d, and %v were absent", term, absent.List())
	}
}

func TestEachStepOfANightOfSlowBrowsersTakesOneEntry(t *testing.T) {
	y, guests := ofBrowsers(t)
	y.playTo(1, game.SecondBeat)
	y.latency = 400 * time.Millisecond
	m := guests[0].match()
	entries, step := m.Applied(), m.Machine().Step().Number
	y.playTo(1, game.Debate)
	if entries, steps := int(m.Applied()-entries), m.Machine().Step().Number-step; entries != steps {
		t.Errorf("%d steps took %d entries", steps, entries)
	}
}
