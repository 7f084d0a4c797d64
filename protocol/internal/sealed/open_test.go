package sealed

import "testing"

func TestOpenAgreesWithTheSecret(t *testing.T) {
	for _, n := range []int{1, 2, 8} {
		tab := newTable(t, n)
		values := append(tab.seal(0, 5, -1), Plain(3), Value{})
		for i, c := range tab.open(t, values...) {
			if !c.point().equal(tab.secret.Read(values[i]).p) {
				t.Errorf("%d seats open value %d wrongly", n, i)
			}
		}
		if got := tab.open(t); len(got) != 0 {
			t.Errorf("an empty batch opens to %d values", len(got))
		}
	}
}

func TestFalseOpeningIsRefused(t *testing.T) {
	tab := newTable(t, 3)
	b := NewBatch(tab.seal(1, 2))
	share := reduce(tab.shares[0][:])
	// cheat opens with s, adding the given points to the parts.
	cheat := func(s scalar, first, second *point) (Claim, error) {
		tr := &transcript{statement: tab.openStatement(at(0), b)}
		parts := []*point{b.values[0].a.mul(s).add(first), b.values[1].a.mul(s).add(second)}
		tr.writePoints(parts...)
		return claimOf(tab.ReadOpening(at(0), b, tab.openRelation(tr, 0, b, parts).prove(tr, Seed{}, s)))
	}

	claim, err := cheat(share, nil, nil)
	accept(t, claim, err)
	claim, err = cheat(share.add(one), nil, nil)
	refuse(t, claim, err, 0)
	claim, err = cheat(share, generator, nil)
	refuse(t, claim, err, 1)
	claim, err = cheat(share, nil, generator)
	refuse(t, claim, err, 1)

	// These errors cancel under coefficients drawn before the parts.
	early := tab.openRelation(&transcript{statement: tab.openStatement(at(0), b)}, 0, b, make([]*point, 2)).equations[1].image
	claim, err = cheat(share, generator.mul(early[1].x), generator.mul(early[0].x.neg()))
	refuse(t, claim, err, 1)
}

func TestOpeningByAStrangerIsRefused(t *testing.T) {
	tab, b := newTable(t, 3), NewBatch(nil)
	for _, seat := range []int{-1, 3} {
		if _, _, err := tab.ReadOpening(at(seat), b, tab.Open(at(0), tab.shares[0], b)); err == nil {
			t.Errorf("seat %d was heard", seat)
		}
	}
}

// Going on with any of these would give a wrong answer that looks right.
func TestCallersMistakesPanic(t *testing.T) {
	tab, b := newTable(t, 3), NewBatch(nil)
	by := func(seat int) *Opening { return &Opening{seat: seat, batch: b.digest} }
	for name, mistake := range map[string]func(){
		"too few openings":  func() { tab.Combine(b, []*Opening{by(0)}) },
		"repeated opening":  func() { tab.Combine(b, []*Opening{by(0), by(0)}) },
		"another batch":     func() { tab.Combine(NewBatch(tab.seal(1)), []*Opening{by(0), by(1)}) },
		"mixed thresholds":  func() { NewKey(2, []*Dealing{{make([]*point, 2)}, {make([]*point, 1)}}) },
		"ragged deck":       func() { tab.Shuffle(at(0), seedOf(0), [][]Value{{{}}, {{}, {}}}) },
		"row past the menu": func() { tab.Choose(at(0), seedOf(0), smallMenu(tab), 3) },
		"menu without rows": func() { Menu{}.digest() },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if _, ours := recover().(string); !ours {
					t.Error("the mistake was not reported")
				}
			}()
			mistake()
		})
	}
}
