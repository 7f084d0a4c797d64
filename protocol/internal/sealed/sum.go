package sealed

import (
	"slices"

	"filippo.io/edwards25519"
)

// A sum is a linear combination of points, not yet evaluated.
type sum []multiple

type multiple struct {
	x scalar
	p *point
}

func just(p *point) sum { return sum{{one, p}} }

// weighted returns Σ xs[i]·ps[i].
func weighted(xs []scalar, ps []*point) sum {
	s := make(sum, len(ps))
	for i, p := range ps {
		s[i] = multiple{xs[i], p}
	}
	return s
}

// plus appends x·t to s.
func (s sum) plus(x scalar, t sum) sum {
	s = slices.Grow(s, len(t))
	for _, m := range t {
		s = append(s, multiple{x.mul(m.x), m.p})
	}
	return s
}

// A merger builds a sum with no nil point, and none twice. Points are told
// apart by address: what several claims share, they share by pointer.
type merger struct {
	sum   sum
	place map[*point]int
}

// newMerger has room for n points.
func newMerger(n int) *merger { return &merger{make(sum, 0, n), make(map[*point]int, n)} }

func (g *merger) add(x scalar, p *point) {
	if i, seen := g.place[p]; seen {
		g.sum[i].x = g.sum[i].x.add(x)
	} else if p != nil {
		g.place[p] = len(g.sum)
		g.sum = append(g.sum, multiple{x, p})
	}
}

// merged drops the nil points of s and merges those that it repeats.
func (s sum) merged() sum {
	g := newMerger(len(s))
	for _, m := range s {
		g.add(m.x, m.p)
	}
	return g.sum
}

func (s sum) operands() ([]*edwards25519.Scalar, []*edwards25519.Point) {
	xs, ps := make([]*edwards25519.Scalar, len(s)), make([]*edwards25519.Point, len(s))
	for i := range s {
		xs[i], ps[i] = &s[i].x.s, &s[i].p.e
	}
	return xs, ps
}

// secret evaluates s in constant time.
func (s sum) secret() (r *point) {
	s = s.merged()
	if slices.ContainsFunc(s, func(m multiple) bool { return !m.p.hasMultiples() }) {
		count("secret sum", len(s))
		r = new(point)
		r.e.MultiScalarMult(s.operands())
		return r
	}
	for _, m := range s {
		r = r.add(m.p.mul(m.x))
	}
	return r
}

// public evaluates s in time that depends on its scalars.
func (s sum) public() *point { return s.merged().publicAsIs() }

// publicAsIs is for a sum that has been merged.
func (s sum) publicAsIs() *point {
	count("public sum", len(s))
	r := new(point)
	if len(s) < bucketsFrom {
		r.e.VarTimeMultiScalarMult(s.operands())
	} else {
		r.e = s.byBuckets()
	}
	return r
}
