package menu

import (
	"slices"

	"lupus/game"
)

// A Column is one kind of value, with a cell for each seat.
type Column uint8

// The columns. Their order matters: [Slate.EndTurn] and [Slate.Nightfall] clear them by range.
const (
	// The deck. All but Card are bits.
	Card Column = iota
	Wolf
	Seer
	Hamster
	Mason

	// Sums over all seats and the whole game.
	Beloved // by seat: t+1 if it loves t
	Spent   // two cells: one if the Witch has healed, and one if she has poisoned

	// What one seat posted in the last turn.
	Check   // zero if the seat's card allowed its row
	Target  // t+1 for an act on t; read only by the audit
	Note    // told to the seat; see [Heading]
	FarNote // the other half of a large pack

	// Sums over all seats and all turns of a night.
	Shield  // by target: one if shielded prey
	Harm    // by target: not zero if dead at dawn
	DeadSet // one cell, in place of Harm: the set of the dead; see [Night.UsesDeadSet]
	Finding // one cell: the Seers' note
	Mark    // one cell: t+1 for the Owl's mark on t
	ToWolf  // by seat: the Mythomaniac's new bits
	ToSeer
	Smitten // by target: one for the first lover
	Arrow   // one cell: t+1 if that is t
	Aimed   // by target: one if the wolves attack it
	Bite    // one cell: what that adds to its harm

	numColumns = iota
)

// A Cell is the place of one value.
type Cell struct {
	Column Column
	Seat   game.Seat
}

// A Number is a value that can be added and scaled. Its zero value is zero.
type Number[V any] interface {
	Add(V) V
	Scale(int64) V
	Shift(int64) V
}

// A Slate holds a game's hidden state.
type Slate[V Number[V]] [numColumns][game.MaxPlayers]V

// Columns returns the columns that are worth shuffling with a deck.
func Columns(d game.Deck) []Column {
	columns := []Column{Card}
	for _, c := range game.Cards() {
		if d.Has(c) {
			columns = append(columns, partOf(c).needs)
		}
	}
	slices.Sort(columns)
	return slices.Compact(columns)
}

// Face returns what a card has in a column of the deck.
func Face(c game.Card, column Column) int64 {
	if column == Card {
		return int64(c)
	}
	if column == partOf(c).bit {
		return 1
	}
	return 0
}

// Deal gives seat i row i of a shuffled deck.
func (s *Slate[V]) Deal(d game.Deck, rows [][]V) {
	for j, column := range Columns(d) {
		for seat, row := range rows {
			s[column][seat] = row[j]
		}
	}
}

// Nightfall forgets the last night's sums.
func (s *Slate[V]) Nightfall() { clear(s[Shield:]) }

// EndTurn makes room for the posts of a turn that has just closed.
func (s *Slate[V]) EndTurn() { clear(s[Check:Shield]) }

// Post adds the row that a seat chose from its menu.
func (s *Slate[V]) Post(m Menu, row []V) {
	for i, c := range m.Slots {
		s[c.Column][c.Seat] = s[c.Column][c.Seat].Add(row[i])
	}
}

// Dawn gives the Mythomaniac, whoever that is, the role he copied tonight.
func (s *Slate[V]) Dawn() {
	for seat := range game.MaxPlayers {
		toWolf, toSeer := s[ToWolf][seat], s[ToSeer][seat]
		s[Wolf][seat] = s[Wolf][seat].Add(toWolf)
		s[Seer][seat] = s[Seer][seat].Add(toSeer)
		s[Card][seat] = s[Card][seat].
			Add(toWolf.Scale(int64(game.Werewolf) - int64(game.Mythomaniac))).
			Add(toSeer.Scale(int64(game.Seer) - int64(game.Mythomaniac)))
	}
}

// Harms returns a value for each living seat, in order: not zero is dead.
func (s *Slate[V]) Harms(b *game.Board) []V {
	var harms []V
	for seat := range b.Alive.All() {
		harms = append(harms, s[Harm][seat])
	}
	return harms
}

// Marks returns a value for each living seat, in order: zero is the Owl's
// suspect. Without an Owl there are none.
func (s *Slate[V]) Marks(b *game.Board) []V {
	if !b.Rules.Deck.Has(game.Owl) {
		return nil
	}
	var marks []V
	for seat := range b.Alive.All() {
		marks = append(marks, s[Mark][0].Shift(-int64(seat)-1))
	}
	return marks
}

// Endings returns a value for each number of living wolves that is possible
// after the board's latest dawn or lynch and would end the game: any zero does.
func (s *Slate[V]) Endings(b *game.Board) []V {
	var wolves V
	for seat := range b.Alive.All() {
		wolves = wolves.Add(s[Wolf][seat])
	}
	// Unless a house card can kill one, at most one wolf dies in a round. The Mythomaniac may add one.
	dealt := int(b.Rules.Deck[game.Werewolf])
	fewest := max(dealt-b.Night(), 0)
	most := dealt + int(b.Rules.Deck[game.Mythomaniac])
	if !b.Rules.OnlyLynchKillsWolves() {
		fewest = 0
	} else if b.Today().Lynched == game.NoSeat {
		fewest = max(fewest, 1) // the game went on at dusk, and no wolf has died since
	}
	var endings []V
	for n := fewest; n <= most; n++ {
		if b.Decisive(n) {
			endings = append(endings, wolves.Shift(int64(-n)))
		}
	}
	return endings
}
