package kit

import (
	"fyne.io/fyne/v2"

	"lupus/ui/internal/look"
)

// A dragHandle is the control over a seat that can be dragged. It stays where the
// seat is, and the ring draws the seat under the pointer.
type dragHandle struct {
	control
	stage   *Stage
	seat    int
	dragged bool
	pointer fyne.Position // on the stage, while dragged
	onDrop  func()
}

func (r Ring) dragHandle(p *painter, layouts []seatLayout, seat int) *dragHandle {
	s := r.Seats[seat]
	h := keep(p, "handle", s.Name, func() *dragHandle {
		h := &dragHandle{control: control{label: s.Name}, stage: p.stage}
		h.ExtendBaseWidget(h)
		return h
	})
	h.seat = seat
	h.onTap = s.OnTap
	h.outline.CornerRadius = layouts[seat].radius
	h.scroll = p.scroll
	h.onDrop = func() {
		switch to, ok := r.seatAt(layouts, h.pointer); {
		case to == seat:
			s.OnTap() // an unsteady tap arrives as a drag
		case ok:
			r.OnMove(seat, to)
		}
	}
	return h
}

// Dragged goes by position, since a phone goes on sending distances after a flick.
func (h *dragHandle) Dragged(e *fyne.DragEvent) {
	h.dragged = true
	h.pointer = h.Position().Add(e.Position)
	h.stage.Refresh()
}

func (h *dragHandle) DragEnd() {
	if h.dragged {
		h.dragged = false
		h.onDrop()
		h.stage.Refresh()
	}
}

// seatAt returns the taken seat that is nearest to p, if one is within reach.
func (r Ring) seatAt(layouts []seatLayout, p fyne.Position) (seat int, ok bool) {
	const reach = 2 * Gap
	seat, nearest := -1, float32(0)
	for i, at := range layouts {
		far := distance(p, at.face.middle())
		inReach := !r.Seats[i].Empty && at.face.inset(-reach, -reach).holds(p)
		if inReach && (seat < 0 || far < nearest) {
			seat, nearest = i, far
		}
	}
	return seat, seat >= 0
}

func (b box) holds(p fyne.Position) bool {
	return b.x <= p.X && p.X < b.x+b.w && b.y <= p.Y && p.Y < b.y+b.h
}

// drawDragged draws a dragged seat, and lights the place that it would take.
func (r Ring) drawDragged(p *painter, layouts []seatLayout, h *dragHandle) {
	if to, ok := r.seatAt(layouts, h.pointer); ok && to != h.seat {
		p.rect(layouts[to].face.inset(-3, -3), layouts[to].radius+3, style{look.Panel, look.Lantern, 3})
		r.Seats[to].nameIn(layouts[to]).draw(p, r.Seats[to].nameBox(layouts[to]))
	}
	s, at := r.Seats[h.seat], layouts[h.seat]
	s.Chosen = true
	at.face = around(h.pointer, at.face.w, at.face.h)
	s.drawFace(p, at)
}
