package term

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mattn/go-runewidth"

	"lupus/game"
	"lupus/p2p/api"
)

// A display is a terminal that knows the escapes a console uses, and keeps its scrollback.
type display struct {
	t             *testing.T
	columns, rows int
	lines         []string
	cursor        int
}

func newDisplay(t *testing.T, columns, rows int) (*display, *console) {
	s := &display{t: t, columns: columns, rows: rows, lines: []string{""}}
	return s, &console{out: s, size: func() (int, int) { return columns, rows }}
}

func (s *display) Write(p []byte) (int, error) {
	for _, r := range strings.NewReplacer("\x1b[A", "\v", "\x1b[K", "\f", "\r", "").Replace(string(p)) {
		switch r {
		case '\v':
			s.cursor = max(s.cursor-1, len(s.lines)-s.rows, 0)
		case '\f':
			s.lines[s.cursor] = ""
		case '\n':
			s.cursor++
			if s.cursor == len(s.lines) {
				s.lines = append(s.lines, "")
			}
		default:
			s.lines[s.cursor] += string(r)
			if runewidth.StringWidth(s.lines[s.cursor]) >= s.columns {
				s.t.Errorf("%q would wrap", s.lines[s.cursor])
			}
		}
	}
	return len(p), nil
}

func (s *display) String() string { return strings.TrimSpace(strings.Join(s.lines, "\n")) }

func TestFooterLeavesNoTrace(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {20, 6}, {12, 2}} {
		display, c := newDisplay(t, size[0], size[1])
		c.print("dusk")
		c.pin(slices.Repeat([]string{"a long panel 늑대인간늑대인간늑대인간"}, 30), "status")
		c.reveal(8, strings.Repeat("secret 비밀 ", 20))
		for _, key := range strings.Repeat("민수", 50) {
			c.edit(key)
		}
		c.print("dawn")
		c.close()
		if got := display.String(); got != "dusk\ndawn" {
			t.Errorf("%v: left behind:\n%s", size, got)
		}
	}
}

func TestSecretsTakeTheSameRoomAndAreWiped(t *testing.T) {
	heights := make(map[int]bool)
	for _, card := range []game.Card{game.Villager, game.Werewolf, game.Seer} {
		display, console := newDisplay(t, 80, 24)
		script := newScript(card)
		script.dusk()
		script.dawn(4)
		s := sessionOn(newFake(), &streams{console: console})
		s.shell.follow(api.Snapshot{Table: script.at(game.Debate)})
		console.pin(nil, "")
		for _, cover := range []func(){
			func() { _ = s.shell.enter(t.Context(), "") },
			func() { s.secrets.expire(s.secrets.hideAt.Add(time.Millisecond)) },
		} {
			if err := s.shell.enter(t.Context(), "card"); err != nil || !strings.Contains(display.String(), s.Card(card)) {
				t.Fatalf("no card in:\n%s", display)
			}
			heights[len(display.lines)] = true
			cover()
			if strings.Contains(display.String(), s.Card(card)) {
				t.Errorf("the card is still in:\n%s", display)
			}
		}
	}
	if len(heights) != 1 {
		t.Errorf("cards differ in height: %v", heights)
	}
}

func TestLongCellSpansColumns(t *testing.T) {
	got := columns([]string{"Alexandria", "민수", "Ada", "Ivo", "Joon", "Uma"}, 22)
	if want := []string{"Alexandria  민수  Ada", "Ivo   Joon  Uma"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALineOfTabsIsBounded(t *testing.T) {
	lines, _ := newConsole(new(tape)).listen(strings.NewReader("x"+strings.Repeat("\t", 3*longestLine)+"y\n"), func() {})
	if line := <-lines; len(line) > longestLine {
		t.Errorf("the line has %d bytes", len(line))
	}
}

func TestKeyboard(t *testing.T) {
	interrupted := false
	keys := "mix\x7fna\r\n\n\x1b[A\x1b[1;5C민수\rjunk\x15go\ton\n\x03last"
	lines, _ := newConsole(new(tape)).listen(strings.NewReader(keys), func() { interrupted = true })
	var got []string
	for line := range lines {
		got = append(got, line)
	}
	if want := []string{"mina", "", "민수", "go on", "last"}; !slices.Equal(got, want) || !interrupted {
		t.Errorf("got %q, interrupted %v; want %q", got, interrupted, want)
	}
}
