package kit

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2/canvas"

	"lupus/ui/internal/art"
	"lupus/ui/internal/look"
)

// SecretPanel is a panel with the same mean brightness whatever is written on it: its
// ground darkens by as much as the words add.
func SecretPanel(words Node) Node { return secretPanel{Pad(14, 11, Middle(words))} }

type secretPanel struct{ Node }

// coverage returns the part of a line's width times its type size that is ink, as
// measured on the app's fonts.
func coverage(line *canvas.Text) float64 {
	switch serif := line.FontSource != nil; {
	case serif:
		return 0.15
	case line.TextStyle.Bold:
		return 0.265
	}
	return 0.195
}

func (s secretPanel) draw(p *painter, in box) {
	ground := p.secretGround(in, look.Edge)
	light := p.drawWords(s.Node, in)
	ground.FillColor = darken(look.Panel, light/float64(in.w*in.h))
}

// secretGround draws a panel, and returns the part of it that may yet be darkened.
func (p *painter) secretGround(in box, edge color.NRGBA) *canvas.Rectangle {
	p.rect(in, corner, style{look.Panel, edge, 1})
	return p.objects[len(p.objects)-1].(*canvas.Rectangle)
}

// drawWords returns the brightness that it has added to a panel, summed over its area.
func (p *painter) drawWords(words Node, in box) (light float64) {
	drawn := len(p.objects)
	words.draw(p, in)
	for _, o := range p.objects[drawn:] {
		if line, ok := o.(*canvas.Text); ok {
			light += coverage(line) * float64(line.MinSize().Width*line.TextSize) * overPanel(line.Color)
		}
	}
	return light
}

func overPanel(c color.Color) float64 { return art.Luma(c) - art.Luma(look.Panel) }

// darken takes some luma from c. A step of green is coarse, so red makes up the difference.
func darken(c color.NRGBA, by float64) color.NRGBA {
	step := math.Round(by)
	less := func(v uint8, by float64) uint8 { return uint8(max(float64(v)-by, 0)) }
	c.R, c.G, c.B = less(c.R, step+math.Round((by-step)/art.RedLuma)), less(c.G, step), less(c.B, step)
	return c
}
