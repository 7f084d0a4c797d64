package sealed

import (
	"slices"
	"testing"
)

func TestBlindingFactorsAreIndependent(t *testing.T) {
	tab := newTable(t, 3)
	v := tab.seal(1)[0]
	b := NewBatch([]Value{v, v, Plain(1)})
	// Every value seals 1, so each blinded value opens to its factor times G.
	seen := map[string]bool{string(generator.bytes()): true, string(identity.bytes()): true}
	for _, author := range []struct {
		ctx  Context
		seed Seed
	}{{at(1), seedOf(1)}, {at(1), seedOf(2)}, {at(2), seedOf(1)}, {elsewhere()[1], seedOf(1)}} {
		blinded, claim, err := ReadBlinding(author.ctx, b, Blind(author.ctx, author.seed, b))
		accept(t, claim, err)
		for i, w := range blinded {
			factor := string(tab.secret.Read(w).p.bytes())
			if seen[factor] {
				t.Errorf("step %d, seat %d: value %d has a known factor", author.ctx.Step, author.ctx.Seat, i)
			}
			seen[factor] = true
		}
	}
}

// forgeBlinding posts any values and a commitment to some factors, and proves
// them with the factors that late returns for the relation.
func forgeBlinding(b *Batch, blinded []Value, factors []scalar, late func(*relation) []scalar) (Claim, error) {
	tr, commitment := &transcript{statement: blindStatement(at(0), b)}, commit(one, factors).public()
	tr.writeValues(blinded...)
	tr.writePoints(commitment)
	rel := blindRelation(tr, b, blinded, commitment)
	if late != nil {
		factors = late(rel)
	}
	return claimOf(ReadBlinding(at(0), b, rel.prove(tr, Seed{}, append(slices.Clone(factors), one)...)))
}

func blindBy(b *Batch, factors []scalar) []Value {
	blinded := make([]Value, len(factors))
	for i, v := range b.values {
		blinded[i] = v.mul(factors[i])
	}
	return blinded
}

func TestFalseBlindingIsRefused(t *testing.T) {
	b := NewBatch(newTable(t, 3).seal(0, 1, 0))
	factors := hash("test").scalars(3)
	claim, err := forgeBlinding(b, blindBy(b, factors), factors, nil)
	accept(t, claim, err)
	for place := range factors {
		// The last nudge would pass if a value's halves shared a coefficient.
		for _, nudge := range append(nudges, Value{generator, generator.neg()}) {
			blinded := blindBy(b, factors)
			blinded[place] = blinded[place].Add(nudge)
			claim, err := forgeBlinding(b, blinded, factors, nil)
			refuse(t, claim, err, 1)
		}
	}
}

// A seat that knows the logarithms of one value can make up, with that value's
// factor, for turning another's zero into a one.
func TestBlindingFactorsComeBeforeTheCoefficients(t *testing.T) {
	b, factors := NewBatch([]Value{newTable(t, 3).seal(0)[0], Plain(1)}), hash("test").scalars(2)
	blinded := blindBy(b, factors)
	blinded[0] = blinded[0].Shift(1)
	claim, err := forgeBlinding(b, blinded, factors, func(rel *relation) []scalar {
		c := rel.equations[1].image
		return []scalar{factors[0], factors[1].add(c[1].x.mul(c[3].x.inverse()))}
	})
	refuse(t, claim, err, 0)
}

// The same trick works on the commitment, for coefficients drawn before it.
func TestBlindingCoefficientsComeAfterTheCommitment(t *testing.T) {
	b, factors := NewBatch([]Value{newTable(t, 3).seal(0)[0], Plain(1)}), hash("test").scalars(2)
	blinded := blindBy(b, factors)
	blinded[0] = blinded[0].Shift(1)
	c := blindRelation(&transcript{blindStatement(at(0), b), appendValues(nil, blinded)}, b, blinded, nil).equations[1].image
	factors[1] = factors[1].add(c[1].x.mul(c[3].x.inverse()))
	claim, err := forgeBlinding(b, blinded, factors, nil)
	refuse(t, claim, err, 1)
}

func TestBlindingKeepsTrivialZeros(t *testing.T) {
	b := NewBatch([]Value{{}, Plain(1).Shift(-1)})
	blinded, claim, err := ReadBlinding(at(0), b, Blind(at(0), seedOf(0), b))
	accept(t, claim, err)
	newTable(t, 3).expect(t, blinded, 0, 0)
}
