package p2p

import (
	"crypto/rand"
	"slices"

	"lupus/game"
	"lupus/protocol"
)

// applying reports whether p is the device's standing request for a seat.
func (p *player) applying(m *match) bool {
	return p.spare && p == m.players[len(m.players)-1] && m.playing() && !m.machine.Granted(p.Application())
}

// askForSeat makes this device the spare for a seat whose own is unreachable.
// A device that has had another seat may not, for it would know two cards.
func (m *match) askForSeat(seat game.Seat) error {
	switch {
	case !m.playing() || m.behind() || m.machine.Step().Phase == game.Dealing || m.me() != nil:
		return ErrNotNow
	case !m.seats().Has(seat):
		return ErrBadTarget
	case m.roll.reachable.Has(seat):
		return ErrSeatHeld
	}
	for _, p := range m.players {
		if p.applying(m) && p.Seat() == seat {
			return nil
		}
		if p.Seat() != seat && (!p.spare || m.machine.Granted(p.Application()) || m.machine.Approvals(p.Application()) != 0) {
			return ErrNotNow
		}
	}
	secrets, err := protocol.NewSecrets(rand.Reader, seat, true)
	if err != nil {
		return err
	}
	m.part.Secrets = append(m.part.Secrets, secrets)
	if !m.t.save(put(gameBucket, partKey, m.part)) {
		return m.t.trouble
	}
	return m.addPlayer(secrets)
}

// applications returns the requests, this device's included, for seats that are unreachable.
func (m *match) applications() []application {
	var all []application
	consider := func(k protocol.Key, s *standing) {
		if s == nil || s.Application == nil {
			return
		}
		a := *s.Application
		if seat := a.Request.Seat; a.Request.Key == k && (m.seats() &^ m.roll.reachable).Has(seat) && !m.machine.Granted(a.Request) {
			a.Name, _ = game.CleanName(a.Name) // a watcher need not have one
			all = append(all, a)
		}
	}
	if m.playing() && m.roll.reachable != m.seats() {
		consider(m.t.key, m.standing())
		for _, p := range m.t.company() {
			consider(p.key, m.standingOf(p.key))
		}
	}
	return all
}

func (m *match) approve(id protocol.Hash) error {
	all := m.applications()
	i := slices.IndexFunc(all, func(a application) bool { return a.Request.ID() == id })
	if me := m.me(); i < 0 || me == nil || !me.Approve(all[i].Request) {
		return ErrNotNow
	}
	return nil
}
