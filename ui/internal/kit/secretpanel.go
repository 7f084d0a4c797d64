package kit

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2/canvas"

	"lupus/ui/internal/look"
)

// SecretPanel is a panel with the same mean brightness whatever is written on it: its
// ground darkens by as much as the words add.
func SecretPanel(words Node) Node { return secretPanel{Pad(14, 11, Middle(words))} }

type secretPanel struct{ Node }

// coverage is the part of a line's width times its type size that is ink, as
// measured on the app's fonts.
const coverage = 0.25

func (s secretPanel) draw(p *painter, in box) {
	p.rect(in, corner, style{look.Panel, look.Edge, 1})
	drawn := len(p.objects)
	ground := p.objects[drawn-1].(*canvas.Rectangle)
	s.Node.draw(p, in)

	var light float64
	for _, o := range p.objects[drawn:] {
		if line, ok := o.(*canvas.Text); ok {
			light += coverage * float64(line.MinSize().Width*line.TextSize) * (luma(line.Color) - luma(look.Panel))
		}
	}
	ground.FillColor = darken(look.Panel, light/float64(in.w*in.h))
}

// What red, green and blue add to brightness.
const redLuma, greenLuma, blueLuma = 0.2126, 0.7152, 0.0722

func luma(c color.Color) float64 {
	r, g, b, _ := c.RGBA()
	return (redLuma*float64(r) + greenLuma*float64(g) + blueLuma*float64(b)) / 0x101
}

// darken takes some luma from c. A step of green is coarse, so red makes up the difference.
func darken(c color.NRGBA, by float64) color.NRGBA {
	step := math.Round(by)
	less := func(v uint8, by float64) uint8 { return uint8(max(float64(v)-by, 0)) }
	c.R, c.G, c.B = less(c.R, step+math.Round((by-step)/redLuma)), less(c.G, step), less(c.B, step)
	return c
}
