package protocol

import (
	"slices"

	"lupus/game"
)

// Several people may share a device, from the deal or by a seat's move. It still has one key
// share, and one voice: the vote in every call that takes k.

// MayShare reports whether the game's format lets a device seat more than one person.
func (c *Charter) MayShare() bool { return formats[c.Format].shares }

// OnOneDevice reports whether several people play, and all on the same device.
func (c *Charter) OnOneDevice() bool {
	all := game.AllSeats(len(c.Members))
	return c.people(all).Len() > 1 && c.SeatsOf(c.Members[0].Key) == all
}

// PeopleOn returns the seats that people play, or have played, on a device. A bot's seat
// that has moved is a person's.
func (m *Machine) PeopleOn(device Key) (people game.Seats) {
	for s := range m.all.All() {
		holders := m.seats[s].holders
		if m.charter.Members[s].Bot {
			holders = holders[1:]
		}
		if slices.ContainsFunc(holders, func(h *holder) bool { return h.key == device }) {
			people = people.With(s)
		}
	}
	return people
}

// mostTurns returns the most people among some seats that are on one shared device, or zero if none is.
func (m *Machine) mostTurns(seats game.Seats) (most int) {
	if !m.format.shares {
		return 0
	}
	for s := range seats.All() {
		device := m.Holder(s)
		people := m.PeopleOn(device)
		if people.Len() < 2 {
			continue
		}
		turns := 0
		for other := range (people & seats).All() {
			if m.Holder(other) == device {
				turns++
			}
		}
		most = max(most, turns)
	}
	return most
}

// Voice returns the key that casts a voter's vote in calls.
func (m *Machine) Voice(voter game.Seat) Key { return m.seats[voter].voiceHolder().key }

// keepsVoice reports whether a seat that moves leaves its voice where it is, because the new device has one.
func (m *Machine) keepsVoice(a Application) bool {
	return m.format.shares && slices.ContainsFunc(m.voters.Without(a.Seat).List(), func(s game.Seat) bool { return m.Voice(s) == a.Key })
}

// HasVoice reports whether the player casts its seat's vote in the calls that take k.
func (p *Player) HasVoice() bool {
	return p.m.voters.Has(p.Seat()) && p.holderIndex() == p.m.seats[p.Seat()].voice
}

// Offer says whether the player is handing its seat over. If so, it does not call [Back] to keep it.
func (p *Player) Offer(on bool) { p.offering = on }
