package ui

import (
	"image/color"
	"strconv"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

func (r *renderer) lobby(l *screen.Lobby) page {
	centrepiece := r.ringAround(r.inviteHub(l), l.Ring)
	if l.Notices != nil && !isWide(r.size) {
		centrepiece = kit.Between(r.size.Height/2, pageHeight, centrepiece) // the notes scroll before the QR code gives way
	}
	offer := r.offer(l.Offer)
	if l.Moving.Headline != "" {
		offer = kit.InPlaceOf(offer, announcement(l.Moving))
	}
	return page{
		brief:       true,
		centrepiece: centrepiece,
		notes:       kit.Column(stack(l.Notices, r.notice), maybe(l.Invite, r.inviteNotes), offer),
		actions:     r.buttons(l.Buttons),
	}
}

func (r *renderer) offer(o screen.Offer) kit.Node {
	return kit.Column(misdeal(o.Misdeal), alert(o.Fault), aside(o.Missed), kit.Spaced(0, r.deck(o), r.lead(o.FairPlay)))
}

// deck shows the cards by their pictures and, where the notes have a column to themselves, by name.
func (r *renderer) deck(o screen.Offer) kit.Node {
	if o.Crowded {
		return r.item(o.Deck)
	}
	edge := look.Clear
	if o.Changed {
		edge = look.Lantern
	}
	var piles []kit.Counted
	for _, p := range o.Piles {
		pile := kit.Counted{Art: look.Emblem(p.Card)}
		if p.Count > 1 {
			pile.Count = "×" + strconv.Itoa(p.Count)
		}
		piles = append(piles, pile)
	}
	return kit.Pressable(o.Deck.Title, r.tap(o.Deck.Action), kit.Framed(edge,
		kit.ItemRow(o.Deck.Title, "", o.Deck.Verb),
		kit.Shelf(piles),
		kit.If(isWide(r.size), kit.Small(o.Deck.Detail)),
	))
}

var tones = map[screen.Tone]color.NRGBA{screen.CalmTone: look.Mist, screen.NewsTone: look.Lantern, screen.AlarmTone: look.Ember}

func (r *renderer) lead(l screen.Lead) kit.Node {
	return kit.Lead(l.Text, tones[l.Tone], r.tap(l.Action))
}

func misdeal(why []string) kit.Node { return kit.Framed(look.Ember, paragraphs(kit.Small, why...)) }
