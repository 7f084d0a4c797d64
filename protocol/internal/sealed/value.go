package sealed

import (
	"crypto/subtle"
	"sync"
)

// A Value is a sealed integer m: the pair (a, b) = (rG, mG + rY) for the table
// key Y and some r. The zero Value is a sealed 0.
type Value struct{ a, b *point }

// Plain returns the public integer m as a value, with r = 0.
func Plain(m int64) Value { return Value{b: generator.times(m)} }

// Lot returns a value that opens to a point nobody can foresee or steer. Its a
// is hashed to the group: whoever knew its logarithm could open it alone.
func Lot(game [32]byte, occasion string) Value {
	return Value{a: hash("lot", game[:], []byte(occasion)).point()}
}

// Add returns v + w.
func (v Value) Add(w Value) Value { return Value{v.a.add(w.a), v.b.add(w.b)} }

// Scale returns c·v for a public c.
func (v Value) Scale(c int64) Value { return Value{v.a.times(c), v.b.times(c)} }

// Shift returns v + c for a public c.
func (v Value) Shift(c int64) Value { return v.Add(Plain(c)) }

// Mix returns a value that is zero if all the values are, and otherwise is not,
// short of a 2⁻¹²⁸ chance for each salt and list of values that is tried.
func Mix(salt [32]byte, values []Value) Value {
	var mix valueSum
	for i, c := range hash("mix", salt[:], appendValues(nil, values)).coefficients(len(values)) {
		mix.add(c, values[i])
	}
	return Value{mix.a.public(), mix.b.public()}
}

func (v Value) mul(x scalar) Value { return Value{v.a.mul(x), v.b.mul(x)} }

// pairUp reads a list of points as a, b, a, b, …
func pairUp(points []*point) []Value {
	values := make([]Value, len(points)/2)
	for i := range values {
		values[i] = Value{points[2*i], points[2*i+1]}
	}
	return values
}

// pickRow returns rows[index] for a secret index, by reading every row.
func pickRow(rows [][]Value, index int) []Value {
	row := make([]Value, len(rows[0]))
	for c := range row {
		row[c].a = pickPoint(len(rows), index, func(i int) *point { return rows[i][c].a })
		row[c].b = pickPoint(len(rows), index, func(i int) *point { return rows[i][c].b })
	}
	return row
}

// A valueSum is a linear combination of values, not yet evaluated.
type valueSum struct{ a, b sum }

func (s *valueSum) add(x scalar, v Value) {
	s.a = append(s.a, multiple{x, v.a})
	s.b = append(s.b, multiple{x, v.b})
}

// A Clear is an opened value: the point mG, from which a small m can be found.
type Clear struct {
	p *point
	// mask has still to be taken from p. That waits until the value is read,
	// since a device reads only its own of all the notes that are told.
	mask sum
}

func (c Clear) point() *point {
	if c.mask == nil {
		return c.p
	}
	return c.p.sub(c.mask.public())
}

// IsZero reports whether m is zero.
func (c Clear) IsZero() bool { return c.point().equal(identity) }

// Among returns m if it is one of the candidates. Its work depends on the
// candidates, which must be public, and not on m.
func (c Clear) Among(candidates []uint32) (m uint32, ok bool) {
	opened, places := c.point(), byteMultiples()
	// Neighbours mostly differ in their lowest byte alone. The rest is what was opened, less their upper bytes.
	found, upper, rest := 0, uint32(0), &point{e: *opened.edwards()}
	for _, candidate := range candidates {
		if candidate>>8 != upper {
			upper = candidate >> 8
			rest.e = *opened.edwards()
			for place := 1; place < len(places); place++ {
				if q := places[place][byte(candidate>>(8*place))]; q != nil {
					rest.e.Subtract(&rest.e, &q.e)
				}
			}
		}
		match := rest.same(places[0][byte(candidate)])
		m = uint32(subtle.ConstantTimeSelect(match, int(candidate), int(m)))
		found |= match
	}
	return m, found == 1
}

// byteMultiples holds digit·256^place·G at [place][digit].
var byteMultiples = sync.OnceValue(func() *[4][256]*point {
	var places [4][256]*point
	unit := generator
	for place := range places {
		for digit := 1; digit < 256; digit++ {
			places[place][digit] = places[place][digit-1].add(unit)
		}
		unit = unit.times(256)
	}
	return &places
})

// Bytes returns the point that a [Lot] has opened to.
func (c Clear) Bytes() []byte { return c.point().bytes() }

// Draw turns an opened [Lot] into a uniform integer in [0, n), for n > 0.
func (c Clear) Draw(n int) int { return hash("draw", c.point().bytes()).below(n) }
