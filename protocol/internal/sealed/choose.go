// Statement: the values I post are one row of the menu, resealed.
//
// Coefficients hashed after the values are posted squeeze them into one value
// C, and each row i into one value Mᵢ. What remains is Groth and Kohlweiss's
// one-of-many proof that some C − Mᵢ seals zero.
//
// The prover commits to the m bits bⱼ of its row, and for the challenge x
// reveals fⱼ = bⱼ·x + aⱼ. Let pᵢ(x) be the product over j of fⱼ where bit j of i
// is set and x − fⱼ where it is not. Only the chosen row's pᵢ reaches degree m,
// so once the prover's values Gₖ have cancelled the lower powers of x,
// Σ pᵢ(x)·(C − Mᵢ) seals zero just if that row's term does.

package sealed

import "slices"

func (k *Key) chooseStatement(ctx Context, menu Menu) digest {
	d := menu.digest()
	return ctx.hash("choose", k.digest[:], d[:])
}

// slotCoefficients must be drawn after the slots are posted. Knowing them
// earlier, a seat could move value from one slot to another unseen.
func slotCoefficients(t *transcript, menu Menu) []scalar {
	return t.draw("choose/coefficients").coefficients(menu.Slots)
}

// Choose posts a row of menu, resealed. It does the same work for every row.
func (k *Key) Choose(ctx Context, seed Seed, menu Menu, row int) (post []byte) {
	if uint(row) >= uint(len(menu.Rows)) {
		panic("sealed: no such row in the menu")
	}
	t := &transcript{statement: k.chooseStatement(ctx, menu)}
	bits := make([]scalar, menu.depth())
	for j := range bits {
		bits[j] = natural(uint64(row >> j & 1))
	}

	resealing := t.secrets("choose/reseal", seed, bits...).scalars(menu.Slots)
	table := tabulate(len(menu.Rows), func(i int) []byte { return appendValues(nil, menu.evaluate(i)) })
	for s, v := range pairUp(pickPoints(table, row)) {
		t.writeValues(k.reseal(v, resealing[s]))
	}

	bySlot := slotCoefficients(t, menu)
	c := k.commitToRow(t.secrets("nonces", seed, bits...), menu, bySlot, bits)
	return c.prove(t, dot(bySlot, resealing))
}

// A rowCommitment is the prover's first move, and the secrets behind it.
type rowCommitment struct {
	a, b  *point
	lower []Value // the Gₖ

	bits, bitMasks []scalar // the bⱼ and the aⱼ
	aMask, bMask   scalar
	lowerMasks     []scalar
}

func (k *Key) commitToRow(secrets digest, menu Menu, bySlot, bits []scalar) *rowCommitment {
	m := len(bits)
	nonces := secrets.scalars(2*m + 2)
	c := &rowCommitment{
		bits: bits, bitMasks: nonces[:m], lowerMasks: nonces[m : 2*m],
		aMask: nonces[2*m], bMask: nonces[2*m+1],
	}

	// fⱼ(x − fⱼ) = bⱼ(1 − bⱼ)·x² + aⱼ(1 − 2bⱼ)·x − aⱼ². B and A commit to the
	// last two terms, which leaves no room for the first: bⱼ must be a bit.
	linear, constant := make([]scalar, m), make([]scalar, m)
	for j, a := range c.bitMasks {
		linear[j] = a.mul(one.sub(bits[j]).sub(bits[j]))
		constant[j] = a.mul(a).neg()
	}
	c.a = commit(c.aMask, c.bitMasks, constant).secret()
	c.b = commit(c.bMask, bits, linear).secret()

	// The pᵢ add up to xᵐ, so C has no part in the lower powers.
	for power, byRow := range rowPolynomials(bits, c.bitMasks)[:m] {
		g := menu.fold(byRow, bySlot)
		g.add(c.lowerMasks[power], k.zero())
		c.lower = append(c.lower, Value{g.a.secret(), g.b.secret()})
	}
	return c
}

// prove ends t's post, given the r for which C − Mᵢ = r·(G, Y), and returns it.
func (c *rowCommitment) prove(t *transcript, r scalar) []byte {
	t.writePoints(c.a, c.b)
	t.writeValues(c.lower...)
	x := t.challenge()
	for j, bit := range c.bits {
		t.writeScalars(bit.mul(x).add(c.bitMasks[j]))
	}
	m := len(c.bits)
	xs := powers(x, m+1)
	t.writeScalars(c.bMask.mul(x).add(c.aMask), r.mul(xs[m]).add(dot(c.lowerMasks, xs)))
	return t.post
}

// ReadChoice reads a post made by [Key.Choose], and returns the chosen slots.
func (k *Key) ReadChoice(ctx Context, menu Menu, post []byte) ([]Value, Claim, error) {
	m := menu.depth()
	r := newReader(k.chooseStatement(ctx, menu), post)
	slots := r.values(menu.Slots)
	bySlot := slotCoefficients(&r.transcript, menu)
	a, b := r.points(1)[0], r.points(1)[0]
	lower := r.values(m)
	x := r.challenge()
	f := r.scalars(m)
	bitsResponse, rowResponse := r.scalars(1)[0], r.scalars(1)[0]

	// A + x·B = Com(f, f(x − f))
	crossed := make([]scalar, m)
	for j := range f {
		crossed[j] = f[j].mul(x.sub(f[j]))
	}
	bits := sum{{one, a}, {x, b}}.plus(one.neg(), commit(bitsResponse, f, crossed))

	// Σ pᵢ(x)·Mᵢ + z·(G, Y) = xᵐ·C + Σ xᵏ·Gₖ
	xs := powers(x, m+1)
	row := menu.fold(rowWeights(x, f), bySlot)
	row.add(rowResponse, k.zero())
	for s, v := range slots {
		row.add(xs[m].mul(bySlot[s]).neg(), v)
	}
	for power, g := range lower {
		row.add(xs[power].neg(), g)
	}

	claim, err := r.claim(bits, row.a, row.b)
	if err != nil {
		return nil, Claim{}, err
	}
	return slots, claim, nil
}

// commit returns the Pedersen commitment to two vectors, end to end.
func commit(mask scalar, first, second []scalar) sum {
	xs := slices.Concat(first, second)
	return append(weighted(xs, generators(len(xs))), multiple{mask, generator})
}

// rowWeights returns pᵢ(x) for each of the 2ᵐ rows.
func rowWeights(x scalar, f []scalar) []scalar {
	p := make([]scalar, 1<<len(f))
	p[0] = one
	for j := range f {
		half := 1 << j
		for i := range half {
			p[i], p[half+i] = p[i].mul(x.sub(f[j])), p[i].mul(f[j])
		}
	}
	return p
}

// rowPolynomials is rowWeights before x is known. It returns the coefficient of
// xᵏ in pᵢ at [k][i].
func rowPolynomials(bits, masks []scalar) [][]scalar {
	p := make([][]scalar, len(bits)+1)
	for power := range p {
		p[power] = make([]scalar, 1<<len(bits))
	}
	p[0][0] = one
	for j := range bits {
		half := 1 << j
		for i := range half {
			var below scalar // the coefficient of the power before, in the old pᵢ
			for _, byRow := range p {
				set := byRow[i].mul(masks[j]).add(below.mul(bits[j]))
				below, byRow[i], byRow[half+i] = byRow[i], below.sub(set), set
			}
		}
	}
	return p
}
