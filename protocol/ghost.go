package protocol

import (
	"errors"
	"slices"

	"lupus/game"
	"lupus/protocol/internal/menu"
	"lupus/protocol/internal/sealed"
)

// ghosts is who has been told every card, under [game.Rules.GhostsSee].
//
// No key ever has both a told seat and a living one among its [Machine.seatsOf]. [Machine.dueTheCards]
// keeps to that when a seat is told, and [Machine.MixesGhosts] when one moves.
type ghosts struct {
	told    game.Seats               // at any time, on any device
	visions [game.MaxPlayers]*vision // nil unless told to the present holder, and still sure to be true
}

// A vision is every role, packed into a few values and opened under one ghost's veils.
type vision struct {
	step   int // in which the veils were posted
	opened []sealed.Clear
}

// seatsOf returns the seats that a key holds, has held or is due to hold. One that has moved
// away counts, or a player could leave a dead bot on one device and play on from another.
func (m *Machine) seatsOf(key Key) (seats game.Seats) {
	for s := range m.all.All() {
		due := m.handovers.due[s]
		isDue := due != nil && due.Key == key
		if isDue || slices.ContainsFunc(m.seats[s].holders, func(h *holder) bool { return h.key == key }) {
			seats = seats.With(s)
		}
	}
	return seats
}

// MixesGhosts reports whether moving a seat to a key would bring a living seat and one
// that was told every card together on one device. Such a move cannot be approved.
func (m *Machine) MixesGhosts(seat game.Seat, to Key) bool {
	if m.ghosts.told == 0 {
		return false
	}
	together := m.seatsOf(to).With(seat)
	return together&m.ghosts.told != 0 && together&m.board.Alive != 0
}

// dueTheCards returns the ghosts who lack the cards as they stand, and may be told them.
// One that is on its way to another device waits until it has arrived.
func (m *Machine) dueTheCards() (due game.Seats) {
	if !m.charter.GhostsSee {
		return 0
	}
	for s := range (m.all &^ m.handovers.untold).All() {
		amongTheLiving := m.seatsOf(m.Holder(s))&m.board.Alive != 0
		if !amongTheLiving && m.ghosts.visions[s] == nil && m.handovers.due[s] == nil {
			due = due.With(s)
		}
	}
	return due
}

// tellGhosts comes after the last grief and shot of a dawn or a lynch. A ghost who misses it is asked again at the next.
func (m *Machine) tellGhosts(p game.Phase, then func()) {
	from := m.dueTheCards()
	if from == 0 {
		then()
		return
	}
	m.open(&step{kind: Listen, phase: p, from: from, task: &haunting{packing: packingFor(m.charter.Deck), then: then}})
}

// outdateGhosts takes back, at dawn, what may no longer be true.
func (m *Machine) outdateGhosts() {
	if m.ghosts.told != 0 && m.board.MayChangeRoles() {
		clear(m.ghosts.visions[:])
	}
}

// A haunting is the task in which ghosts each post a veil for every packed value, and are told those.
type haunting struct {
	packing packing
	veils   [game.MaxPlayers][]veil
	then    func()
}

func (t *haunting) read(m *Machine, from game.Seat, body []byte) (sealed.Claim, error) {
	t.veils[from] = make([]veil, t.packing.values())
	rest, ownsVeils, err := m.cutVeils(from, body, t.veils[from])
	if err == nil && len(rest) > 0 {
		err = errors.New("too many veils")
	}
	return ownsVeils, err
}

func (t *haunting) close(m *Machine, counted game.Seats) {
	told := counted & m.dueTheCards() // a move may have fallen due since the step opened
	m.ghosts.told |= told
	step, packed := m.step.number, t.packing.pack(m.slate[menu.Card][:len(m.seats)])
	var veiled []sealed.Value
	for s := range told.All() {
		for i, v := range packed {
			veiled = append(veiled, v.Under(t.veils[s][i].Veil))
		}
	}
	m.openValues(m.step.phase, veiled, func(opened []sealed.Clear) {
		for i, s := range told.List() {
			m.ghosts.visions[s] = &vision{step, opened[i*len(packed):][:len(packed)]}
		}
		t.then()
	})
}

// everyone returns every seat's role, or nil unless the player is a ghost who knows them as they stand.
func (p *Player) everyone() []game.Card {
	m, v := p.m, p.m.ghosts.visions[p.Seat()]
	if v == nil {
		return nil
	}
	if p.sight.vision != v {
		lifted := make([]sealed.Clear, len(v.opened))
		for i, c := range v.opened {
			lifted[i] = m.deal.key.Lift(m.contextAt(v.step, p.Seat()), p.seed, i, c)
		}
		p.sight.vision = v
		p.sight.everyone = packingFor(m.charter.Deck).unpack(lifted)
	}
	return p.sight.everyone
}
