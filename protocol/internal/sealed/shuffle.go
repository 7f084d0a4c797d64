// Statement: the deck I post is the deck I was given, with its rows permuted
// and every value resealed.
//
// The proof is Terelius and Wikström's. The prover commits to a matrix, is
// given a random vector u, and shows that the matrix takes u to a hidden vector
// v. If the matrix fixes the vector of ones and Πv = Πu, it is a permutation.
// If in each column the new deck weighted by v seals what the old deck weighted
// by u does, it is the permutation of the rows.

package sealed

import (
	"crypto/subtle"
	"slices"
)

// Permutation returns the uniform permutation of n rows that seed fixes: row i
// of the shuffled deck is row p[i] of the deck before.
func Permutation(ctx Context, seed Seed, n int) (p []int) {
	stream := ctx.hash("permutation", seed[:], number(n))
	p = make([]int, n)
	for i := range p {
		// Fisher–Yates: i joins at the end and swaps with a secret place.
		p[i] = i
		place := stream.block(i).below(i + 1)
		for j := range i {
			swap := same(j, place)
			p[i], p[j] = subtle.ConstantTimeSelect(swap, p[j], p[i]), subtle.ConstantTimeSelect(swap, p[i], p[j])
		}
	}
	return p
}

// invert inverts a secret permutation.
func invert(p []int) []int {
	inverse := make([]int, len(p))
	for j := range inverse {
		for i := range p {
			inverse[j] = subtle.ConstantTimeSelect(same(p[i], j), i, inverse[j])
		}
	}
	return inverse
}

// A shuffle is the public side of one seat's shuffle, in the order in which it
// enters the transcript.
type shuffle struct {
	key           *Key
	rows, columns int
	before, after [][]Value
	matrix        []*point // commits to the row that each row of before moves to
	u             []scalar
	chain         []*point // commits to the running product of v
}

func (k *Key) newShuffle(deck [][]Value) *shuffle {
	if len(deck) == 0 || !hasShape(deck, len(deck), len(deck[0])) {
		panic("sealed: deck is empty or ragged")
	}
	return &shuffle{key: k, rows: len(deck), columns: len(deck[0]), before: deck}
}

func hasShape(deck [][]Value, rows, columns int) bool {
	return len(deck) == rows && !slices.ContainsFunc(deck, func(row []Value) bool { return len(row) != columns })
}

func (s *shuffle) statement(ctx Context) digest {
	deck := appendValues(nil, slices.Concat(s.before...))
	return ctx.hash("shuffle", s.key.digest[:], number(s.rows), number(s.columns), deck)
}

// resealing returns, from a transcript with nothing posted yet, the randomness
// added to each value of the new deck, by column and then by row.
func (s *shuffle) resealing(t *transcript, seed Seed) [][]scalar {
	all := t.secrets("shuffle/reseal", seed).scalars(s.columns * s.rows)
	return slices.Collect(slices.Chunk(all, s.rows))
}

func (s *shuffle) drawU(t *transcript) { s.u = t.draw("shuffle/coefficients").coefficients(s.rows) }

// generators returns the start of the chain, and a point for each new row.
func (s *shuffle) generators() (start *point, places []*point) {
	h := generators(1 + s.rows)
	return h[0], h[1:]
}

// relation declares its unknowns in the order of [shuffle.witness]. The prover passes
// the chain's links as sums of G and the start, which are quicker to multiply. A verifier
// does not know those, and passes nil.
func (s *shuffle) relation(linkSums []sum) *relation {
	rel := new(relation)
	onesMask, productMask, vMask := rel.declare(1), rel.declare(1), rel.declare(1)
	columnMasks, linkMasks, v := rel.declare(s.columns), rel.declare(s.rows), rel.declare(s.rows)
	g := just(generator)
	start, places := s.generators()
	links := append([]*point{start}, s.chain...)

	// The matrix fixes the vector of ones.
	var excess *point
	for i := range s.rows {
		excess = excess.add(s.matrix[i]).sub(places[i])
	}
	rel.require(just(excess), product{onesMask, g})

	// The chain ends at Πu.
	productOfU := one
	for _, u := range s.u {
		productOfU = productOfU.mul(u)
	}
	rel.require(sum{{one, links[s.rows]}, {productOfU.neg(), start}}, product{productMask, g})

	// The matrix takes u to v.
	weightedByV := func(mask product, points []*point) []product {
		products := []product{mask}
		for i, p := range points {
			products = append(products, product{v + i, just(p)})
		}
		return products
	}
	rel.require(weighted(s.u, s.matrix), weightedByV(product{vMask, g}, places)...)

	// In each column, the two weighted decks differ by a sealed zero.
	for c := range s.columns {
		oldA, oldB := column(s.before, c)
		newA, newB := column(s.after, c)
		rel.require(weighted(s.u, oldA), weightedByV(product{columnMasks + c, g}, newA)...)
		rel.require(weighted(s.u, oldB), weightedByV(product{columnMasks + c, just(s.key.y)}, newB)...)
	}

	// Each link of the chain multiplies the one before by the next of v.
	for i := range s.rows {
		before := just(links[i])
		if linkSums != nil && i > 0 {
			before = linkSums[i-1]
		}
		rel.require(just(links[i+1]), product{linkMasks + i, g}, product{v + i, before})
	}
	return rel
}

func column(deck [][]Value, c int) (a, b []*point) {
	for _, row := range deck {
		a = append(a, row[c].a)
		b = append(b, row[c].b)
	}
	return a, b
}

// witness gathers the prover's secrets into the unknowns of the relation.
func (s *shuffle) witness(resealing [][]scalar, matrixMasks, linkMasks, v []scalar) []scalar {
	var productMask scalar
	for i := range s.rows {
		productMask = productMask.mul(v[i]).add(linkMasks[i])
	}
	witness := []scalar{total(matrixMasks), productMask, dot(s.u, matrixMasks)}
	for _, added := range resealing {
		witness = append(witness, dot(v, added).neg())
	}
	return slices.Concat(witness, linkMasks, v)
}

// Shuffle posts deck, a list of rows of equal length, permuted by [Permutation]
// and resealed.
func (k *Key) Shuffle(ctx Context, seed Seed, deck [][]Value) (post []byte) {
	s := k.newShuffle(deck)
	t := &transcript{statement: s.statement(ctx)}
	p := Permutation(ctx, seed, s.rows)
	resealing := s.resealing(t, seed)
	start, places := s.generators()

	for i := range s.rows {
		row := pickRow(deck, p[i])
		for c := range row {
			row[c] = k.reseal(row[c], resealing[c][i])
		}
		s.after = append(s.after, row)
		t.writeValues(row...)
	}

	matrixMasks := t.secrets("shuffle/matrix", seed).scalars(s.rows)
	for j, i := range invert(p) {
		place := pickPoint(s.rows, i, func(i int) *point { return places[i] })
		s.matrix = append(s.matrix, place.add(generator.mul(matrixMasks[j])))
	}
	t.writePoints(s.matrix...)

	s.drawU(t)
	linkMasks := t.secrets("shuffle/chain", seed).scalars(s.rows)
	v, linkSums := make([]scalar, s.rows), make([]sum, s.rows)
	link := just(start)
	for i := range v {
		v[i] = pickScalar(s.u, p[i])
		link = sum{{linkMasks[i], generator}}.plus(v[i], link).merged()
		linkSums[i] = link
		s.chain = append(s.chain, link.secret())
	}
	t.writePoints(s.chain...)

	return s.relation(linkSums).prove(t, seed, s.witness(resealing, matrixMasks, linkMasks, v)...)
}

// ReadShuffle reads a post made by [Key.Shuffle], and returns the new deck.
func (k *Key) ReadShuffle(ctx Context, deck [][]Value, post []byte) ([][]Value, Claim, error) {
	s := k.newShuffle(deck)
	r := newReader(s.statement(ctx), post)
	for range s.rows {
		s.after = append(s.after, r.values(s.columns))
	}
	s.matrix = r.points(s.rows)
	s.drawU(&r.transcript)
	s.chain = r.points(s.rows)
	claim, err := s.relation(nil).read(r)
	if err != nil {
		return nil, Claim{}, err
	}
	return s.after, claim, nil
}

// ShuffledBy reports whether after is exactly the deck that [Key.Shuffle] makes
// of before. It is for a seed that has been revealed: its timing shows the seed.
func (k *Key) ShuffledBy(ctx Context, seed Seed, before, after [][]Value) bool {
	s := k.newShuffle(before)
	if !hasShape(after, s.rows, s.columns) {
		return false
	}
	t := &transcript{statement: s.statement(ctx)}
	resealing := s.resealing(t, seed)
	var zeros []sum
	for i, j := range Permutation(ctx, seed, s.rows) {
		t.writeValues(after[i]...)
		for c, v := range after[i] {
			var zero valueSum
			zero.add(one, v.Add(before[j][c].Scale(-1)))
			zero.add(resealing[c][i].neg(), k.zero())
			zeros = append(zeros, zero.a, zero.b)
		}
	}
	return allHold(Claim{zeros: zeros, digests: []digest{t.secrets("shuffle/replay", seed)}})
}
