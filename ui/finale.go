package ui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"lupus/game"
	"lupus/protocol"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

// A finaleRenderer draws the end of a game on the table screen.
type finaleRenderer struct{ *renderer }

// draw takes the whole width. What does not fit shrinks.
func (r finaleRenderer) draw(s screen.Page) kit.Node {
	f := s.TableScreen.Finale
	zoom := min(r.size.Width/screenWidth, r.size.Height/screenHeight)
	cards, width := r.unmasked(f, r.size.Width/zoom-2*margin-paneEdges)
	width = max(width, widthOf(len(f.Replay), deedTile.width), textWidth)
	shown := kit.Column(
		stack(f.Notices, r.notice),
		alarm(f.Audit.Alarm),
		pane(width, headline(f.Outcome).Sized(19), cards, r.replay(f.Replay)),
		maybe(f.Honours, honours),
	)
	body := kit.Spaced(4,
		kit.Title(s.Title).Sized(34),
		kit.Grow(kit.Layers(kit.Space(0), kit.Zoom(1, kit.Middle(shown)))),
		kit.Row(
			kit.Width(170, r.auditMark(f.Audit)),
			kit.Middle(pane(400, kit.Body(s.TableScreen.Code).Centred().Lines(1))),
			cmp.Or(kit.Width(260, r.buttons(f.Buttons)), kit.Width(170, kit.Space(0))),
		),
	)
	return kit.Layers(
		r.backdrop(s, 0),
		kit.Zoom(zoom, kit.Between(0, 0, kit.Pad(margin, kit.Gap, body))),
		kit.Pad(4, 4, kit.Column(kit.Row(kit.Space(0), r.icon(s.Menu)))),
	)
}

func (r finaleRenderer) auditMark(a screen.AuditMark) kit.Node {
	if a.Verdict == "" {
		return kit.Between(kit.Touch, kit.Touch, kit.Middle(kit.Body(a.Label).Centred().Lines(1)))
	}
	ink := verdictInk(a.Verdict)
	return kit.Pressable(a.Label, r.tap(a.Action), kit.Framed(ink, kit.Middle(headline(a.Label).Sized(14).In(ink).Lines(1))))
}

func alarm(lines []string) kit.Node {
	if lines == nil {
		return nil
	}
	ink := verdictInk(protocol.Failed)
	return kit.Framed(ink, headline(lines[0]).In(ink), paragraphs(alert, lines[1:]...))
}

// paneEdges is how much wider a pane is than what is on it.
const paneEdges = 28

// pane sets nodes on glass that is no wider than they need, so that the village shows beside it.
func pane(width float32, nodes ...kit.Node) kit.Node {
	glass := kit.Glass(nodes...)
	return kit.If(glass != nil, kit.Within(width+paneEdges, pageHeight, glass))
}

// widthOf returns the width of a row of tiles.
func widthOf(tiles int, each float32) float32 { return float32(tiles)*(each+kit.Gap) - kit.Gap }

// abreast centres tiles of a width, or as much of that as there is room for.
func abreast(width float32, tiles []kit.Node) kit.Node {
	return kit.If(len(tiles) > 0, kit.Within(widthOf(len(tiles), width), pageHeight, kit.Row(tiles...)))
}

// A tileSize is how large a player is shown: the card's height, the name's type and the whole width.
type tileSize struct{ card, name, width float32 }

var (
	tileSizes = [...]tileSize{1: {124, 21, 130}, 2: {108, 18, 130}, 3: {62, 15, 110}} // by the number of rows
	deedTile  = tileSize{138, 21, 150}
)

// tile sets a player's name and role under their card.
func tile(p screen.Unmasked, card kit.Flip, badge fyne.Resource, size tileSize) kit.Node {
	name := headline(p.Name).Sized(size.name).Lines(1)
	switch {
	case !card.FaceUp():
		badge = nil
	case p.Won:
		name = name.In(look.Lantern)
	}
	role := caption(card, aside(p.CardName).Sized(size.name*0.75).Lines(1))
	return kit.Spaced(1, kit.Card(card, size.card, badge), kit.Between(size.name*1.3, size.name*1.3, kit.Middle(name)), role)
}

// unmasked shows every player's card at once, within a width, and returns how much of that it takes.
func (r finaleRenderer) unmasked(f *screen.Finale, room float32) (kit.Node, float32) {
	if f.Players == nil {
		return nil, 0
	}
	size, columns, players := tileSizes[len(f.Players)], len(f.Players[0]), len(slices.Concat(f.Players...))
	size.width = min(size.width, (room+kit.Gap)/float32(columns)-kit.Gap)
	var rows []kit.Node
	for i, row := range f.Players {
		var tiles []kit.Node
		for j, p := range row {
			var crown fyne.Resource
			if p.Won {
				crown = look.Crown
			}
			tiles = append(tiles, tile(p, r.turning(p.Card, f.News, inTurn(game.Seat(i*columns+j), players)), crown, size))
		}
		rows = append(rows, abreast(size.width, tiles))
	}
	return kit.Spaced(4, rows...), widthOf(columns, size.width)
}

func (r finaleRenderer) replay(deeds []screen.Deed) kit.Node {
	return abreast(deedTile.width, each(deeds, r.deed))
}

// deed is as tall before it is told as after, so that nothing moves but its card.
func (r finaleRenderer) deed(d screen.Deed) kit.Node {
	const top, headHeight = 52, 128
	if d.Untold {
		return kit.Spaced(4, kit.Space(headHeight), kit.Card(kit.Flip{Back: look.CardBack, Left: 1}, deedTile.card, nil), kit.Space(deedFoot))
	}
	picture, ink := look.Medallion(d.Occasion), look.Lantern
	if d.Actor != nil {
		picture = look.Emblem(*d.Actor)
	}
	var badge fyne.Resource
	if d.Fatal {
		ink, badge = look.Ember, look.Ghost
	}
	head := kit.Spaced(0,
		kit.Picture(picture, top),
		kit.Grow(kit.Middle(kit.Body(d.Who).Sized(18).Centred().Lines(2))),
		headline(d.What).Sized(20).In(ink).Lines(1),
	)
	card := kit.Flip{Back: look.CardBack, Face: look.Card(d.Target.Card), Left: r.motion(d.News, 0, turnOver)}
	target := tile(d.Target, card, badge, deedTile)
	if d.Instead != "" {
		target = kit.Spaced(1, kit.Pad(8, 0, kit.Picture(look.Medallion(d.Instead), deedTile.card)), headline(d.Target.Name).Sized(deedTile.name).Lines(1))
	}
	return kit.Spaced(4, kit.Between(headHeight, headHeight, head), target)
}

// deedFoot is the height of the two lines under a deed's card.
const deedFoot = 46

func honours(h screen.Honours) kit.Node {
	guessers, evening := maybe(h.Guessers, bestGuessers), eveningForRoom(h.Tally)
	if guessers == nil || evening == nil {
		return kit.Within(textWidth, pageHeight, kit.Column(guessers, evening))
	}
	const side = 270
	return kit.Within(side+widthOf(scoreColumns(h.Tally), scoreWidth)+scoreWidth/2, pageHeight, kit.Row(kit.Width(side, guessers), evening))
}

func bestGuessers(g screen.Guessers) kit.Node {
	size := float32(38)
	if len([]rune(g.Names)) > 20 {
		size = 22
	}
	return kit.Glass(kit.Middle(kit.Column(
		kit.Picture(look.Crown, 64),
		headline(g.Label).Sized(20),
		kit.Title(g.Names).Sized(size).In(look.Lantern).Lines(6),
		paragraphs(func(line string) kit.Text { return aside(line).Sized(16) }, g.Lines...),
	)))
}

// A column of the tally.
const (
	scoreRows  = 8
	scoreWidth = 210
)

func scoreColumns(t screen.Tally) int { return max((len(t.Scores)+scoreRows-1)/scoreRows, 1) }

// eveningForRoom sets the tally in columns, to be read down.
func eveningForRoom(t screen.Tally) kit.Node {
	if t.Scores == nil {
		return tally(t)
	}
	count := scoreColumns(t)
	size := [...]float32{1: 21, 2: 20, 3: 16}[count]
	var columns []kit.Node
	for some := range slices.Chunk(t.Scores, (len(t.Scores)+count-1)/count) {
		columns = append(columns, kit.Spaced(2, each(some, func(s screen.Score) kit.Node { return score(s, size) })...))
	}
	return kit.Column(tally(screen.Tally{Unkept: t.Unkept}), kit.Glass(
		kit.Spaced(0, headline(t.Title).Sized(22), aside(t.About).Sized(15)),
		abreast(scoreWidth, columns),
		aside(t.Praise).Sized(15).Lines(3),
	))
}
