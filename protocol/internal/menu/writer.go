package menu

import (
	"slices"

	"lupus/game"
)

// A writer holds the public facts from which one menu is written. This file has the
// expressions that effects share, and rows.go each effect's slots.
type writer struct {
	Night
	at     game.Stage
	seat   game.Seat
	before game.Seats // posted at the stage before
}

// own returns the slot that adds e to this seat's cell of a column.
func (w writer) own(c Column, e Expr) Slot { return Slot{Cell{c, w.seat}, e} }

// among returns one if s has a role that fits. It is plain zero for roles whose bits the deck does without.
func (w writer) among(fits func(game.Card) bool, s game.Seat) (sum Expr) {
	for _, role := range w.bits {
		if fits(role) {
			sum.Terms = append(sum.Terms, Term{Cell{bit.of(role), s}, 1})
		}
	}
	return sum
}

// has returns one if s has any of some traits.
func (w writer) has(t game.Traits, s game.Seat) Expr {
	return w.among(func(role game.Card) bool { return role.Is(t) }, s)
}

// mortal returns one if each of some causes kills t, with nothing in its way.
func (w writer) mortal(to game.Causes, t game.Seat) Expr {
	if to == game.Gaze {
		return w.among(func(role game.Card) bool { return role.Dies(to) }, t)
	}
	immune := func(role game.Card) bool { return role.Def().Immune&to != 0 }
	e := number(1).minus(w.among(immune, t))
	for _, role := range w.mindBite() {
		if to&game.Bite != 0 && !immune(role) {
			e = e.minus(w.minds(role, t))
		}
	}
	return e
}

// mindBite returns the roles on which a bite has an effect other than death.
func (w writer) mindBite() []game.Card {
	return slices.DeleteFunc(slices.Clone(w.bits), func(role game.Card) bool { return role.Power(game.IfBitten).Do == nil })
}

// minds returns one if t has such a role, and has not used it up.
func (w writer) minds(role game.Card, t game.Seat) Expr {
	e := Cell{bit.of(role), t}.value()
	if game.Does[game.Withstand](role.Power(game.IfBitten)) {
		return e.minus(Cell{withstood.of(role), t}.value())
	}
	return e
}

// exposed returns one if a bite would kill t, and no earlier turn has shielded it.
func (w writer) exposed(t game.Seat) Expr {
	if w.afterShield() || w.AnyActs(game.AtEarly) {
		return w.mortal(game.Bite, t).minus(Cell{Shield, t}.value())
	}
	return w.mortal(game.Bite, t)
}

// afterShield reports whether a shield may have been raised in an earlier turn.
func (w writer) afterShield() bool {
	shields := func(role game.Card) bool { return game.Can[game.Shield](role) && w.Acts(role, game.AtAim) }
	return w.at > game.AtAim && slices.ContainsFunc(w.roles, shields)
}

// kill returns the slot by which t dies if e is one, and lives if it is zero.
func (w writer) kill(t game.Seat, e Expr) Slot {
	if w.KillsOnce {
		return Slot{Cell{DeadSet, 0}, e.times(int64(game.SeatsOf(t)))}
	}
	return Slot{Cell{Harm, t}, e}
}

// finding returns the note that names t, with a bit for each answer that fits.
func (w writer) finding(learn game.Learn, t game.Seat) Expr {
	note := number(int64(noteAbout(t)))
	for i, a := range learn.Answers {
		note = note.plus(w.has(a.If, t).times(1 << i))
	}
	return note
}
