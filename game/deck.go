package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A Deck is the number of each card in play. It is public. It grows with each
// new card, so whatever is stored or sent must not depend on its length.
type Deck [numCards]uint8

// MaxWolves is the most Werewolves in a deck.
const MaxWolves = 6

// ErrPlayers is returned for a table that is too small or too large.
var ErrPlayers = fmt.Errorf("a table needs %d to %d players", MinPlayers, MaxPlayers)

// A CrowdedError reports special cards that do not fit beside the wolves and the Seer.
type CrowdedError struct {
	Players int  // the size of the table
	Needs   int  // the smallest larger table at which they fit
	Nearest Deck // for Players, without the cards that were named last
}

func (e *CrowdedError) Error() string {
	return fmt.Sprintf("these cards need %d players, not %d: leave some out", e.Needs, e.Players)
}

// A WolvesError reports a number of Werewolves that a table cannot have.
type WolvesError struct {
	Players, Wolves int
	Nearest         int // that it can
}

func (e *WolvesError) Error() string {
	return fmt.Sprintf("%d players can have 1 to %d wolves, not %d", e.Players, MostWolves(e.Players), e.Wolves)
}

// UsualWolves returns the number of Werewolves at a table that has not chosen one.
func UsualWolves(players int) int {
	const secondFrom, thirdFrom = 7, 16
	switch {
	case players >= thirdFrom:
		return 3
	case players >= secondFrom:
		return 2
	}
	return 1
}

// MostWolves returns how many Werewolves a table can have: fewer than half.
func MostWolves(players int) int { return min((players-1)/2, MaxWolves) }

// NewDeck returns a deck of so many wolves, the Seer and the given special cards,
// with Villagers in the remaining places. Zero wolves stands for [UsualWolves], and
// [Freemason] for the pair.
func NewDeck(players, wolves int, specials ...Card) (Deck, error) {
	if players < MinPlayers || players > MaxPlayers {
		return Deck{}, fmt.Errorf("%w, not %d", ErrPlayers, players)
	}
	if most := MostWolves(players); wolves < 0 || wolves > most {
		return Deck{}, &WolvesError{Players: players, Wolves: wolves, Nearest: min(max(wolves, 1), most)}
	}
	d := Deck{Seer: 1}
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
		d[c] = c.Def().Deck.Copies
	}
	// A larger table may have more wolves, so the smallest that fits is found by trying.
	needs := players
	for d.Size()-d.Wolves()+cmp.Or(wolves, UsualWolves(needs)) > needs {
		needs++
	}
	if needs > players {
		last := len(specials) - 1
		for last > 0 && specials[last].Is(Pack) { // to leave out a wolf would free no place
			last--
		}
		nearest, err := NewDeck(players, wolves, slices.Concat(specials[:last], specials[last+1:])...)
		if crowded, still := errors.AsType[*CrowdedError](err); still {
			nearest = crowded.Nearest
		}
		return Deck{}, &CrowdedError{Players: players, Needs: needs, Nearest: nearest}
	}
	d[Werewolf] = uint8(cmp.Or(wolves, UsualWolves(players)) - d.Wolves())
	d[Villager] = uint8(players - d.Size())
	return d, nil
}

// Suggested returns the special cards that are suggested for a table: from
// [UsualPlayers], by the rulebook.
func Suggested(players int) []Card {
	switch players {
	case 5: // as in the AIWolf competition
		return []Card{Possessed}
	case 6:
		return []Card{Possessed, Bodyguard}
	}
	return slices.DeleteFunc(Specials(), func(c Card) bool {
		from := c.Def().Deck.SuggestedFrom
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

// Wolves returns the size of the pack as dealt.
func (d Deck) Wolves() int { return d.MostWith(Pack, 1) }

// MostWith returns how many players can have any of some traits on a night: those who were
// dealt one, and those who may have come by one on an earlier night.
func (d Deck) MostWith(t Traits, night int) (most int) {
	for c, n := range d {
		if n > 0 && Card(c).mayBe(t, night) {
			most += int(n)
		}
	}
	return most
}

func (c Card) mayBe(t Traits, night int) bool {
	for _, p := range c.Def().Powers {
		for _, e := range p.Do {
			if b, ok := e.(Become); ok && b.Card.Is(t) && max(p.From, 1) < night {
				return true
			}
		}
	}
	return c.Is(t)
}

// Roles returns the cards that are in the deck, or that one of those can become, each once and in order.
func (d Deck) Roles() []Card {
	inPlay := d
	for c, n := range d {
		if n > 0 {
			for _, role := range Card(c).Becomes() {
				inPlay[role] = 1
			}
		}
	}
	return slices.DeleteFunc(Cards(), func(c Card) bool { return !inPlay.Has(c) })
}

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
	return slices.DeleteFunc(d.Specials(), func(c Card) bool {
		return d.Size() >= c.AdvisedFrom() || slices.Contains(Suggested(d.Size()), c)
	})
}
