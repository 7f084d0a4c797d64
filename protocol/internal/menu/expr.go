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

// addTimes adds n·f to an expression whose terms nothing else shares.
func (e *Expr) addTimes(f Expr, n int64) {
	e.Const += f.Const * n
	e.Terms = slices.Grow(e.Terms, len(f.Terms))
	for _, t := range f.Terms {
		e.Terms = append(e.Terms, Term{t.Cell, t.Times * n})
	}
}

func (e Expr) plus(f Expr) Expr { return e.plusTimes(f, 1) }

func (e Expr) minus(f Expr) Expr { return e.plusTimes(f, -1) }

func (e Expr) times(n int64) Expr { return Expr{}.plusTimes(e, n) }

func (e Expr) plusTimes(f Expr, n int64) Expr {
	e.Terms = slices.Clip(e.Terms)
	e.addTimes(f, n)
	return e
}

func (e Expr) isZero() bool { return e.Const == 0 && len(e.Terms) == 0 }
