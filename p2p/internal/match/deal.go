package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// A deal is which game a match is of, and who the device is in it. No field ever
// changes, and only the replica advances the machine.
type deal struct {
	config  Config
	machine *protocol.Machine
	charter *protocol.Charter
	name    protocol.Hash // the charter's
	voters  *certlog.Voters
	seatsOf map[protocol.Key]game.Seats // as [protocol.Charter.SeatsOf] gives them

	key   protocol.Key
	voter bool      // as in [Part]
	since time.Time // when the device began, or came back, to follow the game
}

func seatsByDevice(c *protocol.Charter) map[protocol.Key]game.Seats {
	seats := map[protocol.Key]game.Seats{}
	for _, m := range c.Members {
		seats[m.Key] = c.SeatsOf(m.Key)
	}
	return seats
}

func (d *deal) seats() game.Seats { return game.AllSeats(len(d.charter.Members)) }

func (d *deal) alive() game.Seats { return d.machine.View().Board.Alive }

func (d *deal) night() int { return len(d.machine.View().Board.Rounds) }

// dealt reports whether the device has seen every commitment. Until then it has
// dealt no key, so nobody can know a card.
func (d *deal) dealt() bool { return d.machine.GameID() != protocol.Hash{} }

func (d *deal) dawned() bool {
	rounds := d.machine.View().Board.Rounds
	return len(rounds) > 0 && rounds[0].Dawned
}

// votesOf returns one seat for each vote that a device has on the log and on time.
func (d *deal) votesOf(k protocol.Key) game.Seats { return d.seatsOf[k] & d.voters.Seats }

// heldBy returns those of some seats whose moves are a device's to make.
func (d *deal) heldBy(k protocol.Key, among game.Seats) (held game.Seats) {
	for seat := range among.All() {
		if d.machine.Holder(seat) == k {
			held = held.With(seat)
		}
	}
	return held
}

// holders returns the device that makes each seat's moves.
func (d *deal) holders() []protocol.Key {
	keys := make([]protocol.Key, len(d.charter.Members))
	for seat := range d.seats().All() {
		keys[seat] = d.machine.Holder(seat)
	}
	return keys
}

// devices adds every device that serves or holds a seat to those given.
func (d *deal) devices(keys []protocol.Key) []protocol.Key {
	for seat, holder := range d.holders() {
		for _, k := range []protocol.Key{d.charter.Members[seat].Key, holder} {
			if !slices.Contains(keys, k) {
				keys = append(keys, k)
			}
		}
	}
	return keys
}

// bots returns the seats that the charter gives to bots, and that have not moved.
func (d *deal) bots() (bots game.Seats) {
	for seat := range d.charter.Bots().All() {
		if d.machine.Holder(seat) == d.charter.Members[seat].Key {
			bots = bots.With(seat)
		}
	}
	return bots
}

// standingIn returns what a status, which may be nil, says of this game, or nil.
func (d *deal) standingIn(s *status.Status) *status.Standing {
	if s != nil && s.Game != nil && s.Game.Charter == d.name {
		return s.Game
	}
	return nil
}

// hasLaterLobby reports whether a status is of a device that holds the lobby state of a later deal.
func (d *deal) hasLaterLobby(s *status.Status) bool { return s.Lobby.Game > d.config.Number }
