package ui

import (
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func (p *pen) end(e *screen.End) page {
	account := e.Recap.Account
	summary := kit.Column(
		stack(e.Notices, p.notice),
		kit.If(!account.Won, headline(account.Ending)),
		maybe(account.Fate, func(f words.Fate) kit.Node { return p.fate(f, e.News) }),
		paragraphs(aside, account.LastBlow...),
		alert(e.TooLate),
	)
	cast := p.cast(e.Recap, e.News)
	rest := kit.Spaced(16, maybe(e.Checking, checking), maybe(account.Audit, verdict), tally(e.Tally), story(account))
	pg := page{notes: kit.Spaced(16, summary, cast, rest), actions: stack(e.Buttons, p.buttons)}
	if isWide(p.size) {
		pg.scene, pg.notes = kit.Middle(kit.Spaced(20, summary, cast)), rest
	}
	return pg
}

// fate shows the player's card beside how they fared.
func (p *pen) fate(f words.Fate, ended *screen.News) kit.Node {
	edge, ink := look.Edge, look.Moon
	if f.Won {
		edge, ink = look.Lantern, look.Lantern
	}
	return kit.Framed(edge, kit.Row(
		kit.Card(p.turning(f.Dealt, ended, 0), 96, nil),
		kit.Pad(4, 0, kit.Middle(kit.Spaced(4, kit.Strong(f.Headline).Sized(20).In(ink).Lines(1), kit.Body(f.Why).Sized(14)))),
	))
}

func checking(c screen.Checking) kit.Node {
	return kit.Panel(kit.Strong(c.Headline), kit.Small(c.Text), dial(c.Progress))
}
