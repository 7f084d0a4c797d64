package sealed

import "testing"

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

func TestFalseBlindingIsRefused(t *testing.T) {
	b := NewBatch(newTable(t, 3).seal(0, 1, 0))
	factors := hash("test").scalars(3)
	cheat := func(place int, nudge Value) (Claim, error) {
		blinded := make([]Value, len(factors))
		for i, v := range b.values {
			blinded[i] = v.mul(factors[i])
		}
		blinded[place] = blinded[place].Add(nudge)
		tr := &transcript{statement: blindStatement(at(0), b)}
		tr.writeValues(blinded...)
		return claimOf(ReadBlinding(at(0), b, blindRelation(b, blinded).proveShort(tr, Seed{}, factors...)))
	}
	claim, err := cheat(0, Value{})
	accept(t, claim, err)
	for place := range factors {
		for _, nudge := range nudges {
			claim, err := cheat(place, nudge)
			refuse(t, claim, err)
		}
	}
}

func TestBlindingKeepsTrivialZeros(t *testing.T) {
	b := NewBatch([]Value{{}, Plain(1).Shift(-1)})
	blinded, claim, err := ReadBlinding(at(0), b, Blind(at(0), seedOf(0), b))
	accept(t, claim, err)
	newTable(t, 3).expect(t, blinded, 0, 0)
}
