package sealed

import "testing"

// smallMenu has the rows (1, 0, 0), (7, 0, −17) and (0, 45, 0).
func smallMenu(tab *table) Menu {
	return Menu{Inputs: NewInputs(append(tab.seal(10, 20), Plain(3), Value{})), Slots: 3, Rows: [][]Cell{
		{{0, Expr{Const: 1}}},
		{{0, Expr{-3, []Term{{0, 1}}}}, {2, Expr{0, []Term{{1, -1}, {2, 1}, {3, 9}}}}},
		{{1, Expr{0, []Term{{0, 4}}}}, {1, Expr{Const: 5}}},
	}}
}

func TestChooseEachRow(t *testing.T) {
	tab := newTable(t, 3)
	menu := smallMenu(tab)
	for row, want := range [][]int64{{1, 0, 0}, {7, 0, -17}, {0, 45, 0}} {
		slots, claim, err := tab.ReadChoice(at(0), menu, tab.Choose(at(0), seedOf(0), menu, row))
		accept(t, claim, err)
		tab.expect(t, slots, want...)
		seen := map[string]bool{string(identity.bytes()): true}
		for s, v := range menu.evaluate(row) {
			added := string(slots[s].a.sub(v.a).bytes())
			if seen[added] {
				t.Errorf("row %d: slot %d is not resealed on its own", row, s)
			}
			seen[added] = true
		}
	}
}

func TestChooseFromMenusOfEverySize(t *testing.T) {
	tab := newTable(t, 3)
	for rows, free := range map[int]int{1: 0, 2: 1, 3: 2, 4: 2, 5: 3, 65: 15, 100: 18, 101: 19} {
		menu := Menu{Slots: 1}
		for i := range int64(rows) {
			menu.Rows = append(menu.Rows, []Cell{{0, Expr{Const: i}}})
		}
		for _, row := range []int{0, rows / 2, rows - 1} {
			post := tab.Choose(at(0), seedOf(0), menu, row)
			if want := (2 + 6 + free + 2) * wordSize; len(post) != want {
				t.Errorf("%d rows: post has %d bytes, want %d", rows, len(post), want)
			}
			slots, claim, err := tab.ReadChoice(at(0), menu, post)
			accept(t, claim, err)
			tab.expect(t, slots, int64(row))
		}
	}
}

// forgeChoice posts any slots, not resealed, and proves them as well as it can
// for any "bits" on the two lines and two columns of a small menu.
func forgeChoice(tab *table, menu Menu, slots []Value, bits ...int64) (Claim, error) {
	tr := &transcript{statement: tab.chooseStatement(at(0), menu)}
	tr.writeValues(slots...)
	var xs []scalar
	for _, bit := range bits {
		xs = append(xs, integer(bit))
	}
	c := tab.commitToRow(hash("test"), menu, slotCoefficients(tr, menu), xs)
	return claimOf(tab.ReadChoice(at(0), menu, c.prove(tr, scalar{})))
}

// blend returns the sum of a menu's rows, each taken so many times.
func blend(menu Menu, times ...int64) []Value {
	slots := make([]Value, menu.Slots)
	for row, n := range times {
		for s, v := range menu.evaluate(row) {
			slots[s] = slots[s].Add(v.Scale(n))
		}
	}
	return slots
}

func TestBlendOfRowsIsRefused(t *testing.T) {
	tab := newTable(t, 3)
	menu := smallMenu(tab)
	// The "bits" −1 and 2 select twice one row less another, and break nothing else.
	claim, err := forgeChoice(tab, menu, blend(menu, -1, 2), 1, 0, -1, 2)
	refuse(t, claim, err, 0)
	claim, err = forgeChoice(tab, menu, blend(menu, -1, 0, 2), -1, 2, 1, 0)
	refuse(t, claim, err, 0)
}

func TestTwoRowsOrNoneAreRefused(t *testing.T) {
	tab := newTable(t, 3)
	menu := smallMenu(tab)
	for _, forgery := range []struct{ rows, bits []int64 }{
		{[]int64{1, 1}, []int64{1, 0, 1, 1}},
		{[]int64{1, 0, 1}, []int64{1, 1, 1, 0}},
		{nil, []int64{0, 0, 1, 0}},
		{nil, []int64{1, 0, 0, 0}},
	} {
		claim, err := forgeChoice(tab, menu, blend(menu, forgery.rows...), forgery.bits...)
		refuse(t, claim, err)
	}
}

func TestAlteredSlotIsRefused(t *testing.T) {
	tab := newTable(t, 3)
	menu := smallMenu(tab)
	for s := range menu.Slots {
		for half, nudge := range nudges {
			slots := menu.evaluate(1)
			slots[s] = slots[s].Add(nudge)
			claim, err := forgeChoice(tab, menu, slots, 1, 0, 0, 1)
			refuse(t, claim, err, 1+half)
		}
	}
}

func TestSlotCoefficientsComeAfterTheSlots(t *testing.T) {
	tab := newTable(t, 3)
	menu := smallMenu(tab)
	for posted := range menu.Slots - 1 {
		// The errors in the next two slots cancel under the coefficients as they stand.
		slots := menu.evaluate(1)
		early := slotCoefficients(&transcript{tab.chooseStatement(at(0), menu), appendValues(nil, slots[:posted])}, menu)
		slots[posted] = slots[posted].Add(Plain(1).mul(early[posted+1]))
		slots[posted+1] = slots[posted+1].Add(Plain(-1).mul(early[posted]))

		tr := &transcript{statement: tab.chooseStatement(at(0), menu)}
		tr.writeValues(slots...)
		c := tab.commitToRow(hash("test"), menu, early, menu.grid().bits(1))
		claim, err := claimOf(tab.ReadChoice(at(0), menu, c.prove(tr, scalar{})))
		refuse(t, claim, err)
	}
}

// Knowing the challenge, a seat could hide any error in G₀ or in G₁.
func TestChoicesChallengeComesAfterTheCommitments(t *testing.T) {
	tab := newTable(t, 3)
	menu := smallMenu(tab)
	slots := menu.evaluate(1)
	slots[0] = slots[0].Shift(1)
	for _, forgery := range []struct{ words, power int }{{0, 0}, {1, 0}, {2, 0}, {4, 1}} {
		tr := &transcript{statement: tab.chooseStatement(at(0), menu)}
		tr.writeValues(slots...)
		bySlot := slotCoefficients(tr, menu)
		c := tab.commitToRow(hash("test"), menu, bySlot, menu.grid().bits(1))

		early := *tr
		early.writePoints([]*point{c.a, c.b, c.lower[0].a, c.lower[0].b}[:forgery.words]...)
		excess := bySlot[0].mul(powers(early.challenge(), 3)[2-forgery.power])
		c.lower[forgery.power] = c.lower[forgery.power].Add(Plain(-1).mul(excess))
		claim, err := claimOf(tab.ReadChoice(at(0), menu, c.prove(tr, scalar{})))
		refuse(t, claim, err, 2)
	}
}

func TestPaddingRepeatsARealRow(t *testing.T) {
	tab := newTable(t, 3)
	menu := smallMenu(tab)
	claim, err := forgeChoice(tab, menu, make([]Value, menu.Slots), 0, 1, 0, 1)
	refuse(t, claim, err, 1, 2)
	claim, err = forgeChoice(tab, menu, menu.evaluate(2), 0, 1, 0, 1)
	accept(t, claim, err)
}
