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
	for rows, depth := range map[int]int{1: 1, 2: 1, 3: 2, 4: 2, 5: 3, 65: 7, 128: 7} {
		menu := Menu{Slots: 1}
		for i := range int64(rows) {
			menu.Rows = append(menu.Rows, []Cell{{0, Expr{Const: i}}})
		}
		for _, row := range []int{0, rows / 2, rows - 1} {
			post := tab.Choose(at(0), seedOf(0), menu, row)
			if want := (2 + 3*depth + 4) * wordSize; len(post) != want {
				t.Errorf("%d rows: post has %d bytes, want %d", rows, len(post), want)
			}
			slots, claim, err := tab.ReadChoice(at(0), menu, post)
			accept(t, claim, err)
			tab.expect(t, slots, int64(row))
		}
	}
}

// forgeChoice posts any slots, not resealed, and proves them as well as it can
// for a row numbered by any two "bits".
func forgeChoice(tab *table, menu Menu, slots []Value, low, high int64) (Claim, error) {
	tr := &transcript{statement: tab.chooseStatement(at(0), menu)}
	tr.writeValues(slots...)
	c := tab.commitToRow(hash("test"), menu, slotCoefficients(tr, menu), []scalar{integer(low), integer(high)})
	return claimOf(tab.ReadChoice(at(0), menu, c.prove(tr, scalar{})))
}

func TestBlendOfRowsIsRefused(t *testing.T) {
	tab := newTable(t, 3)
	menu := smallMenu(tab)
	// A "bit" of 2 selects twice one row less another, and breaks nothing else.
	for j, bits := range [][2]int64{{2, 0}, {0, 2}} {
		slots := menu.evaluate(1 << j)
		for s, v := range menu.evaluate(0) {
			slots[s] = slots[s].Scale(2).Add(v.Scale(-1))
		}
		claim, err := forgeChoice(tab, menu, slots, bits[0], bits[1])
		refuse(t, claim, err, 0)
	}
}

func TestAlteredSlotIsRefused(t *testing.T) {
	tab := newTable(t, 3)
	menu := smallMenu(tab)
	for s := range menu.Slots {
		for half, nudge := range nudges {
			slots := menu.evaluate(1)
			slots[s] = slots[s].Add(nudge)
			claim, err := forgeChoice(tab, menu, slots, 1, 0)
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
		c := tab.commitToRow(hash("test"), menu, early, []scalar{one, {}})
		claim, err := claimOf(tab.ReadChoice(at(0), menu, c.prove(tr, scalar{})))
		refuse(t, claim, err)
	}
}

func TestPaddingRepeatsARealRow(t *testing.T) {
	tab := newTable(t, 3)
	menu := smallMenu(tab)
	claim, err := forgeChoice(tab, menu, make([]Value, menu.Slots), 1, 1)
	refuse(t, claim, err, 1, 2)
	claim, err = forgeChoice(tab, menu, menu.evaluate(2), 1, 1)
	accept(t, claim, err)
}
