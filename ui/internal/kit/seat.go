package kit

import (
	"strconv"

	"fyne.io/fyne/v2"

	"lupus/ui/internal/look"
)

// A Seat is a place on the [Ring].
type Seat struct {
	Name   string
	Empty  bool // a place still to be taken
	Mine   bool
	Ghost  bool
	Chosen bool   // filled with light
	Called bool   // ringed with light: it is this seat's turn, or the table waits for it
	Tokens int    // votes piled up in front of it
	OnTap  func() // nil if the seat cannot be chosen

	badges []fyne.Resource
}

// Badge pins art to the seat, if it is worn.
func (s *Seat) Badge(art fyne.Resource, worn bool) {
	if worn {
		s.badges = append(s.badges, art)
	}
}

const (
	badgeSize = 18
	tokenSize = 18
	tokenPile = 4 // more than this are only counted
	tokenStep = 4
)

// name returns the seat's name as it is written on a face of a height.
func (s Seat) name(face float32) Text {
	t := Body(s.Name).Sized(float32(int(min(max(face/5.5, 13), 20)))).Centred().Lines(max(int(face/26), 2))
	t.bold = s.Mine || s.Chosen
	switch {
	case s.Chosen:
		t.ink = look.Night
	case s.Ghost:
		t.ink = look.Mist
	case s.Mine:
		t.ink = look.Lantern
	}
	return t
}

func (s Seat) coat() coat {
	c := coat{look.Panel, look.Edge, 1}
	if s.Ghost || s.Empty {
		c.fill = look.Night
	}
	switch {
	case s.Chosen:
		c.fill, c.edge = look.Lantern, look.Lantern
	case s.Called:
		c.edge, c.stroke = look.Lantern, 3
	case s.OnTap != nil:
		c.edge = look.Mist
	}
	return c
}

// drawFace draws the seat itself, with its name kept a margin from the sides.
func (s Seat) drawFace(f *frame, in box, radius, margin float32) {
	f.rect(in, radius, s.coat())
	Middle(s.name(in.h)).draw(f, in.inset(margin, 0))
	f.control(in, radius, s.Name, s.OnTap)
}

func (f *frame) badge(art fyne.Resource, at fyne.Position, size float32) {
	f.pill(around(at, size+3, size+3), coat{fill: look.Night})
	f.image(art, around(at, size, size))
}

// tokens piles n tokens up from a place, with their number on the top one.
func (f *frame) tokens(n int, at fyne.Position, step fyne.Delta) {
	if n == 0 {
		return
	}
	for i := range min(n, tokenPile) {
		if i > 0 {
			at = at.Add(step)
		}
		f.pill(around(at, tokenSize, tokenSize), coat{look.Lantern, look.Night, 1})
	}
	Middle(Strong(strconv.Itoa(n)).Sized(11).In(look.Night).Centred()).draw(f, around(at, tokenSize, tokenSize))
}
