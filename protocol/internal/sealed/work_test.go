package sealed

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// sameWork checks that work does the same group and scalar operations, in the
// same order, for each of n secrets, and that none takes variable time.
func sameWork(t *testing.T, n int, work func(secret int)) {
	t.Helper()
	work(0) // works out the multiples that are made on first use
	defer func() { observe = nil }()
	var first []string
	for secret := range n {
		var done []string
		observe = func(operation string, operands int) { done = append(done, fmt.Sprint(operation, " of ", operands)) }
		work(secret)
		if secret == 0 {
			first = done
		}
		if len(done) == 0 || !slices.Equal(done, first) {
			t.Errorf("secret %d takes %d operations, unlike the %d of secret 0", secret, len(done), len(first))
		}
		if slices.ContainsFunc(done, func(op string) bool { return strings.HasPrefix(op, "public") }) {
			t.Errorf("secret %d goes through a variable-time sum", secret)
		}
	}
}

func TestChooseDoesTheSameWorkForEveryRow(t *testing.T) {
	tab := newTable(t, 4)
	menu := turnMenu(turnInputs(tab), 4, 0)
	menu.Rows = append(menu.Rows, nil)
	sameWork(t, len(menu.Rows), func(row int) { tab.Choose(at(0), seedOf(0), menu, row) })
}

func TestAmongDoesTheSameWorkForEveryValue(t *testing.T) {
	tab := newTable(t, 3)
	var clears []Clear
	for _, v := range tab.seal(0, 1, 0x010203, 1<<23, 5, -1) {
		clears = append(clears, tab.secret.Read(v))
	}
	sameWork(t, len(clears), func(i int) { clears[i].Among([]uint32{0, 1, 0x010203, 1 << 23}) })
}

func TestShuffleDoesTheSameWorkForEveryPermutation(t *testing.T) {
	tab, deck := newTable(t, 3), publicDeck(4, 2)
	sameWork(t, 8, func(seed int) { tab.Shuffle(at(0), seedOf(seed), deck) })
}
