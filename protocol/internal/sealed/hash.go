package sealed

import (
	"crypto/sha512"
	"encoding/binary"
	"math/bits"
	"sync"
)

const labelPrefix = "lupus/v1/"

// A digest is a hash, and the start of a stream of numbers derived from it.
type digest [sha512.Size]byte

// hash hashes a label and some parts, each after its length, so that no two
// different calls hash the same bytes.
func hash(label string, parts ...[]byte) (d digest) {
	h := sha512.New()
	h.Write(number(len(labelPrefix) + len(label)))
	h.Write([]byte(labelPrefix + label))
	for _, part := range parts {
		h.Write(number(len(part)))
		h.Write(part)
	}
	h.Sum(d[:0])
	return d
}

func (ctx Context) hash(label string, parts ...[]byte) digest {
	place := [][]byte{ctx.Game[:], number(int64(ctx.Step)), number(ctx.Seat)}
	return hash(label, append(place, parts...)...)
}

func number[N int | int64](n N) []byte { return appendNumber(nil, n) }

func appendNumber[N int | int64](b []byte, n N) []byte {
	return binary.LittleEndian.AppendUint64(b, uint64(n))
}

func (d digest) block(i int) digest { return hash("block", d[:], number(i)) }

// scalar returns d as a uniform scalar.
func (d digest) scalar() scalar { return reduce(d[:]) }

// scalars returns n independent uniform scalars.
func (d digest) scalars(n int) []scalar {
	xs := make([]scalar, n)
	for i := range xs {
		xs[i] = d.block(i).scalar()
	}
	return xs
}

// coefficients returns n independent 128-bit scalars. They serve to test many
// equalities as one, which then errs with probability 2⁻¹²⁸.
func (d digest) coefficients(n int) []scalar {
	xs := make([]scalar, n)
	for i := range xs {
		block := d.block(i)
		xs[i] = reduce(block[:16])
	}
	return xs
}

// below returns ⌊n·r / 2¹²⁸⌋ for the first 128 bits r of d. Each outcome is
// within 2⁻¹²⁸ of uniform, with no division or retry whose time could show r.
func (d digest) below(n int) int {
	spill, _ := bits.Mul64(binary.LittleEndian.Uint64(d[0:]), uint64(n))
	high, low := bits.Mul64(binary.LittleEndian.Uint64(d[8:]), uint64(n))
	_, carry := bits.Add64(low, spill, 0)
	return int(high + carry)
}

var knownGenerators struct {
	mu     sync.Mutex
	points []*point
}

// generators returns H₀ … Hₙ₋₁. Commitments over them bind because they are
// hashed to the group, so that nobody knows a relation among them and G.
func generators(n int) []*point {
	known := &knownGenerators
	known.mu.Lock()
	defer known.mu.Unlock()
	for i := len(known.points); i < n; i++ {
		h := hash("generator", number(i)).point()
		if i == 0 {
			h = h.withMultiples() // every link of a shuffle's chain is made from it
		}
		known.points = append(known.points, h)
	}
	return known.points[:n:n]
}

// commit returns the Pedersen commitment to a vector.
func commit(mask scalar, xs []scalar) sum {
	return append(weighted(xs, generators(len(xs))), multiple{mask, generator})
}
