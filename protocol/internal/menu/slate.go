package menu

import (
	"lupus/game"
)

// A Column is one kind of value, with a cell for each seat.
type Column uint16

// The columns that there is one of. Their order matters: [Slate.EndTurn] and [Slate.Nightfall] clear them by range.
const (
	Card Column = iota // the seat's role, by its number

	// Sums over all seats and the whole game.
	Beloved // by seat: t+1 if it loves t
	Spent   // two cells: one if the Witch has healed, and one if she has poisoned

	// What one seat posted in the last turn.
	Check   // zero if the seat's card allowed its row
	Target  // t+1 for an act on t; read only by the audit
	Note    // told to the seat; see [Heading]
	FarNote // the other half of a large pack

	// Sums over all seats and all turns of a night.
	Shield  // by target: one if a bite would kill it, but for a shield
	Harm    // by target: not zero if dead at dawn
	DeadSet // one cell, in place of Harm: the set of the dead; see [game.Plan.KillsOnce]
	Mark    // one cell: t+1 for a mark on t
	Smitten // by target: one for the first lover
	Arrow   // one cell: t+1 if that is t
	Aimed   // by target: one if the wolves attack it
	Bite    // one cell: what that adds to its harm

	firstOfCards
)

// A family is the columns of one kind, of which each card has its own.
type family Column

// The families. Those from finding on last for a night.
const (
	bit       family = iota // by seat: one if it has the role. Only some are shuffled: see [Columns].
	withstood               // by seat: one if it has the role, and has used its [game.Withstand]

	finding    // one cell: the note that the role's group collects
	warded     // by target: one if a bite would set off the role's power there, but for a shield
	bitten     // by target: one if a bite does
	firstCopy  // by seat: one if it takes on the role's first [game.Become] after a finding
	secondCopy // or its second

	numFamilies = iota
)

const (
	numCards   = Column(len(game.Deck{}))
	numColumns = firstOfCards + numFamilies*numCards
)

func (f family) of(role game.Card) Column { return firstOfCards + Column(f)*numCards + Column(role) }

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

// Deal gives seat i row i of a shuffled deck.
func (s *Slate[V]) Deal(d game.Deck, rows [][]V) {
	for j, column := range Columns(d) {
		for seat, row := range rows {
			s[column][seat] = row[j]
		}
	}
}

// Nightfall forgets the last night's sums.
func (s *Slate[V]) Nightfall() {
	clear(s[Shield:firstOfCards])
	clear(s[finding.of(0):])
}

// EndTurn makes room for the posts of a turn that has just closed.
func (s *Slate[V]) EndTurn() { clear(s[Check:Shield]) }

// Post adds the row that a seat chose from its menu.
func (s *Slate[V]) Post(m Menu, row []V) {
	for i, c := range m.Slots {
		s.add(c.Column, c.Seat, row[i])
	}
}

func (s *Slate[V]) add(c Column, seat game.Seat, v V) { s[c][seat] = s[c][seat].Add(v) }

// Dawn carries out what the night has done to the roles, on a board that has its deaths.
//
// A bite's effect is left out for the dead, so one whom a mark has killed dies as he was. Who is
// dead is public by now. Before that, this would be a product of two sealed values.
func (s *Slate[V]) Dawn(b *game.Board) {
	for _, role := range b.Rules.Deck.Roles() {
		for i, become := range copies(role) {
			for seat := range game.AllSeats(b.Rules.Players()).All() {
				s.change(seat, role, become.Card, s[(firstCopy + family(i)).of(role)][seat])
			}
		}
		power := role.Power(game.IfBitten)
		for seat := range b.Alive.All() {
			if become, ok := game.EffectOf[game.Become](power); ok {
				s.change(seat, role, become.Card, s[bitten.of(role)][seat])
			} else if game.Does[game.Withstand](power) {
				s.add(withstood.of(role), seat, s[bitten.of(role)][seat])
			}
		}
	}
}

// copies returns the roles that a role's finding can give it.
func copies(role game.Card) (all []game.Become) {
	for _, e := range role.Power(game.OnPick).Do {
		if become, ok := e.(game.Become); ok {
			all = append(all, become)
		}
	}
	return all
}

// change takes a seat from one role to another if a value is one, and leaves it if that is zero.
func (s *Slate[V]) change(seat game.Seat, from, to game.Card, one V) {
	s.add(bit.of(from), seat, one.Scale(-1))
	s.add(bit.of(to), seat, one)
	s.add(Card, seat, one.Scale(int64(to)-int64(from)))
}

// Harms returns a value for each living seat, in order: not zero is dead.
func (s *Slate[V]) Harms(b *game.Board) []V {
	var harms []V
	for seat := range b.Alive.All() {
		harms = append(harms, s[Harm][seat])
	}
	return harms
}

// Marks returns a value for each living seat, in order: zero is the marked
// suspect. Unless a card can accuse there are none.
func (s *Slate[V]) Marks(b *game.Board) []V {
	if !game.AnyCan[game.Accuse](b.Rules.Deck) {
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
	for _, role := range b.Rules.Deck.Roles() {
		for seat := range b.Alive.All() {
			if role.Is(game.Pack) {
				wolves = wolves.Add(s[bit.of(role)][seat])
			}
		}
	}
	// Unless a house card can kill one, or someone has left, at most one wolf dies in a round.
	fewest := max(b.Rules.Deck.Wolves()-b.Night(), 0)
	most := b.Rules.Deck.MostWith(game.Pack, game.MaxRounds)
	if !b.Rules.OnlyLynchKillsWolves() || b.Gone != 0 {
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
