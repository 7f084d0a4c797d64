package sealed

import (
	"bytes"
	"fmt"
	"reflect"
	"testing"

	"filippo.io/edwards25519"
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

func TestTablesAgreeWithTheLibrary(t *testing.T) {
	for _, p := range []*point{nil, generator, hash("test").point()} {
		tabled := p.withTable()
		for _, x := range awkward(40) {
			if !tabled.mul(x).equal(p.mul(x)) {
				t.Errorf("wrong product by %x", x.bytes())
			}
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
