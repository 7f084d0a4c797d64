// Package sealed computes on small integers that no single seat can read.
//
// A [Value] is an exponential ElGamal ciphertext on ristretto255 under a table
// [Key], whose secret any k of the n seats can rebuild. Anyone can add and
// scale values. Everything else is done by one seat and proved to the others:
//
//   - [Deal] contributes to the key.
//   - [Key.Shuffle] permutes the rows of a deck.
//   - [Key.Choose] takes one row of a [Menu], hiding which.
//   - [Key.Open] contributes to opening values.
//   - [Blind] contributes to hiding all about a value but whether it is zero.
//   - [NewVeil] lets the table open a value to one seat alone.
//
// Each returns a post: 32-byte points and scalars, end to end. Each has a
// reader, which parses the post into a result and a [Claim]. The result means
// nothing until [Verify] has accepted the claim. A reader survives any bytes;
// only a statement that the caller built wrongly, such as a ragged deck, panics.
//
// [Key.Escrow] alone proves nothing. It keeps bytes until the secret is rebuilt.
//
// Everything is deterministic, and every type is immutable and safe for
// concurrent use. docs/internals/proofs.md specifies the hashes, layouts and equations.
package sealed

// A Context says where a post belongs. It is bound into every challenge and
// every derivation from a seed, so a post is valid in no other place.
type Context struct {
	Game [32]byte
	Step uint32
	Seat int // the author, counted from zero
}

// A Seed is the source of all of one seat's randomness in one game.
type Seed [32]byte
