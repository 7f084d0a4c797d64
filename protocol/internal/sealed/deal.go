// Statement: these k points commit to the coefficients of a polynomial f, and I
// know f(0).
//
// The commitments are Feldman's, and let each seat check its share. The proof
// keeps the last dealer from choosing the table key by posting the key it wants
// less everyone else's part.

package sealed

// A Share is a seat's point on a secret polynomial: f(i+1) for seat i, as a
// canonical scalar. Any other encoding is simply a wrong share.
type Share [32]byte

// A Dealing is the public side of a polynomial.
type Dealing struct {
	commitments []*point // fⱼ·G, from the constant term up
}

func dealStatement(ctx Context, k int) digest { return ctx.hash("deal", number(k)) }

// Deal shares a fresh secret among n seats so that any k ≥ 1 of them hold it.
// Each share must reach its seat and no other.
func Deal(ctx Context, seed Seed, k, n int) (post []byte, shares []Share) {
	t := &transcript{statement: dealStatement(ctx, k)}
	f := t.secrets("deal/polynomial", seed).scalars(k)
	commitments := make([]*point, k)
	for j := range f {
		commitments[j] = generator.mul(f[j])
	}
	t.writePoints(commitments...)

	shares = make([]Share, n)
	for seat := range shares {
		shares[seat] = Share(dot(f, powers(abscissa(seat), k)).bytes())
	}
	return logarithm(commitments[0]).prove(t, seed, f[0]), shares
}

// ReadDealing reads a post made by [Deal].
func ReadDealing(ctx Context, k int, post []byte) (*Dealing, Claim, error) {
	r := newReader(dealStatement(ctx, k), post)
	d := &Dealing{r.points(k)}
	claim, err := logarithm(d.commitments[0]).read(r)
	if err != nil {
		return nil, Claim{}, err
	}
	return d, claim, nil
}

// Gave reports whether s is the share that d owes to seat.
func (d *Dealing) Gave(seat int, s Share) bool { return seat >= 0 && s.matches(d.at(seat)) }

// at returns f(seat+1)·G, by Horner's rule.
func (d *Dealing) at(seat int) (p *point) {
	for j := len(d.commitments) - 1; j >= 0; j-- {
		p = p.times(int64(seat) + 1).add(d.commitments[j])
	}
	return p
}

// SumShares adds up the shares that a seat was dealt, giving its share of the
// table key. It fails if any is not canonical.
func SumShares(shares []Share) (Share, bool) {
	xs := make([]scalar, len(shares))
	for i, s := range shares {
		var ok bool
		xs[i], ok = decodeScalar(s[:])
		if !ok {
			return Share{}, false
		}
	}
	return Share(total(xs).bytes()), true
}

func (s Share) matches(public *point) bool {
	x, ok := decodeScalar(s[:])
	return ok && generator.mul(x).equal(public)
}

func abscissa(seat int) scalar { return integer(int64(seat) + 1) }

// powers returns 1, x, …, xⁿ⁻¹.
func powers(x scalar, n int) []scalar {
	xs := make([]scalar, n)
	power := one
	for i := range xs {
		xs[i] = power
		power = power.mul(x)
	}
	return xs
}
