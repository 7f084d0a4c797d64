package sealed

import (
	"fmt"
	"slices"
)

// A Key is the table's public key Y, and the public side of every seat's share.
type Key struct {
	y         *point
	seats     []*point // each seat's share times G
	threshold int      // k
	digest    digest
}

// NewKey adds up verified dealings for a table of n seats, all read with the same k.
func NewKey(n int, dealings []*Dealing) *Key {
	joint := &Dealing{make([]*point, len(dealings[0].commitments))}
	for _, d := range dealings {
		if len(d.commitments) != len(joint.commitments) {
			panic("sealed: dealings of different thresholds")
		}
		for j, c := range d.commitments {
			joint.commitments[j] = joint.commitments[j].add(c)
		}
	}
	k := &Key{
		y:         joint.commitments[0].withMultiples(),
		threshold: len(joint.commitments),
		digest:    hash("key", number(n), appendPoints(nil, joint.commitments)),
	}
	for seat := range n {
		k.seats = append(k.seats, joint.at(seat))
	}
	return k
}

// Holds reports whether s is seat's share of the key.
func (k *Key) Holds(seat int, s Share) bool { return k.hasSeat(seat) && s.matches(k.seats[seat]) }

func (k *Key) hasSeat(seat int) bool { return 0 <= seat && seat < len(k.seats) }

// zero returns (G, Y), whose multiples are all the ways to seal 0.
func (k *Key) zero() Value { return Value{generator, k.y} }

// reseal returns a new pair for the integer in v, which only r links to v.
func (k *Key) reseal(v Value, r scalar) Value { return v.Add(k.zero().mul(r)) }

// A SeatShare is a share of the key that its seat has revealed.
type SeatShare struct {
	Seat  int
	Share Share
}

// A Secret is the logarithm of a table key. It reads every value.
type Secret struct{ x scalar }

// Rebuild recovers the secret from any k seats' shares. It passes over shares
// that are wrong or repeated.
func (k *Key) Rebuild(shares []SeatShare) (*Secret, error) {
	var seats []int
	var xs []scalar
	for _, s := range shares {
		if slices.Contains(seats, s.Seat) || !k.Holds(s.Seat, s.Share) {
			continue
		}
		seats = append(seats, s.Seat)
		xs = append(xs, reduce(s.Share[:]))
		if len(seats) == k.threshold {
			return &Secret{dot(lagrange(seats), xs)}, nil
		}
	}
	return nil, fmt.Errorf("sealed: %d valid shares of the key, need %d", len(seats), k.threshold)
}

// Read opens v.
func (s *Secret) Read(v Value) Clear { return Clear{p: v.b.sub(v.a.mul(s.x))} }

// lagrange returns the weights that take the shares of distinct seats to f(0).
func lagrange(seats []int) []scalar {
	weights, belows := make([]scalar, len(seats)), make([]scalar, len(seats))
	earlier := one // the product of belows[:i], so that one inversion serves them all
	for i, seat := range seats {
		above, below := one, one
		for _, other := range seats {
			if other != seat {
				above = above.mul(abscissa(other))
				below = below.mul(integer(int64(other - seat)))
			}
		}
		weights[i], belows[i] = above.mul(earlier), below
		earlier = earlier.mul(below)
	}
	inverse := earlier.inverse()
	for i, below := range slices.Backward(belows) {
		weights[i] = weights[i].mul(inverse)
		inverse = inverse.mul(below)
	}
	return weights
}
