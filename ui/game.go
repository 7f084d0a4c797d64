package ui

import (
	"cmp"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

func (r *renderer) game(g *screen.Game) page {
	s := g.Content
	notes := r.gameNotes(g, s)
	if r.outdoors {
		notes = kit.Glass(notes)
	}
	sceneZoom := float32(1)
	if isLarge(r.size) {
		sceneZoom = largeNotes
	}
	return page{
		brief:       s.Coaching == nil,
		centrepiece: cmp.Or(kit.Zoom(sceneZoom, r.scene(s)), drawCover(r, s.Cover), maybe(s.Ring, r.ring), maybe(s.Dock, r.dock)),
		notes:       notes,
		actions:     kit.Column(r.buttons(s.Buttons), aside(s.Footnote), maybe(g.Watcher, r.watcher)),
		holdButtons: kit.Row(append(each(g.HoldButtons, r.holdButton), maybe(lookButton(g), r.button), kit.Width(76, maybe(g.History, r.button)))...),
	}
}

func (r *renderer) gameNotes(g *screen.Game, s screen.Content) kit.Node {
	if g.Holdups != nil {
		return kit.Column(contentNotes(s), r.notices(g.Notices)) // why the game stands still comes first
	}
	return kit.Column(r.notices(g.Notices), contentNotes(s))
}

func contentNotes(s screen.Content) kit.Node {
	return kit.Column(
		maybe(s.Narration, narration),
		maybe(s.Phrase, dealPhrase),
		announcement(s.Announcement),
		kit.Spaced(2, each(s.Keys, func(k screen.Key) kit.Node { return kit.LegendLine(badges[k.Mark], k.Meaning) })...),
		headline(s.Cue),
		aside(s.Aside),
		kit.Framed(look.Ember, paragraphs(kit.Body, s.Alarm...)),
		kit.Framed(look.Lantern, maybe(s.Coaching, announcement)),
	)
}

func narration(c screen.Narration) kit.Node {
	return kit.Panel(pictured(look.WiseOldMan, kit.Spaced(2, kit.Label(c.Label), kit.Between(38, 80, kit.Body(c.Words).Sized(14)))))
}

func dealPhrase(ph screen.Phrase) kit.Node {
	return kit.Spaced(2, aside(ph.About), phrase(ph.Words).Sized(20), alert(ph.Warning))
}

func (r *renderer) notices(n screen.Notices) kit.Node {
	return kit.Column(
		stack(n.Table, r.notice),
		maybe(n.Going, r.notice),
		stack(n.Requests, r.request),
		stack(n.Warnings, func(line string) kit.Node { return alert(line) }),
		maybe(n.Abandon, r.item),
	)
}

func (r *renderer) notice(n screen.Notice) kit.Node {
	lines := kit.Spaced(2, kit.Strong(n.Text).Sized(14), kit.Small(n.Advice))
	return kit.Framed(look.Lantern, kit.Row(kit.Middle(lines), kit.Width(108, maybe(n.Offer, r.button))))
}

func (r *renderer) request(request screen.Request) kit.Node {
	status := paragraphs(aside, request.Status...)
	if request.Phrase != "" {
		return kit.Panel(phrase(request.Phrase), status, maybe(request.Cancel, r.button))
	}
	return kit.Column(status, maybe(request.Review, r.item), maybe(request.Cancel, r.button))
}

func (r *renderer) watcher(w screen.Watcher) kit.Node {
	return kit.Column(aside(w.Status), maybe(w.TakeSeat, r.button))
}
