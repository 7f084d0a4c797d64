package term

import (
	"encoding/json"
	"fmt"

	"lupus/game"
	"lupus/protocol"
)

// An event is something that the whole table knows, as a line of JSON.
type event []byte

// A field is a key and its value in JSON.
type field string

func newEvent(name string, fields ...field) event {
	e := fmt.Appendf(nil, `{"event":%q`, name)
	for _, f := range fields {
		e = append(append(e, ','), f...)
	}
	return append(e, "}\n"...)
}

func with[T any](key string, value T) field {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // events hold only strings, numbers and lists of them
	}
	return field(fmt.Sprintf("%q:%s", key, text))
}

// withSeat writes [game.NoSeat] as null.
func withSeat(key string, s game.Seat) field {
	if s == game.NoSeat {
		return with[*game.Seat](key, nil)
	}
	return with(key, s)
}

// withList writes an empty list as [], never as null.
func withList[T any](key string, list []T) field { return with(key, append([]T{}, list...)) }

// seatLists returns sets of seats as JSON has them. It is never nil.
func seatLists(sets []game.Seats) [][]game.Seat {
	lists := make([][]game.Seat, len(sets))
	for i, seats := range sets {
		lists[i] = seats.List()
	}
	return lists
}

// A guest is a seat that was played in a browser.
type guest struct {
	Seat game.Seat  `json:"seat"`
	Via  *game.Seat `json:"via"` // null if the device that served the page had no seat, or a site did
	Site bool       `json:"site,omitempty"`
}

// guestList returns a report's guests as JSON has them. It is never nil.
func guestList(all []protocol.Served) []guest {
	guests := make([]guest, len(all))
	for i, g := range all {
		guests[i] = guest{Seat: g.Seat, Site: g.Site}
		if g.Via != game.NoSeat {
			guests[i].Via = &g.Via
		}
	}
	return guests
}
