package match

import (
	"crypto/rand"
	"slices"

	"lupus/game"
	"lupus/p2p/internal/refusal"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// applying reports whether p is the device's standing request for a seat.
func (p *player) applying(m *Match) bool {
	return p.spare && p == m.players[len(m.players)-1] && m.Playing() && !m.machine.Granted(p.Application())
}

// AskForSeat makes this device the spare for a seat whose own is unreachable.
// A device that has had another seat may not, for it would know two cards.
func (m *Match) AskForSeat(seat game.Seat) error {
	switch {
	case !m.Playing() || m.Behind() || m.machine.Step().Phase == game.Dealing || m.me() != nil:
		return refusal.ErrNotNow
	case !m.seats().Has(seat):
		return refusal.ErrBadTarget
	case m.roll.reachable.Has(seat):
		return refusal.ErrSeatHeld
	}
	for _, p := range m.players {
		if p.applying(m) && p.Seat() == seat {
			return nil
		}
		if p.Seat() != seat && (!p.spare || m.machine.Granted(p.Application()) || m.machine.Approvals(p.Application()) != 0) {
			return refusal.ErrNotNow
		}
	}
	secrets, err := protocol.NewSecrets(rand.Reader, seat, true)
	if err != nil {
		return err
	}
	m.part.Secrets = append(m.part.Secrets, secrets)
	m.errands.Save(partCell.Put(m.part))
	return m.addPlayer(secrets)
}

// applications returns the requests, this device's included, for seats that are unreachable.
func (m *Match) applications() []status.Application {
	var all []status.Application
	consider := func(k protocol.Key, s *status.Standing) {
		if s == nil || s.Application == nil {
			return
		}
		a := *s.Application
		if seat := a.Request.Seat; a.Request.Key == k && (m.seats() &^ m.roll.reachable).Has(seat) && !m.machine.Granted(a.Request) {
			a.Name, _ = game.CleanName(a.Name) // a watcher need not have one
			all = append(all, a)
		}
	}
	if m.Playing() && m.roll.reachable != m.seats() {
		consider(m.key, m.Standing())
		for _, p := range m.company.Peers {
			consider(p.Key, m.standingOf(p.Key))
		}
	}
	return all
}

// Approve votes to give a seat to the device that made a [SeatRequest].
func (m *Match) Approve(id protocol.Hash) error {
	all := m.applications()
	i := slices.IndexFunc(all, func(a status.Application) bool { return a.Request.ID() == id })
	if me := m.spokesman(); i < 0 || me == nil || !me.Approve(all[i].Request) {
		return refusal.ErrNotNow
	}
	return nil
}
