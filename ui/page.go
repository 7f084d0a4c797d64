package ui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
)

// A page is the parts of a screen. Any may be left out.
type page struct {
	name        string // the scroll position is kept while this stays the same
	title       string
	subtitle    string
	daylight    bool     // gilds the title
	brief       bool     // the notes are few, and grow in a large window
	left, right kit.Node // icons beside the title

	scene   kit.Node // what there is to look at; it takes the room that is left
	notes   kit.Node // what there is to read
	actions kit.Node
	grips   []grip // always at the foot, where a thumb finds them unseen
}

const (
	margin     = 12
	headroom   = 6   // above the title, besides the margin
	wideFrom   = 600 // from this width the notes stand beside the scene
	usualSide  = 380
	pageWidth  = 1320
	pageHeight = 1000
	textWidth  = 520
)

// From a laptop's size, brief notes are magnified to hold their own beside the scene.
const (
	largeWidth  = 1100
	largeHeight = 680
	largeSide   = 440
	largeNotes  = 1.25
)

func isWide(size fyne.Size) bool { return size.Width >= wideFrom && size.Width > size.Height }

// layout arranges the page for a window. What does not fit scrolls, except the
// title and what can be pressed below the notes.
func (p page) layout(size fyne.Size) kit.Node {
	scene := kit.Scroll(p.name+" scene", p.scene)
	sideWidth := min(usualSide, size.Width/2)
	if p.brief && scene != nil && size.Width >= largeWidth && size.Height >= largeHeight && isWide(size) {
		sideWidth, p.notes = largeSide, kit.Zoom(largeNotes, p.notes)
	}
	notes := kit.Scroll(p.name+" notes", kit.Middle(kit.Pad(0, 4, p.notes)))
	column := func(body kit.Node) kit.Node {
		return kit.Column(p.header(), kit.Grow(cmp.Or[kit.Node](body, kit.Space(0))), p.actions, p.footer())
	}

	width, content := float32(textWidth), column(notes)
	switch {
	case scene == nil:
	case isWide(size):
		air := size.Height / 64
		side := kit.Width(sideWidth, kit.Pad(air, air, content))
		width, content = pageWidth, kit.Row(kit.Pad(2*air, air, scene), side)
	case notes == nil:
		content = column(scene)
	default:
		content = column(kit.Above(scene, notes))
	}
	return kit.Within(width, pageHeight, kit.Pad(margin, margin-2, content))
}

func (p page) header() kit.Node {
	title := kit.Title(p.title)
	if p.daylight {
		title = title.In(look.Lantern)
	}
	words := kit.Spaced(0, kit.Space(0), title, kit.Small(p.subtitle).Centred().Lines(2))
	blank := kit.Width(kit.Touch, kit.Space(0))
	return kit.Spaced(0, kit.Space(headroom), kit.Row(cmp.Or(p.left, blank), kit.Middle(words), cmp.Or(p.right, blank)))
}

func (p page) footer() kit.Node {
	var pads []kit.Node
	for _, g := range p.grips {
		pads = append(pads, g.pad)
	}
	return kit.Row(pads...)
}

// paragraphs sets each line in a style, one under the other.
func paragraphs(style func(string) kit.Text, lines ...string) kit.Node {
	nodes := make([]kit.Node, len(lines))
	for i, line := range lines {
		nodes[i] = style(line)
	}
	return kit.Spaced(4, nodes...)
}

func headline(s string) kit.Text { return kit.Strong(s).Centred() }
func aside(s string) kit.Text    { return kit.Small(s).Centred() }
func warning(s string) kit.Text  { return kit.Small(s).In(look.Ember) }

// announcement sets the first line as a headline, and the rest as asides.
func announcement(lines ...string) kit.Node {
	return kit.Spaced(4, headline(lines[0]), paragraphs(aside, lines[1:]...))
}
