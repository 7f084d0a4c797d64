package kit

import (
	"fyne.io/fyne/v2"
)

// Counted is a picture, and any number that goes after it.
type Counted struct {
	Art   fyne.Resource
	Count string
}

// A Shelf is small pictures in one row. They shrink if there are many.
type Shelf []Counted

const shelfHeight = 28

func (Shelf) height(float32) float32 { return shelfHeight }

func (s Shelf) draw(p *painter, in box) {
	const gap = 3
	countWidth := func(c Counted) float32 { return Small("").measure(c.Count) + gap }
	spare := in.w
	for _, c := range s {
		spare -= countWidth(c)
	}
	side := min(spare/float32(len(s)), shelfHeight)
	for _, c := range s {
		p.image(c.Art, box{in.x, in.y, side, in.h})
		in.x += side
		if c.Count != "" {
			Middle(Small(c.Count)).draw(p, box{in.x, in.y, countWidth(c), in.h})
		}
		in.x += countWidth(c)
	}
}
