package match

import (
	"crypto/rand"
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// applying reports whether p is the device's standing request for a seat.
func (p *player) applying(m *Match) bool {
	return p.spare && p == m.players[len(m.players)-1] && m.Playing() && !m.machine.Granted(p.Application()) && !m.askedElsewhere()
}

// askedElsewhere reports whether the device made its request under another table key.
// A spare fetches the log again after a restart, and whoever had shown it a game of
// puppets could then pick, for a request that it knows, a key that gives any number.
func (m *Match) askedElsewhere() bool {
	keyed := m.machine.Keyed()
	return m.askedIn != nil && keyed != protocol.Hash{} && keyed != *m.askedIn
}

// AskForSeat makes this device the spare for a seat whose own is unreachable.
// A device that has had another seat may not, for it would know two cards.
func (m *Match) AskForSeat(seat game.Seat) error {
	switch {
	case !m.Playing() || m.Behind() || m.machine.Step().Phase == game.Dealing || m.me() != nil:
		return api.ErrNotNow
	case !m.seats().Has(seat):
		return api.ErrBadTarget
	case m.roll.reachable.Has(seat):
		return api.ErrSeatHeld
	}
	for _, p := range m.players {
		if p.applying(m) && p.Seat() == seat {
			return nil
		}
		if p.Seat() != seat && (!p.spare || m.machine.Granted(p.Application()) || m.machine.Approvals(p.Application()) != 0) {
			return api.ErrNotNow
		}
	}
	secrets, err := protocol.NewSecrets(rand.Reader, seat, true)
	if err != nil {
		return err
	}
	m.part.Secrets = append(m.part.Secrets, secrets)
	m.askedIn = new(m.machine.Keyed())
	m.effects.Save(partCell.Put(m.part), askedInCell.Put(*m.askedIn))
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
	if m.Playing() && m.machine.Step().Phase != game.Dealing && m.roll.reachable != m.seats() {
		consider(m.key, m.Standing())
		for _, p := range m.company.Peers {
			consider(p.Key, m.standingOf(p.Key))
		}
	}
	return all
}

// Requests returns this device's request for a seat, and the others' whose number is known.
func (m *Match) Requests() []api.SeatRequest {
	var requests []api.SeatRequest
	for _, a := range m.applications() {
		r := a.Request
		if id, mine := m.draws.number(r), r.Key == m.key; mine || id != (protocol.Hash{}) {
			requests = append(requests, api.SeatRequest{Seat: r.Seat, Name: a.Name, ID: id, Approvals: m.machine.Approvals(r), Mine: mine})
		}
	}
	markAlike(requests)
	return requests
}

// markAlike finds the requests that people could not tell apart. Names do not
// count: anyone can copy one, and could then keep the real spare out.
func markAlike(requests []api.SeatRequest) {
	for i, r := range requests {
		requests[i].Alike = slices.ContainsFunc(requests, func(other api.SeatRequest) bool {
			return other.ID != r.ID && other.ID.Digits() == r.ID.Digits()
		})
	}
}

// Approve votes to give a seat to the device whose [SeatRequest] has a number.
// The whole number is a hash of the request, so it can stand for no other.
func (m *Match) Approve(id protocol.Hash) error {
	offered := slices.ContainsFunc(m.Requests(), func(r api.SeatRequest) bool { return r.ID == id && !r.Mine && !r.Alike })
	i := slices.IndexFunc(m.draws.queue, func(w *draw) bool { return m.draws.number(w.request) == id })
	if me := m.spokesman(); !offered || me == nil || !me.Approve(m.draws.queue[i].request) {
		return api.ErrNotNow
	}
	return nil
}
