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
	outdoors    bool     // the title lies on a sky
	brief       bool     // the notes are few, and grow in a large window
	left, right kit.Node // icons beside the title

	centrepiece kit.Node // what there is to look at; it takes the room that is left
	notes       kit.Node // what there is to read
	actions     kit.Node
	holdButtons kit.Node // always at the foot, where a thumb finds them unseen
}

func (r *renderer) page(s screen.Page) (pg page) {
	switch {
	case s.Trouble != nil:
		pg = page{notes: r.blocks(s.Trouble.Notes), actions: r.blocks(s.Trouble.Foot)}
	case s.Home != nil:
		pg = r.home(s.Home)
	case s.Lobby != nil:
		pg = r.lobby(s.Lobby)
	case s.Game != nil:
		pg = r.game(s.Game)
	case s.End != nil:
		pg = r.end(s.End)
	}
	pg.name = s.ID
	pg.title = s.Title
	pg.subtitle = s.Subtitle
	pg.daylight = s.Daylight
	pg.outdoors = r.outdoors
	pg.left = cmp.Or(pg.left, r.icon(s.Corner))
	pg.right = r.icon(s.Menu)
	pg.centrepiece = cmp.Or(pg.centrepiece, maybe(s.Banner, r.banner))
	return pg
}

const (
	margin     = 12
	headroom   = 6   // above the title, besides the margin
	wideFrom   = 600 // from this width the notes stand beside the centrepiece
	usualSide  = 380
	pageWidth  = 1320
	pageHeight = 1000
	textWidth  = 520
)

// From a laptop's size, brief notes are magnified to hold their own beside the centrepiece.
const (
	largeWidth  = 1100
	largeHeight = 680
	largeSide   = 440
	largeNotes  = 1.25
)

func isWide(size fyne.Size) bool { return size.Width >= wideFrom && size.Width > size.Height }

func isLarge(size fyne.Size) bool {
	return isWide(size) && size.Width >= largeWidth && size.Height >= largeHeight
}

// layout arranges the page for a window. What does not fit scrolls, except the
// title and what can be pressed below the notes.
func (pg page) layout(size fyne.Size) kit.Node {
	centrepiece := kit.Scroll(pg.name+" centrepiece", pg.centrepiece)
	sideWidth := min(usualSide, size.Width/2)
	if isLarge(size) && pg.brief && centrepiece != nil {
		sideWidth = largeSide
		pg.notes = kit.Zoom(largeNotes, pg.notes)
	}
	notes := kit.Scroll(pg.name+" notes", kit.Middle(kit.Pad(0, 4, pg.notes)))
	column := func(body kit.Node) kit.Node {
		return kit.Column(pg.header(), kit.Grow(cmp.Or[kit.Node](body, kit.Space(0))), pg.actions, pg.holdButtons)
	}

	width, content := float32(textWidth), column(notes)
	switch {
	case centrepiece == nil:
	case isWide(size):
		air := size.Height / 64
		side := kit.Width(sideWidth, kit.Pad(air, air, content))
		width = pageWidth
		content = kit.Row(kit.Pad(2*air, air, centrepiece), side)
	case notes == nil:
		content = column(centrepiece)
	default:
		content = column(kit.CentrepieceAndNotes(centrepiece, notes))
	}
	return kit.Within(width, pageHeight, kit.Pad(margin, margin-2, content))
}

func (pg page) header() kit.Node {
	title, subtitle := kit.Title(pg.title), kit.Small(pg.subtitle).Centred().Lines(2)
	if pg.outdoors {
		subtitle = subtitle.In(look.Moon)
	} else if pg.daylight {
		title = title.In(look.Lantern)
	}
	words := kit.Spaced(0, kit.Space(0), title, subtitle)
	blank := kit.Width(kit.Touch, kit.Space(0))
	return kit.Spaced(0, kit.Space(headroom), kit.Row(cmp.Or(pg.left, blank), kit.Middle(words), cmp.Or(pg.right, blank)))
}
