package sealed

import (
	"crypto/subtle"
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/gtank/ristretto255"
)

// This file is the only one that touches ristretto255. Its operations take
// constant time, except those that say their operands are public.

// wordSize is the length of an encoded point or scalar.
const wordSize = 32

// observe is set only by tests, which compare the operations done for
// different secrets.
var observe func(operation string, operands int)

func count(operation string, operands int) {
	if observe != nil {
		observe(operation, operands)
	}
}

// A scalar is an integer modulo the order of the group.
type scalar struct{ s ristretto255.Scalar }

var one = natural(1)

// reduce reads up to 64 little-endian bytes modulo the order of the group.
func reduce(b []byte) (x scalar) {
	var wide [64]byte
	copy(wide[:], b)
	_, _ = x.s.SetUniformBytes(wide[:]) // fails only on another length
	return x
}

func natural(n uint64) scalar {
	return reduce(binary.LittleEndian.AppendUint64(make([]byte, 0, 8), n))
}

// integer converts a public n.
func integer(n int64) scalar {
	if n < 0 {
		return natural(-uint64(n)).neg()
	}
	return natural(uint64(n))
}

// decodeScalar accepts only the canonical encoding.
func decodeScalar(b []byte) (scalar, bool) {
	x := reduce(b)
	return x, subtle.ConstantTimeCompare(x.bytes(), b) == 1
}

func (x scalar) bytes() []byte { return x.s.Bytes() }

func (x scalar) equal(y scalar) bool { return x.s.Equal(&y.s) == 1 }

func (x scalar) add(y scalar) scalar {
	count("scalar add", 2)
	x.s.Add(&x.s, &y.s)
	return x
}

func (x scalar) neg() scalar {
	count("scalar negate", 1)
	x.s.Negate(&x.s)
	return x
}

func (x scalar) sub(y scalar) scalar { return x.add(y.neg()) }

func (x scalar) mul(y scalar) scalar {
	count("scalar multiply", 2)
	x.s.Multiply(&x.s, &y.s)
	return x
}

func (x scalar) inverse() scalar {
	var inverse scalar
	inverse.s.Invert(&x.s)
	return inverse
}

// dot returns Σ xs[i]·ys[i].
func dot(xs, ys []scalar) (total scalar) {
	for i, x := range xs {
		total = total.add(x.mul(ys[i]))
	}
	return total
}

// A point is an immutable element of the group. A nil point is the identity,
// and arises only from public data, so code may branch on it.
type point struct {
	e ristretto255.Element
	// encoding is kept when known, as computing it costs a square root.
	encoding []byte
}

var (
	identity  = &point{e: *ristretto255.NewIdentityElement(), encoding: make([]byte, wordSize)}
	generator = (&point{e: *ristretto255.NewGeneratorElement()}).encoded()
)

// point maps d to a point whose logarithm nobody knows.
func (d digest) point() *point {
	p := new(point)
	_, _ = p.e.SetUniformBytes(d[:]) // fails only on another length
	return p
}

// decodePoint accepts only the canonical encoding, and retains b.
func decodePoint(b []byte) (*point, bool) {
	count("decode", 1)
	p := &point{encoding: b}
	if _, err := p.e.SetCanonicalBytes(b); err != nil {
		return nil, false
	}
	return p, true
}

func (p *point) element() *ristretto255.Element {
	if p == nil {
		return &identity.e
	}
	return &p.e
}

// bytes returns the canonical encoding, which the caller must not modify.
func (p *point) bytes() []byte {
	if p == nil {
		return identity.encoding
	}
	if p.encoding != nil {
		return p.encoding
	}
	count("encode", 1)
	return p.e.Bytes()
}

// encoded returns p, remembering its encoding.
func (p *point) encoded() *point {
	if p == nil || p.encoding != nil {
		return p
	}
	return &point{e: p.e, encoding: p.e.Bytes()}
}

// same returns 1 if p and q are equal, and 0 if not.
func (p *point) same(q *point) int {
	count("compare", 2)
	return p.element().Equal(q.element())
}

func (p *point) equal(q *point) bool { return p.same(q) == 1 }

func (p *point) add(q *point) *point {
	if p == nil {
		return q
	}
	if q == nil {
		return p
	}
	count("add", 2)
	r := new(point)
	r.e.Add(&p.e, &q.e)
	return r
}

func (p *point) neg() *point {
	if p == nil {
		return nil
	}
	count("negate", 1)
	r := new(point)
	r.e.Negate(&p.e)
	return r
}

func (p *point) sub(q *point) *point { return p.add(q.neg()) }

func (p *point) mul(x scalar) *point {
	r := new(point)
	if p == generator {
		count("base multiply", 1)
		r.e.ScalarBaseMult(&x.s)
	} else {
		count("multiply", 1)
		r.e.ScalarMult(&x.s, p.element())
	}
	return r
}

// times multiplies by a public n, at a cost that grows with its length.
func (p *point) times(n int64) *point {
	magnitude := uint64(n)
	if n < 0 {
		p, magnitude = p.neg(), -magnitude
	}
	var r *point
	for bit := bits.Len64(magnitude) - 1; bit >= 0; bit-- {
		r = r.add(r)
		if magnitude>>bit&1 == 1 {
			r = r.add(p)
		}
	}
	return r
}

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
	for _, m := range t {
		s = append(s, multiple{x.mul(m.x), m.p})
	}
	return s
}

// operands drops the nil points of s and merges those that it repeats. Points
// are told apart by address: what several claims share, they share by pointer.
func (s sum) operands() ([]*ristretto255.Scalar, []*ristretto255.Element) {
	merged := make([]scalar, len(s))
	place := make(map[*point]int, len(s))
	xs := make([]*ristretto255.Scalar, 0, len(s))
	ps := make([]*ristretto255.Element, 0, len(s))
	for _, m := range s {
		if m.p == nil {
			continue
		}
		i, seen := place[m.p]
		if !seen {
			i = len(ps)
			place[m.p] = i
			xs, ps = append(xs, &merged[i].s), append(ps, &m.p.e)
		}
		merged[i] = merged[i].add(m.x)
	}
	return xs, ps
}

// secret evaluates s in constant time.
func (s sum) secret() *point {
	if len(s) == 1 {
		return s[0].p.mul(s[0].x)
	}
	xs, ps := s.operands()
	count("secret sum", len(ps))
	r := new(point)
	r.e.MultiScalarMult(xs, ps)
	return r
}

// public evaluates s in time that depends on its scalars. All of a verifier's
// multiplications pass through here, so this is the place for a bucket method.
func (s sum) public() *point {
	// The library keeps 1.5 kB of tables per point; a run of these fits in cache.
	const run = 256

	xs, ps := s.operands()
	count("public sum", len(ps))
	var total *point
	for len(ps) > 0 {
		n := min(run, len(ps))
		r := new(point)
		r.e.VarTimeMultiScalarMult(xs[:n], ps[:n])
		total, xs, ps = total.add(r), xs[n:], ps[n:]
	}
	return total
}

// pick returns a copy of table[index] for a secret index, by reading every
// entry. The entries have equal lengths.
func pick(table [][]byte, index int) []byte {
	entry := slices.Clone(table[0])
	for i, candidate := range table {
		count("select", len(candidate))
		subtle.ConstantTimeCopy(same(i, index), entry, candidate)
	}
	return entry
}

// pickPoints is pick for entries that were encoded from points. None of the
// results is nil, not even the identity.
func pickPoints(table [][]byte, index int) []*point {
	var points []*point
	for word := range slices.Chunk(pick(table, index), wordSize) {
		p, _ := decodePoint(word)
		points = append(points, p)
	}
	return points
}

// same returns 1 if two small integers are equal, and 0 if not.
func same(i, j int) int { return subtle.ConstantTimeEq(int32(i), int32(j)) }

// tabulate builds a table of n entries to pick from.
func tabulate(n int, entry func(i int) []byte) [][]byte {
	table := make([][]byte, n)
	for i := range table {
		table[i] = entry(i)
	}
	return table
}
