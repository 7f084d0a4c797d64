package match

import (
	"lupus/game"
	"lupus/p2p/api"
)

// This file has the controls of a shared device.

// TakeTurn gives a shared device to the person whose turn it is.
func (m Controls) TakeTurn(step int, seat game.Seat) error {
	s := m.situation()
	q := m.sharing.queue(s, m.players)
	err := m.sharing.turns.check(s, q, step, seat)
	if err == nil {
		m.effects.Add(m.sharing.turns.take(s, q, m.players))
	}
	return err
}

// SkipTurn passes over the turn of someone who does not hold the device, at a table of one device.
func (m Controls) SkipTurn(step int, seat game.Seat) error {
	s := m.situation()
	q := m.sharing.queue(s, m.players)
	if err := m.sharing.turns.check(s, q, step, seat); err != nil {
		return err
	}
	if !s.charter.OnOneDevice() || m.sharing.turns.holder(s, q) != game.NoSeat {
		return api.ErrNotNow
	}
	m.effects.Add(m.sharing.turns.finish(q, m.players))
	return nil
}

// PutDown covers a shared device.
func (m Controls) PutDown() { m.sharing.putDown() }

// SetCode gives the holder a code.
func (m Controls) SetCode(seat game.Seat, typed string) error {
	effects, err := m.sharing.setCode(m.situation(), m.players, seat, typed)
	m.effects.Add(effects)
	return err
}

// Unlock gives a shared device to a person outside their turn, by their code.
func (m Controls) Unlock(seat game.Seat, typed string) error {
	effects, err := m.sharing.unlock(m.situation(), m.players, seat, typed)
	m.effects.Add(effects)
	return err
}
