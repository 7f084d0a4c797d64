package match

import (
	"errors"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// Controls are what the device's people can do in a match. A step is [api.Game.Step], as their screen showed it.
type Controls struct{ *Match }

// Choose takes a pick, which stands until its beat ends, or a nomination, vote or shot, which is final.
// At night a ghost's is a guess.
func (m Controls) Choose(step int, target game.Seat) error {
	me, err := m.mover(step)
	if err != nil {
		return err
	}
	effects, err := m.choices.choose(m.situation(), me, step, target)
	m.effects.Add(effects)
	return err
}

// Mark takes a choice that stands until the countdown ends, and is then made.
func (m Controls) Mark(step int, target game.Seat) error {
	me, err := m.mover(step)
	if err != nil {
		return err
	}
	effects, err := m.choices.mark(m.situation(), me, step, target)
	m.effects.Add(effects)
	return err
}

// mover returns the person whose choice for a step the device takes, which may be nil.
func (m Controls) mover(step int) (*player, error) {
	me, err := m.sharing.mover(m.situation(), m.players)
	if err != nil && step != m.deal.machine.Step().Began {
		return nil, api.ErrTooLate
	}
	return me, err
}

// BeReady says that the holder is ready for the night or, once no turn is left, that all the device's people are.
func (m Controls) BeReady(step int) error {
	s := m.situation()
	if !m.sharing.on(s) || m.sharing.queue(s, m.players).seats != 0 {
		return m.Move(step, protocol.Ready)
	}
	err := api.ErrNotNow
	for _, p := range m.players.people() {
		if own := move(s, p, step, protocol.Ready); err != nil {
			err = own
		}
	}
	return err
}

// Move says that the person is ready for the night, or has finished their defence.
func (m Controls) Move(step int, kind protocol.Kind) error {
	me, err := m.mover(step)
	if err != nil {
		return err
	}
	return move(m.situation(), me, step, kind)
}

func move(s situation, me *player, step int, kind protocol.Kind) error {
	if err := mayMove(s, me, step); err != nil {
		return err
	}
	if s.machine.Step().Kind != kind {
		return api.ErrNotNow
	}
	err := me.Move()
	if errors.Is(err, protocol.ErrNoMove) {
		return api.ErrNotNow
	}
	return nil // a second tap is no mistake
}

// Call makes a pause, resume, hurry, prolong or abandon call.
func (m Controls) Call(kind protocol.Kind) error {
	s := m.situation()
	if kind == protocol.Pause || kind == protocol.Resume {
		return call(s, m.sharing.addressed(s, m.players), kind)
	}
	return call(s, m.players.voice(), kind)
}

// GoOn votes to stop waiting for [api.Presence.Missing].
func (m Controls) GoOn() error {
	if !m.deal.voter {
		return api.ErrNotNow
	}
	wasWaiting := m.countdown.GoOn()
	if !wasWaiting {
		return api.ErrNotNow
	}
	return nil
}

// GiveUp stops waiting for a majority.
func (m Controls) GiveUp() error {
	if !m.shortfall.canGiveUp(m.situation()) {
		return api.ErrNotNow
	}
	m.giveUp(personGaveUp)
	return nil
}

// Skip has the bots finish a practice game at once, if the person is dead.
func (m Controls) Skip() error {
	people := m.players.people().seats()
	allAreGhosts := people != 0 && people&m.deal.alive() == 0
	if !m.Practice() || m.State() != Playing || !allAreGhosts {
		return api.ErrNotNow
	}
	m.choices.skipping = true
	return m.Call(protocol.Resume)
}

// AskForSeat offers this device for a seat that is unreachable or offered, or with NoSeat takes that back.
// Beside someone who plays on it already, both need a code.
func (m Controls) AskForSeat(seat game.Seat, typedCode string) error {
	s := m.situation()
	if seat == game.NoSeat {
		m.effects.Add(m.requests.withdraw())
		return nil
	}
	if err := m.requests.mayAsk(s, m.players, seat); err != nil {
		return err
	}
	if m.players.me() != nil {
		effects, err := m.sharing.welcome(s, seat, typedCode, m.requests.mayYetGet(s, m.players, seat))
		m.effects.Add(effects)
		if err != nil {
			return err
		}
	}
	spare, effects, err := m.requests.ask(s, m.players, seat)
	m.effects.Add(effects)
	if spare != nil {
		m.players = append(m.players, spare)
	}
	if m.leaving.Offering.Has(seat) { // it has been here before
		m.leaving.Offering = m.leaving.Offering.Without(seat)
		m.effects.Save(leavingCell.Put(m.leaving))
	}
	return err
}

// Approve votes to give a seat to the device whose [api.SeatRequest] has a number.
// The whole number is a hash of the request, so it can stand for no other.
func (m Controls) Approve(id protocol.Hash) error {
	return m.requests.approve(m.situation(), m.players, id)
}
