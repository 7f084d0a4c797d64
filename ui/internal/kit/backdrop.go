package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"lupus/ui/internal/look"
)

// A Backdrop fills a window with the village. It belongs under all else.
type Backdrop struct {
	look.Scenery
	Depth float32 // the share of the height that is bare ground, under the village

	Before look.Scenery // fades away, as long as some of that is Left
	Left   float32
}

func (Backdrop) height(float32) float32 { return 0 }

func (b Backdrop) draw(p *painter, in box) {
	// A narrow window sees a part of the pictures: that with the sun and the church.
	const bleed, focus = 2, 0.75
	w := max(in.w, 1.2*in.h) + 2*bleed
	h := w / look.SceneryAspect
	x := in.x - bleed - focus*(w-in.w-2*bleed)
	foot := in.y + in.h*(1-b.Depth)
	horizon := foot - h/4
	half := (horizon - in.y) / 2

	middle := blend(b.Middle, b.Before.Middle, b.Left)
	p.place(canvas.NewVerticalGradient(blend(b.Zenith, b.Before.Zenith, b.Left), middle), box{in.x, in.y, in.w, half + bleed})
	p.place(canvas.NewVerticalGradient(middle, blend(b.Horizon, b.Before.Horizon, b.Left)), box{in.x, in.y + half, in.w, half + bleed})

	heavens, village := box{x, in.y, w, h}, box{x, foot - h + bleed, w, h}
	if b.Left > 0 {
		p.faded(b.Before.Heavens, 1-b.Left, heavens)
		p.faded(b.Before.Village, 0, village)
	}
	p.faded(b.Heavens, b.Left, heavens)
	p.faded(b.Village, b.Left, village)
	if b.Depth > 0 {
		p.rect(box{in.x, foot - bleed, in.w, in.y + in.h - foot + bleed}, 0, style{fill: blend(b.Ground, b.Before.Ground, b.Left)})
	}
}

// blend returns a colour with a share of another in it.
func blend(c, other color.NRGBA, share float32) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share) }
	return color.NRGBA{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B), c.A}
}

// faded draws art that fills a box, and is translucent by a share.
func (p *painter) faded(art fyne.Resource, share float32, in box) {
	img := p.fitted(art, canvas.ImageFillStretch, in)
	img.Translucency = float64(share)
	img.ScaleMode = canvas.ImageScaleFastest // it is painted at its size, and Fyne would resample it for a pixel's difference
}

// Glass sets nodes on a dark pane, on which every ink can be read under any sky.
func Glass(nodes ...Node) Node {
	inner := Pad(14, 12, Column(nodes...))
	return If(inner != nil, styled{inner, style{fill: look.Glass}})
}

// OnDisc sets an icon on a disc of [Glass].
func OnDisc(icon Node) Node { return onDisc{icon} }

type onDisc struct{ Node }

func (d onDisc) draw(p *painter, in box) {
	p.pill(square(in.middle(), Touch-Gap), style{fill: look.Glass})
	d.Node.draw(p, in)
}

// A Showpiece is a picture that is as large as its room allows. It turns over if
// it has a back, and otherwise rises into view.
type Showpiece struct {
	Flip
	Aspect      float32 // its width over its height
	Least, Most float32 // of its height
}

func (s Showpiece) height(float32) float32 { return s.Least }

func (s Showpiece) draw(p *painter, in box) {
	h := min(in.h, in.w/s.Aspect, s.Most)
	in = around(in.middle(), h*s.Aspect, h)
	if s.Back != nil {
		s.Flip.draw(p, in)
		return
	}
	in.y += s.Left * s.Left * h / 5
	p.faded(s.Face, s.Left, in)
}
