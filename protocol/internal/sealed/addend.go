package sealed

import (
	"filippo.io/edwards25519"
	"filippo.io/edwards25519/field"
)

// A point that is added many times is worth putting in the form that takes seven
// field multiplications, not nine. The library keeps that form to itself. The
// formulas are Hisil, Wong, Carter and Dawson's, which hold for any two points
// and take constant time.

// An addend is the point (x, y) as (y + x)/2, (y − x)/2 and dxy.
type addend struct{ sum, difference, product field.Element }

// An accumulator is the point (x/z, y/z), with t = xy/z.
type accumulator struct{ x, y, z, t field.Element }

var (
	fieldOne = *new(field.Element).One()
	half     = fraction(1, 2)

	// The curve's constant is −121665/121666.
	twiceD     = *new(field.Element).Negate(new(fraction(2*121665, 121666)))
	inverseOfD = *new(field.Element).Negate(new(fraction(121666, 121665)))

	noAddend         = addend{sum: half, difference: half}
	emptyAccumulator = accumulator{y: fieldOne, z: fieldOne}
)

func fraction(above, below uint32) (f field.Element) {
	f.Invert(f.Mult32(&fieldOne, below)).Mult32(&f, above)
	return f
}

// addendsOf converts points with one inversion for them all, by Montgomery's trick.
func addendsOf(points []*edwards25519.Point) []addend {
	addends := make([]addend, len(points))
	zs := fieldOne
	for i, p := range points {
		_, _, z, _ := p.ExtendedCoordinates()
		addends[i].product = zs // borrowed for the product of the earlier points' z
		zs.Multiply(&zs, z)
	}
	zs.Invert(&zs).Multiply(&zs, &half) // which halves every coordinate
	for i := len(points) - 1; i >= 0; i-- {
		a := &addends[i]
		x, y, z, t := points[i].ExtendedCoordinates()
		inverse := a.product.Multiply(&a.product, &zs)
		zs.Multiply(&zs, z)
		x.Multiply(x, inverse)
		y.Multiply(y, inverse)
		a.sum.Add(y, x)
		a.difference.Subtract(y, x)
		a.product.Multiply(t.Multiply(t, inverse), &twiceD)
	}
	return addends
}

// takeIf sets a to b if cond is 1, and leaves it if cond is 0.
func (a *addend) takeIf(b *addend, cond int) {
	a.sum.Select(&b.sum, &a.sum, cond)
	a.difference.Select(&b.difference, &a.difference, cond)
	a.product.Select(&b.product, &a.product, cond)
}

// negateIf negates a if cond is 1, and leaves it if cond is 0.
func (a *addend) negateIf(cond int) {
	a.sum.Swap(&a.difference, cond)
	a.product.Select(new(field.Element).Negate(&a.product), &a.product, cond)
}

func (p *accumulator) add(a *addend) { p.addOver(a, &p.z, false) }

// addSigned adds a, or subtracts it if a public digit is negative.
func (p *accumulator) addSigned(a *addend, digit int16) { p.addOver(a, &p.z, digit < 0) }

// setSigned is addSigned to an empty accumulator, in one multiplication.
func (p *accumulator) setSigned(a *addend, digit int16) {
	if digit < 0 {
		a = new(*a)
		a.negateIf(1)
	}
	p.x.Subtract(&a.sum, &a.difference)
	p.y.Add(&a.sum, &a.difference)
	p.z.One()
	p.t.Multiply(&a.product, &inverseOfD)
}

// double doubles p one or more times. Only an addition reads t, so that waits until the end.
func (p *accumulator) double(times int) {
	var xx, yy, e, f, g, h field.Element
	for range times {
		xx.Square(&p.x)
		yy.Square(&p.y)
		h.Add(&yy, &xx)
		g.Subtract(&yy, &xx)
		e.Add(&p.x, &p.y).Square(&e).Subtract(&e, &h)
		f.Square(&p.z).Add(&f, &f).Subtract(&f, &g)
		p.x.Multiply(&e, &f)
		p.y.Multiply(&g, &h)
		p.z.Multiply(&f, &g)
	}
	p.t.Multiply(&e, &h)
}

// addAccumulator sets p to p + q.
func (p *accumulator) addAccumulator(q *accumulator) {
	var a addend
	a.sum.Add(&q.y, &q.x)
	a.difference.Subtract(&q.y, &q.x)
	a.product.Multiply(&q.t, &twiceD)
	zz := new(field.Element).Multiply(&p.z, &q.z)
	p.addOver(&a, zz.Add(zz, zz), false)
}

// addOver adds or subtracts an addend that has yet to be divided by d over p's z.
func (p *accumulator) addOver(q *addend, d *field.Element, subtract bool) {
	var a, b, c, e, less, more, h field.Element
	sum, difference, f, g := &q.sum, &q.difference, &less, &more
	if subtract {
		sum, difference, f, g = difference, sum, g, f
	}
	a.Multiply(a.Subtract(&p.y, &p.x), difference)
	b.Multiply(b.Add(&p.y, &p.x), sum)
	c.Multiply(&p.t, &q.product)
	e.Subtract(&b, &a)
	less.Subtract(d, &c)
	more.Add(d, &c)
	h.Add(&b, &a)
	p.x.Multiply(&e, f)
	p.y.Multiply(g, &h)
	p.z.Multiply(f, g)
	p.t.Multiply(&e, &h)
}

func (p *accumulator) edwards() (e edwards25519.Point) {
	if _, err := e.SetExtendedCoordinates(&p.x, &p.y, &p.z, &p.t); err != nil {
		panic("sealed: a sum has left the curve")
	}
	return e
}
