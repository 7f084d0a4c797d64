package sealed

import "slices"

// A Claim is the equations of a parsed proof. What was read with it may be used
// only once [Verify] has found that it holds. The zero Claim holds.
type Claim struct {
	// zeros are sums that must each be the identity, and digests cover
	// everything that they were built from.
	zeros   []sum
	digests []digest
}

// And returns the claim that both c and d hold.
func (c Claim) And(d Claim) Claim {
	return Claim{slices.Concat(c.zeros, d.zeros), slices.Concat(c.digests, d.digests)}
}

// Verify returns the indices of the claims that do not hold, in order, or nil.
// It is faster for many claims at once than for each in turn.
func Verify(claims ...Claim) (bad []int) {
	if allHold(claims...) {
		return nil
	}
	for i, c := range claims {
		if len(claims) == 1 || !allHold(c) {
			bad = append(bad, i)
		}
	}
	return bad
}

// allHold tests all the claims' sums as one random combination. The weights are
// hashed from every post in full, responses included: an author who knew them
// before its last word could make two errors cancel.
func allHold(claims ...Claim) bool {
	var zeros []sum
	var digests []byte
	terms := 0
	for _, c := range claims {
		zeros = append(zeros, c.zeros...)
		for _, d := range c.digests {
			digests = append(digests, d[:]...)
		}
	}
	for _, zero := range zeros {
		terms += len(zero)
	}
	all := newMerger(terms / 4) // most terms are of points that the claims share
	for i, weight := range hash("weights", digests).coefficients(len(zeros)) {
		for _, m := range zeros[i] {
			all.add(weight.mul(m.x), m.p)
		}
	}
	return all.sum.publicAsIs().equal(identity)
}
