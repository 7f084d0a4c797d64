// Package menu is the arithmetic of the night: the rules, written as linear
// expressions in values that nobody can read. It compiles them from each card's [game.Def].
//
// The hidden state is a [Slate] of cells. In a turn, every seat has a [Menu] with a row
// for each thing that any card could do. It chooses one in secret, and the row's slots
// are added to their cells. One slot is a check, which is zero only if the seat's own
// card allows that row.
//
// It knows no cryptography. The machine evaluates it on sealed values, and the
// tests on plain numbers.
package menu

import (
	"crypto/subtle"
	"slices"

	"lupus/game"
)

// A Menu is the rows from which one seat chooses in a turn. It depends on
// public facts alone.
type Menu struct {
	Slots []Cell // where the values of a chosen row go: all that any row names
	Rows  []Row
}

// An Act is one role resting, or acting on one target.
type Act struct {
	Role game.Card
	game.Move
}

// A Row is what an act comes to. The slots that it does not name are zero.
type Row struct {
	Act
	Slots []Slot
}

// A Slot is a value that a row adds to a cell.
type Slot struct {
	Cell Cell
	Expr Expr
}

// barWeight is the weight in a row's check of whatever bars the act; the rest is the seat's card minus
// the row's role. It exceeds any difference of two roles, so a false role cannot cancel a bar.
func (n Night) barWeight() int64 {
	weight := int64(16)
	for weight <= int64(slices.Max(n.roles)) {
		weight *= 2
	}
	return weight
}

// Menu returns a seat's menu at a stage. before holds the seats that posted in the step before.
func (n Night) Menu(at game.Stage, seat game.Seat, before game.Seats) Menu {
	w := writer{Night: n, at: at, seat: seat, before: before}
	var m Menu
	for _, role := range n.roles {
		check := Cell{Card, seat}.value().minus(number(int64(role)))
		m.add(Act{role, game.Move{Target: game.NoSeat}}, append(w.resting(role), w.own(Check, check)))
		deeds := w.deeds(role)
		m.Rows = slices.Grow(m.Rows, len(deeds))
		for _, d := range deeds {
			slots := append(d.slots, w.own(Check, check.plusTimes(d.barred, n.barWeight())), w.own(Target, ordinal(d.Target)))
			m.add(Act{role, d.Move}, slots)
		}
	}
	return m
}

func (m *Menu) add(act Act, slots []Slot) {
	slots = slices.DeleteFunc(slots, func(s Slot) bool { return s.Expr.isZero() })
	for _, s := range slots {
		if !slices.Contains(m.Slots, s.Cell) {
			m.Slots = append(m.Slots, s.Cell)
		}
	}
	m.Rows = append(m.Rows, Row{act, slots})
}

// Find returns the number of an act's row, with the same work for every row.
func (m Menu) Find(act Act) int {
	found, wanted := 0, act.key()
	for i, r := range m.Rows {
		found = subtle.ConstantTimeSelect(subtle.ConstantTimeEq(r.key(), wanted), i, found)
	}
	return found
}

func (a Act) key() int32 {
	var heals int32
	if a.Heals {
		heals = 1
	}
	return int32(a.Role)<<16 | int32(a.Target+1)<<1 | heals
}
