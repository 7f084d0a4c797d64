package menu

import (
	"slices"

	"lupus/game"
)

// A deed is a row for acting, before its check and its target are added.
type deed struct {
	game.Move
	slots  []Slot
	barred Expr // zero if the rules allow it, and otherwise positive
}

// resting returns the slots of a role's row for acting on nobody.
func (w writer) resting(role game.Card) []Slot {
	nightly := role.Power(game.Nightly)
	meet, meets := game.EffectOf[game.Meet](nightly)
	learn, learns := game.EffectOf[game.Learn](nightly)
	switch {
	case w.at == game.AtDusk && meets:
		return w.meet(meet)
	case w.at == game.AtDusk && learns && w.LastLynched() != game.NoSeat:
		return []Slot{w.own(Note, w.finding(learn, w.LastLynched()))}
	case w.at == game.AtStrike && game.Does[game.Learn](role.Power(game.OnPick)) && w.Acts(role, game.AtAim):
		return []Slot{w.own(Note, Cell{finding.of(role.Leader()), 0}.value())}
	case w.at == game.AtScent && game.Can[game.LearnTarget](role):
		return []Slot{w.own(Note, w.learnTarget(role.Power(game.OnThirdPick)))}
	}
	return nil
}

// deeds returns a role's rows for acting.
func (w writer) deeds(role game.Card) []deed {
	switch {
	case !w.Acts(role, w.at):
		return nil
	case w.at == game.AtBrew:
		return w.potions(role.Power(game.OnThirdPick))
	case game.Can[game.Link](role):
		return w.link()
	}
	return w.picks(role)
}

// meet returns the notes that name the other living players with a trait.
func (w writer) meet(meet game.Meet) (notes []Slot) {
	for _, column := range w.Told(w.at) {
		var set Expr
		for s := range (w.Targets(w.seat) & w.toldIn(column)).All() {
			set.addTimes(w.has(meet.Of, s), int64(game.SeatsOf(s)))
		}
		notes = append(notes, w.own(column, set))
	}
	return notes
}

// picks returns a row for each target. A group acts through its captain, who has no member in a lower seat.
func (w writer) picks(role game.Card) (deeds []deed) {
	var lower Expr
	for s := range w.before.Below(w.seat).All() {
		lower.addTimes(w.has(role.Def().Group, s), 1)
	}
	targets, effects := w.Targets(w.seat), role.Power(game.OnPick).Do
	deeds = make([]deed, 0, targets.Len())
	for t := range targets.All() {
		d := deed{Move: game.Move{Target: t}, barred: lower}
		d.slots = make([]Slot, 0, len(effects)+2) // with room for the check and the target
		for _, e := range effects {
			d.slots = append(d.slots, w.effect(role, e, t)...)
		}
		deeds = append(deeds, d)
	}
	return deeds
}

// effect returns the slots of one effect of a role's pick on t.
func (w writer) effect(role game.Card, e game.Effect, t game.Seat) []Slot {
	switch e := e.(type) {
	case game.Kill:
		return w.strike(e, t)
	case game.Shield:
		return w.shield(t)
	case game.Accuse:
		return []Slot{{Cell{Mark, 0}, ordinal(t)}}
	case game.Learn:
		if w.at == game.AtAim { // for the whole group to collect in the next turn
			return []Slot{{Cell{finding.of(role.Leader()), 0}, w.finding(e, t)}}
		}
		return []Slot{w.own(Note, w.finding(e, t))}
	case game.Become:
		learn, _ := game.EffectOf[game.Learn](role.Power(game.OnPick))
		answer := learn.Answers[slices.IndexFunc(learn.Answers, func(a game.Answer) bool { return a.Is == e.On })]
		copied := firstCopy + family(slices.Index(copies(role), e))
		return []Slot{w.own(copied.of(role), w.has(answer.If, t))}
	}
	return nil // [Compiles] refuses any other
}

func (w writer) strike(kill game.Kill, t game.Seat) []Slot {
	switch {
	case w.Rules.Players() < kill.FromPlayers:
		return nil
	case kill.Cause == game.Bite:
		return w.bite(t)
	case w.at == game.AtEarly: // a bite there then adds nothing to the dead set
		return []Slot{w.kill(t, w.mortal(kill.Cause, t)), {Cell{Shield, t}, w.mortal(kill.Cause|game.Bite, t)}}
	}
	return []Slot{w.kill(t, w.mortal(kill.Cause, t))}
}

// A row cannot multiply two sealed values. So a shield is kept apart for each thing that a bite
// can do, and so is the bite, for a potion to undo.

func (w writer) shield(t game.Seat) []Slot {
	slots := []Slot{{Cell{Shield, t}, w.exposed(t)}}
	for _, role := range w.mindBite() {
		slots = append(slots, Slot{Cell{warded.of(role), t}, w.minds(role, t)})
	}
	return slots
}

func (w writer) bite(t game.Seat) []Slot {
	slots := []Slot{w.kill(t, w.exposed(t))}
	if w.Rules.HasThirdBeat() {
		slots = append(slots, Slot{Cell{Bite, 0}, slots[0].Expr}, Slot{Cell{Aimed, t}, number(1)})
	}
	for _, role := range w.mindBite() {
		reaches := w.minds(role, t)
		if w.afterShield() {
			reaches = reaches.minus(Cell{warded.of(role), t}.value())
		}
		slots = append(slots, Slot{Cell{bitten.of(role), t}, reaches})
	}
	return slots
}

func (w writer) undo(t game.Seat) []Slot {
	slots := []Slot{{Cell{Harm, t}, Cell{Bite, 0}.value().times(-1)}, {healed, number(1)}}
	for _, role := range w.mindBite() {
		cell := Cell{bitten.of(role), t}
		slots = append(slots, Slot{cell, cell.value().times(-1)})
	}
	return slots
}

// link names one lover in Aim and the other in Strike, where the holder may name himself.
func (w writer) link() (deeds []deed) {
	if w.at == game.AtAim {
		for a := range w.Targets(w.seat).All() {
			deeds = append(deeds, deed{Move: game.Move{Target: a}, slots: []Slot{{Cell{Smitten, a}, number(1)}, {Cell{Arrow, 0}, ordinal(a)}}})
		}
		return deeds
	}
	for b := range w.Alive.All() {
		d := deed{Move: game.Move{Target: b}, slots: []Slot{{Cell{Beloved, b}, Cell{Arrow, 0}.value()}}, barred: number(1)}
		for a := range w.Targets(w.seat).Without(b).All() {
			smitten := Cell{Smitten, a}.value()
			d.slots = append(d.slots, Slot{Cell{Beloved, a}, smitten.times(int64(b) + 1)})
			d.barred = d.barred.minus(smitten) // zero in the end only if the first lover is someone other than b
		}
		deeds = append(deeds, d)
	}
	return deeds
}

var (
	healed   = Cell{Spent, 0}
	poisoned = Cell{Spent, 1}
)

// learnTarget makes its note from [Aimed]. Made from [Harm], it would show whether
// the wolves' target is shielded.
func (w writer) learnTarget(potions game.Power) Expr {
	gone := func(spent Cell, had bool) Expr {
		if had {
			return spent.value()
		}
		return number(1)
	}
	note := gone(healed, game.Does[game.Undo](potions)).times(noteHealed)
	note = note.plus(gone(poisoned, game.Does[game.Kill](potions)).times(notePoisoned))
	for t := range w.Alive.All() {
		note = note.plus(Cell{Aimed, t}.value().times(int64(noteAbout(t))))
	}
	return note
}

func (w writer) potions(p game.Power) (deeds []deed) {
	if game.Does[game.Undo](p) {
		for t := range w.Alive.All() {
			barred := healed.value().plus(number(1)).minus(Cell{Aimed, t}.value())
			deeds = append(deeds, deed{game.Move{Target: t, Heals: true}, w.undo(t), barred})
		}
	}
	if game.Does[game.Kill](p) {
		for t := range w.Targets(w.seat).All() {
			slots := []Slot{{Cell{Harm, t}, w.mortal(game.Poison, t)}, {poisoned, number(1)}}
			deeds = append(deeds, deed{game.Move{Target: t}, slots, poisoned.value().plus(Cell{Aimed, t}.value())})
		}
	}
	return deeds
}
