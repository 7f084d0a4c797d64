package menu

import "lupus/game"

// A Night is the public facts that shape tonight's turns.
type Night struct {
	*game.Board

	// UsesDeadSet says that the dead are added up in one cell, as a set of seats that can
	// be opened as it is. That is sound only if nobody can be killed twice over.
	// Otherwise each seat has a cell of harm, which must be blinded first.
	UsesDeadSet bool
}

// Tonight returns the night on a board. It uses a dead set if the game's format
// allows, unless there is a Witch, whose poison may fall on someone who dies anyway.
func Tonight(b *game.Board, formatAllows bool) Night {
	return Night{Board: b, UsesDeadSet: formatAllows && !b.Rules.HasThirdBeat()}
}

// OwlActsFirst reports whether the Owl has a turn of its own, as soon as the picks are
// final. It shields whom it kills, so that a bite there adds nothing to the dead set.
func (n Night) OwlActsFirst() bool { return n.UsesDeadSet && n.Rules.DeadlyOwl() }

// ActsAt is [game.Board.ActsAt], except for an Owl that acts first.
func (n Night) ActsAt(role game.Card) (at game.Stage, acts bool) {
	if role == game.Owl && n.OwlActsFirst() {
		return game.AtFinal, true
	}
	return n.Board.ActsAt(role)
}

// DeadSets returns every value that the dead set can have.
func (n Night) DeadSets() []uint32 {
	const causes = 3 // the bite, the probe and the Deadly Owl
	return subsets(n.Alive, causes)
}

// subsets returns every subset of the seats that has no more than most members.
func subsets(of game.Seats, most int) []uint32 {
	sets := []uint32{0}
	for s := range of.All() {
		for _, set := range sets {
			if game.Seats(set).Len() < most {
				sets = append(sets, uint32(game.Seats(set).With(s)))
			}
		}
	}
	return sets
}
