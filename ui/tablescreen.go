package ui

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"lupus/game"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

// The table screen is a watcher's page, laid out for a window of this size and
// then magnified to fill the real one. Its notes are larger again.
const (
	screenWidth  = 760
	screenHeight = 470
	screenNotes  = 1.3
)

// onTableScreen reports whether the device has no seat, and a window large
// enough for a room to read. In a smaller one it gets a player's pages.
func (a *app) onTableScreen(size fyne.Size) bool {
	switch s := a.snapshot; {
	case !isWide(size) || size.Width < screenWidth || size.Height < screenHeight:
		return false
	case s == nil || s.Table == nil || s.Trouble != nil || a.door.shut || a.rehearsal != nil && !a.rehearsal.called:
		return false
	case s.Table.Lobby != nil:
		return s.Table.Lobby.Me < 0
	}
	return a.snapshot.Table.Game.View.Seat == game.NoSeat
}

// tableScreen never scrolls, as nobody is there to do it: what is too long shrinks.
func (a *app) tableScreen(size fyne.Size) kit.Node {
	t := a.snapshot.Table
	var pg page
	if t.Lobby != nil {
		pg = a.lobby().screenPage()
	} else {
		pg = a.play().screenPage()
	}
	title := kit.Title(pg.title).Sized(32)
	if pg.daylight {
		title = title.In(look.Lantern)
	}
	side := kit.Column(
		kit.Spaced(0, title.Lines(2), kit.Body(pg.subtitle).Sized(19).In(look.Mist).Centred().Lines(2)),
		kit.Grow(kit.Zoom(screenNotes, kit.Middle(pg.notes))),
		pg.actions,
	)
	zoom := min(size.Width/screenWidth, size.Height/screenHeight)
	body := kit.Row(kit.Zoom(1, pg.scene), kit.Width(0.4*size.Width/zoom, kit.Pad(kit.Gap, kit.Gap, side)))
	if pg.scene == nil {
		body = side
	}
	return kit.Layers(
		kit.Zoom(zoom, kit.Between(0, 0, kit.Pad(margin, margin, body))),
		kit.Pad(4, 4, kit.Column(kit.Row(kit.Space(0), a.menuIcon()))),
	)
}

func (l lobby) screenPage() page {
	ring := l.plainRing()
	pg := page{title: l.Say("listing.title", words.Name(l.Members[l.Keeper].Name)), scene: ring}
	switch {
	case !l.table.Watching:
		pg.subtitle = l.Say("app.lobby.seating")
	case l.vacancies() > 0:
		pg.subtitle = l.Say("app.lobby.needs", words.Count(l.vacancies()))
	default:
		pg.subtitle = l.Say("learn.screen.ready")
	}
	code := kit.Framed(look.Lantern, aside(l.Say("app.code")), kit.Strong(l.table.Code).Sized(34).In(look.Lantern).Centred().Lines(1))
	pg.notes = kit.Spaced(12,
		l.misdeal(),
		kit.Body(l.Say("learn.screen.join")).Centred(),
		kit.If(l.table.Code != "", code),
		aside(l.Deck(l.Rules.Deck)),
	)
	if l.rehearsal != nil {
		p := l.play()
		ring.Dial = p.countdown(p.game.Clock, "")
		pg.title, pg.subtitle = p.rehearsalHeading()
		pg.scene, pg.notes = ring, headline(l.Say("learn.screen.rehearsal"))
	}
	return pg
}

// screenPage keeps only the buttons of a latecomer, who is a player waiting for a seat.
func (p play) screenPage() page {
	var pg page
	if p.game.Result == nil {
		pg = p.page()
	} else {
		pg = p.screenEnd()
	}
	if p.table.Watching {
		code := kit.Body(p.Say("learn.screen.code", words.Text("Code", p.table.Code))).In(look.Mist).Centred().Lines(1)
		pg.actions = kit.If(p.table.Code != "", code)
	}
	return pg
}

func (p play) screenEnd() page {
	result := p.game.Result
	pg := page{title: p.Phase(game.Over), daylight: true, actions: kit.Primary(p.Say("learn.screen.sit"), p.sends(Device.PlayAgain))}
	verdict := announcement(p.Say("app.end.checking"))
	if report := result.Report; report != nil {
		verdict = announcement(append([]string{p.VerdictTitle(report.Verdict)}, p.Verdict(report)...)...)
	}
	ending := p.board.Ending
	if ending == nil {
		pg.notes = kit.Spaced(16, headline(p.Outcome(result.Outcome)), verdict)
		return pg
	}
	pg.title = p.victory(ending.Winner)
	pg.scene, pg.notes = p.unmasked(ending), kit.Spaced(16, p.lastBlow(), kit.Panel(verdict))
	return pg
}

// unmasked shows every player's card at once.
func (p play) unmasked(ending *game.Ending) kit.Node {
	columns, height := 4, float32(100)
	if len(ending.Roles) > 12 {
		columns, height = 5, 44
	}
	var tiles []kit.Node
	for s := range game.AllSeats(len(ending.Roles)).All() {
		name := kit.Strong(p.Player(s)).Centred().Lines(1)
		card, role := p.turning(ending.Roles[s], p.inTurn(s)), aside(p.Card(ending.Roles[s])).Lines(1)
		var crown fyne.Resource
		if !card.FaceUp() {
			role = role.In(look.Clear) // it keeps its room
		} else if ending.Winners.Has(s) {
			name, crown = name.In(look.Lantern), look.Crown
		}
		tiles = append(tiles, kit.Spaced(1, kit.Card(card, height, crown), name, role))
	}
	var rows []kit.Node
	for some := range slices.Chunk(tiles, columns) {
		rows = append(rows, kit.Row(append(some, slices.Repeat([]kit.Node{kit.Space(0)}, columns-len(some))...)...))
	}
	return kit.Middle(kit.Column(rows...))
}

// endingStays is how long the table screen shows an ending, once its audit is settled.
const endingStays = time.Minute

// followTable takes an unattended table screen on to the next lobby.
func (a *app) followTable() {
	t := a.snapshot.Table
	switch {
	case !t.Watching || t.Game == nil || t.Game.Result == nil || !t.Game.Result.Settled || a.sheet != nil:
		a.movesOn = time.Time{}
	case a.movesOn.IsZero():
		a.movesOn = a.now.Add(endingStays)
		a.before(a.movesOn)
	case !a.before(a.movesOn):
		a.movesOn = time.Time{}
		a.send(Device.PlayAgain)
	}
}

// screenItems returns the part of the menu that a laptop or TV needs.
func (a *app) screenItems() kit.Node {
	var spare kit.Node
	if g := gameOf(a.snapshot); g != nil && g.Result == nil && a.snapshot.Table.Watching && a.onTableScreen(a.stage.Size()) {
		spare = kit.Column(a.play().watcher(), kit.If(g.Presence.MustWake > 0, kit.Secondary(a.Say("app.join.again"), a.opens(a.byCode))))
	}
	full := kit.Toggle(a.Say("learn.screen.full"), a.window.FullScreen(), a.toggleFullScreen, kit.Small(a.Say("learn.screen.full-key")))
	return kit.Column(kit.If(!a.host.Driver().Device().IsMobile(), full), spare)
}

func (a *app) toggleFullScreen() {
	a.window.SetFullScreen(!a.window.FullScreen())
	a.redraw()
}
