// Statement: for every value (aᵢ, bᵢ) of the batch, I know an sᵢ such that the
// value I post is (sᵢ·aᵢ, sᵢ·bᵢ).
//
// The sum of k seats' posts seals zero where the batch does, and elsewhere a
// random integer. Each value has its own secret, since a shared one would keep
// the ratios between values, and so its own Chaum–Pedersen proof. They share a
// challenge and take the short form, at three words a value instead of five.

package sealed

func blindStatement(ctx Context, b *Batch) digest { return ctx.hash("blind", b.digest[:]) }

func blindRelation(b *Batch, blinded []Value) *relation {
	rel := new(relation)
	for i, v := range b.values {
		s := rel.declare(1)
		rel.require(just(blinded[i].a), product{s, just(v.a)})
		rel.require(just(blinded[i].b), product{s, just(v.b)})
	}
	return rel
}

// Blind posts each value of b multiplied by a secret of its own.
func Blind(ctx Context, seed Seed, b *Batch) (post []byte) {
	t := &transcript{statement: blindStatement(ctx, b)}
	factors := t.secrets("blind/factors", seed).scalars(len(b.values))
	blinded := make([]Value, len(b.values))
	for i, v := range b.values {
		blinded[i] = v.mul(factors[i])
	}
	t.writeValues(blinded...)
	return blindRelation(b, blinded).proveShort(t, seed, factors...)
}

// ReadBlinding reads a post made by [Blind]. The caller adds up the values of k
// seats, place by place, and opens the sums.
func ReadBlinding(ctx Context, b *Batch, post []byte) ([]Value, Claim, error) {
	r := newReader(blindStatement(ctx, b), post)
	blinded := r.values(len(b.values))
	claim, err := blindRelation(b, blinded).readShort(r)
	if err != nil {
		return nil, Claim{}, err
	}
	return blinded, claim, nil
}
