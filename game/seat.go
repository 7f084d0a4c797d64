package game

import (
	"iter"
	"math/bits"
)

// Sizes of a table.
const (
	MinPlayers   = 5
	UsualPlayers = 8 // the rulebook's smallest, and the default
	MaxPlayers   = 24
)

// A Seat is a place at the table, numbered clockwise from 0.
type Seat int

// NoSeat stands for nobody: no pick, an abstention, a watcher.
const NoSeat Seat = -1

// Seats is a set of seats.
type Seats uint32

// AllSeats returns every seat at a table of n.
func AllSeats(n int) Seats { return 1<<n - 1 }

// SeatsOf returns the set of the given seats, leaving out [NoSeat].
func SeatsOf(seats ...Seat) Seats {
	var set Seats
	for _, s := range seats {
		if 0 <= s && s < MaxPlayers {
			set |= 1 << s
		}
	}
	return set
}

// Has reports whether s is in the set.
func (set Seats) Has(s Seat) bool { return set&SeatsOf(s) != 0 }

// With returns the set with s in it.
func (set Seats) With(s Seat) Seats { return set | SeatsOf(s) }

// Without returns the set without s.
func (set Seats) Without(s Seat) Seats { return set &^ SeatsOf(s) }

// Below returns the part of the set that is numbered lower than s.
func (set Seats) Below(s Seat) Seats { return set & AllSeats(int(s)) }

// Len returns the number of seats in the set.
func (set Seats) Len() int { return bits.OnesCount32(uint32(set)) }

// Lowest returns the lowest seat in the set, or [NoSeat] if it is empty.
func (set Seats) Lowest() Seat {
	if set == 0 {
		return NoSeat
	}
	return Seat(bits.TrailingZeros32(uint32(set)))
}

// All yields the seats in ascending order.
func (set Seats) All() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for rest := set; rest != 0 && yield(rest.Lowest()); {
			rest &= rest - 1
		}
	}
}

// List returns the seats in ascending order. It never returns nil.
func (set Seats) List() []Seat {
	list := make([]Seat, 0, set.Len())
	for s := range set.All() {
		list = append(list, s)
	}
	return list
}
