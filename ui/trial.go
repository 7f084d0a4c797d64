package ui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"lupus/game"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

func (p play) defence() page {
	speaker := p.game.View.Speaker()
	pg := page{scene: p.dock(speaker)}
	floor := p.About("app.trial.speaks", speaker)
	if speaker == p.me {
		floor = p.Say("app.trial.speak")
		done := p.sends(func(d Device) error { return d.Done(p.game.Step) })
		pg.actions = kit.Primary(p.Say("app.trial.rest"), when(!p.game.Moved, done))
	}
	// The dock already shows who the suspects are; the other lines say why.
	pg.notes = announcement(append([]string{floor}, p.Suspects(p.board, p.board.Night())[1:]...)...)
	return pg
}

func (p play) lynchVote() page {
	voters := p.board.Voters()
	progress := p.Say("app.trial.down", words.Number("Down", (voters&^p.game.Waiting).Len()), words.Number("Voters", voters.Len()))
	if p.phase != game.LynchVote {
		progress = p.Say("app.trial.turning")
	}
	pg := page{notes: announcement(progress, cmp.Or(p.SitsOut(&p.game.View), p.Say("app.trial.together")))}
	lit := game.NoSeat // a vote that is down is secret, from a neighbour too
	switch {
	case p.choices().Has(p.marked):
		lit = p.marked
		pg.actions = kit.Primary(p.About("app.trial.confirm", p.marked), p.choose(p.marked))
	case p.choices() != 0:
		pg.actions = kit.Primary(p.Say("app.trial.tap"), nil)
	case voters.Has(p.me) && p.game.Moved:
		pg.actions = kit.Primary(p.Say("app.trial.voted"), nil)
	case voters.Has(p.me):
		pg.actions = kit.Primary(p.Say("app.moment"), nil)
	}
	pg.scene = p.dock(lit)
	return pg
}

// dock shows the two suspects with their evidence tokens, under the clock.
func (p play) dock(lit game.Seat) kit.Node {
	suspects := p.board.Today().Suspects
	return kit.Within(620, 480, kit.Column(
		p.countdown(p.game.Clock, ""),
		kit.Grow(kit.Row(
			p.suspect(suspects[0], look.Footprint, p.Say("app.trial.footprint"), lit),
			p.suspect(suspects[1], look.Fur, p.Say("app.trial.fur"), lit),
		)),
	))
}

// suspectHeight keeps a token and its name together on a tall card.
const suspectHeight = 260

func (p play) suspect(s game.Seat, token fyne.Resource, tokenName string, lit game.Seat) kit.Node {
	today := p.board.Today()
	edge, name := look.Clear, kit.Title(p.Player(s)).Sized(22).Lines(2)
	if s == lit {
		edge, name = look.Lantern, name.In(look.Lantern)
	}
	why := aside(p.Say("app.trial.nominated", words.Count(game.Count(today.Nominations)[s])))
	if s == today.Owl {
		why = aside(p.Say("app.trial.marked"))
	}
	return kit.Pressable(p.Player(s), p.mark(s), kit.Framed(edge,
		kit.Grow(kit.Within(pageWidth, suspectHeight, kit.Column(
			kit.Grow(kit.Pad(kit.Gap, kit.Gap, kit.Picture(token, 48))),
			kit.Between(58, 58, kit.Middle(name)),
			kit.Spaced(4, aside(tokenName).In(look.Moon), why.Lines(1)),
		))),
	))
}
