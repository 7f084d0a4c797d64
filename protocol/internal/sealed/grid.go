package sealed

import "slices"

// A grid has a cell for each row of a menu, line by line, and may have a few
// more. Its methods work on vectors with a scalar for each line, and then one
// for each column.
type grid struct{ lines, columns int }

// grid returns the narrowest grid for m that is no taller than it is wide.
func (m Menu) grid() grid {
	columns := 1
	for columns*columns < len(m.Rows) {
		columns++
	}
	return grid{(len(m.Rows) + columns - 1) / columns, columns}
}

// bits returns the vector that has ones at the line and the column of a secret cell.
func (g grid) bits(cell int) []scalar {
	set := make([]int, g.lines+g.columns)
	for i := range g.lines * g.columns {
		set[i/g.columns] |= same(i, cell)
		set[g.lines+i%g.columns] |= same(i, cell)
	}
	bits := make([]scalar, len(set))
	for j, bit := range set {
		bits[j] = natural(uint64(bit))
	}
	return bits
}

// products returns, for each cell, u at its line times v at its column.
func (g grid) products(u, v []scalar) []scalar {
	products := make([]scalar, 0, g.lines*g.columns)
	for _, x := range u[:g.lines] {
		for _, y := range v[g.lines:] {
			products = append(products, x.mul(y))
		}
	}
	return products
}

// free returns the length of an abridged vector.
func (g grid) free() int { return g.lines + g.columns - 2 }

// abridge leaves out the first line and the first column.
func (g grid) abridge(v []scalar) []scalar { return slices.Concat(v[1:g.lines], v[g.lines+1:]) }

// complete undoes abridge, for a vector whose lines add up to x, as do its columns.
func (g grid) complete(abridged []scalar, x scalar) []scalar {
	lines, columns := abridged[:g.lines-1], abridged[g.lines-1:]
	return slices.Concat([]scalar{x.sub(total(lines))}, lines, []scalar{x.sub(total(columns))}, columns)
}
