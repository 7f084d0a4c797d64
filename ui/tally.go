package ui

import (
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

func tally(t screen.Tally) kit.Node {
	return kit.Column(
		maybe(t.Unkept, func(a screen.Announcement) kit.Node {
			return kit.Framed(look.Ember, kit.Strong(a.Headline), paragraphs(kit.Small, a.Lines...))
		}),
		kit.If(t.Scores != nil, kit.Panel(kit.Spaced(10,
			kit.Spaced(2, kit.Strong(t.Title), kit.Small(t.About)),
			kit.Tiles(124, each(t.Scores, func(s screen.Score) kit.Node { return score(s, 14) })...),
			kit.Small(t.Praise),
		))),
	)
}

func score(s screen.Score, size float32) kit.Node {
	ink := look.Mist
	if s.Leads {
		ink = look.Lantern
	}
	return kit.Row(kit.Width(2.6*size, kit.Strong(s.Wins).Sized(size).In(ink).Lines(1)), kit.Middle(kit.Body(s.Name).Sized(size).Lines(1)))
}
