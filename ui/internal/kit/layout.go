package kit

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"lupus/ui/internal/look"
)

// If returns n if shown, and otherwise nothing.
func If(shown bool, n Node) Node {
	if !shown {
		return nil
	}
	return n
}

func nonEmpty(nodes []Node) []Node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n Node) bool {
		text, ok := n.(Text)
		return n == nil || ok && text.words == ""
	})
}

// Column stacks nodes with a [Gap] between them. It is nil if they all are.
func Column(nodes ...Node) Node { return Spaced(Gap, nodes...) }

// Spaced is a [Column] with a gap of its own.
func Spaced(gap float32, nodes ...Node) Node {
	nodes = nonEmpty(nodes)
	return If(len(nodes) > 0, column{nodes, gap})
}

type column struct {
	nodes []Node
	gap   float32
}

func (c column) height(width float32) float32 {
	h := -c.gap
	for _, n := range c.nodes {
		h += n.height(width) + c.gap
	}
	return h
}

func (c column) draw(p *painter, in box) {
	heights := make([]float32, len(c.nodes))
	spare, growing := in.h+c.gap, float32(0)
	for i, n := range c.nodes {
		if _, grows := n.(grown); grows {
			growing++
		} else {
			heights[i] = n.height(in.w)
		}
		spare -= heights[i] + c.gap
	}
	for i, n := range c.nodes {
		if _, grows := n.(grown); grows {
			heights[i] = max(spare, 0) / growing
		}
		n.draw(p, box{in.x, in.y, in.w, heights[i]})
		in.y += heights[i] + c.gap
	}
}

// Grow gives n whatever height the rest of its column leaves.
func Grow(n Node) Node { return If(n != nil, grown{n}) }

type grown struct{ Node }

// Row sets nodes side by side. Those without a [Width] share the rest equally.
func Row(nodes ...Node) Node {
	nodes = nonEmpty(nodes)
	return If(len(nodes) > 0, row(nodes))
}

type row []Node

func (r row) widths(width float32) []float32 {
	widths := make([]float32, len(r))
	spare, sharing := width+Gap, float32(0)
	for i, n := range r {
		if fixed, ok := n.(wide); ok {
			widths[i] = fixed.width
		} else {
			sharing++
		}
		spare -= widths[i] + Gap
	}
	for i := range widths {
		if widths[i] == 0 {
			widths[i] = spare / sharing
		}
	}
	return widths
}

func (r row) height(width float32) (h float32) {
	for i, w := range r.widths(width) {
		h = max(h, r[i].height(w))
	}
	return h
}

func (r row) draw(p *painter, in box) {
	for i, w := range r.widths(in.w) {
		r[i].draw(p, box{in.x, in.y, w, in.h})
		in.x += w + Gap
	}
}

// Width fixes the width of n in its row.
func Width(width float32, n Node) Node { return If(n != nil, wide{n, width}) }

type wide struct {
	Node
	width float32
}

// Tiles sets nodes in rows, in as many equal columns of at least a width as fit.
func Tiles(width float32, nodes ...Node) Node {
	return deferred(func(room float32) Node {
		columns := max(int((room+Gap)/(width+Gap)), 1)
		var rows []Node
		for some := range slices.Chunk(nodes, columns) {
			rows = append(rows, Row(slices.Concat(some, slices.Repeat([]Node{Space(0)}, columns-len(some)))...))
		}
		return Column(rows...)
	})
}

// A deferred node is put together once its width is known.
type deferred func(width float32) Node

func (s deferred) height(width float32) float32 { return s(width).height(width) }
func (s deferred) draw(p *painter, in box)      { s(in.w).draw(p, in) }

// Fitting draws roomy if it is given at least a square of a side, and otherwise cramped.
func Fitting(side float32, roomy, cramped Node) Node { return fitting{cramped, roomy, side} }

type fitting struct {
	Node
	roomy Node
	side  float32
}

func (c fitting) draw(p *painter, in box) {
	if min(in.w, in.h) >= c.side {
		c.Node = c.roomy
	}
	c.Node.draw(p, in)
}

// A Space is an empty node of a height.
type Space float32

func (s Space) height(float32) float32 { return float32(s) }
func (Space) draw(*painter, box)       {}

// Between keeps the height that n asks for within two bounds.
func Between(least, most float32, n Node) Node { return If(n != nil, bounded{n, least, most}) }

type bounded struct {
	Node
	least, most float32
}

func (b bounded) height(width float32) float32 {
	return min(max(b.Node.height(width), b.least), b.most)
}

// Middle centres n from top to bottom.
func Middle(n Node) Node { return If(n != nil, middle{n}) }

type middle struct{ Node }

func (m middle) draw(p *painter, in box) {
	m.Node.draw(p, around(in.middle(), in.w, min(m.height(in.w), in.h)))
}

// InPlaceOf centres n in the room that another node would take.
func InPlaceOf(other, n Node) Node { return standIn{Middle(n), other} }

type standIn struct {
	Node
	other Node
}

func (s standIn) height(width float32) float32 { return s.other.height(width) }

// Within centres n in at most a size.
func Within(width, height float32, n Node) Node { return within{n, width, height} }

type within struct {
	node Node
	w, h float32
}

func (w within) height(width float32) float32 { return w.node.height(min(width, w.w)) }

func (w within) draw(p *painter, in box) {
	w.node.draw(p, around(in.middle(), min(in.w, w.w), min(in.h, w.h)))
}

// Pad leaves a margin at the sides of n, and one above and below.
func Pad(dx, dy float32, n Node) Node { return If(n != nil, padded{n, dx, dy}) }

type padded struct {
	node   Node
	dx, dy float32
}

func (pad padded) height(width float32) float32 { return pad.node.height(width-2*pad.dx) + 2*pad.dy }
func (pad padded) draw(p *painter, in box)      { pad.node.draw(p, in.inset(pad.dx, pad.dy)) }

// Panel sets nodes on a raised ground.
func Panel(nodes ...Node) Node { return Framed(look.Clear, nodes...) }

// Framed is a [Panel] with a coloured edge.
func Framed(edge color.NRGBA, nodes ...Node) Node {
	inner := Pad(14, 11, Spaced(4, nodes...))
	c := panelStyle
	if edge != look.Clear {
		c.edge, c.stroke = edge, 1
	}
	return If(inner != nil, styled{inner, c})
}

type styled struct {
	Node
	style style
}

func (c styled) draw(p *painter, in box) {
	p.rect(in, corner, c.style)
	c.Node.draw(p, in)
}

// Dimmed dims what lies under n.
func Dimmed(n Node) Node { return Layers(dimmer{}, n) }

type dimmer struct{ Space }

func (dimmer) draw(p *painter, in box) { p.rect(in, 0, style{fill: look.Shade}) }

// Picture shows art at a height, or as large as fits if it is given more.
func Picture(art fyne.Resource, height float32) Node { return picture{art, height} }

type picture struct {
	art fyne.Resource
	h   float32
}

func (pic picture) height(float32) float32  { return pic.h }
func (pic picture) draw(p *painter, in box) { p.image(pic.art, in) }

// CentrepieceAndNotes divides a height between a centrepiece and the notes under it. The notes get
// a steady room, so that the centrepiece does not jump with every line. They take
// more, or make do with less, according to what the centrepiece can spare.
func CentrepieceAndNotes(centrepiece, notes Node) Node {
	return centrepieceAndNotes{centrepiece, notes}
}

type centrepieceAndNotes struct{ centrepiece, notes Node }

const (
	steadyNotes = 112
	leastNotes  = 64
)

func (a centrepieceAndNotes) height(width float32) float32 {
	return a.centrepiece.height(width) + Gap + leastNotes
}

func (a centrepieceAndNotes) draw(p *painter, in box) {
	spare := in.h - Gap - a.centrepiece.height(in.w)
	notes := max(min(max(a.notes.height(in.w), steadyNotes), spare), leastNotes)
	a.centrepiece.draw(p, box{in.x, in.y, in.w, in.h - Gap - notes})
	a.notes.draw(p, box{in.x, in.y + in.h - notes, in.w, notes})
}
