// Package baseline times package sealed's shuffle against drand/kyber's.
package baseline

import (
	"crypto/rand"
	"testing"
	"time"

	"github.com/drand/kyber"
	"github.com/drand/kyber/group/edwards25519"
	"github.com/drand/kyber/proof"
	"github.com/drand/kyber/shuffle"

	"lupus/protocol/internal/sealed"
)

const seats = 24

// BenchmarkShuffleChain has every seat in turn shuffle one column of cards and
// prove it, and checks the proofs, first one way and then the other. Ours are
// checked together, as in a game, and include encoding and decoding the decks.
func BenchmarkShuffleChain(b *testing.B) {
	chains := [...]func(){ourChain(b), kybersChain(b)}
	var took [len(chains)]time.Duration
	for b.Loop() {
		for i, chain := range chains {
			start := time.Now()
			chain()
			took[i] += time.Since(start)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(took[0].Seconds()*1000/float64(b.N), "lupus-ms")
	b.ReportMetric(took[1].Seconds()*1000/float64(b.N), "kyber-ms")
	b.ReportMetric(float64(took[1])/float64(took[0]), "times-as-fast")
}

func ourChain(b *testing.B) func() {
	var seeds [seats]sealed.Seed
	var dealings []*sealed.Dealing
	var cards [][]sealed.Value
	for seat := range seats {
		rand.Read(seeds[seat][:])
		ctx := sealed.Context{Seat: seat}
		post, _ := sealed.Deal(ctx, seeds[seat], seats/2+1, seats)
		d, _, err := sealed.ReadDealing(ctx, seats/2+1, post)
		if err != nil {
			b.Fatal(err)
		}
		dealings, cards = append(dealings, d), append(cards, []sealed.Value{sealed.Plain(int64(seat))})
	}
	key := sealed.NewKey(len(dealings), dealings)

	return func() {
		deck, claims := cards, make([]sealed.Claim, seats)
		for seat, seed := range seeds {
			var err error
			ctx := sealed.Context{Seat: seat}
			deck, claims[seat], err = key.ReadShuffle(ctx, deck, key.Shuffle(ctx, seed, deck))
			if err != nil {
				b.Fatal(err)
			}
		}
		if bad := sealed.Verify(claims...); bad != nil {
			b.Fatalf("the shuffles of seats %v are refused", bad)
		}
	}
}

func kybersChain(b *testing.B) func() {
	suite := edwards25519.NewBlakeSHA256Ed25519()
	random := suite.RandomStream()
	key := suite.Point().Pick(random)
	var firstX, firstY []kyber.Point
	for range seats {
		firstX, firstY = append(firstX, suite.Point().Pick(random)), append(firstY, suite.Point().Pick(random))
	}

	return func() {
		x, y := firstX, firstY
		for seat := range seats {
			nextX, nextY, prover := shuffle.Shuffle(suite, nil, key, x, y, random)
			post, err := proof.HashProve(suite, "shuffle", prover)
			if err == nil {
				err = proof.HashVerify(suite, "shuffle", shuffle.Verifier(suite, nil, key, x, y, nextX, nextY), post)
			}
			if err != nil {
				b.Fatalf("seat %d's shuffle is refused: %v", seat, err)
			}
			x, y = nextX, nextY
		}
	}
}
