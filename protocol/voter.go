package protocol

import (
	"bytes"
	"slices"

	"lupus/game"
)

// Bots returns the seats that are dealt to bots.
func (c *Charter) Bots() (bots game.Seats) {
	for s, m := range c.Members {
		if m.Bot {
			bots = bots.With(game.Seat(s))
		}
	}
	return bots
}

// Devices returns the seats of each key in the charter, in order of lowest seat.
func (c *Charter) Devices() []game.Seats {
	var devices []game.Seats
	for s, m := range c.Members {
		if seats := c.SeatsOf(m.Key); seats.Lowest() == game.Seat(s) {
			devices = append(devices, seats)
		}
	}
	return devices
}

// FromSite is the host of a [Guest] whose page came from a site, and from no device. It fails [Key.Check].
var FromSite = Key(bytes.Repeat([]byte{0xff}, len(Key{})))

// A Served is a seat in a browser, and the seat of the device that served its page.
type Served struct {
	Seat game.Seat
	Via  game.Seat // NoSeat if that device has none
	Site bool      // the page came from a site instead
}

// Served returns the charter's guests by the seats of their hosts.
func (c *Charter) Served() []Served {
	var served []Served
	for _, g := range c.Guests {
		fromSite := formats[c.Format].site && g.Host == FromSite
		served = append(served, Served{Seat: g.Seat, Via: c.voterOf(c.SeatsOf(g.Host)), Site: fromSite})
	}
	return served
}

// Voters returns the seats that have a key share, a shuffle, and a vote in every call
// that takes k. In format 1 every seat is a voter. Since then a device has one however
// many seats it has: its lowest person's, or its lowest if all are bots. The lynch has
// nothing to do with this: see [game.Board.LynchVoters].
func (c *Charter) Voters() game.Seats {
	var voters game.Seats
	for _, seats := range c.seatsByVoter() {
		voters = voters.With(c.voterOf(seats))
	}
	return voters
}

// Quorum returns k, the smallest majority of the voters.
func (c *Charter) Quorum() int { return c.Voters().Len()/2 + 1 }

// seatsByVoter returns the seats that each voter stands for, in the order of the voters.
func (c *Charter) seatsByVoter() []game.Seats {
	if formats[c.Format].byDevice {
		return slices.SortedFunc(slices.Values(c.Devices()), func(a, b game.Seats) int { return int(c.voterOf(a) - c.voterOf(b)) })
	}
	var sets []game.Seats
	for s := range c.Members {
		sets = append(sets, game.SeatsOf(game.Seat(s)))
	}
	return sets
}

// voterOf returns the voter among the seats of one device.
func (c *Charter) voterOf(seats game.Seats) game.Seat {
	if people := c.people(seats); people != 0 {
		return people.Lowest()
	}
	return seats.Lowest()
}

// people returns the seats without those of bots.
func (c *Charter) people(seats game.Seats) game.Seats {
	for s := range seats.All() {
		if c.Members[s].Bot {
			seats = seats.Without(s)
		}
	}
	return seats
}
