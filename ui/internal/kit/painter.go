package kit

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"lupus/ui/internal/look"
)

// Sizes, in device-independent pixels.
const (
	Touch = 44 // the least width and height of anything that can be pressed
	Gap   = 8

	corner = 14
)

// A box is a rectangle on a stage.
type box struct{ x, y, w, h float32 }

// around returns the box of a size that has its middle at p.
func around(p fyne.Position, w, h float32) box { return box{p.X - w/2, p.Y - h/2, w, h} }

func square(p fyne.Position, side float32) box { return around(p, side, side) }

func (b box) middle() fyne.Position    { return fyne.NewPos(b.x+b.w/2, b.y+b.h/2) }
func (b box) inset(dx, dy float32) box { return box{b.x + dx, b.y + dy, b.w - 2*dx, b.h - 2*dy} }

// rounded rounds to whole units, on which thin edges come out even.
func (b box) rounded() box {
	round := func(v float32) float32 { return float32(math.Round(float64(v))) }
	return box{round(b.x), round(b.y), round(b.w), round(b.h)}
}

// A painter collects the objects of one render of a stage.
type painter struct {
	stage   *Stage
	size    fyne.Size
	objects []fyne.CanvasObject
	inert   bool              // what is drawn now lies under a sheet, and takes no input
	scroll  *container.Scroll // through which it is seen, if any
	primary *control          // the primary button, if there is one
	zoom    float32           // of what is drawn now; zero outside a [Zoom]

	last map[key]fyne.CanvasObject // of the render before, and not yet kept
	kept map[key]fyne.CanvasObject // of this render
}

// A key recognises a widget in the next render.
type key struct {
	kind, name string
	nth        int // among those of the same kind and name
}

// keep returns the object that had this kind and name in the last render, or
// else a new one.
func keep[T fyne.CanvasObject](p *painter, kind, name string, create func() T) T {
	k := key{kind: kind, name: name}
	for p.kept[k] != nil {
		k.nth++
	}
	o, ok := p.last[k].(T)
	if !ok {
		o = create()
	}
	delete(p.last, k)
	p.kept[k] = o
	return o
}

// unfocus takes the keyboard from a widget that has left the stage. Fyne would
// go on sending it keys.
func unfocus(o fyne.CanvasObject) {
	switch o := o.(type) {
	case *container.Scroll:
		for _, inner := range o.Content.(*Stage).shown.kept {
			unfocus(inner)
		}
	case fyne.Focusable:
		for _, w := range fyne.CurrentApp().Driver().AllWindows() {
			if w.Canvas().Focused() == o {
				w.Canvas().Unfocus()
			}
		}
	}
}

func (p *painter) place(o fyne.CanvasObject, in box) {
	in = p.magnify(o, in).rounded()
	o.Move(fyne.NewPos(in.x, in.y))
	o.Resize(fyne.NewSize(in.w, in.h))
	p.objects = append(p.objects, o)
}

// A style is the paint on a rounded rectangle.
type style struct {
	fill, edge color.NRGBA
	stroke     float32
}

var panelStyle = style{fill: look.Panel}

// rect paints an edge as a larger shape behind the fill, since Fyne's painters
// disagree on where a stroke lies.
func (p *painter) rect(in box, radius float32, c style) {
	if c.stroke > 0 {
		p.place(&canvas.Rectangle{FillColor: c.edge, CornerRadius: radius}, in)
		in = in.inset(c.stroke, c.stroke)
		radius -= c.stroke
	}
	p.place(&canvas.Rectangle{FillColor: c.fill, CornerRadius: radius}, in)
}

func (p *painter) pill(in box, c style) { p.rect(in, min(in.w, in.h)/2, c) }

// image draws art as large as fits.
func (p *painter) image(art fyne.Resource, in box) { p.fitted(art, canvas.ImageFillContain, in) }

// fitted draws art in a box. The image is kept, as rasterising is slow.
func (p *painter) fitted(art fyne.Resource, fit canvas.ImageFill, in box) *canvas.Image {
	img := keep(p, "image", art.Name(), func() *canvas.Image { return canvas.NewImageFromResource(art) })
	img.FillMode = fit
	p.place(img, in)
	return img
}
