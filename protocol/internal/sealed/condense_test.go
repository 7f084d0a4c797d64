package sealed

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestCondensedMenuHasTheSameRows(t *testing.T) {
	tab, rng := newTable(t, 3), rand.New(rand.NewPCG(1, 2))
	inputs := NewInputs(tab.seal(1, 2, 3, 4))
	for range 300 {
		menu := Menu{Inputs: inputs, Slots: 2, Rows: make([][]Cell, 2)}
		for range rng.IntN(4) {
			cell := Cell{Slot: rng.IntN(2), Expr: Expr{Const: rng.Int64N(3)}}
			for range rng.IntN(4) {
				cell.Expr.Terms = append(cell.Expr.Terms, Term{rng.IntN(4), rng.Int64N(9) - 4})
			}
			row := &menu.Rows[rng.IntN(2)]
			*row = append(*row, cell)
		}
		for row := range menu.Rows {
			if !slices.EqualFunc(menu.condensed().evaluate(row), menu.evaluate(row), Value.equal) {
				t.Fatalf("row %d of %v has changed", row, menu.Rows)
			}
		}
	}
}

func TestInputsInProportionBecomeOne(t *testing.T) {
	menu := Menu{Inputs: NewInputs(newTable(t, 3).seal(1, 2, 3, 4)), Slots: 1, Rows: [][]Cell{
		{{Expr: Expr{Terms: []Term{{0, 2}, {1, -6}, {2, 1}}}}},
		{{Expr: Expr{Terms: []Term{{0, 1}, {1, -3}, {2, 1}}}}},
	}}
	if n := len(menu.condensed().Inputs.values); n != 2 {
		t.Errorf("%d inputs are left, want the first two as one, and the third", n)
	}
}
