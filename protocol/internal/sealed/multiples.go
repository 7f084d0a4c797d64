package sealed

import "filippo.io/edwards25519"

// A secret scalar is read as 64 digits of four bits, from −8 to 7.
const secretWidth, secretPlaces = 4, 64

// A window holds P, 2P, … 8P.
type window [1 << (secretWidth - 1)]addend

// addTo adds digit·P, reading all the window whatever the digit is.
func (w *window) addTo(total *accumulator, digit int16) {
	sign := digit >> 15 // all ones, or all zeros
	magnitude, term := int((digit^sign)-sign), noAddend
	for i := range w {
		term.takeIf(&w[i], same(i+1, magnitude))
	}
	term.negateIf(int(sign & 1))
	total.add(&term)
}

// multiples holds the window of 16^place·P at each place. With them a product
// needs no doubling, and takes a quarter of the time.
type multiples [secretPlaces]window

// withMultiples returns p, with its multiples worked out.
func (p *point) withMultiples() *point {
	ms := new(multiples)
	addends := spacedMultiples(p.edwards(), len(ms), len(window{}), secretWidth)
	for place := range ms {
		addends = addends[copy(ms[place][:], addends):]
	}
	return &point{e: *p.edwards(), multiples: ms}
}

// spacedMultiples returns the first few multiples of p, then those of 2^bits·p, and so on.
func spacedMultiples(p *edwards25519.Point, places, few, bits int) []addend {
	all, unit := make([]edwards25519.Point, 0, places*few), *p
	for range places {
		all = appendMultiples(all, &unit, few)
		for range bits {
			unit.Double(&unit)
		}
	}
	return addendsOf(pointers(all))
}

func pointers(points []edwards25519.Point) []*edwards25519.Point {
	ps := make([]*edwards25519.Point, len(points))
	for i := range points {
		ps[i] = &points[i]
	}
	return ps
}

func appendMultiples(to []edwards25519.Point, p *edwards25519.Point, few int) []edwards25519.Point {
	multiple := *p
	to = append(to, multiple)
	for range few - 1 {
		to = append(to, *multiple.Add(&multiple, p))
	}
	return to
}

func (p *point) hasMultiples() bool { return p == generator || p != nil && p.multiples != nil }

// mul returns x·P in constant time.
func (ms *multiples) mul(x scalar) edwards25519.Point {
	product := emptyAccumulator
	for place, digit := range x.digits(make([]int16, 0, secretPlaces), secretWidth) {
		ms[place].addTo(&product, digit)
	}
	return product.edwards()
}

// secretPair evaluates two long sums in constant time. They must have the same points
// in the same order, and so can share each point's window.
func secretPair(s, t sum) (*point, *point) {
	s, t = s.merged(), t.merged()
	count("secret pair", len(s))
	all := make([]edwards25519.Point, 0, len(s)*len(window{}))
	for i, m := range s {
		if m.p != t[i].p {
			panic("sealed: sums of different points")
		}
		all = appendMultiples(all, &m.p.e, len(window{}))
	}
	windows := addendsOf(pointers(all))
	return s.byWindows(windows), t.byWindows(windows)
}

// byWindows is Straus's method: all the points share one run of doublings.
func (s sum) byWindows(windows []addend) *point {
	digits := make([]int16, 0, len(s)*secretPlaces)
	for _, m := range s {
		digits = m.x.digits(digits, secretWidth)
	}
	total := emptyAccumulator
	for place := secretPlaces - 1; place >= 0; place-- {
		total.double(secretWidth)
		for i := range s {
			(*window)(windows[i*len(window{}):]).addTo(&total, digits[i*secretPlaces+place])
		}
	}
	return &point{e: total.edwards()}
}
