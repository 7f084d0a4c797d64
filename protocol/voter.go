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

// FromSite is the host of a [Guest] whose page came from a site, and from no device. It is no sound key.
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
		served = append(served, Served{g.Seat, c.voiceOf(c.SeatsOf(g.Host)), formats[c.Format].site && g.Host == FromSite})
	}
	return served
}

// Voters returns one seat for each voice at the table. A voice has a key share, a
// shuffle, and a say in every call that takes k. In format 1 every seat has one.
// Since then a device has one however many bots it runs: at its person's seat,
// or at its lowest if all are bots.
func (c *Charter) Voters() game.Seats {
	var voices game.Seats
	for _, seats := range c.blocs() {
		voices = voices.With(c.voiceOf(seats))
	}
	return voices
}

// Quorum returns k, the smallest majority of the voices.
func (c *Charter) Quorum() int { return c.Voters().Len()/2 + 1 }

// blocs returns the sets of seats that share a voice, in the order of their voices.
func (c *Charter) blocs() []game.Seats {
	if formats[c.Format].byDevice {
		return slices.SortedFunc(slices.Values(c.Devices()), func(a, b game.Seats) int { return int(c.voiceOf(a) - c.voiceOf(b)) })
	}
	var blocs []game.Seats
	for s := range c.Members {
		blocs = append(blocs, game.SeatsOf(game.Seat(s)))
	}
	return blocs
}

func (c *Charter) voiceOf(bloc game.Seats) game.Seat {
	if people := c.people(bloc); people != 0 {
		return people.Lowest()
	}
	return bloc.Lowest()
}

// people returns those of some seats that are not bots'.
func (c *Charter) people(seats game.Seats) game.Seats {
	for s := range seats.All() {
		if c.Members[s].Bot {
			seats = seats.Without(s)
		}
	}
	return seats
}
