package match

import (
	"errors"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// This file is what the person can do. A step is [api.Game.Step], as their screen showed it.

// Choose takes a pick, which stands until its beat ends, or a nomination, vote or shot, which is final.
// At night a ghost's is a guess.
func (m *Match) Choose(step int, target game.Seat) error {
	effects, err := m.person.choose(m.situation(), m.players.me(), step, target)
	m.effects.Add(effects)
	return err
}

// Mark takes a choice that stands until the countdown ends, and is then made.
func (m *Match) Mark(step int, target game.Seat) error {
	effects, err := m.person.mark(m.situation(), m.players.me(), step, target)
	m.effects.Add(effects)
	return err
}

// Move says that the person is ready for the night, or has finished their defence.
func (m *Match) Move(step int, kind protocol.Kind) error {
	me := m.players.me()
	if err := mayMove(m.situation(), me, step); err != nil {
		return err
	}
	if m.deal.machine.Step().Kind != kind {
		return api.ErrNotNow
	}
	err := me.Move()
	if errors.Is(err, protocol.ErrNoMove) {
		return api.ErrNotNow
	}
	return nil // a second tap is no mistake
}

// Call makes a pause, resume, hurry, prolong or abandon call.
func (m *Match) Call(kind protocol.Kind) error { return m.players.call(m.situation(), kind) }

// GoOn votes to stop waiting for [api.Presence.Missing].
func (m *Match) GoOn() error {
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
func (m *Match) GiveUp() error {
	if !m.shortfall.canGiveUp(m.situation()) {
		return api.ErrNotNow
	}
	m.giveUp(personGaveUp)
	return nil
}

// Skip has the bots finish a practice game at once, if the person is dead.
func (m *Match) Skip() error {
	me := m.players.me()
	isGhost := me != nil && !m.deal.alive().Has(me.Seat())
	if !m.Practice() || m.State() != Playing || !isGhost {
		return api.ErrNotNow
	}
	m.person.skipping = true
	return m.Call(protocol.Resume)
}

// AskForSeat makes this device the spare for a seat whose own is unreachable.
func (m *Match) AskForSeat(seat game.Seat) error {
	spare, effects, err := m.requests.ask(m.situation(), m.players, seat)
	m.effects.Add(effects)
	if spare != nil {
		m.players = append(m.players, spare)
	}
	return err
}

// Approve votes to give a seat to the device whose [api.SeatRequest] has a number.
// The whole number is a hash of the request, so it can stand for no other.
func (m *Match) Approve(id protocol.Hash) error {
	return m.requests.approve(m.situation(), m.players, id)
}
