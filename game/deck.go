package game

import (
	"errors"
	"fmt"
	"slices"
)

// A Deck is the number of each card in play. It is public. It grows with each
// new card, so whatever is stored or sent must not depend on its length.
type Deck [numCards]uint8

const (
	baseVillagers  = 5
	thirdWolfFrom  = 16
	wiseOldManSize = 8
)

// ErrPlayers is returned for a table that is too small or too large.
var ErrPlayers = fmt.Errorf("a table needs %d to %d players", MinPlayers, MaxPlayers)

// A CrowdedError reports special cards that do not fit beside the base deck.
type CrowdedError struct {
	Players int // the size of the table
	Needs   int // the smallest larger table at which they fit
}

func (e *CrowdedError) Error() string {
	return fmt.Sprintf("these cards need %d players, not %d: leave some out", e.Needs, e.Players)
}

// NewDeck returns the base deck for a table, with the given special cards and
// Villagers in the remaining places. [Freemason] stands for the pair.
func NewDeck(players int, specials ...Card) (Deck, error) {
	if players < MinPlayers || players > MaxPlayers {
		return Deck{}, fmt.Errorf("%w, not %d", ErrPlayers, players)
	}
	d := Deck{Villager: baseVillagers, Werewolf: 2, Seer: 1}
	for _, c := range specials {
		if err := c.Check(); err != nil {
			return Deck{}, err
		}
		switch {
		case !c.special():
			return Deck{}, fmt.Errorf("%s is not a special card: name only the cards to add", c)
		case d.Has(c):
			return Deck{}, fmt.Errorf("%s is named twice: a deck holds each special card once", c)
		}
		d[c] = c.power().copies
	}
	needs := d.Size()
	if players >= thirdWolfFrom {
		d[Werewolf]++
	}
	if d.Size() > players {
		if needs >= thirdWolfFrom {
			needs++
		}
		return Deck{}, &CrowdedError{Players: players, Needs: needs}
	}
	d[Villager] += uint8(players - d.Size())
	return d, nil
}

// Suggested returns the special cards that the rulebook suggests for a table.
func Suggested(players int) []Card {
	return slices.DeleteFunc(Specials(), func(c Card) bool {
		from := c.power().suggestedFrom
		return from == 0 || players < from
	})
}

// Size returns the number of cards, which is the number of players.
func (d Deck) Size() int {
	size := 0
	for _, n := range d {
		size += int(n)
	}
	return size
}

// Has reports whether c is in the deck.
func (d Deck) Has(c Card) bool { return d[c] > 0 }

// Cards lays the deck out in card order.
func (d Deck) Cards() []Card {
	cards := make([]Card, 0, d.Size())
	for c, n := range d {
		for range n {
			cards = append(cards, Card(c))
		}
	}
	return cards
}

// Specials returns the special cards in the deck, each once.
func (d Deck) Specials() []Card {
	return slices.DeleteFunc(Specials(), func(c Card) bool { return !d.Has(c) })
}

// Unadvised returns the special cards that are advised only for larger
// tables. They deserve a warning, not a refusal.
func (d Deck) Unadvised() []Card {
	return slices.DeleteFunc(d.Specials(), func(c Card) bool { return d.Size() >= c.AdvisedFrom() })
}

// Rules is what a table agrees to play.
type Rules struct {
	Deck       Deck
	Gentle     bool // the wolves meet on night 1 but do not kill
	WiseOldMan bool // the variant for eight, in which a player calls the night
}

// NewRules returns the usual rules for a deck: eight play with the Wise Old Man.
func NewRules(d Deck) Rules { return Rules{Deck: d, WiseOldMan: d.Size() == wiseOldManSize} }

// Players returns the size of the table.
func (r Rules) Players() int { return r.Deck.Size() }

// Check reports why r cannot be played, if it cannot.
func (r Rules) Check() error {
	want, err := NewDeck(r.Players(), r.Deck.Specials()...)
	switch {
	case err != nil:
		return err
	case r.Deck != want:
		return errors.New("the deck has the wrong number of some card")
	case r.WiseOldMan && r.Players() != wiseOldManSize:
		return errors.New("the Wise Old Man is for tables of eight")
	}
	return nil
}
