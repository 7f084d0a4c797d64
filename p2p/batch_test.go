package p2p

import (
	"testing"
	"time"

	"lupus/game"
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
