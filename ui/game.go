package ui

import (
	"cmp"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func (p *pen) game(g *screen.Game) page {
	s := g.Scene
	notes := kit.Column(p.notices(g.Notices), sceneNotes(s))
	if g.Holdups != nil {
		notes = kit.Column(sceneNotes(s), p.notices(g.Notices)) // why the game stands still comes first
	}
	return page{
		brief:   s.Coaching == nil,
		scene:   cmp.Or(maybe(s.Ring, p.ring), maybe(s.Dock, p.dock)),
		notes:   notes,
		actions: kit.Column(p.buttons(s.Buttons), aside(s.Footnote), maybe(g.Watcher, p.watcher)),
		grips:   kit.Row(append(each(g.Grips, p.grip), kit.Width(76, maybe(g.History, p.button)))...),
	}
}

func sceneNotes(s screen.Scene) kit.Node {
	return kit.Column(
		maybe(s.Call, call),
		maybe(s.Phrase, dealPhrase),
		announcement(s.Announcement),
		kit.Spaced(2, each(s.Keys, func(k screen.Key) kit.Node { return kit.LegendLine(badges[k.Mark], k.Meaning) })...),
		headline(s.Cue),
		aside(s.Aside),
		kit.Framed(look.Ember, paragraphs(kit.Body, s.Alarm...)),
		kit.Framed(look.Lantern, maybe(s.Coaching, announcement)),
	)
}

func call(c screen.Call) kit.Node {
	return kit.Panel(pictured(look.WiseOldMan, kit.Spaced(2, kit.Label(c.Label), kit.Between(38, 80, kit.Body(c.Words).Sized(14)))))
}

func dealPhrase(ph screen.Phrase) kit.Node {
	return kit.Spaced(2, aside(ph.About), phrase(ph.Words).Sized(20), alert(ph.Warning))
}

func (p *pen) notices(n screen.Notices) kit.Node {
	return kit.Column(
		stack(n.Table, p.notice),
		stack(n.Requests, p.request),
		stack(n.Warnings, func(line string) kit.Node { return alert(line) }),
		maybe(n.Abandon, p.item),
	)
}

func (p *pen) notice(n screen.Notice) kit.Node {
	lines := kit.Spaced(2, kit.Strong(n.Text).Sized(14), kit.Small(n.Advice))
	return kit.Framed(look.Lantern, kit.Row(kit.Middle(lines), kit.Width(108, maybe(n.Offer, p.button))))
}

func (p *pen) request(r screen.Request) kit.Node {
	status := paragraphs(aside, r.Status...)
	if r.Phrase != "" {
		return kit.Panel(phrase(r.Phrase), status)
	}
	return kit.Column(status, maybe(r.Review, p.item))
}

func (p *pen) watcher(w screen.Watcher) kit.Node {
	return kit.Column(aside(w.Status), maybe(w.TakeSeat, p.button))
}

func (p *pen) spareSeats(s screen.SpareSeats) kit.Node {
	return kit.Column(kit.Small(s.About), stack(s.Seats, p.item))
}

func (p *pen) history(h screen.History) kit.Node {
	return kit.Column(p.options(h.Views), stack(h.Chapters, func(c words.Chapter) kit.Node {
		return kit.Panel(kit.Strong(c.Title).In(look.Lantern), paragraphs(func(line string) kit.Text { return kit.Body(line).Sized(14) }, c.Lines...))
	}))
}
