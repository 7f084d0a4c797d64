package menu

import (
	"slices"

	"lupus/game"
)

// A writer holds the public facts from which one menu is written.
type writer struct {
	night   Night
	columns []Column
	at      game.Stage
	seat    game.Seat
	before  game.Seats // posted at the stage before
}

// own returns the slot that adds e to this seat's cell of a column.
func (w writer) own(c Column, e Expr) Slot { return Slot{Cell{c, w.seat}, e} }

// is returns one if s has the role. It is plain zero for a role whose bit the
// deck does without.
func (w writer) is(role game.Card, s game.Seat) Expr {
	if bit := partOf(role).bit; bit != Card && slices.Contains(w.columns, bit) {
		return Cell{bit, s}.value()
	}
	return Expr{}
}

// prey returns one if a bite can kill t.
func (w writer) prey(t game.Seat) Expr {
	return number(1).minus(w.is(game.Werewolf, t)).minus(w.is(game.Werehamster, t))
}

// kill returns the slot by which t dies if e is one, and lives if it is zero.
func (w writer) kill(t game.Seat, e Expr) Slot {
	if w.night.UsesDeadSet {
		return Slot{Cell{DeadSet, 0}, e.times(int64(game.SeatsOf(t)))}
	}
	return Slot{Cell{Harm, t}, e}
}

// exposed returns one if t is prey, and no earlier turn has shielded it.
func (w writer) exposed(t game.Seat) Expr {
	afterBodyguard := w.at > game.AtAim && w.aims(game.Bodyguard)
	if afterBodyguard || w.night.OwlActsFirst() {
		return w.prey(t).minus(Cell{Shield, t}.value())
	}
	return w.prey(t)
}

// aims reports whether a role acts [game.AtAim] tonight.
func (w writer) aims(role game.Card) bool {
	at, acts := w.night.ActsAt(role)
	return acts && at == game.AtAim
}

// deeds returns a role's rows for acting. A group acts through its captain, who
// has no member in a lower seat.
func (w writer) deeds(role game.Card) (deeds []deed) {
	p := partOf(role)
	if p.deeds != nil {
		return p.deeds(w)
	}
	if when, acts := w.night.ActsAt(role); !acts || when != w.at {
		return nil
	}
	var lower Expr
	for s := range w.before.Below(w.seat).All() {
		lower.addTimes(w.is(role, s), 1)
	}
	for t := range w.night.Targets(w.seat).All() {
		deeds = append(deeds, deed{target: t, slots: p.acting(w, t), barred: lower})
	}
	return deeds
}

// meeting returns, at dusk, the notes that name the other living players with the role.
func (w writer) meeting(role game.Card) (notes []Slot) {
	if w.at != game.AtDusk {
		return nil
	}
	for _, column := range w.night.Told(w.at) {
		var set Expr
		for s := range (w.night.Targets(w.seat) & toldIn(column, w.night.Rules.Deck)).All() {
			set.addTimes(w.is(role, s), int64(game.SeatsOf(s)))
		}
		notes = append(notes, w.own(column, set))
	}
	return notes
}

// finding returns the note that names t and says whether t is a wolf.
func (w writer) finding(t game.Seat) Expr {
	return number(int64(noteAbout(t))).plus(w.is(game.Werewolf, t).times(noteWolf))
}
