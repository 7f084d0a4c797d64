package ui

import (
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

func (r *renderer) lobby(l *screen.Lobby) page {
	centrepiece := r.ringAround(r.inviteHub(l), l.Ring)
	if l.Notices != nil && !isWide(r.size) {
		centrepiece = kit.Between(r.size.Height/2, pageHeight, centrepiece) // the notes scroll before the QR code gives way
	}
	return page{
		brief:       true,
		centrepiece: centrepiece,
		notes:       kit.Column(stack(l.Notices, r.notice), maybe(l.Invite, r.inviteNotes), maybe(l.Offer, r.offer), announcement(l.Moving)),
		actions:     r.buttons(l.Buttons),
	}
}

func (r *renderer) offer(o screen.Offer) kit.Node {
	return kit.Column(misdeal(o.Misdeal), r.item(o.Deck), paragraphs(alert, o.Warnings...), paragraphs(aside, append(o.Notes, o.Timers)...))
}

func misdeal(why []string) kit.Node { return kit.Framed(look.Ember, paragraphs(kit.Small, why...)) }
