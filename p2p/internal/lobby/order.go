package lobby

import (
	"slices"

	"lupus/game"
	"lupus/protocol"
)

// maxRemembered is how many seats a device remembers the order of: a full table, and
// as many again who have lost their places.
const maxRemembered = 2 * game.MaxPlayers

// An occupant tells one place from another. One beside its device's own goes by its name, since
// a filler may pass from one device to the next.
type occupant struct {
	device protocol.Key
	beside string
}

func occupantOf(p Place) occupant {
	if p.Beside {
		return occupant{beside: p.Member.Name}
	}
	return occupant{device: p.Member.Key}
}

// A seatingOrder is the order in which people sit, with those who have lost their places still
// in it. Every member keeps one, since any may become the keeper.
type seatingOrder []occupant

// updated returns the order of some places, with each device that only o has behind
// the neighbour that it had.
func (o seatingOrder) updated(places []Place) seatingOrder {
	var next seatingOrder
	for _, p := range places {
		next = append(next, occupantOf(p))
	}
	at := 0
	for _, s := range o {
		if i := slices.Index(next, s); i >= 0 {
			at = i + 1
		} else if s.beside == "" && len(next) < maxRemembered {
			next = slices.Insert(next, at, s)
			at++
		}
	}
	return next
}

// placeFor returns the index at which a device should sit: where it sat before, or last.
func (o seatingOrder) placeFor(k protocol.Key, places []Place) int {
	own := slices.Index(o, occupant{device: k})
	if own < 0 {
		return len(places)
	}
	for _, neighbour := range slices.Backward(o[:own]) {
		if i := slices.IndexFunc(places, func(p Place) bool { return occupantOf(p) == neighbour }); i >= 0 {
			return i + 1
		}
	}
	return 0
}
