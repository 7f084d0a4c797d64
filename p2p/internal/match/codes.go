package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
)

// freeMisses is how many wrong codes in a row cost no wait.
const freeMisses = 3

// A code lets a sharer look at their secrets outside their turn. It keeps out a neighbour, and not
// someone who can read the device's store, which has the secrets themselves. The field names are stored.
type code struct {
	Seat     game.Seat
	Digits   string
	Misses   int   // in a row
	MissedAt int64 // the last, in Unix seconds
}

// codes has at most one for each seat.
type codes []code

func (cs codes) seats() (seats game.Seats) {
	for _, c := range cs {
		seats = seats.With(c.Seat)
	}
	return seats
}

func (cs codes) with(seat game.Seat, digits string) codes {
	others := slices.DeleteFunc(cs, func(c code) bool { return c.Seat == seat })
	return append(others, code{Seat: seat, Digits: digits})
}

// try returns an error unless the digits are a seat's code, and counts a miss.
func (cs codes) try(now time.Time, seat game.Seat, digits string) error {
	i := slices.IndexFunc(cs, func(c code) bool { return c.Seat == seat })
	if i < 0 {
		return api.ErrNoCode
	}
	c := &cs[i]
	switch {
	case c.Misses >= freeMisses && now.Sub(time.Unix(c.MissedAt, 0)).Abs() < codeRest:
		return api.ErrCodeRests
	case digits != c.Digits:
		c.Misses++
		c.MissedAt = now.Unix()
		return api.ErrWrongCode
	}
	c.Misses = 0
	return nil
}
