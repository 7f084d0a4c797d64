package kit

import (
	"fyne.io/fyne/v2/canvas"

	"lupus/ui/internal/look"
)

// A Dial is a figure with a caption, and perhaps a gauge: round where there is
// room, and a strip where there is not.
type Dial struct {
	Figure  Text
	Caption string
	Gauged  bool
	Backed  bool    // it brings its own ground, as it lies on a sky
	Full    float32 // of the gauge, from 0 to 1
}

const (
	stripHeight = 40
	leastDial   = 84
	largestDial = 240
)

func (Dial) height(float32) float32 { return stripHeight }

func (d Dial) draw(p *painter, in box) {
	across := min(in.w, in.h, largestDial)
	if across < leastDial {
		d.drawStrip(p, in)
		return
	}
	face := around(in.middle(), min(in.w, 1.3*largestDial), across)
	if d.Backed && !d.Gauged {
		face = around(in.middle(), across, across)
		d.back(p, face)
		face = face.inset(across/12, 0)
	}
	if d.Gauged {
		face = around(in.middle(), across, across)
		d.back(p, face)
		cutout := 1 - 7/across
		p.place(canvas.NewArc(0, 360, cutout, look.Edge), face)
		if d.Full > 0 {
			p.place(canvas.NewArc(0, 360*d.Full, cutout, look.Mist), face)
		}
		face = face.inset(across/8, 0)
	}
	figure := d.Figure.Sized(min(max(across/4, 24), 52)).Centred().Lines(1)
	caption := Small(d.Caption).Sized(max(across/14, 12)).Centred().Lines(2)
	if words := Spaced(0, figure, caption); words != nil {
		Middle(words).draw(p, face)
	}
}

func (d Dial) back(p *painter, in box) {
	if d.Backed && (d.Gauged || d.Figure.words != "" || d.Caption != "") {
		p.pill(in, style{fill: look.Glass})
	}
}

func (d Dial) drawStrip(p *painter, in box) {
	in = around(in.middle(), in.w, stripHeight)
	d.back(p, in)
	figure, caption := d.Figure.Sized(22).Lines(1), Small(d.Caption).Lines(1)
	room := min(caption.measure(d.Caption)+1, in.w/2)
	width := min(figure.measure(figure.words)+1, in.w-room-Gap)
	line := Row(Width(width, Middle(figure)), Width(room, Middle(caption)))
	Within(width+Gap+room, stripHeight, line).draw(p, box{in.x, in.y, in.w, in.h - 6})
	if d.Gauged {
		bar := box{in.x, in.y + in.h - 4, in.w, 3}
		if d.Backed {
			bar = box{in.x + stripHeight/2, bar.y - 2, in.w - stripHeight, bar.h} // inside the round ends
		}
		p.pill(bar, style{fill: look.Edge})
		bar.w *= d.Full
		p.pill(bar, style{fill: look.Mist})
	}
}
