package api

import (
	"cmp"
	"slices"

	"lupus/game"
)

// A Mix is a way in which the deck follows the head count.
type Mix string

// The mixes.
const (
	SuggestedMix Mix = ""
	PartyMix     Mix = "party"
	TwistsMix    Mix = "twists"
	SurpriseMix  Mix = "surprise" // see [Settings.Draw]
)

// Known reports whether m is one of the mixes.
func (m Mix) Known() bool { return m == SuggestedMix || m == SurpriseMix || recipes[m].cards != nil }

// A recipe is a deck that grows with the table.
type recipe struct {
	wolvesFrom []int // the head count at which each wolf joins
	cards      []joins
}

type joins struct {
	from int
	card game.Card
}

// The recipes are about even between bots when cards are shown at death, as their set-ups have it.
var recipes = map[Mix]recipe{
	PartyMix: {
		wolvesFrom: []int{5, 7, 12, 15, 18},
		cards: []joins{
			{5, game.Hunter}, {5, game.Cupid}, {5, game.Witch}, {6, game.Lycan}, {9, game.Prince}, {10, game.Possessed},
			{12, game.Sorcerer}, {13, game.Bodyguard}, {14, game.Cursed}, {15, game.ShadowWolf}, {16, game.Elder},
			{19, game.Mythomaniac}, {21, game.Werehamster}, {21, game.Freemason},
		},
	},
	TwistsMix: {
		wolvesFrom: []int{5, 10, 16, 21},
		cards: []joins{
			{5, game.Lycan}, {5, game.Prince}, {5, game.Sorcerer}, {7, game.Cursed}, {8, game.Elder}, {10, game.ShadowWolf},
			{10, game.Hunter}, {14, game.Jester}, {14, game.Witch}, {16, game.Bodyguard}, {18, game.Freemason}, {22, game.Cupid},
		},
	},
}

func (r recipe) at(players int) (wolves int, specials []game.Card) {
	for _, from := range r.wolvesFrom {
		if players >= from {
			wolves++
		}
	}
	for _, j := range r.cards {
		if players >= j.from {
			specials = append(specials, j.card)
		}
	}
	return wolves, specials
}

// Cards returns the number of wolves and the special cards at a table of the given size. They may not fit it.
// A surprise that is yet to be drawn for that size stands as the suggested deck.
func (s Settings) Cards(players int) (wolves int, specials []game.Card) {
	switch recipe, grows := recipes[s.Mix]; {
	case s.Custom:
		return cmp.Or(s.Wolves, game.UsualWolves(players)), slices.Clone(s.Specials)
	case grows:
		wolves, specials = recipe.at(players)
	case s.Mix == SurpriseMix && len(s.Drawn) == players:
		wolves = game.HoldersWith(s.Drawn, game.Pack).Len()
		specials = slices.DeleteFunc(game.Specials(), func(c game.Card) bool { return !slices.Contains(s.Drawn, c) })
	default:
		specials = game.Suggested(players)
	}
	specials = slices.DeleteFunc(specials, func(c game.Card) bool { return !s.Allows(c) })
	return cmp.Or(s.Wolves, wolves, game.UsualWolves(players)), specials
}

// Allows reports whether a card may be in the deck. The Owl names a suspect, and a quick day has none.
func (s Settings) Allows(card game.Card) bool { return !game.Can[game.Accuse](card) || !s.QuickDay }
