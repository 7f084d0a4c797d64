package menu

import "lupus/game"

// A part is all that the arithmetic knows of one card.
type part struct {
	bit   Column // says who has the role; [Card] if nobody ever asks
	needs Column // the bit that is shuffled with a deck that has the card; [Card] for none

	// resting returns the slots of its row for acting on nobody. Nil is none.
	resting func(w writer) []Slot
	// acting returns the slots of its row for acting on t. It is called when
	// [Night.ActsAt] says so.
	acting func(w writer, t game.Seat) []Slot
	// deeds takes the place of acting for a card that has a rule of its own.
	deeds func(w writer) []deed
}

// A deed is a row for acting, before its check and its target are added.
type deed struct {
	target game.Seat
	heals  bool
	slots  []Slot
	barred Expr // zero if the rules allow it, and otherwise positive
}

func partOf(role game.Card) part {
	switch role {
	case game.Villager, game.Possessed, game.Hunter:
		return part{}
	case game.Werewolf:
		return part{bit: Wolf, needs: Wolf, resting: werewolfRests, acting: werewolfBites}
	case game.Seer: // alone unless she is copied, so she does not need her own bit
		return part{bit: Seer, resting: seerRests, acting: seerProbes}
	case game.Medium:
		return part{resting: mediumRests}
	case game.Bodyguard:
		return part{acting: bodyguardShields}
	case game.Owl:
		return part{acting: owlMarks}
	case game.Freemason:
		return part{bit: Mason, needs: Mason, resting: freemasonRests}
	case game.Werehamster:
		return part{bit: Hamster, needs: Hamster}
	case game.Mythomaniac:
		return part{needs: Seer, acting: mythomaniacCopies}
	case game.Cupid:
		return part{deeds: cupidShoots}
	case game.Witch:
		return part{resting: witchRests, deeds: witchBrews}
	}
	panic("menu: no rows for " + role.String())
}

func werewolfRests(w writer) []Slot { return w.meeting(game.Werewolf) }

func werewolfBites(w writer, t game.Seat) []Slot {
	bite := w.kill(t, w.exposed(t))
	if w.night.Rules.HasThirdBeat() {
		return []Slot{bite, {Cell{Bite, 0}, bite.Expr}, {Cell{Aimed, t}, number(1)}}
	}
	return []Slot{bite}
}

// When there may be two Seers, their captain probes a turn early, and each of
// them collects the finding.
func seerRests(w writer) []Slot {
	if w.at == game.AtStrike && w.aims(game.Seer) {
		return []Slot{w.own(Note, Cell{Finding, 0}.value())}
	}
	return w.meeting(game.Seer)
}

func seerProbes(w writer, t game.Seat) []Slot {
	gaze := w.kill(t, w.is(game.Werehamster, t))
	if w.aims(game.Seer) {
		return []Slot{gaze, {Cell{Finding, 0}, w.finding(t)}}
	}
	return []Slot{gaze, w.own(Note, w.finding(t))}
}

func mediumRests(w writer) []Slot {
	if lynched := w.night.LastLynched(); w.at == game.AtDusk && lynched != game.NoSeat {
		return []Slot{w.own(Note, w.finding(lynched))}
	}
	return nil
}

func bodyguardShields(w writer, t game.Seat) []Slot { return []Slot{{Cell{Shield, t}, w.exposed(t)}} }

func owlMarks(w writer, t game.Seat) []Slot {
	mark := Slot{Cell{Mark, 0}, ordinal(t)}
	switch {
	case w.night.OwlActsFirst():
		return []Slot{mark, w.kill(t, w.prey(t)), {Cell{Shield, t}, w.prey(t)}}
	case w.night.Rules.DeadlyOwl():
		return []Slot{mark, w.kill(t, w.prey(t))}
	}
	return []Slot{mark}
}

func freemasonRests(w writer) []Slot { return w.meeting(game.Freemason) }

func mythomaniacCopies(w writer, t game.Seat) []Slot {
	wolf, seer := w.is(game.Werewolf, t), w.is(game.Seer, t)
	return []Slot{w.own(Note, w.finding(t).plus(seer.times(noteSeer))), w.own(ToWolf, wolf), w.own(ToSeer, seer)}
}
