package sealed

import (
	"filippo.io/edwards25519"
	"filippo.io/edwards25519/field"
)

// A point that is added many times is worth putting in the form that takes seven
// field multiplications, not nine. The library keeps that form to itself. The
// formulas are Hisil, Wong, Carter and Dawson's, which hold for any two points
// and take constant time.

// An addend is the point (x, y) as y + x, y − x and 2dxy.
type addend struct{ sum, difference, product field.Element }

// An accumulator is the point (x/z, y/z), with t = xy/z.
type accumulator struct{ x, y, z, t field.Element }

var (
	fieldOne = *new(field.Element).One()

	noAddend         = addend{sum: fieldOne, difference: fieldOne}
	emptyAccumulator = accumulator{y: fieldOne, z: fieldOne}

	// twiceD is twice the curve's constant, −121665/121666.
	twiceD = func() (d field.Element) {
		d.Invert(d.Mult32(&fieldOne, 121666)).Mult32(&d, 2*121665).Negate(&d)
		return d
	}()
)

// addendsOf converts points with one inversion for them all, by Montgomery's trick.
func addendsOf(points []*edwards25519.Point) []addend {
	addends := make([]addend, len(points))
	zs := fieldOne
	for i, p := range points {
		_, _, z, _ := p.ExtendedCoordinates()
		addends[i].product = zs // borrowed for the product of the earlier points' z
		zs.Multiply(&zs, z)
	}
	zs.Invert(&zs)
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

func (a *addend) negated() addend {
	n := addend{sum: a.difference, difference: a.sum}
	n.product.Negate(&a.product)
	return n
}

func (p *accumulator) add(a *addend) { p.addOver(a, &p.z) }

// addAccumulator sets p to p + q. They may be the same.
func (p *accumulator) addAccumulator(q *accumulator) {
	var a addend
	a.sum.Add(&q.y, &q.x)
	a.difference.Subtract(&q.y, &q.x)
	a.product.Multiply(&q.t, &twiceD)
	p.addOver(&a, new(field.Element).Multiply(&p.z, &q.z))
}

// addOver adds a point whose z, times p's, is zz.
func (p *accumulator) addOver(q *addend, zz *field.Element) {
	var a, b, c, d, e, f, g, h field.Element
	a.Multiply(a.Subtract(&p.y, &p.x), &q.difference)
	b.Multiply(b.Add(&p.y, &p.x), &q.sum)
	c.Multiply(&p.t, &q.product)
	d.Add(zz, zz)
	e.Subtract(&b, &a)
	f.Subtract(&d, &c)
	g.Add(&d, &c)
	h.Add(&b, &a)
	p.x.Multiply(&e, &f)
	p.y.Multiply(&g, &h)
	p.z.Multiply(&f, &g)
	p.t.Multiply(&e, &h)
}

func (p *accumulator) edwards() (e edwards25519.Point) {
	if _, err := e.SetExtendedCoordinates(&p.x, &p.y, &p.z, &p.t); err != nil {
		panic("sealed: a sum has left the curve")
	}
	return e
}
