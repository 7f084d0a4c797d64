package sealed

import (
	"bytes"
	"testing"
)

// held is longer than one block of the mask.
var held = make([]byte, 106)

func TestEscrowIsReleasedOnlyByItsSecretInItsContext(t *testing.T) {
	tab := newTable(t, 3)
	post := tab.Escrow(at(1), seedOf(1), held)
	released := func(s *Secret, ctx Context) bool {
		e, err := tab.ReadEscrow(ctx, len(held), post)
		if err != nil {
			t.Fatal(err)
		}
		return bytes.Equal(s.Release(e), held)
	}
	if !released(tab.secret, at(1)) {
		t.Error("the table's secret does not release it")
	}
	if released(&Secret{reduce(tab.shares[1][:])}, at(1)) {
		t.Error("one share releases it")
	}
	for _, ctx := range elsewhere() {
		if released(tab.secret, ctx) {
			t.Errorf("a copy is released in %+v", ctx)
		}
	}
	if mask := post[wordSize:]; bytes.Contains(mask, held[:8]) || bytes.Contains(mask[8:], mask[:8]) {
		t.Errorf("the mask %x has a gap, or repeats", mask)
	}
}

func TestMalformedEscrowIsRefused(t *testing.T) {
	tab := newTable(t, 3)
	post := tab.Escrow(at(1), seedOf(1), held)
	for name, bad := range map[string][]byte{
		"empty":    nil,
		"short":    post[:len(post)-1],
		"long":     append(bytes.Clone(post), 0),
		"no point": append(bytes.Repeat([]byte{0xff}, wordSize), held...),
	} {
		if _, err := tab.ReadEscrow(at(1), len(held), bad); err == nil {
			t.Errorf("%s: it was read", name)
		}
	}
}

// If the table opened a value with an escrow's point in its first half, whoever
// put it there would learn the mask.
func TestEscrowCannotBeSlippedIntoAValue(t *testing.T) {
	tab := newTable(t, 3)
	e, err := tab.ReadEscrow(at(1), len(held), tab.Escrow(at(1), seedOf(1), held))
	if err != nil {
		t.Fatal(err)
	}
	values := tab.seal(1, 2)
	batch, deck := NewBatch(values), [][]Value{values[:1], values[1:]}
	menu := Menu{Inputs: NewInputs(nil), Slots: 1, Rows: [][]Cell{{}, {{Expr: Expr{Const: 1}}}}}
	// Each of these posts begins with the first half of a value, or with a veil.
	slipped := func(post []byte) []byte {
		first, _ := decodePoint(post[:wordSize])
		return append(bytes.Clone(first.add(e.r).bytes()), post[wordSize:]...)
	}

	claim, err := claimOf(ReadVeil(at(0), 0, slipped(NewVeil(at(0), seedOf(0), 0))))
	refuse(t, claim, err)
	claim, err = claimOf(ReadBlinding(at(0), batch, slipped(Blind(at(0), seedOf(0), batch))))
	refuse(t, claim, err)
	claim, err = claimOf(tab.ReadShuffle(at(0), deck, slipped(tab.Shuffle(at(0), seedOf(0), deck))))
	refuse(t, claim, err)
	claim, err = claimOf(tab.ReadChoice(at(0), menu, slipped(tab.Choose(at(0), seedOf(0), menu, 0))))
	refuse(t, claim, err)
}
