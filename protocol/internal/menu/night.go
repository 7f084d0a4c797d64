package menu

import "lupus/game"

// A Night is the public facts that shape tonight's turns.
//
// If its plan [game.Plan.KillsOnce], the dead are added up in one cell, as a set of seats that can
// be opened as it is. Otherwise each seat has a cell of harm, which must be blinded first.
type Night struct {
	game.Plan

	// Tight notes leave room for the partners that there can be tonight, and others for those of any night.
	Tight bool

	roles []game.Card // in play
	bits  []game.Card // those of them that have one
}

// Tonight returns the night of a plan.
func Tonight(p game.Plan) Night {
	return Night{Plan: p, roles: p.Rules.Deck.Roles(), bits: askedAbout(p.Rules.Deck)}
}

// toldIn returns the seats that a column of tonight's notes can name at dusk.
func (n Night) toldIn(column Column) game.Seats {
	return toldIn(column, mostPartners(n.Rules.Deck, n.Night(), n.Tight))
}

// DeadSets returns every value that the dead set can have.
func (n Night) DeadSets() []uint32 {
	const causes = 3 // the bite, the gaze and the mark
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
