// Package menu is the arithmetic of the night: the rules, written as linear
// expressions in values that nobody can read. Each card's rows are in cards.go.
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

// A Row is one role resting, or acting on one target. The slots that it does
// not name are zero.
type Row struct {
	Role   game.Card
	Target game.Seat // NoSeat when resting
	Slots  []Slot
}

// A Slot is a value that a row adds to a cell.
type Slot struct {
	Cell Cell
	Expr Expr
}

// notCaptain is what each lower member of the group adds to a check. It exceeds
// any difference of two cards, so a false role cannot cancel it.
const notCaptain = 16

// For returns a seat's menu at a stage of tonight. before holds the seats that
// posted at the stage before.
func For(b *game.Board, at game.Stage, seat game.Seat, before game.Seats) Menu {
	w := writer{board: b, columns: Columns(b.Rules.Deck), at: at, seat: seat}
	var m Menu
	for _, role := range game.Cards() {
		if !b.Rules.Deck.Has(role) {
			continue
		}
		p, check := partOf(role), Cell{Card, seat}.value().minus(number(int64(role)))
		var resting []Slot
		if p.resting != nil {
			resting = p.resting(w)
		}
		m.add(role, game.NoSeat, append(resting, w.own(Check, check)))

		if when, acts := b.ActsAt(role); !acts || when != at {
			continue
		}
		for lower := range before.Below(seat).All() {
			check = check.plus(w.is(role, lower).times(notCaptain))
		}
		for t := range b.Targets(seat).All() {
			m.add(role, t, append(p.acting(w, t), w.own(Check, check), w.own(Target, number(int64(t)+1))))
		}
	}
	return m
}

func (m *Menu) add(role game.Card, target game.Seat, slots []Slot) {
	slots = slices.DeleteFunc(slots, func(s Slot) bool { return s.Expr.isZero() })
	for _, s := range slots {
		if !slices.Contains(m.Slots, s.Cell) {
			m.Slots = append(m.Slots, s.Cell)
		}
	}
	m.Rows = append(m.Rows, Row{role, target, slots})
}

// Find returns the number of the row for a role and a target, with the same
// work for every row.
func (m Menu) Find(role game.Card, target game.Seat) int {
	found := 0
	for i, r := range m.Rows {
		match := subtle.ConstantTimeByteEq(uint8(r.Role), uint8(role)) & subtle.ConstantTimeEq(int32(r.Target), int32(target))
		found = subtle.ConstantTimeSelect(match, i, found)
	}
	return found
}
