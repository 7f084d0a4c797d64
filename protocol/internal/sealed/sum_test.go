package sealed

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"filippo.io/edwards25519"
	"filippo.io/edwards25519/field"
	"github.com/gtank/ristretto255"
)

func TestElementIsAnEdwardsPoint(t *testing.T) {
	element := reflect.TypeFor[ristretto255.Element]()
	if element.NumField() != 1 || element.Field(0).Type != reflect.TypeFor[edwards25519.Point]() {
		t.Fatal("ristretto255.Element has changed, so point.element is unsound")
	}
	if !bytes.Equal(generator.element().Bytes(), generator.encoding) {
		t.Error("the two packages have different generators")
	}
}

// Each operation of the library first asks whether its operands' x is all zero
// words, to catch unset points. For a point picked in secret, the answer must
// always be no, although the identity's x is zero.
func TestIdentityTakesNoOtherBranch(t *testing.T) {
	posted, _ := decodePoint(identity.bytes())
	h := generators(1)[0]
	for name, p := range map[string]*point{
		"nil": nil, "posted": posted, "difference": h.sub(h), "sum": posted.add(posted), "negated": posted.neg(),
		"product": posted.mul(one), "base product": generator.mul(scalar{}), "product of multiples": h.mul(scalar{}),
	} {
		if x, _, _, _ := p.edwards().ExtendedCoordinates(); *x == (field.Element{}) || !p.equal(identity) {
			t.Errorf("the %s identity stands out", name)
		}
	}
}

// awkward returns scalars whose digits are extreme, and then random ones.
func awkward(n int) []scalar {
	xs := []scalar{{}, one, one.neg(), integer(8), integer(-8), integer(128), integer(-128)}
	for _, b := range []byte{0x77, 0x80, 0x88, 0xff} {
		xs = append(xs, reduce(bytes.Repeat([]byte{b}, 31)), reduce(append(bytes.Repeat([]byte{b}, 31), b&0xf)))
	}
	return append(xs, hash("test").scalars(n)...)[:n]
}

func TestDigitsAddUp(t *testing.T) {
	for width := 2; width <= 15; width++ {
		for _, x := range awkward(40) {
			var got scalar
			digits := x.digits(nil, width)
			for i := len(digits) - 1; i >= 0; i-- {
				if d := int(digits[i]); d < -1<<(width-1) || d >= 1<<(width-1) {
					t.Fatalf("width %d has the digit %d", width, d)
				}
				got = got.mul(integer(1 << width)).add(integer(int64(digits[i])))
			}
			if got != x {
				t.Errorf("the digits of width %d of %x add up to %x", width, x.bytes(), got.bytes())
			}
		}
	}
}

func TestMultiplesAgreeWithTheLibrary(t *testing.T) {
	for _, p := range []*point{nil, generator, hash("test").point()} {
		prepared := p.withMultiples()
		for _, x := range awkward(40) {
			if !prepared.mul(x).equal(p.mul(x)) {
				t.Errorf("wrong product by %x", x.bytes())
			}
		}
	}
}

// Decoding and hashing give any of the four Edwards points that stand for an element.
func TestTorsionChangesNothing(t *testing.T) {
	quarter := new(point) // (√−1, 0), of order four
	if _, err := quarter.e.SetBytes(make([]byte, wordSize)); err != nil {
		t.Fatal(err)
	}
	xs, points := awkward(bucketsFrom), slices.Clone(generators(bucketsFrom))
	x, want := xs[len(xs)-1], weighted(xs, points).secret()
	for i, p := range points {
		points[i] = p.add(quarter.times(int64(i % 4)))
	}
	if got := weighted(xs, points).public(); !bytes.Equal(got.bytes(), want.bytes()) {
		t.Error("torsion changes a sum by buckets")
	}
	for i := range int64(4) {
		p := want.add(quarter.times(i))
		if !p.equal(want) || p.equal(want.neg()) || !bytes.Equal(p.withMultiples().mul(x).bytes(), want.mul(x).bytes()) {
			t.Errorf("%d quarters change a comparison or a product", i)
		}
	}
}

func TestSumsAgreeWithScalars(t *testing.T) {
	for _, n := range []int{0, 1, 2, bucketsFrom, bucketsFrom + 1, 600, 2100} {
		xs, logs := awkward(n), make([]scalar, n)
		points := make([]*point, n)
		for i := range points {
			logs[i], points[i] = integer(int64(n-1-i)), generator.times(int64(n-1-i))
		}
		once, want := weighted(xs, points), generator.mul(dot(xs, logs))
		twice := append(weighted(xs, points), once...)
		if !once.public().equal(want) || !twice.public().equal(want.times(2)) || !twice.secret().equal(want.times(2)) {
			t.Errorf("wrong sum of %d points", n)
		}
		if merged := twice.merged(); len(merged) != max(0, n-1) {
			t.Errorf("%d points, one of them nil, merge into %d", n, len(merged))
		}
	}
}

// BenchmarkSum shows where bucketsFrom belongs.
func BenchmarkSum(b *testing.B) {
	for _, n := range []int{128, 256, 512, 1000, 3000} {
		s := weighted(hash("test").scalars(n), generators(n))
		b.Run(fmt.Sprint(n, "/library"), func(b *testing.B) {
			for b.Loop() {
				new(edwards25519.Point).VarTimeMultiScalarMult(s.operands())
			}
		})
		b.Run(fmt.Sprint(n, "/buckets"), func(b *testing.B) {
			for b.Loop() {
				s.byBuckets()
			}
		})
	}
}
