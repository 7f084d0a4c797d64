package term

import (
	"maps"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// seenRequests remembers which requests for a seat the player has been shown. A line
// takes time to type, and one request can take another's place meanwhile, so an approval
// that does not give a request's number is safe only if there has never been another.
//
// It has an entry for each seat that has been asked for and is still unreachable or offered: the
// request's id, or zero once there has been a second.
type seenRequests map[game.Seat]protocol.Hash

// after returns what has been seen once a game has been shown too. It is nil in a lobby.
func (seen seenRequests) after(g *api.Game) seenRequests {
	if g == nil {
		return nil
	}
	next := seenRequests{}
	maps.Copy(next, seen)
	maps.DeleteFunc(next, func(s game.Seat, _ protocol.Hash) bool { return !(g.Presence.Unreachable | g.Offered).Has(s) })
	for _, r := range g.Requests {
		if id, shown := next[r.Seat]; shown && id != r.ID {
			next[r.Seat] = protocol.Hash{}
		} else {
			next[r.Seat] = r.ID
		}
	}
	return next
}

// onlyForItsSeat reports whether no other request for r's seat has been shown.
func (seen seenRequests) onlyForItsSeat(r api.SeatRequest) bool { return seen[r.Seat] == r.ID }

// onlyOfAll reports whether no other request has been shown for any seat.
func (seen seenRequests) onlyOfAll(r api.SeatRequest) bool {
	return seen.onlyForItsSeat(r) && len(seen) == 1
}
