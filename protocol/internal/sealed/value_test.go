package sealed

import (
	"fmt"
	"math"
	"testing"
)

func TestArithmetic(t *testing.T) {
	tab := newTable(t, 3)
	var zero Value
	for _, v := range []Value{tab.seal(1)[0], Plain(1)} {
		for _, c := range []int64{0, 1, -1, 2, -7, 1 << 23, math.MaxInt64, math.MinInt64} {
			tab.expect(t, []Value{v.Scale(c), v.Shift(-1).Shift(c), Plain(c).Add(zero), zero.Scale(c)}, c, c, c, 0)
		}
		tab.expect(t, []Value{v.Add(v).Add(v.Scale(-5))}, -3)
		if !v.Add(v.Scale(-1)).equal(zero) || !zero.Add(v).equal(v) {
			t.Error("equal pairs compare unequal")
		}
		if v.equal(v.Add(nudges[0])) || v.equal(v.Add(nudges[1])) {
			t.Error("unequal pairs compare equal")
		}
	}
	if !(Clear{}).IsZero() || !tab.secret.Read(zero).IsZero() || tab.secret.Read(Plain(1)).IsZero() {
		t.Error("IsZero is wrong for a trivial value")
	}
}

func TestMixIsZeroOnlyIfAllAre(t *testing.T) {
	tab := newTable(t, 3)
	for _, test := range []struct {
		values []Value
		zero   bool
	}{
		{nil, true},
		{append(tab.seal(0, 0), Value{}), true},
		{tab.seal(0, 0, 1), false},
		{tab.seal(1, -1), false},
	} {
		if got := tab.secret.Read(Mix([32]byte{}, test.values)).IsZero(); got != test.zero {
			t.Errorf("mix of %d values: zero is %v", len(test.values), got)
		}
	}
	v := tab.seal(1)
	if Mix([32]byte{}, v).equal(Mix([32]byte{1}, v)) {
		t.Error("coefficients ignore the salt")
	}
	if Mix([32]byte{}, v).Scale(2).equal(Mix([32]byte{}, []Value{v[0].Scale(2)})) {
		t.Error("coefficients ignore the values")
	}
}

func TestAmong(t *testing.T) {
	tab := newTable(t, 3)
	candidates := []uint32{6, 0, 255, 256, 1<<23 | 1<<9 | 1, math.MaxUint32, 6}
	for _, want := range candidates {
		if m, ok := tab.secret.Read(tab.seal(int64(want))[0]).Among(candidates); m != want || !ok {
			t.Errorf("%d is read as %d, %v", want, m, ok)
		}
	}
	for _, v := range tab.seal(1, -6, 1<<32) {
		if m, ok := tab.secret.Read(v).Among(candidates); m != 0 || ok {
			t.Errorf("a stranger is read as %d, %v", m, ok)
		}
	}
}

// uniform fails if Pearson's χ² for counts lies more than five standard
// deviations above its mean.
func uniform(t *testing.T, name string, counts []int) {
	t.Helper()
	cells, total, chi2 := float64(len(counts)), 0.0, 0.0
	for _, c := range counts {
		total += float64(c)
	}
	for _, c := range counts {
		chi2 += math.Pow(float64(c)-total/cells, 2) / (total / cells)
	}
	if limit := cells + 5*math.Sqrt(2*cells); chi2 > limit {
		t.Errorf("%s: χ² is %.0f, above %.0f", name, chi2, limit)
	}
}

func TestLot(t *testing.T) {
	tab := newTable(t, 3)
	lot := Lot(at(0).Game, "tie")
	opened := tab.open(t, lot)[0]
	if !opened.point().equal(tab.secret.Read(lot).p) || opened.point().equal(newTable(t, 4).secret.Read(lot).p) {
		t.Error("a lot is not fixed by the table's secret")
	}
	if lot.equal(Lot([32]byte{}, "tie")) {
		t.Error("a lot ignores the game")
	}
	counts := make([]int, 7)
	for i := range 700 {
		counts[tab.secret.Read(Lot(at(0).Game, fmt.Sprint(i))).Draw(len(counts))]++
	}
	uniform(t, "draws", counts)
}

// equal reports whether v and w are the same pair, which is more than sealing
// the same integer.
func (v Value) equal(w Value) bool { return v.a.equal(w.a) && v.b.equal(w.b) }
