package sealed

// A prover multiplies each input of its menu by four secret scalars, which is most
// of its work. Inputs that always come in the same proportion, such as the two
// bits that make a seat prey, can be added up first.

// A use is a term, by the number of its cell in the whole menu.
type use struct {
	cell  int
	times int64
}

// condensed returns a menu with the same values, and as few inputs as that allows.
func (m Menu) condensed() Menu {
	short := Menu{Inputs: new(Inputs), Slots: m.Slots, Rows: make([][]Cell, len(m.Rows))}
	uses := make([][]use, len(m.inputs().values))
	var exprs []*Expr
	for i, row := range m.Rows {
		short.Rows[i] = make([]Cell, len(row))
		for j, cell := range row {
			for _, term := range cell.Expr.Terms {
				uses[term.Input] = append(uses[term.Input], use{len(exprs), term.Times})
			}
			short.Rows[i][j] = Cell{cell.Slot, Expr{Const: cell.Expr.Const}}
			exprs = append(exprs, &short.Rows[i][j].Expr)
		}
	}

	var sums []Value
	places := map[string]int{} // in sums, by pattern of use
	for input, v := range m.inputs().values {
		factor, pattern := factorOut(uses[input])
		if factor == 0 {
			continue
		}
		place, known := places[pattern]
		if !known {
			place = len(sums)
			places[pattern] = place
			sums = append(sums, Value{})
			for _, u := range uses[input] {
				exprs[u.cell].Terms = append(exprs[u.cell].Terms, Term{place, u.times / factor})
			}
		}
		sums[place] = sums[place].Add(v.Scale(factor))
	}
	short.Inputs.values = sums
	return short
}

// factorOut returns a greatest common divisor of the uses' multipliers, and an encoding of
// the uses divided by it. Inputs with one pattern always come in the same proportion.
func factorOut(uses []use) (factor int64, pattern string) {
	for _, u := range uses {
		for n := u.times; n != 0; {
			factor, n = n, factor%n
		}
	}
	if factor == 0 {
		return 0, ""
	}
	var b []byte
	for _, u := range uses {
		b = appendNumber(appendNumber(b, u.cell), u.times/factor)
	}
	return factor, string(b)
}
