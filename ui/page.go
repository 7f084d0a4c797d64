package ui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

// A page is the parts of a [screen.Page], ready to be arranged. Any may be left out.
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
	grips   kit.Node // always at the foot, where a thumb finds them unseen
}

func (p *pen) page(s screen.Page) (pg page) {
	switch {
	case s.Trouble != nil:
		pg = p.trouble(s.Trouble)
	case s.Home != nil:
		pg = p.home(s.Home)
	case s.Lobby != nil:
		pg = p.lobby(s.Lobby)
	case s.Game != nil:
		pg = p.game(s.Game)
	case s.End != nil:
		pg = p.end(s.End)
	}
	pg.name, pg.title, pg.subtitle, pg.daylight = s.ID, s.Title, s.Subtitle, s.Daylight
	pg.left, pg.right = cmp.Or(pg.left, p.icon(s.Corner)), p.icon(s.Menu)
	pg.scene = cmp.Or(pg.scene, maybe(s.Banner, p.banner))
	return pg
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
		return kit.Column(p.header(), kit.Grow(cmp.Or[kit.Node](body, kit.Space(0))), p.actions, p.grips)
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
		content = column(kit.SceneAndNotes(scene, notes))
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
