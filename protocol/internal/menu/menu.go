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
		check := Cell{Card, seat}.value().minus(number(int64(role)))
		m.add(role, game.NoSeat, append(w.resting(role), w.own(Check, check)))

		if when, acts := b.ActsAt(role); !acts || when != at {
			continue
		}
		for lower := range before.Below(seat).All() {
			check = check.plus(w.is(role, lower).times(notCaptain))
		}
		for t := range b.Targets(seat).All() {
			m.add(role, t, append(w.acting(role, t), w.own(Check, check), w.own(Target, number(int64(t)+1))))
		}
	}
	return m
}

// resting returns the slots of a role that acts on nobody.
func (w writer) resting(role game.Card) []Slot {
	lynched := w.board.LastLynched()
	switch {
	case w.at == game.AtDusk && role.Meets():
		return []Slot{w.own(Note, w.partners(role))}
	case w.at == game.AtDusk && role == game.Medium && lynched != game.NoSeat:
		return []Slot{w.own(Note, w.reading(lynched))}
	case w.at == game.AtStrike && role == game.Seer && w.aims(game.Seer):
		return []Slot{w.own(Note, Cell{Finding, 0}.value())}
	}
	return nil
}

// acting returns the slots of a role that acts on t.
func (w writer) acting(role game.Card, t game.Seat) []Slot {
	wolf, seer, hamster := w.is(game.Werewolf, t), w.is(game.Seer, t), w.is(game.Werehamster, t)
	prey := number(1).minus(wolf).minus(hamster)
	harm, shield := Cell{Harm, t}, Cell{Shield, t}
	mark := Slot{Cell{Mark, 0}, number(int64(t) + 1)}

	switch {
	case role == game.Bodyguard:
		return []Slot{{shield, prey}}
	case role == game.Werewolf && w.aims(game.Bodyguard):
		return []Slot{{harm, prey.minus(shield.value())}}
	case role == game.Werewolf:
		return []Slot{{harm, prey}}
	case role == game.Seer && w.aims(game.Seer):
		return []Slot{{harm, hamster}, {Cell{Finding, 0}, w.reading(t)}}
	case role == game.Seer:
		return []Slot{{harm, hamster}, w.own(Note, w.reading(t))}
	case role == game.Owl && w.board.Rules.DeadlyOwl():
		return []Slot{mark, {harm, prey}}
	case role == game.Owl:
		return []Slot{mark}
	default: // the Mythomaniac
		return []Slot{w.own(Note, w.reading(t).plus(seer.times(noteSeer))), w.own(ToWolf, wolf), w.own(ToSeer, seer)}
	}
}

// A writer holds the public facts from which one menu is written.
type writer struct {
	board   *game.Board
	columns []Column
	at      game.Stage
	seat    game.Seat
}

func (w writer) own(c Column, e Expr) Slot { return Slot{Cell{c, w.seat}, e} }

// is returns one if s has the role. It is plain zero for a role whose bit the
// deck does without.
func (w writer) is(role game.Card, s game.Seat) Expr {
	if bit, ok := bits[role]; ok && slices.Contains(w.columns, bit) {
		return Cell{bit, s}.value()
	}
	return Expr{}
}

func (w writer) aims(role game.Card) bool {
	at, acts := w.board.ActsAt(role)
	return acts && at == game.AtAim
}

// partners returns the set of the other living players with the role.
func (w writer) partners(role game.Card) Expr {
	var set Expr
	for s := range w.board.Targets(w.seat).All() {
		set = set.plus(w.is(role, s).times(int64(game.SeatsOf(s))))
	}
	return set
}

// reading returns the note that names t and says whether t is a wolf.
func (w writer) reading(t game.Seat) Expr {
	return number(int64(noteAbout(t))).plus(w.is(game.Werewolf, t).times(noteWolf))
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
