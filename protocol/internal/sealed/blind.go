// Statement: for every value (aᵢ, bᵢ) of the batch, I know an sᵢ such that the
// value I post is (sᵢ·aᵢ, sᵢ·bᵢ).
//
// The sum of k seats' posts seals zero where the batch does, and elsewhere a
// random integer. Each value has its own secret, since a shared one would keep
// the ratios between values.
//
// One random combination stands for all those equations. The secrets are
// committed to before it is drawn: a seat that knew a relation among the
// batch's points could otherwise fit them to the combination.

package sealed

func blindStatement(ctx Context, b *Batch) digest { return ctx.hash("blind", b.digest[:]) }

// blindRelation is drawn from a transcript that ends with the blinded values
// and the commitment. Its unknowns are the sᵢ and the commitment's mask.
func blindRelation(t *transcript, b *Batch, blinded []Value, commitment *point) *relation {
	n := len(b.values)
	coefficients := t.draw("blind/coefficients").coefficients(2 * n)
	rel := new(relation)
	factors, mask := rel.declare(n), rel.declare(1)

	opening := []product{{mask, just(generator)}}
	for i, h := range generators(n) {
		opening = append(opening, product{factors + i, just(h)})
	}
	rel.require(just(commitment), opening...)

	var after sum
	var before []product
	for i, v := range b.values {
		c, d := coefficients[2*i], coefficients[2*i+1]
		after = append(after, multiple{c, blinded[i].a}, multiple{d, blinded[i].b})
		before = append(before, product{factors + i, sum{{c, v.a}, {d, v.b}}})
	}
	rel.require(after, before...)
	return rel
}

// Blind posts each value of b multiplied by a secret of its own.
func Blind(ctx Context, seed Seed, b *Batch) (post []byte) {
	n, t := len(b.values), &transcript{statement: blindStatement(ctx, b)}
	witness := t.secrets("blind/factors", seed).scalars(n + 1)
	blinded := make([]Value, n)
	for i, v := range b.values {
		blinded[i] = v.mul(witness[i])
	}
	commitment := commit(witness[n], witness[:n]).secret()
	t.writeValues(blinded...)
	t.writePoints(commitment)
	return blindRelation(t, b, blinded, commitment).prove(t, seed, witness...)
}

// ReadBlinding reads a post made by [Blind]. The caller adds up the values of k
// seats, place by place, and opens the sums.
func ReadBlinding(ctx Context, b *Batch, post []byte) ([]Value, Claim, error) {
	r := newReader(blindStatement(ctx, b), post)
	blinded, commitment := r.values(len(b.values)), r.points(1)[0]
	claim, err := blindRelation(&r.transcript, b, blinded, commitment).read(r)
	if err != nil {
		return nil, Claim{}, err
	}
	return blinded, claim, nil
}
