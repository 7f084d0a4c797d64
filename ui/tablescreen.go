package ui

import (
	"fyne.io/fyne/v2"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

// The table screen is laid out for a window of this size, and then magnified to
// fill the real one. Its notes are larger again.
const (
	screenWidth  = 760
	screenHeight = 470
	screenNotes  = 1.3
)

func fitsTableScreen(size fyne.Size) bool {
	return isWide(size) && size.Width >= screenWidth && size.Height >= screenHeight
}

// tableScreen never scrolls, as nobody is there to do it: what is too long shrinks.
func (r *renderer) tableScreen(s screen.Page) kit.Node {
	var pg page
	switch t := s.TableScreen; {
	case t.Invitation != nil:
		pg = r.invitation(t.Invitation)
	case t.Game != nil:
		pg = r.game(t.Game)
	case t.Finale != nil:
		pg = r.finale(t.Finale)
	}
	title := kit.Title(s.Title).Sized(32)
	if s.Daylight {
		title = title.In(look.Lantern)
	}
	side := kit.Column(
		kit.Spaced(0, title.Lines(2), kit.Body(s.Subtitle).Sized(19).In(look.Mist).Centred().Lines(2)),
		kit.Grow(kit.Zoom(screenNotes, kit.Middle(pg.notes))),
		pg.actions,
		kit.Body(s.TableScreen.Code).In(look.Mist).Centred().Lines(1),
	)
	zoom := min(r.size.Width/screenWidth, r.size.Height/screenHeight)
	body := kit.Row(kit.Zoom(1, pg.centrepiece), kit.Width(0.4*r.size.Width/zoom, kit.Pad(kit.Gap, kit.Gap, side)))
	if pg.centrepiece == nil {
		body = side
	}
	return kit.Layers(
		kit.Zoom(zoom, kit.Between(0, 0, kit.Pad(margin, margin, body))),
		kit.Pad(4, 4, kit.Column(kit.Row(kit.Space(0), r.icon(s.Menu)))),
	)
}

func (r *renderer) invitation(inv *screen.Invitation) page {
	if in := inv.Invite; in != nil && in.Table != nil {
		return page{centrepiece: r.ring(inv.Ring), actions: r.buttons(inv.Buttons), notes: kit.Spaced(6,
			stack(inv.Notices, r.notice), misdeal(inv.Misdeal), posters(*in, 150), r.inviteNotes(*in), aside(inv.HowToJoin), aside(inv.Deck),
		)}
	}
	return page{centrepiece: r.ring(inv.Ring), actions: r.buttons(inv.Buttons), notes: kit.Spaced(12,
		headline(inv.Rehearsal),
		stack(inv.Notices, r.notice),
		misdeal(inv.Misdeal),
		kit.Body(inv.HowToJoin).Centred(),
		maybe(inv.Code, func(c screen.Code) kit.Node {
			return kit.Framed(look.Lantern, aside(c.Label), headline(c.Text).Sized(34).In(look.Lantern).Lines(1))
		}),
		maybe(inv.Invite, r.inviteNotes),
		aside(inv.Deck),
	)}
}
