package menu

import "lupus/game"

// The rows of the house cards that act. The Hunter's shot is a plain message.

// Cupid names one lover in Aim and the other in Strike, where he may name himself.
func cupidShoots(w writer) (deeds []deed) {
	switch {
	case !w.night.IsCupidsNight():
	case w.at == game.AtAim:
		for a := range w.night.Targets(w.seat).All() {
			deeds = append(deeds, deed{target: a, slots: []Slot{{Cell{Smitten, a}, number(1)}, {Cell{Arrow, 0}, ordinal(a)}}})
		}
	case w.at == game.AtStrike:
		for b := range w.night.Alive.All() {
			d := deed{target: b, slots: []Slot{{Cell{Beloved, b}, Cell{Arrow, 0}.value()}}, barred: number(1)}
			for a := range w.night.Targets(w.seat).Without(b).All() {
				smitten := Cell{Smitten, a}.value()
				d.slots = append(d.slots, Slot{Cell{Beloved, a}, smitten.times(int64(b) + 1)})
				d.barred = d.barred.minus(smitten) // zero in the end only if the first lover is someone other than b
			}
			deeds = append(deeds, d)
		}
	}
	return deeds
}

var (
	healed   = Cell{Spent, 0}
	poisoned = Cell{Spent, 1}
)

// The Witch's note is made from [Aimed]. Made from [Harm], it would show her whether
// the wolves' target is shielded.
func witchRests(w writer) []Slot {
	if w.at != game.AtScent {
		return nil
	}
	note := healed.value().times(noteHealed).plus(poisoned.value().times(notePoisoned))
	for t := range w.night.Alive.All() {
		note = note.plus(Cell{Aimed, t}.value().times(int64(noteAbout(t))))
	}
	return []Slot{w.own(Note, note)}
}

func witchBrews(w writer) (deeds []deed) {
	if w.at != game.AtBrew {
		return nil
	}
	for t := range w.night.Alive.All() {
		deeds = append(deeds, deed{
			target: t, heals: true,
			slots:  []Slot{{Cell{Harm, t}, Cell{Bite, 0}.value().times(-1)}, {healed, number(1)}},
			barred: healed.value().plus(number(1)).minus(Cell{Aimed, t}.value()),
		})
	}
	for t := range w.night.Targets(w.seat).All() {
		deeds = append(deeds, deed{
			target: t,
			slots:  []Slot{{Cell{Harm, t}, number(1)}, {poisoned, number(1)}},
			barred: poisoned.value().plus(Cell{Aimed, t}.value()),
		})
	}
	return deeds
}
