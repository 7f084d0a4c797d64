package sealed

import (
	"crypto/subtle"
	"encoding/binary"
	"slices"

	"filippo.io/edwards25519"
)

// wordSize is the length of an encoded point or scalar.
const wordSize = 32

// A scalar is an integer modulo the order of the group. Its operations take
// constant time, except those that say their operands are public.
type scalar struct{ s edwards25519.Scalar }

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

// small holds the integers of which menus are mostly made.
var small = func() (xs [128]scalar) {
	for n := range xs {
		xs[n] = natural(uint64(n))
	}
	return xs
}()

// integer converts a public n.
func integer(n int64) scalar {
	switch {
	case -int64(len(small)) < n && n < 0:
		return small[-n].neg()
	case n < 0:
		return natural(-uint64(n)).neg()
	case n < int64(len(small)):
		return small[n]
	}
	return natural(uint64(n))
}

// decodeScalar accepts only the canonical encoding.
func decodeScalar(b []byte) (scalar, bool) {
	x := reduce(b)
	return x, subtle.ConstantTimeCompare(x.bytes(), b) == 1
}

func (x scalar) bytes() []byte { return x.s.Bytes() }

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

// digitCount returns how many digits of a width any scalar needs. A scalar has
// 253 bits, and two more leave room for the last carry.
func digitCount(width int) int { return (255 + width - 1) / width }

// digits appends x in base 2ʷ, lowest digit first, each in [−2ʷ⁻¹, 2ʷ⁻¹). The
// width is from 2 to 15.
func (x scalar) digits(to []int16, width int) []int16 {
	var padded [wordSize + 4]byte
	copy(padded[:], x.bytes())
	carry := 0
	for i := range digitCount(width) {
		bit := i * width
		digit := int(binary.LittleEndian.Uint32(padded[bit/8:])>>(bit%8))&(1<<width-1) + carry
		carry = (digit + 1<<(width-1)) >> width
		to = append(to, int16(digit-carry<<width))
	}
	return to
}

// total returns Σ xs[i].
func total(xs []scalar) (t scalar) {
	for _, x := range xs {
		t = t.add(x)
	}
	return t
}

// dot returns Σ xs[i]·ys[i].
func dot(xs, ys []scalar) (t scalar) {
	for i, x := range xs {
		t = t.add(x.mul(ys[i]))
	}
	return t
}

// pickScalar returns xs[index] for a secret index, by reading every entry.
func pickScalar(xs []scalar, index int) scalar {
	picked := slices.Clone(xs[0].bytes())
	for i, x := range xs {
		count("select", 1)
		subtle.ConstantTimeCopy(same(i, index), picked, x.bytes())
	}
	return reduce(picked)
}

// same returns 1 if two small integers are equal, and 0 if not.
func same(i, j int) int { return subtle.ConstantTimeEq(int32(i), int32(j)) }
