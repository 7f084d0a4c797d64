// An escrow is hashed ElGamal to the table key: a point R = rG, then some bytes
// masked by a hash of rY and of where they were posted.
//
// It proves nothing, and so must never become part of a value: only a rebuilt
// secret opens one. Nor can its R be slipped into a value by another post, since
// the author of each proves that it knows the logarithm of all that it adds.

package sealed

import "crypto/subtle"

// An Escrow holds bytes that can be read once the table's [Secret] is rebuilt.
// Whether they are the right ones shows only then.
type Escrow struct {
	statement digest
	r         *point
	masked    []byte
}

// EscrowSize returns the length of the post that holds so many bytes.
func EscrowSize(contents int) int { return wordSize + contents }

func (k *Key) escrowStatement(ctx Context) digest { return ctx.hash("escrow", k.digest[:]) }

// Escrow posts contents for whoever rebuilds the key's secret. Two posts of one
// context and seed would show everyone how their contents differ.
func (k *Key) Escrow(ctx Context, seed Seed, contents []byte) (post []byte) {
	t := &transcript{statement: k.escrowStatement(ctx)}
	r := t.secrets("escrow/secret", seed).scalar()
	e := Escrow{statement: t.statement, r: generator.mul(r)}
	t.writePoints(e.r)
	return append(t.post, e.mask(k.y.mul(r), contents)...)
}

// ReadEscrow reads a post made by [Key.Escrow], with contents of the given size.
func (k *Key) ReadEscrow(ctx Context, size int, post []byte) (Escrow, error) {
	if len(post) != EscrowSize(size) {
		return Escrow{}, errLength
	}
	r := newReader(k.escrowStatement(ctx), post)
	e := Escrow{statement: r.statement, r: r.points(1)[0], masked: r.whole[wordSize:]}
	return e, r.err
}

// Release returns the contents of e. A post that was copied from another context
// yields noise.
func (s *Secret) Release(e Escrow) []byte { return e.mask(e.r.mul(s.x), e.masked) }

// mask puts the mask on data or takes it off, given the point rY.
func (e Escrow) mask(shared *point, data []byte) []byte {
	stream := hash("escrow/mask", e.statement[:], e.r.bytes(), shared.bytes())
	out := make([]byte, len(data))
	for i, done := 0, 0; done < len(data); i++ {
		block := stream.block(i)
		done += subtle.XORBytes(out[done:], data[done:], block[:])
	}
	return out
}
