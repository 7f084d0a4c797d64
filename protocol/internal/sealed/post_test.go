package sealed

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"testing"
)

// A sample is one kind of post, with a small statement to prove.
type sample struct {
	name  string
	prove func(Context, Seed) []byte
	read  func(Context, []byte) (Claim, error)
	// The post is this many points, then this many scalars.
	points, scalars int
}

func claimOf[T *Dealing | Veil | *Opening | []Value | [][]Value](_ T, c Claim, err error) (Claim, error) {
	return c, err
}

func samples(t testing.TB) []sample {
	tab := newTable(t, 3)
	deck := [][]Value{tab.seal(1, 2), tab.seal(3, 4), {Plain(5), {}}}
	batch := NewBatch(append(tab.seal(0, 7, 7), Plain(3)))
	menu := smallMenu(tab)
	return []sample{{
		"deal",
		func(ctx Context, seed Seed) []byte { post, _ := Deal(ctx, seed, 2, 3); return post },
		func(ctx Context, post []byte) (Claim, error) { return claimOf(ReadDealing(ctx, 2, post)) },
		2 + 1, 1,
	}, {
		"veil",
		func(ctx Context, seed Seed) []byte { return NewVeil(ctx, seed, 4) },
		func(ctx Context, post []byte) (Claim, error) { return claimOf(ReadVeil(ctx, 4, post)) },
		2, 1,
	}, {
		"shuffle",
		func(ctx Context, seed Seed) []byte { return tab.Shuffle(ctx, seed, deck) },
		func(ctx Context, post []byte) (Claim, error) { return claimOf(tab.ReadShuffle(ctx, deck, post)) },
		12 + 3 + 3 + 10, 11,
	}, {
		"choose",
		func(ctx Context, seed Seed) []byte { return tab.Choose(ctx, seed, menu, 1) },
		func(ctx Context, post []byte) (Claim, error) { return claimOf(tab.ReadChoice(ctx, menu, post)) },
		6 + 2 + 4, 4,
	}, {
		"open",
		func(ctx Context, _ Seed) []byte { return tab.Open(ctx, tab.shares[ctx.Seat], batch) },
		func(ctx Context, post []byte) (Claim, error) { return claimOf(tab.ReadOpening(ctx, batch, post)) },
		4 + 2, 1,
	}, {
		"blind",
		func(ctx Context, seed Seed) []byte { return Blind(ctx, seed, batch) },
		func(ctx Context, post []byte) (Claim, error) { return claimOf(ReadBlinding(ctx, batch, post)) },
		8 + 1 + 2, 5,
	}}
}

// eachSample runs f with an honest post of each kind, made by seat 1.
func eachSample(t *testing.T, f func(t *testing.T, s sample, post []byte)) {
	for _, s := range samples(t) {
		t.Run(s.name, func(t *testing.T) { f(t, s, s.prove(at(1), seedOf(1))) })
	}
}

func word(post []byte, i int) []byte { return post[i*wordSize : (i+1)*wordSize] }

func withWord(post []byte, i int, w []byte) []byte {
	post = bytes.Clone(post)
	copy(word(post, i), w)
	return post
}

// elsewhere differs from at(1) in one field at a time.
func elsewhere() []Context {
	game, step := at(1), at(1)
	game.Game[31]++
	step.Step++
	return []Context{game, step, at(2)}
}

func TestPostsHaveTheirLayout(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample, post []byte) {
		if want := (s.points + s.scalars) * wordSize; len(post) != want {
			t.Errorf("post has %d bytes, want %d", len(post), want)
		}
		claim, err := s.read(at(1), post)
		clear(post) // the claim must not depend on the caller's buffer
		accept(t, claim, err)
	})
}

func TestCopiedPostIsRefused(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample, post []byte) {
		for _, ctx := range elsewhere() {
			claim, err := s.read(ctx, post)
			refuse(t, claim, err)
		}
	})
}

func TestEveryWordMatters(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample, post []byte) {
		for i := range s.points + s.scalars {
			other := one.bytes()
			if i < s.points {
				other = generator.bytes()
			}
			claim, err := s.read(at(1), withWord(post, i, other))
			refuse(t, claim, err)
		}
	})
}

func TestWrongLengthIsRefused(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample, post []byte) {
		padded := append(bytes.Clone(post), make([]byte, wordSize)...)
		for _, n := range []int{0, 1, wordSize, len(post) - wordSize, len(post) - 1, len(post) + 1, len(padded)} {
			if _, err := s.read(at(1), padded[:n]); !errors.Is(err, errLength) {
				t.Errorf("%d bytes of %d: got %v", n, len(post), err)
			}
		}
	})
}

// alias returns sign·w + modulus, which a lax decoder would take for w.
func alias(w []byte, sign int64, modulus string) []byte {
	w = bytes.Clone(w)
	slices.Reverse(w)
	m, _ := new(big.Int).SetString(modulus, 16)
	x := new(big.Int).SetBytes(w)
	x.Add(x.Mul(x, big.NewInt(sign)), m).FillBytes(w)
	slices.Reverse(w)
	return w
}

const (
	fieldOrder = "7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed"
	groupOrder = "1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed"
)

func TestDecodingIsCanonical(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample, post []byte) {
		for i := range s.points + s.scalars {
			w := word(post, i)
			highBit := bytes.Clone(w)
			highBit[31] |= 0x80
			aliases := [][]byte{highBit, alias(w, 1, groupOrder)}
			if i < s.points {
				aliases = [][]byte{highBit, alias(w, 1, fieldOrder), alias(w, -1, fieldOrder)}
			}
			for _, a := range aliases {
				if _, err := s.read(at(1), withWord(post, i, a)); !errors.Is(err, errEncoding) {
					t.Errorf("word %d as %x: got %v", i, a, err)
				}
			}
		}
	})
}

// A change here means that recorded games no longer verify. It needs a new
// version in labelPrefix, and a change to docs/internals/proofs.md.
func TestFrozenVectors(t *testing.T) {
	frozen := map[string]string{
		"deal":    "ec2f975b4422bff9dda290d46c695fa8059044245bd7b67c945842bb1c687b09",
		"veil":    "3e178f55fb9853584894d4161e28abf11f08ac995b1b7b3b8d4e342609d11ae0",
		"shuffle": "1ff2ac68da37ff0e19c66c15ec735ea500b624d017be95fbd753be5ba83fda9d",
		"choose":  "515429fec3fee38bf9db99dd149a2e633bc8c5506e327926acff1fa3c0188fcd",
		"open":    "098585984dd23fc9c669b2ddfc73420fa6b2209942c7afbc04a6432ec9a92ab5",
		"blind":   "a72c7379817d723a24f24a0eebfa5faab70417366214f7c8e42c53972187c66d",
	}
	eachSample(t, func(t *testing.T, s sample, post []byte) {
		if got := fmt.Sprintf("%x", sha256.Sum256(post)); got != frozen[s.name] {
			t.Errorf("%s post hashes to %s", s.name, got)
		}
	})

	tab := newTable(t, 3)
	mix := Mix([32]byte{1}, tab.seal(1, 2))
	lot := tab.secret.Read(Lot(at(0).Game, "tie"))
	got := fmt.Sprintf("%v %x %d", Permutation(at(1), seedOf(1), 8), mix.b.bytes()[:8], lot.Draw(1_000_000))
	if want := "[7 4 1 3 6 5 0 2] 8c3ca7c22561d459 981071"; got != want {
		t.Errorf("permutation, mix and lot are %q, want %q", got, want)
	}
}

func FuzzReaders(f *testing.F) {
	kinds := samples(f)
	var honest [][]byte
	for i, s := range kinds {
		honest = append(honest, s.prove(at(1), seedOf(1)))
		f.Add(uint8(i), honest[i])
		f.Add(uint8(i), make([]byte, len(honest[i])))
		f.Add(uint8(i), bytes.Repeat([]byte{0xff}, len(honest[i])))
	}
	f.Fuzz(func(t *testing.T, kind uint8, post []byte) {
		i := int(kind) % len(kinds)
		claim, err := kinds[i].read(at(1), post)
		accepted := err == nil && Verify(claim) == nil
		// All zeros can be a true proof of knowledge: that of the logarithm of
		// the identity. Mutation should find no other.
		if !slices.ContainsFunc(post, func(b byte) bool { return b != 0 }) {
			return
		}
		if accepted != bytes.Equal(post, honest[i]) {
			t.Errorf("%s: accepted is %v for %x", kinds[i].name, accepted, post)
		}
	})
}
