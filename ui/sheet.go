package ui

import (
	"lupus/ui/internal/kit"
	"lupus/ui/internal/screen"
)

func (r *renderer) sheet(s *screen.Sheet) kit.Node {
	title := kit.Row(r.icon(s.Back), kit.Middle(kit.Strong(s.Title).Sized(18).Lines(2)), r.icon(s.Close))
	buttons := r.buttons(s.Buttons)
	if s.Place != "" {
		buttons = kit.Row(kit.Width(64, kit.Middle(aside(s.Place))), buttons)
	}
	return kit.Column(title, kit.Grow(kit.Scroll(s.Title, kit.Pad(0, 4, r.blocks(s.Blocks)))), r.blocks(s.Foot), buttons)
}

// lineOf returns the [screen.Field.Line] of a sheet, which may be nil.
func lineOf(s *screen.Sheet) int {
	if s == nil {
		return 0
	}
	for _, b := range s.Foot {
		if b.Field != nil {
			return b.Field.Line
		}
	}
	return 0
}
