package sealed

import "testing"

func TestOnlyTheOwnerLiftsAVeil(t *testing.T) {
	tab := newTable(t, 3)
	post := NewVeil(at(1), seedOf(1), 2)
	if len(post) != VeilSize {
		t.Errorf("veil has %d bytes, want %d", len(post), VeilSize)
	}
	veil, claim, err := ReadVeil(at(1), 2, post)
	accept(t, claim, err)
	for _, v := range []Value{tab.seal(0)[0], {}} {
		told := tab.open(t, v.Under(veil))[0]
		if !tab.Lift(at(1), seedOf(1), 2, told).IsZero() {
			t.Error("the owner cannot read what she was told")
		}
		if told.IsZero() || tab.Lift(at(1), seedOf(0), 2, told).IsZero() {
			t.Error("the table can read what she was told")
		}
		if tab.Lift(at(1), seedOf(1), 3, told).IsZero() || tab.Lift(elsewhere()[1], seedOf(1), 2, told).IsZero() {
			t.Error("another index or step has the same veil")
		}
	}
	claim, err = claimOf(ReadVeil(at(1), 3, post))
	refuse(t, claim, err, 0)
}

func TestVeilCannotRedirectATell(t *testing.T) {
	cards := newTable(t, 3).seal(1, 2)
	r := natural(42)
	veil := cards[1].a.sub(cards[0].a).add(generator.mul(r))
	tr := startVeil(at(0), 0)
	tr.writePoints(veil)
	claim, err := claimOf(ReadVeil(at(0), 0, logarithm(veil).prove(tr, seedOf(0), r)))
	refuse(t, claim, err, 0)
}
