package setup

import (
	"errors"
	"slices"

	"lupus/game"
	"lupus/p2p/api"
)

// Specials returns the special cards in the table's deck, however they were chosen.
func (t Table) Specials() []game.Card {
	_, specials := t.Settings.Cards(t.Size)
	return specials
}

// Has reports whether a special card is in the table's deck.
func (t Table) Has(card game.Card) bool { return slices.Contains(t.Specials(), card) }

// Allows reports whether a card may be in the table's deck.
func (t Table) Allows(card game.Card) bool { return t.Settings.Allows(card) }

// allowed deletes the other cards from a list.
func (t Table) allowed(cards []game.Card) []game.Card {
	return slices.DeleteFunc(cards, func(c game.Card) bool { return !t.Allows(c) })
}

// Deck chooses exactly these special cards.
func Deck(specials ...game.Card) Edit {
	return func(t *Table) {
		Mix(api.SuggestedMix)(t)
		t.Settings.Custom = true
		t.Settings.Specials = slices.Clone(specials)
	}
}

// Mix has the deck follow the table's size. For a surprise, it asks for a new draw.
func Mix(m api.Mix) Edit {
	return func(t *Table) {
		t.Settings.Mix, t.Settings.Drawn = m, nil
		t.Settings.Custom, t.Settings.Specials = false, nil
	}
}

// Follows reports whether the table's deck is a mix's.
func (t Table) Follows(m api.Mix) bool { return !t.Settings.Custom && t.Settings.Mix == m }

// keepDeck makes the deck as it stands the table's own, so that it no longer follows the size.
func keepDeck(t *Table) {
	if wolves := t.Wolves(); wolves != game.UsualWolves(t.Size) {
		t.Settings.Wolves = wolves
	}
	Deck(t.Specials()...)(t)
}

// Card puts one special card into the deck, or takes it out. The others stay, and
// no longer follow the table's size.
func Card(card game.Card, in bool) Edit {
	return func(t *Table) {
		keepDeck(t)
		t.Settings.Specials = slices.DeleteFunc(t.Settings.Specials, func(c game.Card) bool { return c == card })
		if in {
			t.Settings.Specials = append(t.Settings.Specials, card)
		}
	}
}

// Nearest returns the edit to the deck that a refusal names, or nil if there is none.
func (t Table) Nearest() Edit {
	err := t.Check()
	if crowded, ok := errors.AsType[*game.CrowdedError](err); ok {
		return func(t *Table) {
			keepDeck(t)
			Deck(crowded.Nearest.Specials()...)(t)
		}
	}
	if wolves, ok := errors.AsType[*game.WolvesError](err); ok {
		return Wolves(wolves.Nearest)
	}
	return nil
}

// Wolves returns the size of the pack in the table's deck.
func (t Table) Wolves() int {
	wolves, _ := t.Settings.Cards(t.Size)
	return wolves
}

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
