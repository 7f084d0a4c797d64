package ui

import (
	"cmp"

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

// The share of the table screen's width that its words take.
const (
	usualShare = 0.41
	lobbyShare = 0.47 // for two QR codes
	sceneShare = 0.5
)

// tableScreen never scrolls, as nobody is there to do it: what is too long shrinks.
func (r *renderer) tableScreen(s screen.Page) kit.Node {
	var pg page
	share, magnified := float32(usualShare), float32(screenNotes)
	switch t := s.TableScreen; {
	case t.Invitation != nil:
		pg = r.invitation(t.Invitation)
		share = lobbyShare
		magnified = 1 // the QR codes need the room
	case t.Game != nil:
		pg = r.gameForRoom(t.Game)
	case t.Finale != nil:
		return finaleRenderer{r}.draw(s)
	}
	if s.Banner != nil {
		pg.centrepiece = nameplate(*s.Banner)
	}
	heading := kit.Spaced(0, kit.Title(s.Title).Sized(32).Lines(2), kit.Body(s.Subtitle).Sized(19).Centred().Lines(2))
	notes := kit.Zoom(magnified, kit.Middle(kit.Glass(pg.notes)))
	if sceneOf(s) != nil {
		heading = kit.Title(s.Title).Sized(22)
		notes = kit.Column(kit.Grow(r.scene(s.TableScreen.Game.Content)), kit.Zoom(screenNotes, kit.Glass(pg.notes)), kit.Space(roofsHeight))
		share = sceneShare
	}
	side := kit.Column(heading, kit.Grow(cmp.Or[kit.Node](notes, kit.Space(0))), pg.actions, kit.Space(groundHeight))

	zoom := min(r.size.Width/screenWidth, r.size.Height/screenHeight)
	ring := kit.Zoom((1-share)/(1-usualShare), pg.centrepiece) // a round ring stays round as it makes way
	body := kit.Row(ring, kit.Width(share*r.size.Width/zoom, kit.Pad(kit.Gap, 0, side)))
	if pg.centrepiece == nil {
		body = kit.Within(textWidth, pageHeight, side)
	}
	code := kit.Row(kit.Space(0), kit.Small(s.TableScreen.Code).Centred().Lines(1))
	return kit.Layers(
		r.backdrop(s, 0),
		kit.Zoom(zoom, kit.Between(0, 0, kit.Layers(
			kit.Pad(margin, margin, body),
			kit.Pad(margin, 3, kit.Column(kit.Grow(kit.Space(0)), code)),
		))),
		kit.Pad(4, 4, kit.Column(kit.Row(kit.Space(0), r.icon(s.Menu)))),
	)
}

const (
	groundHeight = 8  // is kept for the line that says how to join
	roofsHeight  = 24 // more is kept below a scene, so that the village shows
)

// gameForRoom leaves a scene to its caller. Outside one, the voice's line comes first.
func (r *renderer) gameForRoom(g *screen.Game) page {
	c := g.Content
	var spoken kit.Node
	if c.Scene == nil {
		spoken = captions(c.Captions, 19)
	}
	if n := c.Narration; n != nil {
		spoken = kit.Column(kit.Label(n.Label).Centred(), kit.Body(n.Words).Sized(19).Centred(), spoken)
		c.Narration = nil
	}
	dock := func(d screen.Dock) kit.Node { return kit.Within(pageWidth, 320, r.dock(d)) } // the village shows around it
	return page{
		centrepiece: cmp.Or(maybe(c.Ring, r.ring), maybe(c.Dock, dock)),
		notes:       kit.Column(spoken, r.gameNotes(g, c), aside(c.Footnote)),
		actions:     kit.Column(r.buttons(c.Buttons), kit.Glass(maybe(g.Watcher, r.watcher))),
	}
}

// nameplate stands where the ring will be, until someone sits down.
func nameplate(b screen.Banner) kit.Node {
	return kit.Middle(kit.Spaced(0,
		kit.Title(b.Name).Sized(88),
		kit.Body(b.Tagline).Sized(21).In(look.Parchment).Centred(),
		kit.Pad(0, 16, kit.Picture(look.Medallion(screen.NightfallScene), 200)),
		kit.Space(50),
	))
}

func (r *renderer) invitation(inv *screen.Invitation) page {
	pg := page{centrepiece: r.ring(inv.Ring), actions: r.buttons(inv.Buttons)}
	if in := inv.Invite; in != nil && in.Table != nil {
		pg.notes = kit.Spaced(6,
			stack(inv.Notices, r.notice), misdeal(inv.Misdeal), r.steps(inv), r.inviteNotes(*in), aside(inv.HowToJoin), aside(inv.Deck),
		)
		return pg
	}
	pg.notes = kit.Spaced(12,
		headline(inv.Rehearsal),
		stack(inv.Notices, r.notice),
		misdeal(inv.Misdeal),
		kit.Body(inv.HowToJoin).Centred(),
		maybe(inv.Code, func(c screen.Code) kit.Node {
			return kit.Framed(look.Lantern, aside(c.Label), headline(c.Text).Sized(34).In(look.Lantern).Lines(1))
		}),
		maybe(inv.Invite, r.inviteNotes),
		aside(inv.Deck),
	)
	return pg
}

// steps sets the two steps side by side: join the Wi-Fi, and scan.
func (r *renderer) steps(inv *screen.Invitation) kit.Node {
	const side = 180
	step := func(label string, picture, under kit.Node) kit.Node {
		return kit.Spaced(4, headline(label).Lines(1), picture, under)
	}
	scan := func(p screen.Poster) kit.Node {
		return step(p.Label, kit.QR(p.Code, side), headline(p.Text).Sized(14).In(look.Lantern).Lines(1))
	}
	join := func(w screen.WiFiStep) kit.Node {
		return step(w.Label, kit.Grow(kit.Middle(kit.Column(kit.Picture(look.WiFi, 56), aside(w.Which)))), r.slim(w.Offer))
	}
	return kit.Row(maybe(inv.WiFi, join), maybe(inv.Invite.WiFi, scan), scan(*inv.Invite.Table))
}
