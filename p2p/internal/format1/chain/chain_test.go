package chain

import (
	"bytes"
	"crypto/ed25519"
	"slices"
	"strings"
	"testing"

	"lupus/game"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// The charter has eight seats, so k is five. Device i has seat i, device 6 also
// has a bot in seat 7, and the watcher has none.
const (
	withBot = 6
	watcher = 7
)

func signer(device int) ed25519.PrivateKey {
	return ed25519.NewKeyFromSeed(bytes.Repeat([]byte{byte(device)}, ed25519.SeedSize))
}

func charter() *protocol.Charter {
	c := &protocol.Charter{}
	for seat := range 8 {
		c.Members = append(c.Members, protocol.Member{Key: protocol.KeyOf(signer(min(seat, withBot)))})
	}
	return c
}

// entries spells a log with one letter for each entry.
func entries(log string) [][]byte { return bytes.Split([]byte(log), nil) }

func chainOf(device int, log string) *Chain {
	c := New(charter(), signer(device))
	for _, e := range entries(log) {
		c.Commit(e)
	}
	return c
}

func signed(log string, devices ...int) []Pair {
	var pairs []Pair
	for _, d := range devices {
		pairs = append(pairs, chainOf(d, log).Sign())
	}
	return pairs
}

func offer(c *Chain, log string, pairs []Pair) {
	c.Offer(Excerpt{From: c.Wanted(), Entries: entries(log), Pairs: pairs})
}

func wantLog(t *testing.T, c *Chain, want string) {
	t.Helper()
	var got strings.Builder
	for i := range c.Len() {
		got.Write(c.Entry(i))
	}
	if got.String() != want || c.Split() != nil {
		t.Errorf("the log is %q, want %q; %d pairs show a split", got.String(), want, len(c.Split()))
	}
}

// forgeries returns pairs for a log that must not count as a device's.
func forgeries(log string, device int) map[string]Pair {
	unsigned, moved, changed := signed(log, device)[0], signed(log, device)[0], signed(log, device)[0]
	unsigned.Signature[0]++
	moved.Index++
	moved.Signature, moved.Index = protocol.Sign(signer(device), moved.digest(charter().Hash())), moved.Index-1
	changed.Signature = signed(strings.ToUpper(log), device)[0].Signature
	elsewhere := signed(log, device)[0]
	elsewhere.Signature = protocol.Sign(signer(device), elsewhere.digest(protocol.Hash{1}))
	return map[string]Pair{
		"a bad signature": unsigned, "signed for another length": moved, "signed for another hash": changed,
		"signed in another game": elsewhere, "signed by a watcher": signed(log, watcher)[0],
	}
}

func TestOfferedEntriesCountOnceKSeatsHaveSigned(t *testing.T) {
	for name, c := range map[string]struct {
		pairs []Pair
		want  string
	}{
		"nobody":                  {nil, ""},
		"four seats":              {signed("abc", 0, 1, 2, 3), ""},
		"five seats":              {signed("abc", 0, 1, 2, 3, 4), "abc"},
		"four devices, one a bot": {signed("abc", 0, 1, 2, withBot), "abc"},
		"one seat five times":     {slices.Concat(signed("abc", 0, 0, 0), signed("ab", 0), signed("a", 0)), ""},
		"five for another log":    {signed("xbc", 0, 1, 2, 3, 4), ""},
		"five for a longer log":   {signed("abcd", 0, 1, 2, 3, 4), ""},
		"the fifth for less":      {append(signed("abc", 0, 1, 2, 3), signed("ab", 4)...), "ab"},
		"an old pair comes late":  {slices.Concat(signed("abc", 0), signed("a", 0), signed("abc", 1, 2, 3, 4)), "abc"},
		"five past the limit":     {append(make([]Pair, game.MaxPlayers-4), signed("abc", 0, 1, 2, 3, 4)...), ""},
	} {
		t.Run(name, func(t *testing.T) {
			log := chainOf(watcher, "")
			offer(log, "abc", c.pairs)
			wantLog(t, log, c.want)
		})
	}
}

func TestForgedPairsNeitherCommitNorSplit(t *testing.T) {
	for name, forged := range forgeries("abc", 4) {
		t.Run(name, func(t *testing.T) {
			c := chainOf(watcher, "")
			offer(c, "abc", append(signed("abc", 0, 1, 2, 3), forged))
			wantLog(t, c, "")

			c = chainOf(0, "xyz")
			c.Hear(forged)
			c.HearSplit([]Pair{forged})
			wantLog(t, c, "xyz")
		})
	}
}

func TestPairsWaitForTheirEntries(t *testing.T) {
	c := chainOf(watcher, "")
	for _, p := range append(signed("abc", 0, 1, 2, 3, 4), signed("a", 0)...) {
		c.Hear(p)
	}
	offer(c, "ab", nil)
	wantLog(t, c, "")
	offer(c, "c", nil)
	wantLog(t, c, "abc")
}

func TestAnExcerptMustStartWhereTheLogEnds(t *testing.T) {
	for _, from := range []uint64{0, 2, 1<<64 - 1} {
		c := chainOf(0, "a")
		c.Offer(Excerpt{From: from, Entries: entries("b")})
		if c.Wanted() != 1 {
			t.Errorf("took an excerpt from %d", from)
		}
	}
}

func TestOfferedEntriesAreBounded(t *testing.T) {
	c := chainOf(watcher, "")
	c.Offer(Excerpt{Entries: make([][]byte, maxEntries+1)})
	if c.Wanted() != maxEntries {
		t.Errorf("holds %d empty entries", c.Wanted())
	}
	large := Excerpt{Entries: slices.Repeat([][]byte{make([]byte, maxSize/4)}, 5)}
	for range 2 {
		c.DropOffered()
		c.Offer(large)
		if c.Wanted() != 4 {
			t.Errorf("holds %d quarters of the limit", c.Wanted())
		}
	}
}

func TestDroppedEntriesTakeTheirSignaturesAlong(t *testing.T) {
	c := chainOf(watcher, "")
	offer(c, "x", signed("x", 0, 1, 2, 3))
	c.DropOffered()
	offer(c, "a", signed("a", 4))
	wantLog(t, c, "")

	c.DropOffered()
	offer(c, "x", signed("x", 5))
	if c.Len() != 1 {
		t.Error("the first four signatures are forgotten")
	}
}

func TestRaftAndExcerptsMakeOneLog(t *testing.T) {
	c := chainOf(0, "a")
	offer(c, "xy", nil)
	c.Commit([]byte("b"))
	wantLog(t, c, "ab")

	offer(c, "cd", signed("abcd", 1, 2, 3, 4, 5))
	for _, e := range entries("cde") {
		c.Commit(e)
	}
	wantLog(t, c, "abcde")
}

func TestRaftCannotUndoWhatKSeatsSigned(t *testing.T) {
	c := chainOf(0, "")
	offer(c, "a", signed("a", 1, 2, 3, 4, 5))
	c.Commit([]byte("x"))
	c.Commit([]byte("y"))
	wantLog(t, c, "a")
}

func TestAnExcerptHoldsOnlyWhatIsCommitted(t *testing.T) {
	server := chainOf(0, "ab")
	offer(server, "c", append(signed("ab", 1, 2, 3, withBot), signed("abc", 4)...))
	e := server.Excerpt(0)
	if len(e.Entries) != 2 || len(e.Pairs) != 4 {
		t.Errorf("serves %d entries and %d pairs", len(e.Entries), len(e.Pairs))
	}
	c := chainOf(watcher, "")
	c.Offer(e)
	wantLog(t, c, "ab")

	for _, from := range []uint64{2, 3, 1<<64 - 1} {
		if e := server.Excerpt(from); len(e.Entries) > 0 {
			t.Errorf("serves %q from %d", e.Entries, from)
		}
	}
}

func TestAnExcerptFitsAFrame(t *testing.T) {
	for size, want := range map[int]int{1: wire.MaxList, maxExcerpt / 3: 3, 2 * maxExcerpt: 1} {
		c := chainOf(0, "")
		for range want + 1 {
			c.Commit(make([]byte, size))
		}
		if e, err := wire.Decode[Excerpt](wire.Encode(c.Excerpt(0))); err != nil || len(e.Entries) != want {
			t.Errorf("serves %d entries of %d bytes, want %d (%v)", len(e.Entries), size, want, err)
		}
	}
}
