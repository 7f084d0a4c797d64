package menu

import (
	"cmp"
	"slices"

	"lupus/game"
)

// Columns returns the columns that are shuffled with a deck: the card, and a bit for each role that some row asks about.
func Columns(d game.Deck) []Column {
	columns := []Column{Card}
	for _, role := range slices.SortedStableFunc(slices.Values(askedAbout(d)), byColumn) {
		columns = append(columns, bit.of(role))
	}
	return columns
}

// Face returns what a card has in a column of the deck.
func Face(c game.Card, column Column) int64 {
	switch column {
	case Card:
		return int64(c)
	case bit.of(c):
		return 1
	}
	return 0
}

// askedAbout returns the roles of a deck that need a bit, in order.
func askedAbout(d game.Deck) []game.Card {
	asked := game.Pack // by the ending
	for _, role := range d.Roles() {
		asked |= asks(role, d)
	}
	return slices.DeleteFunc(d.Roles(), func(role game.Card) bool {
		return !role.Is(asked) && !diesOtherwise(role) && role.Power(game.IfBitten).Do == nil
	})
}

// asks returns the traits that a role's rows read. One that can have nobody to meet reads none for that.
func asks(role game.Card, d game.Deck) (traits game.Traits) {
	for _, p := range role.Def().Powers {
		if meet, ok := game.EffectOf[game.Meet](p); ok && mostMet(role, d, game.MaxRounds) > 0 {
			traits |= meet.Of
		}
		learn, _ := game.EffectOf[game.Learn](p)
		for _, a := range learn.Answers {
			traits |= a.If
		}
	}
	return traits
}

func diesOtherwise(role game.Card) bool { return role.Def().Immune|role.Def().DiesOf != 0 }

// byColumn is the order that the first format gave the bits.
func byColumn(a, b game.Card) int {
	rank := func(role game.Card) int {
		return slices.Index([]bool{role.Is(game.Pack), role.Is(game.SeerKind), diesOtherwise(role), true}, true)
	}
	return cmp.Compare(rank(a), rank(b))
}

// mostMet returns how many players the holder of a role can be told of at dusk, up to some night.
func mostMet(role game.Card, d game.Deck, night int) int {
	meet, _ := game.EffectOf[game.Meet](role.Power(game.Nightly))
	most := d.MostWith(meet.Of, night)
	if role.Is(meet.Of) {
		return most - 1
	}
	return most
}

// mostPartners returns the largest [mostMet] of a deck's roles, for which a night's notes leave room.
func mostPartners(d game.Deck, night int, tight bool) (most int) {
	if !tight {
		night = game.MaxRounds
	}
	for _, role := range d.Roles() {
		most = max(most, mostMet(role, d, night))
	}
	return most
}

// LargestGroup returns the size of the largest group that can decide together.
func LargestGroup(d game.Deck) int {
	most := 1
	for _, role := range d.Roles() {
		most = max(most, d.MostWith(role.Def().Group, game.MaxRounds))
	}
	return most
}
