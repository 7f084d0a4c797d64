package sealed

import (
	"slices"
	"testing"
)

// A table is n seats that have dealt a key, with all their secrets laid open.
type table struct {
	*Key
	shares []Share
	secret *Secret
}

func at(seat int) Context { return Context{Game: [32]byte{'g'}, Step: 7, Seat: seat} }

func seedOf(seat int) Seed { return Seed{'s', byte(seat), byte(seat >> 8)} }

func newTable(t testing.TB, n int) *table {
	t.Helper()
	k := n/2 + 1
	dealings, dealt := make([]*Dealing, n), make([][]Share, n)
	for seat := range n {
		post, shares := Deal(at(seat), seedOf(seat), k, n)
		d, claim, err := ReadDealing(at(seat), k, post)
		accept(t, claim, err)
		dealings[seat] = d
		for to, share := range shares {
			dealt[to] = append(dealt[to], share)
		}
	}
	tab := &table{Key: NewKey(len(dealings), dealings)}
	var revealed []SeatShare
	for seat := range n {
		share, ok := SumShares(dealt[seat])
		if !ok || !tab.Holds(seat, share) {
			t.Fatalf("seat %d does not hold the sum of its shares", seat)
		}
		tab.shares, revealed = append(tab.shares, share), append(revealed, SeatShare{seat, share})
	}
	var err error
	tab.secret, err = tab.Rebuild(revealed)
	if err != nil {
		t.Fatal(err)
	}
	return tab
}

func accept(t testing.TB, claim Claim, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	if Verify(claim) != nil {
		t.Fatal("an honest proof was refused")
	}
}

// refuse checks that a well-formed proof is false in exactly the given
// equations, and that Verify notices.
func refuse(t *testing.T, claim Claim, err error, equations ...int) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	if Verify(claim) == nil {
		t.Fatal("a false proof was accepted")
	}
	var broken []int
	for i, zero := range claim.zeros {
		if !zero.public().equal(identity) {
			broken = append(broken, i)
		}
	}
	if equations != nil && !slices.Equal(broken, equations) {
		t.Errorf("equations %v are false, want %v", broken, equations)
	}
}

// nudges spoil one half of a value each.
var nudges = []Value{{a: generator}, {b: generator}}

// seal seals each of ms with its own randomness.
func (tab *table) seal(ms ...int64) []Value {
	values := make([]Value, len(ms))
	for i, m := range ms {
		values[i] = tab.reseal(Plain(m), hash("test", number(i), number(m)).scalar())
	}
	return values
}

// open opens values as the last k seats would.
func (tab *table) open(t testing.TB, values ...Value) []Clear {
	t.Helper()
	b := NewBatch(values)
	var openings []*Opening
	for seat := len(tab.shares) - tab.threshold; seat < len(tab.shares); seat++ {
		o, claim, err := tab.ReadOpening(at(seat), b, tab.Open(at(seat), tab.shares[seat], b))
		accept(t, claim, err)
		openings = append(openings, o)
	}
	return tab.Combine(b, openings)
}

// expect checks that values seal want.
func (tab *table) expect(t testing.TB, values []Value, want ...int64) {
	t.Helper()
	seals := func(v Value, m int64) bool { return tab.secret.Read(v).p.equal(generator.mul(integer(m))) }
	if !slices.EqualFunc(values, want, seals) {
		t.Errorf("values do not seal %v", want)
	}
}

// publicDeck has 10·row + column in each place.
func publicDeck(rows, columns int) [][]Value {
	deck := make([][]Value, rows)
	for i := range deck {
		for c := range columns {
			deck[i] = append(deck[i], Plain(int64(10*i+c)))
		}
	}
	return deck
}

func TestRoundTrip(t *testing.T) {
	const n = 5
	tab := newTable(t, n)

	deck, cards := publicDeck(n, 2), []int64{0, 10, 20, 30, 40}
	for seat := range n {
		next, claim, err := tab.ReadShuffle(at(seat), deck, tab.Shuffle(at(seat), seedOf(seat), deck))
		accept(t, claim, err)
		if !tab.ShuffledBy(at(seat), seedOf(seat), deck, next) {
			t.Errorf("seat %d's shuffle does not replay", seat)
		}
		before := slices.Clone(cards)
		for i, j := range Permutation(at(seat), seedOf(seat), n) {
			cards[i] = before[j]
		}
		deck = next
	}

	veil, claim, err := ReadVeil(at(2), 0, NewVeil(at(2), seedOf(2), 0))
	accept(t, claim, err)
	told := tab.Lift(at(2), seedOf(2), 0, tab.open(t, deck[2][0].Under(veil))[0])
	if card, ok := told.Among([]uint32{0, 10, 20, 30, 40}); !ok || int64(card) != cards[2] {
		t.Errorf("seat 2 was told %d, %v; its card is %d", card, ok, cards[2])
	}

	menu := Menu{Inputs: NewInputs(deck[2]), Slots: 2}
	for card := range int64(n) {
		menu.Rows = append(menu.Rows, []Cell{{0, Expr{-10 * card, []Term{{0, 1}}}}, {1, Expr{Const: card + 1}}})
	}
	slots, claim, err := tab.ReadChoice(at(2), menu, tab.Choose(at(2), seedOf(2), menu, int(cards[2]/10)))
	accept(t, claim, err)
	tab.expect(t, slots, 0, cards[2]/10+1)

	b, sums := NewBatch(slots), make([]Value, len(slots))
	for seat := range tab.threshold {
		blinded, claim, err := ReadBlinding(at(seat), b, Blind(at(seat), seedOf(seat), b))
		accept(t, claim, err)
		for i, v := range blinded {
			sums[i] = sums[i].Add(v)
		}
	}
	if clears := tab.open(t, sums...); !clears[0].IsZero() || clears[1].IsZero() {
		t.Error("blinding changed which slots are zero")
	}
}
