package protocol

import (
	"crypto/sha512"
	"encoding/binary"
	"math/big"
	"slices"

	"github.com/gtank/ristretto255"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// The recipes of posts that fail one equation and satisfy the rest. Package sealed
// proves no false statement, so these are forged from proofs.md. Every nonce and
// mask is zero, which leaves each T the identity and each z the unknown times x.

type (
	point  = *ristretto255.Element
	scalar = *ristretto255.Scalar
)

const word = 32

func blank(words int) []byte { return make([]byte, words*word) }

func integers(ns ...int) (b []byte) {
	for _, n := range ns {
		b = binary.LittleEndian.AppendUint64(b, uint64(n))
	}
	return b
}

func hashOf(label string, parts ...[]byte) []byte {
	var b []byte
	for _, part := range append([][]byte{[]byte("lupus/v1/" + label)}, parts...) {
		b = slices.Concat(b, integers(len(part)), part)
	}
	sum := sha512.Sum512(b)
	return sum[:]
}

func scalarOf(b []byte) scalar {
	return must(ristretto255.NewScalar().SetUniformBytes(slices.Concat(b, blank(2))[:64]))
}

func whole(n int) scalar {
	if n < 0 {
		return ristretto255.NewScalar().Negate(whole(-n))
	}
	return scalarOf(integers(n))
}

func product(x, y scalar) scalar { return ristretto255.NewScalar().Multiply(x, y) }

func pointOf(digest []byte) point {
	return must(ristretto255.NewIdentityElement().SetUniformBytes(digest))
}

func generator(i int) point { return pointOf(hashOf("generator", integers(i))) }

func times(x scalar, p point) point { return ristretto255.NewIdentityElement().ScalarMult(x, p) }

func plus(p, q point) point { return ristretto255.NewIdentityElement().Add(p, q) }

// timesG returns a word for each multiple of the base point.
func timesG(ns ...int) (words []byte) {
	for _, n := range ns {
		words = append(words, times(whole(n), ristretto255.NewGeneratorElement()).Bytes()...)
	}
	return words
}

// shifted returns a post in which one point has G added.
func shifted(post []byte, at int) []byte {
	p := must(ristretto255.NewIdentityElement().SetCanonicalBytes(post[at*word:][:word]))
	return slices.Concat(post[:at*word], plus(p, ristretto255.NewGeneratorElement()).Bytes(), post[(at+1)*word:])
}

// unreduced returns a scalar plus the group order.
func unreduced(x []byte) []byte {
	reversed := func(b []byte) []byte { b = slices.Clone(b); slices.Reverse(b); return b }
	sum := big.NewInt(1)
	for _, term := range [][]byte{x, whole(-1).Bytes()} {
		sum.Add(sum, new(big.Int).SetBytes(reversed(term)))
	}
	return reversed(sum.FillBytes(blank(1)))
}

// bodies returns the voters' moves of a kind so far.
func (tb *table) bodies(k Kind) (bodies [][]byte) {
	for _, raw := range tb.applied {
		if msg := parsed(raw); msg.Slot.Kind == k && tb.voters.Has(msg.Slot.Seat) {
			bodies = append(bodies, msg.Body)
		}
	}
	return bodies
}

func (tb *table) keyDigest() []byte {
	var sums []byte
	for j := range tb.quorum {
		sum := ristretto255.NewIdentityElement()
		for _, dealing := range tb.bodies(Share) {
			sum = plus(sum, must(ristretto255.NewIdentityElement().SetCanonicalBytes(dealing[j*word:][:word])))
		}
		sums = append(sums, sum.Bytes()...)
	}
	return hashOf("key", integers(len(tb.seats)), sums)
}

func (tb *table) statement(label string, p *Player, parts ...[]byte) []byte {
	return hashOf(label, append([][]byte{tb.deal.id[:], integers(tb.step.number), integers(int(p.Seat()))}, parts...)...)
}

func challenge(statement, post []byte) scalar { return scalarOf(hashOf("challenge", statement, post)) }

// proved ends a post with a linear proof.
func proved(statement, post []byte, equations int, unknowns ...scalar) []byte {
	post = slices.Concat(post, blank(equations))
	x := challenge(statement, post)
	for _, w := range unknowns {
		post = append(post, product(x, w).Bytes()...)
	}
	return post
}

// shuffleFailing forges the first shuffle of the base deck. It leaves every row in
// its place, but alters the last, the Seer's, in a way that only one equation forbids.
func shuffleFailing(equation string) func(*table, *Player) []byte {
	return func(tb *table, p *Player) []byte {
		const n, l, last = 8, 2, 7
		villager, wolf, seer, halfSeer := timesG(0, 0, 0, 0), timesG(0, 1, 0, 1), timesG(0, 2, 0, 0), timesG(0, 1, 0, 0)
		deck := [][]byte{villager, villager, villager, villager, villager, wolf, wolf, seer}
		statement := tb.statement("shuffle", p, tb.keyDigest(), integers(n), integers(l), slices.Concat(deck...))
		two, half := whole(2), ristretto255.NewScalar().Invert(whole(2))

		var matrix []point
		for j := range n {
			matrix = append(matrix, generator(j+1))
		}
		switch equation {
		case "1":
			deck[last], matrix[0], matrix[last] = halfSeer, times(half, matrix[0]), times(two, matrix[last])
		case "2", "5":
			deck[0], matrix[0] = halfSeer, plus(matrix[0], times(whole(-1), matrix[last]))
			deck[last], matrix[last] = halfSeer, times(two, matrix[last])
		case "3":
			deck[last] = halfSeer
		case "4a":
			deck[last] = shifted(seer, 0)
		case "4b":
			deck[last] = shifted(seer, 1)
		}
		post := slices.Concat(deck...)
		for _, m := range matrix {
			post = append(post, m.Bytes()...)
		}

		var u []scalar
		for i := range n {
			u = append(u, scalarOf(hashOf("block", hashOf("shuffle/coefficients", statement, post), integers(i))[:16]))
		}
		v := slices.Clone(u)
		switch equation {
		case "1", "3":
			v[0], v[last] = product(half, u[0]), product(two, u[last])
		case "2", "5":
			v[last] = ristretto255.NewScalar().Subtract(product(two, u[last]), u[0])
		}
		link, factors := generator(0), v
		if equation == "5" {
			factors = u
		}
		for _, x := range factors {
			link = times(x, link)
			post = append(post, link.Bytes()...)
		}

		post = proved(statement, post, 3+2*l+n, append(slices.Repeat([]scalar{whole(0)}, 3+l+n), v...)...)
		ctx := tb.context(p.Seat())
		return slices.Concat([]byte{shuffles}, post, sealed.NewVeil(ctx, p.seed, 0), p.escrow(ctx))
	}
}

// firstRow forges a Choose post of row 0 with any slots, for a grid of h lines and
// m columns. The f of that row are implied, so it needs no challenge.
func firstRow(slots []byte, h, m int) []byte {
	return slices.Concat(slots, blank(1), plus(generator(0), generator(h)).Bytes(), blank(4+h+m))
}

// resting forges the move of a Villager in the Dusk turn of the base deck. Its first
// slot is the check, and its second the note.
func resting(alter func(post []byte) []byte) func(*table, *Player) []byte {
	return func(tb *table, p *Player) []byte {
		deck := tb.bodies(Shuffle)[tb.voters.Len()-1][1:]
		card := deck[int(p.Seat())*4*word:][:2*word]
		return append(alter(firstRow(slices.Concat(card, blank(2)), 2, 2)), sealed.NewVeil(tb.context(p.Seat()), p.seed, 0)...)
	}
}

// harmless is the batch of a night that every seat misses.
var harmless = blank(2 * 8)

// blindOf forges that night's Blind, with every factor and ρ zero.
func blindOf(values, commitment []byte) func(*table, *Player) []byte {
	return func(*table, *Player) []byte { return slices.Concat(values, commitment, blank(2+8+1)) }
}

// veiling returns a move with another post in the place of its last veil.
func veiling(veil []byte) func(*table, *Player) []byte {
	return func(tb *table, p *Player) []byte {
		body := tb.honest(p)
		end := len(body)
		if tb.step.kind != Choose {
			end -= sealed.EscrowSize(escrowContentsSize)
		}
		copy(body[end-sealed.VeilSize:], veil)
		return body
	}
}

// falseVeil gives 0 as the logarithm of G.
var falseVeil = veiling(timesG(1, 0, 0))

// dawnOpen returns the recipe in which a voter opens a harmless night with its true
// share, but adds some multiple of G to its first part.
func dawnOpen(lie int) func(*table) vector {
	return func(tb *table) vector {
		p := tb.first(Blind).untilKind(Open).at(2)
		lot, share := pointOf(hashOf("lot", tb.deal.id[:], []byte("dawn 1"))), scalarOf(p.share[:])
		statement := tb.statement("open", p, tb.keyDigest(), hashOf("batch", slices.Concat(harmless, lot.Bytes(), blank(1))))
		fault := tb.fault(2, BadMessage)
		tb.post(p, Open, proved(statement, slices.Concat(timesG(lie), blank(7), times(share, lot).Bytes()), 2, share))
		tb.next()
		if lie == 0 {
			return tb.judged()
		}
		return tb.judged(fault)
	}
}

var proofRecipes = []recipe{
	{"open-bare", "An Open's nonce is zero. It holds.", dawnOpen(0)},
	{"open-equation-1", "A voice opens with a share that is not its own.", spoiling(Open, func(tb *table, p *Player) []byte {
		return tb.deal.key.Open(tb.context(p.Seat()), sealed.Share{7}, tb.step.task.(*opening).batch)
	})},
	{"open-equation-2", "A voice knows its share, and posts a false part.", dawnOpen(1)},
	{"blind-equation-1", "A Blind's K does not commit to its factors.", spoiling(Blind, blindOf(harmless, timesG(1)))},
	{"blind-equation-2", "A Blind turns a harm of 0 into 1.", spoiling(Blind, blindOf(shifted(harmless, 1), blank(1)))},
	{"shuffle-bare", "A shuffle changes nothing, and its nonces are zero. It holds, but is not its seed's.", func(tb *table) vector {
		p := tb.untilKind(Shuffle).at(2)
		fault := tb.fault(2, StrayShuffle)
		tb.post(p, Shuffle, shuffleFailing("")(tb, p))
		return tb.shortest().judged(fault)
	}},
	{"shuffle-equation-1", "A shuffle's matrix scales two rows.", misdealing(Shuffle, 2, shuffleFailing("1"))},
	{"shuffle-equation-2", "A shuffle's matrix mixes two rows, and its chain ends elsewhere.", misdealing(Shuffle, 2, shuffleFailing("2"))},
	{"shuffle-equation-3", "A shuffle's v is not what its matrix makes of u.", misdealing(Shuffle, 2, shuffleFailing("3"))},
	{"shuffle-equation-4a", "A shuffle alters the a half of a card.", misdealing(Shuffle, 2, shuffleFailing("4a"))},
	{"shuffle-equation-4b", "A shuffle alters the b half of a card.", misdealing(Shuffle, 2, shuffleFailing("4b"))},
	{"shuffle-equation-5", "A shuffle's matrix mixes two rows, and its chain's last link is false.", misdealing(Shuffle, 2, shuffleFailing("5"))},
	{"choose-bare", "A Villager's choice is not resealed, and its nonces are zero. It holds.", func(tb *table) vector {
		p := tb.wake().at(tb.the(game.Villager))
		tb.post(p, Choose, resting(slices.Clone)(tb, p))
		return tb.until(game.Debate).judged()
	}},
	{"choose-equation-1", "A choice's B does not commit to its bits.", spoiling(Choose, resting(func(b []byte) []byte { return shifted(b, 5) }))},
	{"choose-equation-2a", "A choice alters the a half of its note.", spoiling(Choose, resting(func(b []byte) []byte { return shifted(b, 2) }))},
	{"choose-equation-2b", "A choice alters the b half of its check.", spoiling(Choose, resting(func(b []byte) []byte { return shifted(b, 1) }))},
	{"vote-equation-1", "A vote of 2 has the bits −1 and 2.", spoiling(Vote, func(tb *table, p *Player) []byte {
		menu := hashOf("menu", hashOf("batch", nil), integers(1), integers(2, 0, 1, 0, 1, 0))
		bits := plus(generator(0), plus(times(whole(-1), generator(1)), times(whole(2), generator(2))))
		post := slices.Concat(timesG(0, 2, 0), bits.Bytes(), blank(4))
		x := challenge(tb.statement("choose", p, tb.keyDigest(), menu), post)
		return slices.Concat(post, product(whole(2), x).Bytes(), blank(2))
	})},
	{"vote-equation-2a", "A vote's a half is not its row's.", spoiling(Vote, func(*table, *Player) []byte { return firstRow(timesG(1, 0), 1, 2) })},
	{"vote-equation-2b", "A vote of 2 is proved as row 0.", spoiling(Vote, func(*table, *Player) []byte { return firstRow(timesG(0, 2), 1, 2) })},
	{"veil-of-voice", "A voice's veil in the deal is false.", misdealing(Shuffle, 2, falseVeil)},
	{"veil-of-bot", "A bot's veil in the deal is false.", misdealing(Shuffle, 1, falseVeil)},
	{"veil-of-newcomer", "A greeting's veil is false.", spoiling(Greet, falseVeil)},
	{"veil-bare", "A veil is all zeros. It holds, and shows the table its seat's card.", func(tb *table) vector {
		p := tb.untilKind(Shuffle).at(1)
		tb.post(p, Shuffle, veiling(blank(3))(tb, p))
		return tb.shortest().judged()
	}},
	{"respelt-point", "In such a veil, R is the field's prime.", misdealing(Shuffle, 1, func(tb *table, p *Player) []byte {
		prime := hexKey("ed", "ff", "7f")
		return veiling(append(prime[:], blank(2)...))(tb, p)
	})},
	{"unreduced-scalar", "In such a veil, z is the group order.", misdealing(Shuffle, 1, veiling(append(blank(2), unreduced(blank(1))...)))},
}
