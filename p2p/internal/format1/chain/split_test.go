package chain

import (
	"fmt"
	"slices"
	"testing"

	"lupus/game"
)

func wantSigners(t *testing.T, c *Chain, log string, seats ...game.Seat) {
	t.Helper()
	if got := c.Signers(signed(log, 0)[0].Hash).List(); !slices.Equal(got, seats) {
		t.Errorf("%q is signed by %v, want %v", log, got, seats)
	}
}

func TestTwoHashesForOneLengthAreASplit(t *testing.T) {
	c := chainOf(0, "abc")
	c.Hear(signed("ax", withBot)[0])
	wantSigners(t, c, "ab", 0)
	wantSigners(t, c, "ax", 6, 7)

	// The proof convinces a device that has no log, and gathers signatures as it travels.
	for device, seats := range map[int][]game.Seat{watcher: {0}, 1: {0, 1}} {
		other := chainOf(device, map[int]string{1: "ab"}[device])
		other.HearSplit(c.Split())
		other.HearSplit(c.Split())
		wantSigners(t, other, "ab", seats...)
		if len(other.Split()) != len(seats)+1 {
			t.Errorf("device %d holds %d pairs", device, len(other.Split()))
		}
	}
}

func TestAPairFromAheadShowsASplitOnceTheLogGetsThere(t *testing.T) {
	c := chainOf(0, "a")
	c.Hear(signed("ax", 1)[0])
	wantLog(t, c, "a")
	c.Commit([]byte("b"))
	wantSigners(t, c, "ax", 1)
}

func TestWhatProvesNoSplit(t *testing.T) {
	for name, pairs := range map[string][]Pair{
		"no pairs":       nil,
		"agreement":      signed("ab", 1, 2),
		"two lengths":    append(signed("ab", 1), signed("a", 2)...),
		"one side alone": signed("xyz", 1, 2),
		"too many pairs": slices.Repeat(signed("ax", 1), maxSplit+1),
	} {
		t.Run(name, func(t *testing.T) {
			c := chainOf(0, "ab")
			c.HearSplit(pairs)
			wantLog(t, c, "ab")
		})
	}
}

func TestTheEarliestSplitIsKept(t *testing.T) {
	c := chainOf(0, "abc")
	for _, log := range []string{"axc", "ax", "axc", "a"} {
		c.HearSplit(signed(log, 1))
	}
	wantSigners(t, c, "ax", 1)
	wantSigners(t, c, "axc")
}

func TestOneSeatCannotGrowAProofForEver(t *testing.T) {
	c := chainOf(0, "abc")
	for i := range 2 * maxSplit {
		c.HearSplit(signed(fmt.Sprintf("%03d", i), 1))
	}
	if len(c.Split()) != maxSplit {
		t.Errorf("holds %d pairs", len(c.Split()))
	}
}
