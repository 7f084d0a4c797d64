package ui

import (
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func (r *renderer) end(e *screen.End) page {
	account := e.Recap.Account
	summary := kit.Column(
		stack(e.Notices, r.notice),
		kit.If(!account.Won, headline(account.Ending)),
		maybe(account.Fate, func(f words.Fate) kit.Node { return r.fate(f, e.News) }),
		paragraphs(aside, account.LastBlow...),
		alert(e.TooLate),
	)
	cast := r.cast(e.Recap, e.News)
	rest := kit.Spaced(16, maybe(e.Checking, progress), maybe(account.Audit, verdict), tally(e.Tally), story(account))
	pg := page{notes: kit.Spaced(16, summary, cast, rest), actions: stack(e.Buttons, r.buttons)}
	if isWide(r.size) {
		pg.centrepiece = kit.Middle(kit.Spaced(20, summary, cast))
		pg.notes = rest
	}
	return pg
}

// fate shows the player's card beside how they fared.
func (r *renderer) fate(f words.Fate, ended *screen.News) kit.Node {
	edge, ink := look.Edge, look.Moon
	if f.Won {
		edge, ink = look.Lantern, look.Lantern
	}
	return kit.Framed(edge, kit.Row(
		kit.Card(r.turning(f.Dealt, ended, 0), 96, nil),
		kit.Pad(4, 0, kit.Middle(kit.Spaced(4, kit.Strong(f.Headline).Sized(20).In(ink).Lines(1), kit.Body(f.Why).Sized(14)))),
	))
}
