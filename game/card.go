package game

import (
	"fmt"
	"slices"
)

// A Card is a player's secret role. Its number is part of the protocol.
type Card uint8

// Cards returns every card, in order.
func Cards() []Card {
	cards := make([]Card, numCards)
	for c := range cards {
		cards[c] = Card(c)
	}
	return cards
}

// Specials returns the cards that a table may add to the base deck.
func Specials() []Card { return slices.DeleteFunc(Cards(), func(c Card) bool { return !c.special() }) }

// House reports whether c is a house card: one that is not in the rulebook.
func (c Card) House() bool { return c.Def().Deck.House }

func (c Card) special() bool { return c.Def().Deck.Copies > 0 }

// An UnknownCardError reports a card that came after this version of Lupus.
type UnknownCardError struct {
	Card Card
}

func (e *UnknownCardError) Error() string {
	return fmt.Sprintf("this version of Lupus has no card number %d", e.Card)
}

// Check returns an [UnknownCardError] unless c is one of [Cards].
func (c Card) Check() error {
	if c >= numCards {
		return &UnknownCardError{c}
	}
	return nil
}

// AdvisedFrom returns the smallest table for which the rulebook advises c.
func (c Card) AdvisedFrom() int { return max(c.Def().Deck.AdvisedFrom, MinPlayers) }

// Side returns the side with which the holder of c wins.
func (c Card) Side() Side { return c.Def().Side }

// String returns the card's name in a [Story], such as "werewolf".
func (c Card) String() string {
	if name := c.Def().Name; name != "" {
		return name
	}
	return fmt.Sprintf("card(%d)", uint8(c))
}

// MarshalText returns the same name as [Card.String].
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText is the inverse of [Card.MarshalText].
func (c *Card) UnmarshalText(text []byte) error {
	i := slices.IndexFunc(Cards(), func(c Card) bool { return c.String() == string(text) })
	if i < 0 {
		return fmt.Errorf("there is no card %q", text)
	}
	*c = Card(i)
	return nil
}

// A Side is a party that can win.
type Side string

// The sides. No card belongs to Lovers: two lovers from different sides make it.
const (
	Village Side = "village"
	Wolves  Side = "werewolves"
	Hamster Side = "werehamster"
	Fool    Side = "jester"
	Lovers  Side = "lovers"
)

// Emblem returns the card that stands for a side.
func (s Side) Emblem() Card {
	stands := func(c Card) bool { return c.Side() == s || s == Lovers && Can[Link](c) }
	return Cards()[slices.IndexFunc(Cards(), stands)]
}

// Holders returns the seats at which cards has c.
func Holders(cards []Card, c Card) Seats {
	var set Seats
	for s, held := range cards {
		if held == c {
			set = set.With(Seat(s))
		}
	}
	return set
}

// HoldersWith returns the seats at which cards has one with any of some traits.
func HoldersWith(cards []Card, t Traits) Seats {
	var set Seats
	for s, held := range cards {
		if held.Is(t) {
			set = set.With(Seat(s))
		}
	}
	return set
}
