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

func (r Ring) dragHandle(f *painter, spots []seatLayout, seat int) *dragHandle {
	s := r.Seats[seat]
	h := keep(f, "handle", s.Name, func() *dragHandle {
		h := &dragHandle{control: control{label: s.Name}, stage: f.stage}
		h.ExtendBaseWidget(h)
		return h
	})
	h.seat, h.onTap, h.outline.CornerRadius, h.scroll = seat, s.OnTap, spots[seat].radius, f.scroll
	h.onDrop = func() {
		switch to, ok := r.seatAt(spots, h.pointer); {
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
	h.dragged, h.pointer = true, h.Position().Add(e.Position)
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
func (r Ring) seatAt(spots []seatLayout, p fyne.Position) (seat int, ok bool) {
	const reach = 2 * Gap
	seat, nearest := -1, float32(0)
	for i, at := range spots {
		far := distance(p, at.face.middle())
		if !r.Seats[i].Empty && at.face.inset(-reach, -reach).holds(p) && (seat < 0 || far < nearest) {
			seat, nearest = i, far
		}
	}
	return seat, seat >= 0
}

func (b box) holds(p fyne.Position) bool {
	return b.x <= p.X && p.X < b.x+b.w && b.y <= p.Y && p.Y < b.y+b.h
}

// drawDragged draws a dragged seat, and lights the place that it would take.
func (r Ring) drawDragged(f *painter, spots []seatLayout, h *dragHandle) {
	if to, ok := r.seatAt(spots, h.pointer); ok && to != h.seat {
		f.rect(spots[to].face.inset(-3, -3), spots[to].radius+3, style{look.Panel, look.Lantern, 3})
		Middle(r.Seats[to].name(spots[to].face.h)).draw(f, spots[to].face.inset(spots[to].margin, 0))
	}
	s, at := r.Seats[h.seat], spots[h.seat]
	s.Chosen, at.face = true, around(h.pointer, at.face.w, at.face.h)
	s.drawFace(f, at)
}
