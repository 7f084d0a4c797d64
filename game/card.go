package game

import (
	"fmt"
	"slices"
)

// A Card is a player's secret role. Its number is part of the protocol.
type Card uint8

// The cards. A new one takes the next number, and has a row in [powers].
const (
	Villager Card = iota
	Werewolf
	Seer
	Medium
	Possessed
	Bodyguard
	Owl
	Freemason
	Werehamster
	Mythomaniac
	Hunter
	Cupid
	Witch

	numCards = iota
)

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
func (c Card) House() bool { return c.power().house }

func (c Card) special() bool { return c.power().copies > 0 }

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
func (c Card) AdvisedFrom() int { return max(c.power().advisedFrom, MinPlayers) }

// Side returns the side with which the holder of c wins.
func (c Card) Side() Side { return c.power().side }

// Meets reports whether the holders of c learn at dusk who the others are.
func (c Card) Meets() bool { return c.power().meets }

// Confers reports whether the holders of c decide together at night.
func (c Card) Confers() bool { return c.power().confers }

// String returns the card's name in a [Story], such as "werewolf".
func (c Card) String() string {
	if name := c.power().name; name != "" {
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
	Lovers  Side = "lovers"
)

// Emblem returns the card that stands for a side.
func (s Side) Emblem() Card {
	if s == Lovers {
		return Cupid
	}
	return Cards()[slices.IndexFunc(Cards(), func(c Card) bool { return c.Side() == s })]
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
