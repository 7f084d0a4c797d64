package ui

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

// A play is the app in a game. All that its screens read is public.
type play struct {
	*app
	table *p2p.Table
	game  *p2p.Game
	board *game.Board
	phase game.Phase
	me    game.Seat // NoSeat for a watcher
}

func (a *app) play() play {
	t := a.shownTable()
	v := &t.Game.View
	return play{a, t, t.Game, &v.Board, v.Phase, v.Seat}
}

func (p play) seated() bool { return p.me != game.NoSeat }
func (p play) ghost() bool  { return p.seated() && !p.board.Alive.Has(p.me) }

// choices returns whom this seat can still choose in this step.
func (p play) choices() game.Seats {
	if p.game.Moved || p.game.SatOut {
		return 0
	}
	return p.game.View.Choices()
}

func (p play) choose(target game.Seat) func() {
	if r := p.rehearsal; r != nil {
		return p.changes(func() { r.pick(target) })
	}
	return p.sends(func(d Device) error { return d.Choose(p.game.Step, target) })
}

// mark returns a tap that makes a choice to be confirmed, if s can be chosen.
func (p play) mark(s game.Seat) func() {
	return when(p.choices().Has(s), p.changes(func() { p.marked = s }))
}

func (p play) page() page {
	if p.game.Result != nil {
		return p.end()
	}
	pg, halted := p.halted()
	if !halted {
		pg = p.phasePage()
		pausable := p.seated() && p.game.Clock.Length > 0
		pg.left = kit.Icon(look.Pause, p.Say("app.wait.pause"), when(pausable, p.sends(Device.Pause)))
	}
	title, moment := p.heading()
	pg.title, pg.subtitle = cmp.Or(pg.title, title), cmp.Or(pg.subtitle, moment)
	pg.name, pg.daylight = strconv.Itoa(p.game.Step), p.board.Night() > 0 && !p.phase.AtNight()
	pg.right, pg.grips = p.menuIcon(), p.grips()
	if pg.brief = true; halted {
		pg.notes = kit.Column(pg.notes, p.notices()) // why the game stands still comes first
	} else {
		pg.notes = kit.Column(p.notices(), pg.notes)
	}
	if !p.seated() {
		pg.actions = kit.Column(pg.actions, p.watcher())
	}
	return pg
}

func (p play) phasePage() page {
	switch {
	case p.phase == game.Dealing:
		return p.deal()
	case p.phase == game.Evening:
		return p.evening()
	case p.phase.AtNight():
		return p.night()
	case p.phase == game.Debate:
		return p.debate()
	case p.phase <= game.Accusation:
		return p.nomination()
	case p.phase <= game.SecondDefence:
		return p.defence()
	}
	return p.lynchVote()
}

// heading names the night or day, and the moment in it.
func (p play) heading() (title, moment string) {
	round := p.board.Night()
	switch {
	case round == 0:
		title = p.Say("app.deal.title")
	case p.phase.AtNight():
		title = p.Say("story.night", words.Number("Night", round))
	default:
		title = p.Say("story.day", words.Number("Day", round))
	}
	if p.ghost() {
		return title, p.Say("app.ghost.moment", words.Text("Phase", p.Phase(p.phase)))
	}
	return title, p.Phase(p.phase)
}

// ring returns the table as everyone sees it, after each seat has been dressed
// for the screen at hand.
func (p play) ring(dial kit.Dial, dress func(game.Seat, *kit.Seat)) kit.Node {
	ring := kit.Ring{Bottom: int(p.me), Dial: dial}
	dealt := p.phase != game.Dealing
	for s := range game.AllSeats(len(p.game.Names)).All() {
		seat := kit.Seat{Name: p.Player(s), Mine: s == p.me, Ghost: !p.board.Alive.Has(s)}
		seat.Badge(look.Ghost, seat.Ghost)
		seat.Badge(look.Welcome, dealt && s == p.board.Welcome)
		seat.Badge(look.WiseOldMan, dealt && s == p.board.WiseOldMan)
		seat.Badge(look.Asleep, p.game.Presence.Unreachable.Has(s))
		dress(s, &seat)
		ring.Seats = append(ring.Seats, seat)
	}
	return ring
}

// roomyTable is the most players whose ring leaves a phone room for hints.
const roomyTable = 16

func (p play) cramped() bool {
	return len(p.game.Names) > roomyTable && p.stage.Size().Height < largeHeight
}

// hint returns a line that the player can do without, if there is room for it.
func (p play) hint(line string) string {
	if p.cramped() {
		return ""
	}
	return line
}

// countdown shows a clock, and has the next frame drawn when its second changes.
func (a *app) countdown(c p2p.Clock, caption string) kit.Dial {
	if c.Length == 0 {
		return kit.Dial{Caption: caption}
	}
	left := c.Left(a.now)
	if c.Running() && left > 0 {
		a.before(a.now.Add((left-1)%time.Second + 1))
	}
	return kit.Dial{
		Figure: kit.Body(words.Countdown(left)), Caption: caption,
		Gauged: true, Full: float32(left) / float32(c.Length),
	}
}

// menuItems returns the part of the menu that belongs to a game.
func (p play) menuItems() kit.Node {
	deck := p.board.Rules.Deck
	cards := p.opens(func() sheet {
		return sheet{title: p.Say("app.menu.cards"), body: kit.Column(
			paragraphs(kit.Small, p.Variants(p.board.Rules)...),
			p.summaries(slices.Compact(deck.Cards())...),
		)}
	})
	var code kit.Node
	if p.table.Code != "" {
		code = kit.Panel(kit.Row(kit.Middle(kit.Small(p.Say("app.code"))), kit.Strong(p.table.Code).In(look.Lantern).Centred().Lines(1)))
	}
	return kit.Column(
		kit.Item(p.Say("app.menu.cards"), p.Deck(deck), p.Say("app.lobby.view"), cards),
		code,
		p.legendItem(),
	)
}
