package match

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// leaving is which of the device's people want to go home. It is saved under these field names.
type leaving struct {
	Departing game.Seats // leave the village
	Offering  game.Seats // hand their seat to another device
}

// advance has the players say so. A departure is called until it is in the log, across restarts too.
func (l leaving) advance(ps players) {
	for _, p := range ps.people() {
		p.Offer(l.Offering.Has(p.Seat()))
		if l.Departing.Has(p.Seat()) {
			p.Call(protocol.Depart)
		}
	}
}

// mayLeave returns an error unless a seat's owner has the device, in a game that is under way.
func (m Controls) mayLeave(seat game.Seat) error {
	s := m.situation()
	switch owner := m.sharing.owner(s, m.players); {
	case !s.underWay() || !m.players.people().seats().Has(seat):
		return api.ErrNotNow
	case owner == nil || owner.Seat() != seat:
		return api.ErrCovered
	}
	return nil
}

// Depart takes a person out of the village, for good.
func (m Controls) Depart(seat game.Seat) error {
	if err := m.mayLeave(seat); err != nil {
		return err
	}
	if !m.deal.charter.MayDepart() {
		return api.ErrOldGame
	}
	m.leaving.Departing = m.leaving.Departing.With(seat)
	m.leaving.Offering = m.leaving.Offering.Without(seat)
	m.sharing.putDown()
	m.effects.Save(leavingCell.Put(m.leaving))
	return nil
}

// OfferSeat lets other devices ask for a person's seat, or takes that back.
func (m Controls) OfferSeat(seat game.Seat, on bool) error {
	if err := m.mayLeave(seat); err != nil {
		return err
	}
	if m.leaving.Departing.Has(seat) || m.deal.charter.OnOneDevice() {
		return api.ErrNotNow
	}
	m.leaving.Offering = m.leaving.Offering.Without(seat)
	if on {
		m.leaving.Offering = m.leaving.Offering.With(seat)
	}
	m.effects.Save(leavingCell.Put(m.leaving))
	return nil
}

// LetGo votes to let go of a player who has been away for a whole day or night.
func (m Controls) LetGo(seat game.Seat) error {
	s, voice := m.situation(), m.players.voice()
	if voice == nil || s.state != Playing || !s.seats().Has(seat) {
		return api.ErrNotNow
	}
	if s.machine.Departures().Votes[seat].Has(voice.Seat()) {
		return nil // a second tap is no mistake
	}
	made := voice.LetGo(seat)
	if !made {
		return api.ErrNotNow
	}
	return nil
}

// staying returns the people who have not left the village.
func (d *deal) staying() game.Seats { return d.seats() &^ d.bots() &^ d.machine.Departures().Departed }

// takenBack returns the seat that the device was dealt, if it has given the game up with no player in reach.
// Its person may have gone, but a lobby needs a keeper, and whoever asks for one is still here.
func (m *Match) takenBack() game.Seats {
	if m.State() != GivenUp || m.deal.staying()&^m.shortfall.unreachable != 0 {
		return 0
	}
	return m.deal.votesOf(m.deal.key)
}

// goneHome returns those whom the next lobby will lack. If everyone has left, that is nobody, for the same reason.
func (m *Match) goneHome() game.Seats {
	if m.deal.staying() == 0 {
		return 0
	}
	return m.deal.machine.Departures().Departed &^ m.takenBack()
}

// nextHolders returns the device on which the next lobby will put each seat.
func (m *Match) nextHolders() []protocol.Key {
	holders := m.deal.holders()
	for seat := range m.takenBack().All() {
		holders[seat] = m.deal.key
	}
	return holders
}

// People returns the seats of those who play on this device, and have not gone home.
func (m *Match) People() game.Seats { return m.players.people().seats()&^m.goneHome() | m.takenBack() }

// HasPlayed reports whether anyone has played on this device.
func (m *Match) HasPlayed() bool {
	return len(m.players) > 0 && m.deal.machine.PeopleOn(m.deal.key) != 0
}

// WentHome reports whether nobody plays on this device any more, by their own wish.
func (m *Match) WentHome() bool { return m.People() == 0 && m.leaving != leaving{} }
