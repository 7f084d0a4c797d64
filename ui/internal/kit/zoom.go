package kit

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Zoom draws n, type and all, larger by a factor, or by as much of it as lets n
// fit its room. It is for screens that are read from afar, and n must not scroll.
func Zoom(factor float32, n Node) Node { return If(n != nil, zoom{n, factor}) }

type zoom struct {
	node   Node
	factor float32
}

func (z zoom) height(width float32) float32 { return z.node.height(width/z.factor) * z.factor }

func (z zoom) draw(p *painter, in box) {
	const least, step = 0.5, 0.95
	for z.factor > least && z.height(in.w) > in.h+1 {
		z.factor *= step
	}
	outer := p.zoom
	p.zoom = cmp.Or(outer, 1) * z.factor
	z.node.draw(p, in.times(1/z.factor))
	p.zoom = outer
}

func (b box) times(k float32) box { return box{b.x * k, b.y * k, b.w * k, b.h * k} }

// magnify applies the painter's zoom to an object that is being placed.
func (p *painter) magnify(o fyne.CanvasObject, in box) box {
	k := cmp.Or(p.zoom, 1)
	switch o := o.(type) {
	case *canvas.Text:
		if k != 1 { // Fyne rounds a size up, and the line would outgrow its measure
			o.TextSize = float32(int(o.TextSize * k))
		}
	case *canvas.Rectangle:
		o.CornerRadius *= k
	}
	return in.times(k)
}
