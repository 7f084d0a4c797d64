package words

import "lupus/game"

// A Camp is a heading in a list of cards. All the sides that win alone share one.
type Camp string

const (
	villageCamp Camp = "learn.cards.village"
	wolvesCamp  Camp = "learn.cards.wolves"
	lonersCamp  Camp = "learn.cards.alone"
)

// Camps returns them in the order of a list.
func Camps() []Camp { return []Camp{villageCamp, wolvesCamp, lonersCamp} }

// CampOf returns the heading under which a card stands.
func CampOf(card game.Card) Camp {
	switch card.Side() {
	case game.Village:
		return villageCamp
	case game.Wolves:
		return wolvesCamp
	}
	return lonersCamp
}

// Heading returns the camp's name.
func (camp Camp) Heading(c *Catalog) string { return c.Say(string(camp)) }
