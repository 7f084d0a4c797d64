package protocol

import (
	"bytes"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"

	"filippo.io/edwards25519"
	"github.com/fxamacker/cbor/v2"
)

// A Hash is a SHA-256 digest.
type Hash [32]byte

func (h Hash) String() string { return hex.EncodeToString(h[:]) }

// A Key is a device's Ed25519 public key.
type Key [32]byte

// KeyOf returns the public half of a signing key.
func KeyOf(signer ed25519.PrivateKey) Key { return Key(signer.Public().(ed25519.PublicKey)) }

// Check refuses a key that anyone could sign for, and any second spelling of a
// key: one that is not the canonical encoding of a point, or is of small order.
func (k Key) Check() error {
	p, err := new(edwards25519.Point).SetBytes(k[:])
	if err != nil || Key(p.Bytes()) != k {
		return errors.New("the key is not a point in canonical form")
	}
	if p.MultByCofactor(p).Equal(edwards25519.NewIdentityPoint()) == 1 {
		return errors.New("the key is of small order")
	}
	return nil
}

// A Signature is an Ed25519 signature of a [Digest].
type Signature [64]byte

// Digest hashes parts, each after its length, under a label that keeps one use
// apart from every other. The "v1" before the label is a fixed part of it,
// whatever the format or the version.
func Digest(label string, parts ...[]byte) Hash {
	h := sha256.New()
	for _, part := range append([][]byte{[]byte("lupus/v1/" + label)}, parts...) {
		h.Write(binary.BigEndian.AppendUint32(nil, uint32(len(part))))
		h.Write(part)
	}
	return Hash(h.Sum(nil))
}

// Sign signs a digest.
func Sign(signer ed25519.PrivateKey, digest Hash) Signature {
	return Signature(ed25519.Sign(signer, digest[:]))
}

// Signed reports whether sig is k's signature of digest.
func (k Key) Signed(digest Hash, sig Signature) bool { return ed25519.Verify(k[:], digest[:], sig[:]) }

var (
	encoder = must(cbor.EncOptions{NilContainers: cbor.NilContainerAsEmpty, IndefLength: cbor.IndefLengthForbidden}.EncMode())
	decoder = must(cbor.DecOptions{IndefLength: cbor.IndefLengthForbidden, TagsMd: cbor.TagsForbidden, MaxArrayElements: 1 << 19}.DecMode())

	errNotCanonical = errors.New("not in canonical form")
)

// encode returns the canonical CBOR of one of this package's types. They are
// made of arrays alone, so there is no order of keys to agree on.
func encode[T any](v T) []byte { return must(encoder.Marshal(v)) }

// decode accepts only what encode writes.
func decode[T any](data []byte) (T, error) {
	var v T
	if err := decoder.Unmarshal(data, &v); err != nil {
		return v, err
	}
	if !bytes.Equal(encode(v), data) {
		return v, errNotCanonical
	}
	return v, nil
}

// must is for errors that no input can cause.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
