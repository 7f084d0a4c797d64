package ui

import (
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

func (p *pen) banner(b screen.Banner) kit.Node {
	size, height := float32(38), float32(240)
	if isWide(p.size) && p.size.Height > 500 {
		size, height = 64, 460
	}
	return kit.Within(pageWidth, height, kit.Spaced(0,
		kit.Grow(kit.Picture(look.Village, 80)),
		kit.Title(b.Name).Sized(size),
		aside(b.Tagline),
	))
}

func (p *pen) trouble(t *screen.Trouble) page {
	return page{
		notes:   kit.Column(headline(t.Headline), kit.Body(t.Cause).Centred()),
		actions: kit.Column(p.button(t.WayOut), maybe(t.SaveLog, p.button)),
	}
}

func (p *pen) home(h *screen.Home) page {
	return page{
		left:    kit.Width(80, p.button(h.Language)),
		notes:   kit.Column(stack(h.Notices, p.notice), maybe(h.Finder, p.finder), announcement(h.Waiting)),
		actions: stack(h.Buttons, p.buttons),
	}
}

func (p *pen) finder(f screen.Finder) kit.Node {
	return kit.Column(
		kit.Label(f.NameLabel),
		p.field("name", f.Name),
		kit.Space(0),
		kit.Label(f.TablesLabel),
		stack(f.Tables, func(l screen.Listing) kit.Node {
			return kit.Row(p.item(l.Join), kit.Width(68, maybe(l.Watch, p.button)))
		}),
		kit.Panel(kit.Strong(f.Searching.Headline).In(look.Mist), paragraphs(kit.Small, f.Searching.Lines...)),
		maybe(f.Help, p.item),
	)
}

func (p *pen) practice(s screen.Practice) kit.Node {
	return kit.Column(
		kit.Small(s.About),
		kit.Panel(kit.Row(p.step(s.Fewer), kit.Middle(kit.Title(s.Players)), p.step(s.More))),
		kit.Between(56, 72, aside(s.Deck)),
	)
}

func causes(b screen.ByCode) kit.Node {
	return stack(b.Causes, func(cause string) kit.Node { return kit.Panel(kit.Body(cause).Sized(14)) })
}

func joining(j screen.Joining) kit.Node { return kit.Column(kit.Small(j.Text), dial(j.Progress)) }
