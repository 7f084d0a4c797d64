package term

import (
	"slices"
	"strings"
	"testing"

	"lupus/ui/words"
)

// visibleMarks shows left-to-right marks as bars.
var visibleMarks = strings.NewReplacer("\u200e", "|")

func TestRightToLeftNamesStandBetweenMarks(t *testing.T) {
	line := words.New(words.English).List([]string{"שרה", "علي", "Mina"})
	for _, size := range []func() (int, int){nil, func() (int, int) { return 80, 24 }} {
		var out strings.Builder
		c := &console{out: &out, size: size}
		c.print(line)
		if got := strings.TrimSpace(visibleMarks.Replace(out.String())); got != "|שרה|, |علي| and Mina" {
			t.Errorf("the console shows %q", got)
		}
	}
	rows := columns([]string{numbered(0, "שרה"), numbered(1, "Ana"), numbered(2, "علي")}, 79)
	if got := visibleMarks.Replace(rows[0]); got != " 1  |שרה|   2  Ana   3  |علي|" {
		t.Errorf("the columns are %q", got)
	}
}

func TestOnlyAListOfChoicesIsPrintedAgain(t *testing.T) {
	for _, c := range []struct{ before, panel, want []string }{
		{[]string{"Seating:", "[ ] 1  Mina", "Deck"}, []string{"Seating:", "[x] 1  Mina", "Deck"}, []string{"[x] 1  Mina"}},
		{[]string{" 1  Mina", "Pick."}, []string{" 1  Mina", "Pick again."}, []string{" 1  Mina", "Pick again."}},
		{[]string{" 1  Mina", "Pick."}, []string{" 1  Mina", "Pick."}, nil},
	} {
		if got := panelChanges(c.before, c.panel); !slices.Equal(got, c.want) {
			t.Errorf("after %q, %q prints %q", c.before, c.panel, got)
		}
	}
}
