// Statement: I know the r of this point R = rG.
//
// The table tells a value (a, b) to one seat by opening (a + R, b), which gives
// mG − rY. Without the proof a seat could post R = a′ − a, and have the table
// open some other value (a′, b′) in its place.

package sealed

// VeilSize is the length of a post made by [NewVeil].
const VeilSize = 3 * wordSize

// A Veil hides one opened value from all but its owner. Two values opened under
// one veil would show everyone their difference.
type Veil struct{ r *point }

func startVeil(ctx Context, index int) *transcript {
	return &transcript{statement: ctx.hash("veil", number(index))}
}

func veilSecret(ctx Context, seed Seed, index int) scalar {
	return startVeil(ctx, index).secrets("veil/secret", seed).scalar()
}

// NewVeil makes a veil. The index tells apart the veils of one context.
func NewVeil(ctx Context, seed Seed, index int) (post []byte) {
	t, r := startVeil(ctx, index), veilSecret(ctx, seed, index)
	veil := generator.mul(r)
	t.writePoints(veil)
	return logarithm(veil).prove(t, seed, r)
}

// ReadVeil reads a post made by [NewVeil].
func ReadVeil(ctx Context, index int, post []byte) (Veil, Claim, error) {
	r := newReader(startVeil(ctx, index).statement, post)
	veil := Veil{r.points(1)[0]}
	claim, err := logarithm(veil.r).read(r)
	if err != nil {
		return Veil{}, Claim{}, err
	}
	return veil, claim, nil
}

// Under returns the value to open in order to tell v to the veil's owner.
func (v Value) Under(veil Veil) Value { return Value{v.a.add(veil.r), v.b} }

// Lift takes off the veil that [NewVeil] made from the same ctx, seed and index.
func (k *Key) Lift(ctx Context, seed Seed, index int, told Clear) Clear {
	return Clear{p: told.point().add(k.y.mul(veilSecret(ctx, seed, index)))}
}
