package sealed

import "filippo.io/edwards25519"

// multiples holds (digit+1)·16^place·P at [place][digit]. With them a product
// needs no doubling, and takes a quarter of the time.
type multiples [64][8]addend

// withMultiples returns p, with its multiples worked out.
func (p *point) withMultiples() *point {
	ms, unit := new(multiples), p.edwards()
	var all []*edwards25519.Point
	for range ms {
		all = append(all, unit)
		for range len(ms[0]) - 1 {
			all = append(all, new(edwards25519.Point).Add(all[len(all)-1], unit))
		}
		unit = new(edwards25519.Point).Double(all[len(all)-1])
	}
	addends := addendsOf(all)
	for place := range ms {
		addends = addends[copy(ms[place][:], addends):]
	}
	return &point{e: *p.edwards(), multiples: ms}
}

func (p *point) hasMultiples() bool { return p == generator || p != nil && p.multiples != nil }

// mul returns x·P, reading all the multiples whatever x is.
func (ms *multiples) mul(x scalar) edwards25519.Point {
	product := emptyAccumulator
	for place, digit := range x.digits(make([]int16, 0, len(ms)), 4) {
		sign := digit >> 15 // all ones, or all zeros
		magnitude, term := int((digit^sign)-sign), noAddend
		for i := range ms[place] {
			term.takeIf(&ms[place][i], same(i+1, magnitude))
		}
		negated := term.negated()
		term.takeIf(&negated, int(sign&1))
		product.add(&term)
	}
	return product.edwards()
}
