package sealed

import (
	"slices"
	"testing"
)

// A forgery is a shuffle of three rows by a prover who may use any matrices.
type forgery struct {
	committed [3][3]scalar // v = committed·u, as far as the commitment says
	used      [3][3]scalar // v = used·u in the rest of the proof
	after     [][]Value    // not resealed
	fakeLink  int          // the link, if any, at which the chain jumps to end at Πu
}

func matrix(rows [3][3]int64) (m [3][3]scalar) {
	for i, row := range rows {
		for j, x := range row {
			m[i][j] = integer(x)
		}
	}
	return m
}

var unmoved = matrix([3][3]int64{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}})

// linear forges the shuffle whose matrix is m, given m's inverse. The new deck
// is the one for which the weighted decks agree.
func linear(deck [][]Value, m, inverse [3][3]scalar) forgery {
	f := forgery{committed: m, used: m, fakeLink: -1}
	for i := range deck {
		row := make([]Value, len(deck[0]))
		for j := range deck {
			for c := range row {
				row[c] = row[c].Add(deck[j][c].mul(inverse[j][i]))
			}
		}
		f.after = append(f.after, row)
	}
	return f
}

func (f forgery) read(tab *table, deck [][]Value) (Claim, error) {
	s := tab.newShuffle(deck)
	s.after = f.after
	tr := &transcript{statement: s.statement(at(0))}
	tr.writeValues(slices.Concat(f.after...)...)

	start, places := s.generators()
	for j := range 3 {
		s.matrix = append(s.matrix, weighted([]scalar{f.committed[0][j], f.committed[1][j], f.committed[2][j]}, places).public())
	}
	tr.writePoints(s.matrix...)

	s.drawU(tr)
	v, jump := make([]scalar, 3), one
	for i := range v {
		v[i] = dot(f.used[i][:], s.u)
		jump = jump.mul(s.u[i]).mul(v[i].inverse())
	}
	link := start
	for i := range v {
		link = link.mul(v[i])
		if i == f.fakeLink {
			link = link.mul(jump)
		}
		s.chain = append(s.chain, link)
	}
	tr.writePoints(s.chain...)

	zeros := make([]scalar, 3)
	witness := s.witness(slices.Repeat([][]scalar{zeros}, s.columns), zeros, zeros, v)
	return claimOf(tab.ReadShuffle(at(0), deck, s.relation(nil).prove(tr, Seed{}, witness...)))
}

func TestEachEquationOfAShuffleStopsAForgery(t *testing.T) {
	tab := newTable(t, 3)
	deck := [][]Value{tab.seal(1, 2), tab.seal(3, 4), tab.seal(5, 6)}
	const ones, product, mapping, firstColumn, firstLink = 0, 1, 2, 3, 7
	breaks := func(name string, f forgery, equation int) {
		t.Run(name, func(t *testing.T) {
			claim, err := f.read(tab, deck)
			refuse(t, claim, err, equation)
		})
	}

	claim, err := linear(deck, unmoved, unmoved).read(tab, deck)
	accept(t, claim, err)

	negate := matrix([3][3]int64{{-1, 0, 0}, {0, -1, 0}, {0, 0, 1}})
	breaks("two rows negated", linear(deck, negate, negate), ones)

	blend := matrix([3][3]int64{{1, 0, 0}, {2, -1, 0}, {0, 0, 1}})
	f := linear(deck, blend, blend)
	breaks("rows blended", f, product)
	for f.fakeLink = range 3 {
		breaks("rows blended and the chain faked", f, firstLink+f.fakeLink)
	}

	f = linear(deck, negate, negate)
	f.committed = unmoved
	breaks("another matrix committed", f, mapping)

	for c := range 2 {
		for half, nudge := range nudges {
			f = linear(deck, unmoved, unmoved)
			f.after[2][c] = f.after[2][c].Add(nudge)
			breaks("value altered", f, firstColumn+2*c+half)
		}
	}
}

func TestStackedDeckIsRefused(t *testing.T) {
	tab := newTable(t, 3)
	deck := [][]Value{tab.seal(1, 2), tab.seal(3, 4), tab.seal(5, 6)}
	for name, after := range map[string][][]Value{
		"row duplicated":         {deck[0], deck[0], deck[2]},
		"row replaced":           {deck[0], tab.seal(7, 8), deck[2]},
		"columns permuted apart": {{deck[0][0], deck[1][1]}, {deck[1][0], deck[0][1]}, deck[2]},
		"value moved to a row":   {{deck[0][0].Shift(1), deck[0][1]}, {deck[1][0].Shift(-1), deck[1][1]}, deck[2]},
		"columns swapped":        {{deck[0][1], deck[0][0]}, deck[1], deck[2]},
	} {
		t.Run(name, func(t *testing.T) {
			claim, err := forgery{unmoved, unmoved, after, -1}.read(tab, deck)
			refuse(t, claim, err)
		})
	}
}

func TestShuffleCoefficientsComeAfterTheDeck(t *testing.T) {
	tab := newTable(t, 3)
	deck := [][]Value{tab.seal(1), tab.seal(2), tab.seal(3)}
	early := tab.newShuffle(deck)
	early.drawU(&transcript{statement: early.statement(at(0))})
	f := linear(deck, unmoved, unmoved)
	f.after[0][0] = f.after[0][0].Add(Plain(1).mul(early.u[1]))
	f.after[1][0] = f.after[1][0].Add(Plain(-1).mul(early.u[0]))
	claim, err := f.read(tab, deck)
	refuse(t, claim, err, 4)
}

// Knowing u, the first seat could fit a matrix to any deck, since it knows what
// the public one holds.
func TestShuffleCoefficientsComeAfterTheMatrix(t *testing.T) {
	tab := newTable(t, 3)
	deck := [][]Value{{Plain(1)}, {Plain(2)}, {Plain(3)}}
	f := forgery{after: [][]Value{{{}}, {{}}, {Plain(1)}}, fakeLink: -1}
	early := tab.newShuffle(deck)
	early.drawU(&transcript{early.statement(at(0)), appendValues(nil, slices.Concat(f.after...))})

	u := early.u
	weighed := dot(u, []scalar{one, integer(2), integer(3)})
	for i, v := range []scalar{u[0].mul(u[1]).mul(u[2]).mul(weighed.inverse()), one, weighed} {
		x := v.sub(u[1]).mul(u[0].sub(u[1]).inverse())
		f.used[i] = [3]scalar{x, one.sub(x)} // adds up to one, and takes u to v
	}
	f.committed = f.used
	claim, err := f.read(tab, deck)
	refuse(t, claim, err, 1, 4)
}

func TestShuffleFollowsThePermutation(t *testing.T) {
	tab := newTable(t, 3)
	for _, rows := range []int{1, 2, 7} {
		deck := publicDeck(rows, 2)
		after, claim, err := tab.ReadShuffle(at(0), deck, tab.Shuffle(at(0), seedOf(0), deck))
		accept(t, claim, err)
		seen := map[string]bool{string(identity.bytes()): true}
		for i, j := range Permutation(at(0), seedOf(0), rows) {
			tab.expect(t, after[i], int64(10*j), int64(10*j+1))
			for _, v := range after[i] {
				if seen[string(v.a.bytes())] {
					t.Errorf("a value in row %d is not resealed on its own", i)
				}
				seen[string(v.a.bytes())] = true
			}
		}
	}
}

func TestReplayAcceptsOnlyTheSeedsShuffle(t *testing.T) {
	tab, deck := newTable(t, 3), publicDeck(4, 2)
	post := tab.Shuffle(at(1), seedOf(1), deck)
	for name, test := range map[string]struct {
		change func(after [][]Value) [][]Value
		want   bool
	}{
		"unchanged":    {func(d [][]Value) [][]Value { return d }, true},
		"rows swapped": {func(d [][]Value) [][]Value { d[0], d[3] = d[3], d[0]; return d }, false},
		"resealed":     {func(d [][]Value) [][]Value { d[3][1] = tab.reseal(d[3][1], one); return d }, false},
		"a altered":    {func(d [][]Value) [][]Value { d[1][0] = d[1][0].Add(nudges[0]); return d }, false},
		"b altered":    {func(d [][]Value) [][]Value { d[1][0] = d[1][0].Add(nudges[1]); return d }, false},
		"row dropped":  {func(d [][]Value) [][]Value { return d[:3] }, false},
		"ragged":       {func(d [][]Value) [][]Value { d[2] = d[2][:1]; return d }, false},
	} {
		after, claim, err := tab.ReadShuffle(at(1), deck, post)
		accept(t, claim, err)
		if tab.ShuffledBy(at(1), seedOf(2), deck, after) || tab.ShuffledBy(at(2), seedOf(1), deck, after) {
			t.Fatal("the shuffle replays from another seed or seat")
		}
		if got := tab.ShuffledBy(at(1), seedOf(1), deck, test.change(after)); got != test.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestPermutationIsUniform(t *testing.T) {
	for _, n := range []int{3, 8, 24} {
		placed, neighbours := make([]int, n*n), make([]int, n*(n-1))
		for seed := range 5000 {
			p := Permutation(at(0), seedOf(seed), n)
			for i, row := range p {
				if slices.Index(p, row) != i {
					t.Fatalf("%v is not a permutation", p)
				}
				placed[i*n+row]++
				if i > 0 {
					neighbours[p[i-1]*(n-1)+(row-p[i-1]+n)%n-1]++
				}
			}
		}
		uniform(t, "rows by position", placed)
		uniform(t, "neighbouring pairs", neighbours)
	}
}
