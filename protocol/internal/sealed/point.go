package sealed

import (
	"bytes"
	"math/bits"
	"unsafe"

	"filippo.io/edwards25519"
	"github.com/gtank/ristretto255"
)

// A point is an immutable element of ristretto255. A nil point is the identity,
// and arises only from public data, so code may branch on it. Operations take
// constant time, except those that say their operands are public.
type point struct {
	e edwards25519.Point // any of the four that stand for the element
	// encoding is kept when known, as computing it costs a square root.
	encoding  []byte
	multiples *multiples // for a point that is multiplied often
}

// element returns p as package ristretto255 sees it. An Element is an Edwards
// point and nothing more, as TestElementIsAnEdwardsPoint makes sure, but hides
// the constant-time Select that a choice among multiples needs.
func (p *point) element() *ristretto255.Element {
	return (*ristretto255.Element)(unsafe.Pointer(p.edwards()))
}

func (p *point) edwards() *edwards25519.Point {
	if p == nil {
		return &identity.e
	}
	return &p.e
}

var (
	identity  = &point{e: *edwards25519.NewIdentityPoint(), encoding: make([]byte, wordSize)}
	generator = &point{e: *edwards25519.NewGeneratorPoint(), encoding: ristretto255.NewGeneratorElement().Bytes()}
)

// point maps d to a point whose logarithm nobody knows.
func (d digest) point() *point {
	p := new(point)
	_, _ = p.element().SetUniformBytes(d[:]) // fails only on another length
	return p
}

// decodePoint accepts only the canonical encoding, and retains b.
func decodePoint(b []byte) (*point, bool) {
	if bytes.Equal(b, identity.encoding) {
		// Decoded, its x would be all zero words. The library branches on that,
		// which would show when a shuffler picked the row that a cheat put it in.
		return identity, true
	}
	p := &point{encoding: b}
	if _, err := p.element().SetCanonicalBytes(b); err != nil {
		return nil, false
	}
	return p, true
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
	return p.element().Bytes()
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
	switch {
	case p == generator:
		count("base multiply", 1)
		r.e.ScalarBaseMult(&x.s)
	case p.hasMultiples():
		count("multiply by multiples", 1)
		r.e = p.multiples.mul(x)
	default:
		count("multiply", 1)
		r.e.ScalarMult(&x.s, p.edwards())
	}
	return r
}

// times multiplies by a public n, at a cost that grows with its length.
func (p *point) times(n int64) *point {
	magnitude := uint64(n)
	if n < 0 {
		p, magnitude = p.neg(), -magnitude
	}
	switch {
	case p == nil || magnitude == 0:
		return nil
	case magnitude == 1:
		return p
	}
	count("multiply by integer", bits.Len64(magnitude))
	r := &point{e: p.e}
	for bit := bits.Len64(magnitude) - 2; bit >= 0; bit-- {
		r.e.Double(&r.e)
		if magnitude>>bit&1 == 1 {
			r.e.Add(&r.e, &p.e)
		}
	}
	return r
}

// pickPoint returns entry(index) for a secret index below n, by reading every
// entry. The result is never nil, not even for the identity.
func pickPoint(n, index int, entry func(i int) *point) *point {
	count("select", n)
	picked := &point{e: identity.e}
	for i := range n {
		picked.e.Select(entry(i).edwards(), &picked.e, same(i, index))
	}
	return picked
}
