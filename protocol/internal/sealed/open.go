// Statement: for every value (aᵢ, bᵢ) of the batch, Dᵢ = s·aᵢ, where s is my
// share of the key.
//
// One Chaum–Pedersen proof covers them all, over a combination whose
// coefficients are hashed after the Dᵢ are posted.

package sealed

import (
	"errors"
	"slices"
)

// A Batch is the values of one Open or Blind, hashed once for all seats.
type Batch struct {
	values []Value
	digest digest
}

// NewBatch makes a batch of a copy of values.
func NewBatch(values []Value) *Batch {
	return &Batch{slices.Clone(values), hash("batch", appendValues(nil, values))}
}

// An Opening is one seat's part in opening a batch.
type Opening struct {
	seat  int
	batch digest
	parts []*point
}

func (k *Key) openStatement(ctx Context, b *Batch) digest {
	return ctx.hash("open", k.digest[:], b.digest[:])
}

// openRelation is drawn from a transcript that ends with the parts.
func (k *Key) openRelation(t *transcript, seat int, b *Batch, parts []*point) *relation {
	coefficients := t.draw("open/coefficients").coefficients(len(parts))
	var mix valueSum
	for i, v := range b.values {
		mix.add(coefficients[i], v)
	}
	rel := new(relation)
	share := rel.declare(1)
	rel.require(just(k.seats[seat]), product{share, just(generator)})
	rel.require(weighted(coefficients, parts), product{share, mix.a})
	return rel
}

// Open posts the part of ctx.Seat, whose share this is, in opening b.
func (k *Key) Open(ctx Context, share Share, b *Batch) (post []byte) {
	t := &transcript{statement: k.openStatement(ctx, b)}
	s := reduce(share[:])
	parts := make([]*point, len(b.values))
	for i, v := range b.values {
		parts[i] = v.a.mul(s)
	}
	t.writePoints(parts...)
	return k.openRelation(t, ctx.Seat, b, parts).prove(t, Seed(share), s)
}

// ReadOpening reads a post made by [Key.Open].
func (k *Key) ReadOpening(ctx Context, b *Batch, post []byte) (*Opening, Claim, error) {
	if !k.hasSeat(ctx.Seat) {
		return nil, Claim{}, errors.New("sealed: opening by a seat that holds no share")
	}
	r := newReader(k.openStatement(ctx, b), post)
	o := &Opening{seat: ctx.Seat, batch: b.digest, parts: r.points(len(b.values))}
	claim, err := k.openRelation(&r.transcript, ctx.Seat, b, o.parts).read(r)
	if err != nil {
		return nil, Claim{}, err
	}
	return o, claim, nil
}

// Combine opens b, given verified openings of it by exactly k distinct seats.
func (k *Key) Combine(b *Batch, openings []*Opening) []Clear {
	var seats []int
	for _, o := range openings {
		if o.batch != b.digest || slices.Contains(seats, o.seat) {
			panic("sealed: opening is repeated or of another batch")
		}
		seats = append(seats, o.seat)
	}
	if len(seats) != k.threshold {
		panic("sealed: wrong number of openings")
	}

	weights := lagrange(seats)
	clears := make([]Clear, len(b.values))
	for i, v := range b.values {
		mask := make(sum, len(openings))
		for j, o := range openings {
			mask[j] = multiple{weights[j], o.parts[i]}
		}
		clears[i] = Clear{v.b, mask}
	}
	return clears
}
