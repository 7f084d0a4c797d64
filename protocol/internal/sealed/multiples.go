package sealed

import "filippo.io/edwards25519"

// multiples holds (digit+1)·16^place·P at [place][digit]. With them a product
// needs no doubling, and takes a third of the time.
type multiples [64][8]edwards25519.Point

// withMultiples returns p, with its multiples worked out.
func (p *point) withMultiples() *point {
	ms, unit := new(multiples), *p.edwards()
	for place := range ms {
		row := &ms[place]
		row[0] = unit
		for digit := 1; digit < len(row); digit++ {
			row[digit].Add(&row[digit-1], &unit)
		}
		unit.Double(&row[len(row)-1])
	}
	return &point{e: *p.edwards(), multiples: ms}
}

func (p *point) hasMultiples() bool { return p == generator || p != nil && p.multiples != nil }

// mul sets product to x·P, reading all the multiples whatever x is.
func (ms *multiples) mul(product *edwards25519.Point, x scalar) {
	product.Set(&identity.e)
	var term, negated edwards25519.Point
	for place, digit := range x.digits(make([]int16, 0, len(ms)), 4) {
		sign := digit >> 15 // all ones, or all zeros
		magnitude := int((digit ^ sign) - sign)
		term.Set(&identity.e)
		for i := range ms[place] {
			term.Select(&ms[place][i], &term, same(i+1, magnitude))
		}
		product.Add(product, term.Select(negated.Negate(&term), &term, int(sign&1)))
	}
}
