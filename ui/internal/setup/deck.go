package setup

import (
	"cmp"
	"slices"

	"lupus/game"
)

// Specials returns the special cards in the table's deck, chosen or suggested.
func (t Table) Specials() []game.Card {
	if t.Settings.Custom {
		return slices.Clone(t.Settings.Specials)
	}
	return t.allowed(game.Suggested(t.Size))
}

// Has reports whether a special card is in the table's deck.
func (t Table) Has(card game.Card) bool { return slices.Contains(t.Specials(), card) }

// Allows reports whether a card may be in the table's deck. The Owl names a
// suspect, and a quick day has none.
func (t Table) Allows(card game.Card) bool {
	return !game.Can[game.Accuse](card) || !t.Settings.QuickDay
}

// allowed deletes the other cards from a list.
func (t Table) allowed(cards []game.Card) []game.Card {
	return slices.DeleteFunc(cards, func(c game.Card) bool { return !t.Allows(c) })
}

// Deck chooses exactly these special cards.
func Deck(specials ...game.Card) Edit {
	return func(t *Table) {
		t.Settings.Custom = true
		t.Settings.Specials = slices.Clone(specials)
	}
}

// Card puts one special card into the deck, or takes it out. The others stay, and
// no longer follow the table's size.
func Card(card game.Card, in bool) Edit {
	return func(t *Table) {
		specials := slices.DeleteFunc(t.Specials(), func(c game.Card) bool { return c == card })
		if in {
			specials = append(specials, card)
		}
		Deck(specials...)(t)
	}
}

// Wolves returns the number of Werewolves in the table's deck.
func (t Table) Wolves() int { return cmp.Or(t.Settings.Wolves, game.UsualWolves(t.Size)) }

// Wolves fixes the number of Werewolves, even if n is the usual one. With 0 it
// follows the table's size again.
func Wolves(n int) Edit { return func(t *Table) { t.Settings.Wolves = n } }

// FewerWolves returns the edit for one fewer, or for the most that fit if there
// are too many. It is nil if there can be no fewer.
func (t Table) FewerWolves() Edit {
	return t.wolvesIfTheyFit(min(t.Wolves()-1, game.MostWolves(t.Size)))
}

// MoreWolves returns the edit for one more, or nil if no more fit.
func (t Table) MoreWolves() Edit { return t.wolvesIfTheyFit(t.Wolves() + 1) }

func (t Table) wolvesIfTheyFit(n int) Edit {
	if n < 1 || n > game.MostWolves(t.Size) {
		return nil
	}
	return Wolves(n)
}
