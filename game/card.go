package game

import (
	"fmt"
	"slices"
)

// A Card is a player's secret role. Its number is part of the protocol.
type Card uint8

// The ten cards.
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

	numCards = iota
)

var cardNames = [numCards]string{
	"villager", "werewolf", "seer", "medium", "possessed",
	"bodyguard", "owl", "freemason", "werehamster", "mythomaniac",
}

// Cards returns the ten cards in order.
func Cards() []Card { return append([]Card{Villager, Werewolf, Seer}, Specials()...) }

// Specials returns the cards that a table may add to the base deck.
func Specials() []Card {
	return []Card{Medium, Possessed, Bodyguard, Owl, Freemason, Werehamster, Mythomaniac}
}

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
func (c Card) AdvisedFrom() int {
	advised := [numCards]int{
		Medium: 9, Possessed: 10, Bodyguard: 11, Owl: 12,
		Freemason: 13, Werehamster: 15, Mythomaniac: 16,
	}
	return max(advised[c], MinPlayers)
}

// Side returns the side with which the holder of c wins.
func (c Card) Side() Side {
	switch c {
	case Werewolf, Possessed:
		return Wolves
	case Werehamster:
		return Hamster
	default:
		return Village
	}
}

// Meets reports whether the holders of c learn at dusk who the others are.
func (c Card) Meets() bool { return c == Werewolf || c == Seer || c == Freemason }

// Confers reports whether the holders of c decide together at night.
func (c Card) Confers() bool { return c == Werewolf || c == Seer }

// String returns the card's name in a [Story], such as "werewolf".
func (c Card) String() string {
	if c >= numCards {
		return fmt.Sprintf("card(%d)", uint8(c))
	}
	return cardNames[c]
}

// MarshalText returns the same name as [Card.String].
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText is the inverse of [Card.MarshalText].
func (c *Card) UnmarshalText(text []byte) error {
	i := slices.Index(cardNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("there is no card %q", text)
	}
	*c = Card(i)
	return nil
}

// A Side is a party that can win.
type Side string

// The three sides.
const (
	Village Side = "village"
	Wolves  Side = "werewolves"
	Hamster Side = "werehamster"
)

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
