package ui

import (
	"strings"
	"time"

	"lupus/game"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
)

func (p play) end() page {
	result := p.game.Result
	pg := page{
		name: "end", title: p.Phase(game.Over), daylight: true,
		left:  kit.Icon(look.Back, p.Say("app.leave.title"), p.opens(p.leave)),
		right: p.menuIcon(),
		actions: kit.Row(
			kit.Secondary(p.Say("app.end.save"), when(result.Record != nil, func() { p.save(result.Record, time.Now()) })),
			kit.Primary(p.Say("app.end.again"), p.sends(Device.PlayAgain)),
		),
	}
	if pg.subtitle = p.Say("app.end.checking"); result.Report != nil {
		pg.subtitle = p.VerdictTitle(result.Report.Verdict) // on a phone the verdict itself is far down
	}
	summary := announcement(p.Outcome(result.Outcome))
	if ending := p.board.Ending; ending != nil {
		pg.title = p.victory(ending.Winner)
		summary = kit.Column(p.myResult(ending), p.lastBlow(), p.tooLate())
	}
	r := p.recap()
	if cards := r.cards(); isWide(p.stage.Size()) {
		pg.scene, pg.notes = kit.Middle(kit.Spaced(20, summary, cards)), kit.Spaced(16, p.audit(), p.tally(), r.story())
	} else {
		pg.notes = kit.Spaced(16, summary, cards, p.audit(), p.tally(), r.story())
	}
	return pg
}

// victory is the title of a game that a side has won.
func (a *app) victory(s game.Side) string { return strings.TrimSuffix(a.Winner(s), ".") }

// myResult shows the player's card beside how they fared.
func (p play) myResult(ending *game.Ending) kit.Node {
	if !p.seated() {
		return nil
	}
	edge, ink, fate := look.Edge, look.Moon, p.Say("result.lost")
	if ending.Winners.Has(p.me) {
		edge, ink, fate = look.Lantern, look.Lantern, p.Say("result.won")
	}
	why := strings.TrimPrefix(p.Result(&p.game.View), fate)
	return kit.Framed(edge, kit.Row(
		kit.Card(p.turning(ending.Dealt[p.me], 0), 96, nil),
		kit.Pad(4, 0, kit.Middle(kit.Spaced(4,
			kit.Strong(fate).Sized(20).In(ink).Lines(1), kit.Body(why).Sized(14),
		))),
	))
}

// recap tells of the game that has just ended, turning its cards over seat by seat.
func (p play) recap() recap {
	return recap{
		Narrator: p.Narrator, report: p.game.Result.Report, ending: p.board.Ending, alive: p.board.Alive,
		me: p.me, window: p.stage.Size(),
		turn: func(s game.Seat, card game.Card) kit.Flip { return p.turning(card, turnOver+p.inTurn(s)) },
	}
}

// audit shows the verdict, or the wait for it.
func (p play) audit() kit.Node {
	if p.game.Result.Report == nil {
		return kit.Panel(kit.Strong(p.Say("app.end.checking")), kit.Small(p.Say("app.end.gathering")), p.working())
	}
	return p.recap().verdict()
}

// turning returns a card that turns over a delay after the game has ended.
func (p play) turning(card game.Card, delay time.Duration) kit.Flip {
	return kit.Flip{Back: look.CardBack, Face: look.Card(card), Left: p.motion(gameEnded, breath+delay, turnOver)}
}

// lastBlow tells the dawn or the lynch that decided the game, which has had no
// screen of its own.
func (p play) lastBlow() kit.Node {
	today := p.board.Today()
	if today.Lynched == game.NoSeat {
		return aside(p.Dawn(today)[0])
	}
	return paragraphs(aside, p.Lynch(today)...)
}
