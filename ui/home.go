package ui

import (
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

func (r *renderer) banner(b screen.Banner) kit.Node {
	size, height := float32(38), float32(240)
	if isWide(r.size) && r.size.Height > 500 {
		size, height = 64, 460
	}
	return kit.Within(pageWidth, height, kit.Spaced(0,
		kit.Grow(kit.Picture(look.Village, 80)),
		kit.Title(b.Name).Sized(size),
		aside(b.Tagline),
	))
}

func (r *renderer) home(h *screen.Home) page {
	return page{
		left:    kit.Width(80, r.button(h.Language)),
		notes:   kit.Column(stack(h.Notices, r.notice), maybe(h.Finder, r.finder), announcement(h.Waiting)),
		actions: kit.Column(aside(h.Advice), stack(h.Buttons, r.buttons)),
	}
}

func (r *renderer) finder(f screen.Finder) kit.Node {
	return kit.Column(
		kit.Label(f.Name.Label),
		r.field(f.Name),
		kit.Space(0),
		kit.Label(f.TablesLabel),
		stack(f.Tables, func(l screen.Listing) kit.Node {
			return kit.Row(r.item(l.Join), kit.Width(68, maybe(l.Watch, r.button)))
		}),
		kit.Panel(kit.Strong(f.Searching.Headline).In(look.Mist), paragraphs(kit.Small, f.Searching.Lines...)),
		maybe(f.Help, r.item),
	)
}
