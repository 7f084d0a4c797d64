package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"lupus/game"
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
		return page{centrepiece: r.ring(inv.Ring), notes: kit.Spaced(6,
			stack(inv.Notices, r.notice), misdeal(inv.Misdeal), posters(*in, 150), r.inviteNotes(*in), aside(inv.HowToJoin), aside(inv.Deck),
		)}
	}
	return page{centrepiece: r.ring(inv.Ring), notes: kit.Spaced(12,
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

func (r *renderer) finale(f *screen.Finale) page {
	pg := page{notes: kit.Spaced(16, headline(f.Outcome), announcement(f.Verdict)), actions: r.buttons(f.Buttons)}
	if f.Players != nil {
		pg.centrepiece = r.unmasked(f)
		pg.notes = kit.Spaced(16, headline(f.Outcome), paragraphs(aside, f.LastBlow...), kit.Panel(announcement(f.Verdict)))
	}
	pg.notes = kit.Spaced(16, stack(f.Notices, r.notice), pg.notes)
	return pg
}

// unmasked shows every player's card at once.
func (r *renderer) unmasked(f *screen.Finale) kit.Node {
	columns, height := 4, float32(100)
	if len(f.Players) > 12 {
		columns, height = 5, 44
	}
	var tiles []kit.Node
	for s, player := range f.Players {
		name, card := headline(player.Name).Lines(1), r.turning(player.Card, f.News, inTurn(game.Seat(s), len(f.Players)))
		var crown fyne.Resource
		if card.FaceUp() && player.Won {
			name = name.In(look.Lantern)
			crown = look.Crown
		}
		tiles = append(tiles, kit.Spaced(1, kit.Card(card, height, crown), name, caption(card, aside(player.CardName).Lines(1))))
	}
	var rows []kit.Node
	for some := range slices.Chunk(tiles, columns) {
		rows = append(rows, kit.Row(append(some, slices.Repeat([]kit.Node{kit.Space(0)}, columns-len(some))...)...))
	}
	return kit.Middle(kit.Column(rows...))
}
