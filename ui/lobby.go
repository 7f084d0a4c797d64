package ui

import (
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

func (p *pen) lobby(l *screen.Lobby) page {
	scene := p.ringAround(p.inviteHub(l), l.Ring)
	if l.Notices != nil && !isWide(p.size) {
		scene = kit.Between(p.size.Height/2, pageHeight, scene) // the notes scroll before the QR code gives way
	}
	return page{
		brief:   true,
		scene:   scene,
		notes:   kit.Column(stack(l.Notices, p.notice), maybe(l.Invite, p.inviteNotes), maybe(l.Offer, p.offer), announcement(l.Moving)),
		actions: p.buttons(l.Buttons),
	}
}

func (p *pen) offer(o screen.Offer) kit.Node {
	return kit.Column(misdeal(o.Misdeal), p.item(o.Deck), paragraphs(alert, o.Warnings...), paragraphs(aside, append(o.Notes, o.Timers)...))
}

func misdeal(why []string) kit.Node { return kit.Framed(look.Ember, paragraphs(kit.Small, why...)) }

func (p *pen) deckEditor(e screen.DeckEditor) kit.Node {
	return kit.Column(
		kit.Small(e.Locked),
		p.options(e.SetUps),
		paragraphs(kit.Small, e.SetUp, e.Lean),
		kit.Label(e.PaceLabel),
		p.options(e.Paces),
		kit.Small(e.Timers),
		p.item(e.House),
		stack(e.Rules, p.toggle),
		kit.Label(e.DeckLabel),
		p.toggle(e.Suggested),
		stack(e.Specials, func(s screen.Special) kit.Node { return p.picturedToggle(emblem(s.Card), s.Toggle) }),
		kit.Label(e.AlwaysLabel),
		stack(e.Always, summary),
	)
}

func (p *pen) houseRules(h screen.HouseRules) kit.Node {
	return kit.Column(p.stepper(h.Wolves), kit.Small(h.Lean), stack(h.Rules, p.toggle), kit.Label(h.TimersLabel), stack(h.Timers, p.stepper))
}
