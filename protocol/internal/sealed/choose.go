// Statement: the values I post are one row of the menu, resealed.
//
// Coefficients hashed after the values are posted squeeze them into one value
// C, and each row i into one value Mᵢ. What remains is Groth and Kohlweiss's
// one-of-many proof that some C − Mᵢ seals zero, in the form with wide digits
// due to Bootle and others. A row's number has two: its cell in a square grid.
//
// The prover commits to a bit bⱼ for each line and each column of the grid, set
// for its own, and for the challenge x reveals fⱼ = bⱼ·x + aⱼ. Let pᵢ(x) be the
// f of row i's line times the f of its column. Only the chosen row's pᵢ reaches
// x², so once the prover's values G₀ and G₁ have cancelled the lower powers,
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
	menu = menu.condensed()
	bits := menu.grid().bits(row)

	rows := make([][]Value, len(menu.Rows))
	for i := range rows {
		rows[i] = menu.evaluate(i)
	}
	resealing := t.secrets("choose/reseal", seed, bits...).scalars(menu.Slots)
	for s, v := range pickRow(rows, row) {
		t.writeValues(k.reseal(v, resealing[s]))
	}

	bySlot := slotCoefficients(t, menu)
	c := k.commitToRow(t.secrets("nonces", seed, bits...), menu, bySlot, bits)
	return c.prove(t, dot(bySlot, resealing))
}

// A rowCommitment is the prover's first move, and the secrets behind it.
type rowCommitment struct {
	grid  grid
	a, b  *point
	lower [2]Value // G₀ and G₁

	bits, bitMasks []scalar // the bⱼ and the aⱼ
	aMask, bMask   scalar
	lowerMasks     []scalar
}

func (k *Key) commitToRow(secrets digest, menu Menu, bySlot, bits []scalar) *rowCommitment {
	g := menu.grid()
	nonces := secrets.scalars(4 + g.free())
	c := &rowCommitment{
		grid: g, bits: bits, bitMasks: g.complete(nonces[4:], scalar{}),
		aMask: nonces[0], bMask: nonces[1], lowerMasks: nonces[2:4],
	}

	// fⱼ(x − fⱼ) = bⱼ(1 − bⱼ)·x² + aⱼ(1 − 2bⱼ)·x − aⱼ². B and A commit to the
	// last two terms, which leaves no room for the first: bⱼ must be a bit.
	linear, constant := make([]scalar, len(bits)), make([]scalar, len(bits))
	for j, a := range c.bitMasks {
		linear[j] = a.mul(one.sub(bits[j]).sub(bits[j]))
		constant[j] = a.mul(a).neg()
	}
	c.a, c.b = secretPair(commit(c.aMask, slices.Concat(c.bitMasks, constant)), commit(c.bMask, slices.Concat(bits, linear)))

	// The pᵢ add up to x², so C has no part in the lower powers.
	byPower := [2][]scalar{g.products(c.bitMasks, c.bitMasks), g.products(bits, c.bitMasks)}
	for i, x := range g.products(c.bitMasks, bits) {
		byPower[1][i] = byPower[1][i].add(x)
	}
	var lower [2]valueSum
	for power, byRow := range byPower {
		lower[power] = menu.fold(byRow, bySlot)
		lower[power].add(c.lowerMasks[power], k.zero())
	}
	c.lower[0].a, c.lower[1].a = secretPair(lower[0].a, lower[1].a)
	c.lower[0].b, c.lower[1].b = secretPair(lower[0].b, lower[1].b)
	return c
}

// prove ends t's post, given the r for which C − Mᵢ = r·(G, Y), and returns it.
func (c *rowCommitment) prove(t *transcript, r scalar) []byte {
	t.writePoints(c.a, c.b)
	t.writeValues(c.lower[:]...)
	x := t.challenge()
	f := make([]scalar, len(c.bits))
	for j, bit := range c.bits {
		f[j] = bit.mul(x).add(c.bitMasks[j])
	}
	t.writeScalars(c.grid.abridge(f)...)
	xs := powers(x, 3)
	t.writeScalars(c.bMask.mul(x).add(c.aMask), r.mul(xs[2]).add(dot(c.lowerMasks, xs)))
	return t.post
}

// ReadChoice reads a post made by [Key.Choose], and returns the chosen slots.
func (k *Key) ReadChoice(ctx Context, menu Menu, post []byte) ([]Value, Claim, error) {
	g := menu.grid()
	r := newReader(k.chooseStatement(ctx, menu), post)
	slots := r.values(menu.Slots)
	bySlot := slotCoefficients(&r.transcript, menu)
	a, b := r.points(1)[0], r.points(1)[0]
	lower := r.values(2)
	x := r.challenge()
	// That the f add up to x makes just one line's bit set, and one column's.
	f := g.complete(r.scalars(g.free()), x)
	bitsResponse, rowResponse := r.scalars(1)[0], r.scalars(1)[0]

	// A + x·B = Com(f, f(x − f))
	crossed := make([]scalar, len(f))
	for j := range f {
		crossed[j] = f[j].mul(x.sub(f[j]))
	}
	bits := sum{{one, a}, {x, b}}.plus(one.neg(), commit(bitsResponse, slices.Concat(f, crossed)))

	// Σ pᵢ(x)·Mᵢ + z·(G, Y) = x²·C + x·G₁ + G₀
	xs := powers(x, 3)
	row := menu.fold(g.products(f, f), bySlot)
	row.add(rowResponse, k.zero())
	for s, v := range slots {
		row.add(xs[2].mul(bySlot[s]).neg(), v)
	}
	for power, v := range lower {
		row.add(xs[power].neg(), v)
	}

	claim, err := r.claim(bits, row.a, row.b)
	if err != nil {
		return nil, Claim{}, err
	}
	return slots, claim, nil
}
