package kit

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"lupus/ui/internal/look"
)

func TestMain(m *testing.M) {
	test.NewApp().Settings().SetTheme(look.Theme{})
	m.Run()
}

func TestTextBreaksAtSpacesAndLosesNothing(t *testing.T) {
	for words, want := range map[string][]string{
		"":                     nil,
		"one\n\ntwo":           {"one", "", "two"},
		"the wolves know best": {"the wolves", "know best"},
		"늑대인간은 서로를 압니다":        {"늑대인간은", "서로를 압니다"},
		"남궁하늘별님구름햇님보다":         {"남궁하늘별님", "구름햇님보다"},
		"**not** <b>bold</b>":  {"**not**", "<b>bold</b>"},
	} {
		if _, got := Body(words).fit(90); !slices.Equal(got, want) {
			t.Errorf("%q is set as %q, want %q", words, got, want)
		}
	}
}

func TestACutNameKeepsBothEnds(t *testing.T) {
	const width = 50
	for most := 1; most <= 2; most++ {
		text, lines := Body("Maximiliana Woodward (2)").Lines(most).fit(width)
		all := strings.Join(lines, "")
		if len(lines) != most || !strings.HasPrefix(all, "Max") || !strings.HasSuffix(all, "(2)") || !strings.Contains(all, ellipsis) {
			t.Errorf("in %d lines it is %q", most, lines)
		}
		if slices.ContainsFunc(lines, func(line string) bool { return text.measure(line) > width }) {
			t.Errorf("%q is too wide", lines)
		}
	}
}

func staged(size fyne.Size, build func() Node) *Stage {
	s := NewStage(fyne.Size{}, func(fyne.Size) Node { return build() })
	s.Resize(size)
	return s
}

func (s *Stage) controls() (all []*control) {
	for _, o := range s.shown.objects {
		if c, ok := o.(*control); ok {
			all = append(all, c)
		}
	}
	return all
}

func ringOf(players, bottom int) Ring {
	r := Ring{Bottom: bottom}
	for i := range players {
		r.Seats = append(r.Seats, Seat{Name: fmt.Sprint(i), OnTap: func() {}})
	}
	return r
}

func TestTheRingRunsClockwiseFromTheReader(t *testing.T) {
	seats := staged(fyne.NewSize(400, 400), func() Node { return ringOf(8, 5) }).controls()
	me, next, opposite := seats[0], seats[1], seats[4]
	if me.label != "5" || next.label != "6" || opposite.label != "1" {
		t.Fatalf("the seats run %s, %s … %s", me.label, next.label, opposite.label)
	}
	if me.Position().X != opposite.Position().X || me.Position().Y < opposite.Position().Y || next.Position().X > me.Position().X {
		t.Errorf("the reader is at %v, the next seat at %v and the one opposite at %v", me.Position(), next.Position(), opposite.Position())
	}
}

func TestSeatsAreNeverTooSmallToPress(t *testing.T) {
	for players := 8; players <= 24; players++ {
		for width := float32(296); width < 900; width += 40 {
			ring := ringOf(players, 0)
			for _, height := range []float32{ring.height(width), 400, 760} {
				seats := staged(fyne.NewSize(width, height), func() Node { return ring }).controls()
				small := func(c *control) bool { return min(c.Size().Width, c.Size().Height) < Touch }
				if len(seats) != players || slices.ContainsFunc(seats, small) {
					t.Fatalf("%d players in %v×%v: a seat is missing or too small", players, width, height)
				}
			}
		}
	}
}

func TestAPressSurvivesARedrawButNotAChangeOfMeaning(t *testing.T) {
	label := "Vote for Ana"
	s := staged(fyne.NewSize(300, 100), func() Node { return Primary(label, func() {}) })
	pressed := s.controls()[0]
	s.Refresh()
	if s.controls()[0] != pressed {
		t.Error("a redraw replaced the button")
	}
	label = "Play again"
	s.Refresh()
	if s.controls()[0] == pressed {
		t.Error("the button stayed though its meaning changed")
	}
}
