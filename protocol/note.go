package protocol

import (
	"errors"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// A note is a sealed value for one seat's eyes: its card, or what a turn told it.
type note struct {
	value sealed.Value
	night int // zero for the card
	at    game.Stage
	alive game.Seats
}

// A veil is a posted [sealed.Veil], and what its owner needs to lift it.
type veil struct {
	sealed.Veil
	step, index int
}

// A telling is a note that the table opens under its owner's veil.
type telling struct {
	seat game.Seat
	note note
	veil veil
	told sealed.Clear // once opened
}

// readVeil parses one of the veils that a seat posts in the present step.
func (m *Machine) readVeil(from game.Seat, index int, post []byte) (veil, sealed.Claim, error) {
	v, claim, err := sealed.ReadVeil(m.context(from), index, post)
	return veil{v, m.step.number, index}, claim, err
}

// cutVeil parses the veil at the end of a move, and returns what comes before.
func (m *Machine) cutVeil(from game.Seat, body []byte) ([]byte, veil, sealed.Claim, error) {
	end := len(body) - sealed.VeilSize
	if end < 0 {
		return nil, veil{}, sealed.Claim{}, errors.New("no veil")
	}
	v, claim, err := m.readVeil(from, 0, body[end:])
	return body[:end], v, claim, err
}

// newNote keeps a note for a seat, and returns its first telling.
func (m *Machine) newNote(s game.Seat, n note, v veil) telling {
	m.seats[s].notes = append(m.seats[s].notes, n)
	return telling{seat: s, note: n, veil: v}
}

// tell has the table open notes under their veils and, in the same step, some
// public values, with which it goes on.
func (m *Machine) tell(p game.Phase, tellings []telling, public []sealed.Value, then func([]sealed.Clear)) {
	var values []sealed.Value
	for _, t := range tellings {
		values = append(values, t.note.value.Under(t.veil.Veil))
	}
	m.openValues(p, append(values, public...), func(opened []sealed.Clear) {
		for i, t := range tellings {
			t.told = opened[i]
			h := m.seats[t.seat].holder()
			h.told = append(h.told, t)
		}
		then(opened[len(tellings):])
	})
}
