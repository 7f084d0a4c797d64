package sealed

import (
	"bytes"
	"crypto/ed25519"
	"crypto/sha512"
	"slices"
	"sync"

	"filippo.io/edwards25519"
)

// A Verifier checks the Ed25519 signatures of one key. It accepts just those that
// [ed25519.Verify] does, by the same equation. It is over twice as fast, since it keeps
// multiples of the key where the library doubles it 253 times for each signature.
type Verifier struct {
	key     [ed25519.PublicKeySize]byte
	negated *comb // nil if the key is no point
}

// NewVerifier takes about as long as two of the library's checks.
func NewVerifier(key [ed25519.PublicKeySize]byte) *Verifier {
	v := &Verifier{key: key}
	if a, err := new(edwards25519.Point).SetBytes(key[:]); err == nil {
		v.negated = newComb(a.Negate(a))
	}
	return v
}

// Signed reports whether the signature's R is the encoding of sG − hA, for the key A.
func (v *Verifier) Signed(message []byte, signature [ed25519.SignatureSize]byte) bool {
	r := signature[:wordSize]
	s, canonical := decodeScalar(signature[wordSize:])
	if v.negated == nil || !canonical {
		return false
	}
	h := digest(sha512.Sum512(slices.Concat(r, v.key[:], message))).scalar()

	var sDigits, hDigits [combDigits]int16
	s.digits(sDigits[:0], combWidth)
	h.digits(hDigits[:0], combWidth)
	total := emptyAccumulator
	for pass := combPasses - 1; pass >= 0; pass-- {
		generatorComb().addTo(&total, &sDigits, pass)
		v.negated.addTo(&total, &hDigits, pass)
		if pass > 0 {
			total.double(combWidth)
		}
	}
	return bytes.Equal(r, new(total.edwards()).Bytes())
}

// A comb has a tooth for every fourth digit of a public scalar, and so takes four passes.
const (
	combWidth  = 5 // of a digit, in bits
	combPasses = 4
	combTeeth  = 13
	combDigits = combTeeth * combPasses // at least digitCount(combWidth)
)

// A comb holds (digit+1)·2^(20·tooth)·P at [tooth][digit].
type comb [combTeeth][1 << (combWidth - 1)]addend

var generatorComb = sync.OnceValue(func() *comb { return newComb(generator.edwards()) })

func newComb(p *edwards25519.Point) *comb {
	c := new(comb)
	addends := spacedMultiples(p, len(c), len(c[0]), combWidth*combPasses)
	for tooth := range c {
		addends = addends[copy(c[tooth][:], addends):]
	}
	return c
}

// addTo adds the multiples for the digits that lie under the teeth in one pass.
func (c *comb) addTo(total *accumulator, digits *[combDigits]int16, pass int) {
	for tooth := range c {
		if digit := digits[tooth*combPasses+pass]; digit != 0 {
			total.addSigned(&c[tooth][max(digit, -digit)-1], digit)
		}
	}
}
