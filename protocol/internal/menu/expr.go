package menu

import (
	"slices"

	"lupus/game"
)

// An Expr is a constant plus a sum of multiples of cells.
type Expr struct {
	Const int64
	Terms []Term
}

// A Term is a multiple of a cell.
type Term struct {
	Cell  Cell
	Times int64
}

func number(n int64) Expr { return Expr{Const: n} }

// ordinal returns t+1, which leaves zero for nobody.
func ordinal(t game.Seat) Expr { return number(int64(t) + 1) }

func (c Cell) value() Expr { return Expr{Terms: []Term{{c, 1}}} }

func (e Expr) plus(f Expr) Expr { return Expr{e.Const + f.Const, slices.Concat(e.Terms, f.Terms)} }

func (e Expr) minus(f Expr) Expr { return e.plus(f.times(-1)) }

func (e Expr) times(n int64) Expr {
	product := Expr{Const: e.Const * n, Terms: slices.Clone(e.Terms)}
	for i := range product.Terms {
		product.Terms[i].Times *= n
	}
	return product
}

func (e Expr) isZero() bool { return e.Const == 0 && len(e.Terms) == 0 }
