package kit

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"lupus/ui/internal/look"
)

// The kit has no clock. A screen says how much of a motion is left, from 1 down
// to 0, so the zero value of anything that moves is at rest.

// A Flight is something on its way across the [Ring].
type Flight struct {
	From int           // a seat, or [Hub]
	Art  fyne.Resource // nil for a token
	Left float32
}

// Hub is the middle of the ring.
const Hub = -1

// AddFlight has something fly to the seat. The seat is described as it will be:
// the badge or token that is in flight is left off until it lands.
func (s *Seat) AddFlight(fl Flight) {
	if fl.Left > 0 {
		s.flights = append(s.flights, fl)
	}
}

// landing returns where a flight to the seat ends.
func (s Seat) landing(fl Flight, at seatLayout) box {
	if fl.Art == nil {
		return at.token(s.Tokens - 1)
	}
	if i := slices.Index(s.Badges, fl.Art); i >= 0 {
		return square(at.badge(i), at.badgeSize)
	}
	return square(at.face.middle(), at.face.h*0.6)
}

// draw leaves out a flight that has yet to start. One under way swells as if lifted off the table.
func (fl Flight) draw(p *painter, layouts []seatLayout, hub fyne.Position, to box) {
	if fl.Left >= 1 {
		return
	}
	from := hub
	if fl.From != Hub {
		from = layouts[fl.From].face.middle()
	}
	left := fl.Left * fl.Left * (3 - 2*fl.Left) // slow at both ends
	back, lift := from.Subtract(to.middle()), 4*left*(1-left)
	at := to.middle().AddXY(back.X*left, back.Y*left)
	if fl.Art == nil {
		p.pill(square(at, to.w*(1+lift/2)), tokenStyle)
	} else {
		p.image(fl.Art, square(at, to.w+lift*28))
	}
}

// A Flip is a card or a token that turns face up.
type Flip struct {
	Back, Face fyne.Resource
	Left       float32
}

// FaceUp reports whether it has turned far enough to show its face.
func (fl Flip) FaceUp() bool { return fl.Left < 0.5 }

func (fl Flip) draw(p *painter, in box) {
	art := fl.Back
	if fl.FaceUp() {
		art = fl.Face
	}
	width := in.w * float32(math.Abs(math.Cos(math.Pi*float64(fl.Left))))
	p.fitted(art, canvas.ImageFillStretch, around(in.middle(), max(width, 2), in.h))
}

// Card shows a card of a height, in the middle of its room, with a badge at its
// corner unless that is nil. In a row it takes only its own width.
func Card(fl Flip, height float32, badge fyne.Resource) Node {
	return Width(height*look.CardAspect, card{fl, height, badge})
}

type card struct {
	flip  Flip
	h     float32
	badge fyne.Resource
}

func (c card) height(float32) float32 { return c.h }

func (c card) draw(p *painter, in box) {
	in = around(in.middle(), c.h*look.CardAspect, c.h)
	c.flip.draw(p, in)
	if c.badge != nil {
		p.badge(c.badge, square(fyne.NewPos(in.x+in.w-4, in.y+in.h-8), badgeSize))
	}
}
