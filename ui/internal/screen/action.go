package screen

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// An Action is what pressing something means. A front end takes it from a
// [Screen] and gives it to [Model.Do], and has no need to look inside. It names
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

// A Verb is a kind of [Action].
type Verb string

func (v Verb) action() Action { return Action{Verb: v} }

// Do carries out an action. One that no longer applies does nothing, or is
// refused by the device.
func (m *Model) Do(a Action) {
	if m.snapshot == nil {
		return
	}
	if a.command() != nil {
		m.give(a)
	} else if describe := m.sheetFor(a); describe != nil {
		m.sheets = append(m.sheets, describe)
	} else {
		// Each of these knows its own verbs, and ignores the rest.
		m.doAtDoor(a)
		m.doInLobby(a)
		m.doInGame(a)
		m.doInRehearsal(a)
		m.doWithInvite(a)
		m.doWithSheets(a)
		m.doWithSettings(a)
		m.doWithFiles(a)
		m.doWithStory(a)
	}
	m.front.Redraw()
}
