package kit

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"lupus/ui/internal/look"
)

// A Seat is a place on the [Ring].
type Seat struct {
	Name    string
	Empty   bool // a place still to be taken
	Mine    bool
	Ghost   bool
	Backed  bool // it lies on a sky, where a ring tells the living from across a room
	Chosen  bool // filled with light
	Touched bool // a little lighter
	Called  bool // ringed with light: it is this seat's turn, or the table waits for it
	Badges  []fyne.Resource
	Emblem  fyne.Resource // of a card that the table has seen
	Tokens  int           // votes piled up in front of it
	Vote    fyne.Resource // the token that it has cast, which lies where a pile would
	OnTap   func()        // nil if the seat cannot be chosen

	flights []Flight
}

// LegendLine returns a line of a legend: a badge and what it means, centred together.
func LegendLine(art fyne.Resource, meaning string) Node {
	words := Small(meaning)
	line := Row(Width(badgeSize, Middle(Picture(art, badgeSize))), Middle(words))
	return deferred(func(room float32) Node {
		return Pad(max(room-badgeSize-Gap-words.measure(meaning)-2, 0)/2, 0, line)
	})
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

// nameIn returns the name small enough to leave the seat's badges their room.
func (s Seat) nameIn(at seatLayout) Text {
	name, width := s.name(at.face.h), at.face.w-2*at.margin
	for name.height(width) > at.nameRoom && name.size > smallestType {
		name.size--
	}
	return name
}

// nameBox returns where the name is written: in the middle of the face, or lower to clear the badges.
func (s Seat) nameBox(at seatLayout) box {
	in := at.face.inset(at.margin, 0)
	in = around(in.middle(), in.w, s.withEmblem(s.nameIn(at), at.face).height(in.w))
	in.y = max(in.y, min(at.face.y+at.headroom, at.face.y+at.face.h-in.h))
	return in
}

func (s Seat) style() style {
	c := style{look.Panel, look.Edge, 1}
	if s.Ghost || s.Empty {
		c.fill = look.Night
	}
	if s.Touched {
		c.fill = look.Edge
	}
	switch {
	case s.Chosen:
		c.fill, c.edge = look.Lantern, look.Lantern
	case s.Called:
		c.edge, c.stroke = look.Lantern, 3
	case s.OnTap != nil:
		c.edge = look.Mist
	case s.Backed && s.Ghost:
		c.edge = look.Night
	case s.Backed && !s.Empty:
		c.edge, c.stroke = look.Parchment, 2
	}
	return c
}

// drawFace draws the seat itself, with its name kept a margin from the sides.
func (s Seat) drawFace(p *painter, at seatLayout) {
	p.rect(at.face, at.radius, s.style())
	s.withEmblem(s.nameIn(at), at.face).draw(p, s.nameBox(at))
}

// withEmblem sets the seat's emblem, if it has one, over its name on a round face, and before it in the grid.
func (s Seat) withEmblem(name Text, face box) Node {
	switch {
	case s.Emblem == nil:
		return name
	case face.w > face.h:
		return Row(Width(badgeSize, Picture(s.Emblem, badgeSize)), Middle(name))
	}
	return Spaced(0, Picture(s.Emblem, 0.44*face.h), name.Lines(1), Space(0.06*face.h))
}

// drawBadgesAndTokens draws the seat's badges and tokens, but for those still in flight.
func (s Seat) drawBadgesAndTokens(p *painter, at seatLayout) {
	awaited := func(art fyne.Resource) bool {
		return slices.ContainsFunc(s.flights, func(fl Flight) bool { return fl.Art == art })
	}
	for i, art := range s.Badges {
		if !awaited(art) {
			p.badge(art, square(at.badge(i), at.badgeSize))
		}
	}
	if awaited(nil) {
		s.Tokens--
	}
	if s.Tokens > 0 {
		for i := range min(s.Tokens, tokenPile) {
			p.pill(at.token(i), tokenStyle)
		}
		count := Strong(strconv.Itoa(s.Tokens)).Sized(float32(int(at.tokenSize * 0.62))).In(look.Night).Centred()
		Middle(count).draw(p, at.token(s.Tokens-1))
	}
	if s.Vote != nil {
		p.image(s.Vote, at.vote)
	}
}

func (p *painter) badge(art fyne.Resource, in box) {
	p.pill(in.inset(-1.5, -1.5), style{fill: look.Night})
	p.image(art, in)
}

var tokenStyle = style{look.Lantern, look.Night, 1}

// token returns the place of the nth token of a pile.
func (at seatLayout) token(nth int) box {
	steps := float32(min(nth, tokenPile-1))
	return square(at.pile.AddXY(at.pileStep.DX*steps, at.pileStep.DY*steps), at.tokenSize)
}
