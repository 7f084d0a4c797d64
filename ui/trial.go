package ui

import (
	"fyne.io/fyne/v2"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

// exhibits are the suspects' evidence, drawn large.
var exhibits = map[screen.Mark]fyne.Resource{screen.FootprintMark: look.Footprint, screen.FurMark: look.Fur}

func (r *renderer) dock(d screen.Dock) kit.Node {
	clock := dial(d.Dial)
	clock.Backed = r.outdoors
	return kit.Within(620, 480, kit.Column(clock, kit.Grow(kit.Row(each(d.Suspects[:], r.suspect)...))))
}

// suspectHeight keeps a token and its name together on a tall card.
const suspectHeight = 260

func (r *renderer) suspect(s screen.Suspect) kit.Node {
	edge, name := look.Clear, kit.Title(s.Name).Sized(22).Lines(2)
	if s.Lit {
		edge = look.Lantern
		name = name.In(look.Lantern)
	}
	return kit.Pressable(s.Name, r.tap(s.Tap), kit.Framed(edge,
		kit.Grow(kit.Within(pageWidth, suspectHeight, kit.Column(
			kit.Grow(kit.Pad(kit.Gap, kit.Gap, kit.Picture(exhibits[s.Evidence], 48))),
			kit.Between(58, 58, kit.Middle(name)),
			kit.Spaced(4, aside(s.EvidenceName).In(look.Moon), aside(s.Why).Lines(1)),
		))),
	))
}
