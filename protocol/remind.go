package protocol

import (
	"errors"

	"lupus/game"
	"lupus/protocol/internal/menu"
	"lupus/protocol/internal/sealed"
)

// A bite can change a role while its device is away. That device's next honest row would then be a
// foul. So with such a card in the deck, each seat is told its role between every dawn and the next dusk.

// remind plays a [game.Reminder]. At dawn it is for those who have lived through the night, and at dusk for any
// who were not told then. One who is not told at dusk sits out the night.
func (m *Machine) remind(s game.Step, then func()) {
	n := m.tonight()
	from := n.awake & m.unaware
	if s.Stage == game.AtWaking {
		m.unaware = m.board.Alive
		from = n.awake & m.board.Alive
	}
	done := func(told game.Seats) {
		m.unaware &^= told
		if s.Stage == game.AtWaking {
			n.present.Set(s.Stage, told)
		} else {
			m.attend(s.Stage, n.awake&^m.unaware)
		}
		then()
	}
	if from == 0 {
		done(0)
		return
	}
	m.open(&step{kind: Listen, phase: s.Phase, from: from, task: &listening{then: done}})
}

// A listening is the task in which seats each post a veil, and are told their role under it.
type listening struct {
	veils [game.MaxPlayers][1]veil
	then  func(told game.Seats)
}

func (t *listening) read(m *Machine, from game.Seat, body []byte) (sealed.Claim, error) {
	rest, ownsVeil, err := m.cutVeils(from, body, t.veils[from][:])
	if err == nil && len(rest) > 0 {
		err = errors.New("more than a veil")
	}
	return ownsVeil, err
}

func (t *listening) close(m *Machine, counted game.Seats) {
	var roles []telling
	for s := range counted.All() {
		heading := menu.Heading{Cell: menu.Cell{Column: menu.Card, Seat: s}, Night: m.board.Night(), At: game.AtWaking}
		roles = append(roles, m.newNote(s, note{m.slate[menu.Card][s], heading}, t.veils[s][0]))
	}
	m.tell(m.step.phase, roles, nil, func([]sealed.Clear) { t.then(counted) })
}
