package protocol

import (
	"errors"

	"lupus/game"
	"lupus/protocol/internal/menu"
	"lupus/protocol/internal/sealed"
)

// A note is a sealed value for one seat's eyes: its card, or what a turn told it.
type note struct {
	value   sealed.Value
	heading menu.Heading // zero for the card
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

// cutVeils parses the veils at the end of a move, and returns what comes before.
func (m *Machine) cutVeils(from game.Seat, body []byte, into []veil) (rest []byte, all sealed.Claim, err error) {
	end := len(body) - len(into)*sealed.VeilSize
	if end < 0 {
		return nil, all, errors.New("too few veils")
	}
	for i := range into {
		v, claim, err := sealed.ReadVeil(m.context(from), i, body[end+i*sealed.VeilSize:][:sealed.VeilSize])
		if err != nil {
			return nil, all, err
		}
		into[i] = veil{v, m.step.number, i}
		all = all.And(claim)
	}
	return body[:end], all, nil
}

// veils returns n new veils, for the end of a move after which the seat is told n notes.
func (p *Player) veils(ctx sealed.Context, n int) (posts []byte) {
	for i := range n {
		posts = append(posts, sealed.NewVeil(ctx, p.seed, i)...)
	}
	return posts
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
