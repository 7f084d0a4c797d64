package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"lupus/ui/internal/look"
)

// Layers draws nodes over each other, the first at the back.
func Layers(nodes ...Node) Node { return layers(nonEmpty(nodes)) }

type layers []Node

func (l layers) height(width float32) float32 { return l[0].height(width) }

func (l layers) draw(p *painter, in box) {
	for _, n := range l {
		n.draw(p, in)
	}
}

// Sheet lays content over a page, which is dimmed and takes no input meanwhile.
// The sheet rises from the foot of a phone, and floats on anything wider.
func Sheet(page, content Node) Node { return sheet{page, Pad(16, 12, content)} }

type sheet struct{ page, content Node }

const sheetWidth = 480

func (s sheet) height(width float32) float32 { return s.page.height(width) }

func (s sheet) draw(p *painter, in box) {
	p.inert = true
	s.page.draw(p, in)
	p.inert = false
	dimmer{}.draw(p, in)

	room := in.inset(4, 4)
	w := min(room.w, sheetWidth)
	at := around(room.middle(), w, min(s.content.height(w), room.h))
	if w == room.w {
		at.y = room.y + room.h - at.h
	}
	p.rect(at, 22, style{look.Night, look.Edge, 1})
	s.content.draw(p, at)
}

// Scroll lets n be taller than its room. The position is remembered for as long
// as a Scroll of that name stays on the stage.
func Scroll(name string, n Node) Node { return If(n != nil, scroll{n, name}) }

type scroll struct {
	Node
	name string
}

func (s scroll) draw(p *painter, in box) {
	in = in.rounded()
	scroller := keep(p, "scroll", s.name, func() *container.Scroll {
		return container.NewVScroll(NewStage(fyne.Size{}, nil))
	})
	inner, content := scroller.Content.(*Stage), s.Node
	inner.overflows = content.height(in.w) > in.h+1
	if inner.overflows {
		content = Row(content, Width(0.1, Space(0))) // makes way for the bar
	}
	inner.build = func(fyne.Size) Node { return content }
	inner.inert = p.inert
	inner.scroll = scroller
	inner.least = fyne.NewSize(0, content.height(in.w)-1) // rounding must not bring out the bar
	p.place(scroller, in)
	scroller.Refresh()
	inner.Refresh()
}
