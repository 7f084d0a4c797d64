package facts

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
)

// SharedDevices returns the people on each device of a lobby that has several, in order of lowest seat.
func SharedDevices(l *api.Lobby) (all []game.Seats) {
	for i, m := range l.Members {
		if m.Sharers.Lowest() == game.Seat(i) {
			all = append(all, m.Sharers)
		}
	}
	return all
}

// OwnSharers returns the people on this device, if it has several.
func OwnSharers(l *api.Lobby) game.Seats {
	if l.Me < 0 {
		return 0
	}
	return l.Members[l.Me].Sharers
}

// SitApart reports whether someone else sits between some sharers, both ways round the table. Bots take no room.
func SitApart(l *api.Lobby, sharers game.Seats) bool {
	people := slices.DeleteFunc(game.AllSeats(len(l.Members)).List(), func(s game.Seat) bool { return l.Members[s].Bot })
	rows := 0
	for i, s := range people {
		if next := people[(i+1)%len(people)]; sharers.Has(s) && !sharers.Has(next) {
			rows++
		}
	}
	return rows > 1
}

// Closed reports whether a table is for this device alone, so that nobody can find or join it.
func Closed(t *api.Table) bool { return t.Practice || t.OnePhone }
