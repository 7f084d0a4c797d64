package sealed

import (
	"crypto/ed25519"
	"crypto/sha512"
	"encoding/hex"
	"slices"
	"testing"

	"filippo.io/edwards25519"
)

// verdictOfBoth fails the test unless a verifier agrees with the library.
func verdictOfBoth(t *testing.T, v *Verifier, message, signature []byte) bool {
	t.Helper()
	want := ed25519.Verify(v.key[:], message, signature)
	if got := v.Signed(message, [64]byte(signature)); got != want {
		t.Errorf("key %x, message %x, signature %x: %v, but the library says %v", v.key, message, signature, got, want)
	}
	return want
}

func TestVerifierAgreesWithTheLibraryOnAnyFlippedBit(t *testing.T) {
	for bit := range 512 {
		seed := hash("signer", number(bit))
		signer := ed25519.NewKeyFromSeed(seed[:32])
		key, signature := [32]byte(signer[32:]), ed25519.Sign(signer, seed[:])
		v := NewVerifier(key)
		if !verdictOfBoth(t, v, seed[:], signature) {
			t.Fatal("a good signature is refused")
		}
		verdictOfBoth(t, v, seed[1:], signature)
		key[bit/8%32] ^= 1 << (bit % 8)
		verdictOfBoth(t, NewVerifier(key), seed[:], signature)
		signature[bit/8] ^= 1 << (bit % 8)
		verdictOfBoth(t, v, seed[:], signature)
	}
}

// Ed25519's verifiers are known to differ on points with a part of small order, and
// on encodings that are not canonical. Two devices that did would split a table.
func TestVerifierAgreesWithTheLibraryOnOddPoints(t *testing.T) {
	type known struct {
		encoding []byte
		log      scalar // of its part of large order
	}
	decode := func(s string) []byte {
		b, _ := hex.DecodeString(s)
		return b
	}
	points := []known{
		{encoding: decode("eeffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f")}, // y = p + 1
		{encoding: decode("edffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f")}, // y = p
		{encoding: decode("0100000000000000000000000000000000000000000000000000000000000080")}, // x = −0
	}
	ofOrder8, err := new(edwards25519.Point).SetBytes(decode("26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05"))
	if err != nil {
		t.Fatal(err)
	}
	torsion := edwards25519.NewIdentityPoint()
	for _, x := range hash("logarithms").scalars(8) {
		mixed := new(edwards25519.Point).Add(torsion, generator.mul(x).edwards())
		points = append(points, known{encoding: torsion.Bytes()}, known{mixed.Bytes(), x})
		torsion.Add(torsion, ofOrder8)
	}

	verdicts := map[bool]int{}
	for _, a := range points {
		v := NewVerifier([32]byte(a.encoding))
		for _, r := range points {
			for i := range 4 {
				h := digest(sha512.Sum512(slices.Concat(r.encoding, a.encoding, number(i)))).scalar()
				s := r.log.add(h.mul(a.log)).bytes()
				verdicts[verdictOfBoth(t, v, number(i), slices.Concat(r.encoding, s))]++
				verdictOfBoth(t, v, number(i), slices.Concat(r.encoding, plusOrder(s)))
			}
		}
	}
	if verdicts[true] == 0 || verdicts[false] == 0 {
		t.Errorf("the verdicts are all alike: %v", verdicts)
	}
}

// plusOrder returns another encoding of a scalar.
func plusOrder(s []byte) []byte {
	sum, carry := make([]byte, wordSize), 1
	for i, b := range one.neg().bytes() {
		carry += int(b) + int(s[i])
		sum[i] = byte(carry)
		carry >>= 8
	}
	return sum
}
