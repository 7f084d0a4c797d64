package ui

import (
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

func (p *pen) pastGames(g screen.PastGames) kit.Node {
	list := kit.Column(
		kit.Panel(kit.Strong(g.None.Headline), paragraphs(kit.Small, g.None.Lines...)),
		kit.Label(g.GamesLabel),
		stack(g.Games, p.item),
	)
	return kit.Spaced(16, tally(g.Tally), list, kit.Small(g.Limit))
}

func (p *pen) record(r screen.Record) kit.Node {
	return kit.Column(
		maybe(r.Recap, p.retelling),
		maybe(r.Checking, func(c screen.Checking) kit.Node { return kit.Column(dial(c.Progress), aside(c.Text)) }),
		maybe(r.Refusal, func(a screen.Announcement) kit.Node {
			return failure(a, func(line string) kit.Text { return kit.Body(line).Sized(14) })
		}),
		kit.Framed(look.Ember, kit.Body(r.Damage)),
	)
}

func failure(a screen.Announcement, style func(string) kit.Text) kit.Node {
	return kit.Framed(look.Ember, kit.Strong(a.Headline), paragraphs(style, a.Lines...))
}

func tally(t screen.Tally) kit.Node {
	return kit.Column(
		maybe(t.Unkept, func(a screen.Announcement) kit.Node { return failure(a, kit.Small) }),
		kit.If(t.Scores != nil, kit.Panel(kit.Spaced(10,
			kit.Spaced(2, kit.Strong(t.Title), kit.Small(t.About)),
			kit.Tiles(124, each(t.Scores, score)...),
			kit.Small(t.Praise),
		))),
	)
}

func score(s screen.Score) kit.Node {
	ink := look.Mist
	if s.Leads {
		ink = look.Lantern
	}
	return kit.Row(kit.Width(36, kit.Strong(s.Wins).Sized(14).In(ink).Lines(1)), kit.Middle(kit.Body(s.Name).Sized(14).Lines(1)))
}
