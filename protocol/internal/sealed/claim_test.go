package sealed

import (
	"slices"
	"testing"
)

// shifted returns post with delta added to its last scalar.
func shifted(post []byte, delta scalar) []byte {
	last := len(post)/wordSize - 1
	return withWord(post, last, reduce(word(post, last)).add(delta).bytes())
}

func TestVerifyNamesExactlyTheBadClaims(t *testing.T) {
	var good, bad []Claim
	for _, s := range samples(t) {
		post := s.prove(at(1), seedOf(1))
		claim, err := s.read(at(1), post)
		accept(t, claim, err)
		good = append(good, claim)
		claim, err = s.read(at(1), shifted(post, one))
		refuse(t, claim, err)
		bad = append(bad, claim)
	}
	check := func(claims []Claim, want ...int) {
		t.Helper()
		if got := Verify(claims...); !slices.Equal(got, want) || want == nil && got != nil {
			t.Errorf("Verify names %v, want %v", got, want)
		}
	}
	check(nil)
	check(append(good, Claim{}))
	check(bad, 0, 1, 2, 3, 4, 5)
	for i := range good {
		check(slices.Insert(slices.Clone(good), i, bad[i]), i)
		check([]Claim{good[0].And(bad[i]), good[0].And(good[i]), {}, bad[i].And(Claim{})}, 0, 3)
	}
}

func TestErrorsThatWouldCancelAreCaught(t *testing.T) {
	veil := func(seat int, delta scalar) Claim {
		_, claim, err := ReadVeil(at(seat), 0, shifted(NewVeil(at(seat), seedOf(seat), 0), delta))
		if err != nil {
			t.Fatal(err)
		}
		return claim
	}
	// These would be the weights if they did not cover the responses.
	honest := veil(0, scalar{}).And(veil(1, scalar{}))
	foreseen := hash("weights", slices.Concat(honest.digests[0][:], honest.digests[1][:])).coefficients(2)

	for name, weights := range map[string][]scalar{"equal": {one, one}, "foreseen": foreseen} {
		first, second := veil(0, weights[1]), veil(1, weights[0].neg())
		if !sum(nil).plus(weights[0], first.zeros[0]).plus(weights[1], second.zeros[0]).public().equal(identity) {
			t.Fatalf("the errors do not cancel under %s weights", name)
		}
		if got := Verify(first, second); !slices.Equal(got, []int{0, 1}) {
			t.Errorf("errors that cancel under %s weights: Verify names %v", name, got)
		}
		if Verify(first.And(second)) == nil {
			t.Errorf("errors that cancel under %s weights pass within one claim", name)
		}
	}
}

func TestVerifyIsOneSumOfDistinctPoints(t *testing.T) {
	tab := newTable(t, 5)
	b := NewBatch(tab.seal(1, 2, 3, 4))
	claims := make([]Claim, 3)
	for seat := range claims {
		claim, err := claimOf(tab.ReadOpening(at(seat), b, tab.Open(at(seat), tab.shares[seat], b)))
		accept(t, claim, err)
		claims[seat] = claim
	}
	var sums []int
	observe = func(operation string, operands int) {
		if operation == "public sum" {
			sums = append(sums, operands)
		}
	}
	defer func() { observe = nil }()
	Verify(claims...)
	// G and four values are shared. A seat adds its key, four parts and two commitments.
	if want := []int{5 + 3*7}; !slices.Equal(sums, want) {
		t.Errorf("Verify evaluates sums of %v points, want %v", sums, want)
	}
}
