package kit

import (
	"cmp"
	"math"
	"strings"

	"fyne.io/fyne/v2"
)

// A Ring is the table seen from above, with a dial in its middle. Where round
// seats would be too small to press or to read, it is a grid in the same
// order, under the dial.
type Ring struct {
	Seats  []Seat // clockwise
	Bottom int    // the seat nearest to the reader
	Dial   Dial
	Hub    Node // if not nil, it takes the dial's place, and may fill its corners

	// OnMove, if not nil, lets a seat that can be tapped be dragged onto another.
	OnMove func(from, to int)
}

const (
	largestSeat = 104
	roomySeat   = 56 // from here on, even a name that is cut can be told from the others
	seatGap     = 4
	ovalMargin  = 8 // above and below the ring, for badges
	leastBadge  = 15
	leastCell   = 76 // the width of a seat in the grid
	widestCell  = 240
	tallestCell = 56
)

func (r Ring) middle() Node { return cmp.Or[Node](r.Hub, r.Dial) }

// fromBottom returns the seat that lies i places clockwise from the reader.
func (r Ring) fromBottom(i int) int { return (max(r.Bottom, 0) + i) % len(r.Seats) }

// A seatLayout is where the parts of a seat are drawn.
type seatLayout struct {
	face           box
	radius, margin float32
	nameRoom       float32 // the greatest height of the name
	headroom       float32 // the least room above it

	badge     func(nth int) fyne.Position
	badgeSize float32

	pile      fyne.Position // of the first token
	pileStep  fyne.Delta
	tokenSize float32
	vote      box
}

// drawSeats draws each seat in its place, and then all that lies on top of them.
func (r Ring) drawSeats(p *painter, layouts []seatLayout, hub fyne.Position) {
	var dragged *dragHandle
	for i := range r.Seats {
		i = r.fromBottom(i) // the order in which the keyboard visits them
		s, at := r.Seats[i], layouts[i]
		draggable := s.OnTap != nil && r.OnMove != nil && !p.inert && !p.stage.overflows
		if !draggable {
			s.drawFace(p, at)
			p.control(at.face, at.radius, s.Name, s.OnTap)
			continue
		}
		h := r.dragHandle(p, layouts, i)
		if h.dragged {
			dragged = h
			s = Seat{Empty: true}
		}
		s.drawFace(p, at)
		p.place(h, at.face)
	}
	for i, s := range r.Seats {
		if dragged == nil || i != dragged.seat {
			s.drawBadgesAndTokens(p, layouts[i])
		}
	}
	for i, s := range r.Seats {
		for _, flight := range s.flights {
			flight.draw(p, layouts, hub, s.landing(flight, layouts[i]))
		}
	}
	if dragged != nil {
		r.drawDragged(p, layouts, dragged)
	}
}

func (r Ring) height(width float32) float32 { return r.gridHeight(mostColumns(width), Touch) }

// draw takes the largest round seats that fit, or else the grid.
func (r Ring) draw(p *painter, in box) {
	side := min(in.w, in.h)
	oval := around(in.middle(), min(in.w, 1.3*side), min(in.h, 1.2*side)).inset(2, ovalMargin)
	largest := min(side/4.6, largestSeat)
	if r.Hub != nil {
		largest = min(largest, max(side/5.8, roomySeat))
	}
	for across := float32(int(largest)); across >= Touch; across-- {
		gap := seatGap + min((across-Touch)/2, Gap) // large seats can afford some air
		places, apart := spread(oval.inset(across/2, across/2), len(r.Seats))
		if apart < across+gap {
			continue
		}
		if !r.legible(across) {
			break // smaller seats would be no better
		}
		r.drawRound(p, oval, places, across)
		return
	}
	r.drawGrid(p, in)
}

// spread returns n places at equal steps along the ellipse in a box, clockwise
// from the bottom, and the least distance between two of them.
func spread(oval box, n int) (places []fyne.Position, apart float32) {
	const slices = 360
	mid := oval.middle()
	at := func(slice float32) fyne.Position {
		sin, cos := math.Sincos(2 * math.Pi * float64(slice) / slices)
		return mid.AddXY(-float32(sin)*oval.w/2, float32(cos)*oval.h/2)
	}
	var along [slices + 1]float32
	for i := range slices {
		along[i+1] = along[i] + distance(at(float32(i)), at(float32(i+1)))
	}
	slice := 0
	for i := range n {
		want := along[slices] * float32(i) / float32(n)
		for along[slice+1] < want {
			slice++
		}
		places = append(places, at(float32(slice)+(want-along[slice])/(along[slice+1]-along[slice])))
	}
	apart = oval.w
	for i, p := range places {
		apart = min(apart, distance(p, places[(i+1)%n]))
	}
	return places, apart
}

func distance(p, q fyne.Position) float32 {
	return float32(math.Hypot(float64(p.X-q.X), float64(p.Y-q.Y)))
}

func roundMargin(across float32) float32 { return across / 10 }

// legible reports whether round seats of a size would leave enough of each name.
// It measures them as if chosen, so that choosing one cannot change the layout.
func (r Ring) legible(across float32) bool {
	if across >= roomySeat {
		return true
	}
	for _, s := range r.Seats {
		s.Chosen = true
		_, lines := s.name(across).fit(across - 2*roundMargin(across))
		if len(lines) > 1 && strings.HasPrefix(lines[1], ellipsis) {
			return false
		}
	}
	return true
}

func (r Ring) drawRound(p *painter, oval box, places []fyne.Position, across float32) {
	const clearing = tokenSize + tokenPile*tokenStep
	hub := oval.inset(across+2*Gap, across+Gap)
	if r.Hub != nil {
		inner := oval.inset(across, across)
		side := min(inner.w, inner.h) / math.Sqrt2
		hub = square(hub.middle(), side)
	} else if r.Dial.Gauged {
		side := max(min(hub.w, hub.h)-2*clearing, leastDial)
		hub = around(hub.middle(), side, side)
	}
	r.middle().draw(p, hub)

	layouts := make([]seatLayout, len(places))
	badge, token := max(leastBadge, across/3.8), max(tokenSize, across/3.4)
	for i, at := range places {
		toMiddle, far := oval.middle().Subtract(at), distance(oval.middle(), at)
		dx, dy := toMiddle.X/far, toMiddle.Y/far
		reach, outward := (across+token)/2+2, fyne.NewDelta(1, -1)
		if dx > 0.1 {
			outward.DX *= -1
		}
		if dy < -0.1 {
			outward.DY *= -1
		}
		layout := seatLayout{
			face: around(at, across, across), radius: across / 2, margin: roundMargin(across),
			nameRoom: across - 2*(badge-ovalMargin), badgeSize: badge,
			tokenSize: token, pile: at.AddXY(dx*reach, dy*reach), pileStep: fyne.NewDelta(dx*tokenStep, dy*tokenStep),
			vote: square(at.AddXY(dx*(reach+3), dy*(reach+3)), token+6),
		}
		// Badges lie in a row on the outer rim, clear of the name, the pile and the neighbours.
		seat, rise := r.Seats[r.fromBottom(i)], 0.42*across
		if seat.Emblem == nil {
			rise = max(rise, (seat.nameBox(layout).h+badge)/2)
		} else {
			outward.DY = -1 // the name is at the foot
		}
		layout.badge = func(nth int) fyne.Position {
			return at.AddXY(outward.DX*(0.27*across-float32(nth)*(badge+1)), outward.DY*rise)
		}
		layouts[r.fromBottom(i)] = layout
	}
	r.drawSeats(p, layouts, hub.middle())
}

func mostColumns(width float32) int { return max(int((width+seatGap)/(leastCell+seatGap)), 2) }

func (r Ring) rows(columns int) float32 { return float32((len(r.Seats) + columns - 1) / columns) }

func (r Ring) gridHeight(columns int, cell float32) float32 {
	return stripHeight + seatGap + r.rows(columns)*(cell+seatGap)
}

func (r Ring) drawGrid(p *painter, in box) {
	columns := max(int(in.w/widestCell)+1, 2)
	for columns < mostColumns(in.w) && r.gridHeight(columns, Touch) > in.h {
		columns++
	}
	h := min(Touch+max(in.h-r.gridHeight(columns, Touch), 0)/r.rows(columns), tallestCell)
	w := (in.w+seatGap)/float32(columns) - seatGap
	in = around(in.middle(), in.w, r.gridHeight(columns, h))
	r.middle().draw(p, box{in.x, in.y, in.w, stripHeight})

	layouts := make([]seatLayout, len(r.Seats))
	for i := range r.Seats {
		cell := box{
			in.x + float32(i%columns)*(w+seatGap),
			in.y + stripHeight + 2*seatGap + float32(i/columns)*(h+seatGap), w, h,
		}
		layouts[r.fromBottom(i)] = seatLayout{
			face: cell, radius: 10, margin: 6, nameRoom: h - 10, headroom: 9,
			badgeSize: leastBadge, badge: func(nth int) fyne.Position { return fyne.NewPos(cell.x+cell.w-9-float32(nth)*17, cell.y+2) },
			tokenSize: tokenSize, pile: fyne.NewPos(cell.x+tokenSize/2, cell.y+1),
			vote: square(fyne.NewPos(cell.x+tokenSize/2, cell.y+1), tokenSize),
		}
	}
	r.drawSeats(p, layouts, in.middle())
}
