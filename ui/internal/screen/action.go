package screen

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// An Action is what pressing something means. A front end takes it from a
// [Screen] and gives it to the model, and has no need to look inside. It names
// the step or the offer that the person saw, so it cannot count for a later one.
type Action struct {
	Verb Verb `json:",omitzero"`

	Step   int           `json:",omitzero"` // of the game
	Seat   game.Seat     `json:",omitzero"`
	To     game.Seat     `json:",omitzero"`
	Number int           `json:",omitzero"`
	Text   string        `json:",omitzero"`
	On     bool          `json:",omitzero"`
	Watch  bool          `json:",omitzero"`
	ID     protocol.Hash `json:",omitzero"` // of an offer, or of a seat request
	Table  api.TableID   `json:",omitzero"`

	Tenure Tenure `json:",omitzero"` // in which it was offered, if it is one person's

	Settings *api.Settings `json:",omitzero"`
}

// Offered reports whether there is anything to press.
func (a Action) Offered() bool { return a.Verb != "" }

// Typed completes a [Field]'s Edit with what the field now holds.
func (a Action) Typed(text string) Action {
	a.Text = text
	return a
}

// Dragged completes a [Ring]'s Move with the seat that was dropped on another.
func (a Action) Dragged(from, to game.Seat) Action {
	a.Seat, a.To = from, to
	return a
}
