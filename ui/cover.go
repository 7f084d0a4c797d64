package ui

import (
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

func drawCover(r *renderer, c *screen.Cover) kit.Node {
	if c == nil {
		return nil
	}
	timed := c.Dial.Gauged
	return kit.Within(420, 520, kit.Column(
		kit.Grow(kit.Pad(kit.Gap, kit.Gap, kit.Picture(look.CardBack, 48))),
		kit.Title(c.Title).Sized(32).In(look.Lantern).Lines(3),
		kit.If(timed, dial(c.Dial)),
		kit.If(timed, kit.Between(40, 40, kit.Middle(kit.Column(kit.Space(0), headline(c.Warning).In(look.Ember).Sized(14))))),
		maybe(c.Skip, r.button),
	))
}

// lookButton returns what stands in for the hold buttons of a shared device that nobody holds, or nil.
func lookButton(g *screen.Game) *screen.Button {
	if g.Sharing == nil {
		return nil
	}
	return g.Sharing.Look
}
