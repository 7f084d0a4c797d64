package sample

import (
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// Sharers is a change for [Cast.Lobby]: there are no bots, and each of some sets of people is on one device.
func Sharers(devices ...game.Seats) func(*api.Lobby) {
	return func(l *api.Lobby) {
		count, most := len(l.Members), 0
		for _, people := range devices {
			count -= people.Len() - 1
			most = max(most, people.Len())
			for s := range people.All() {
				l.Members[s].Sharers = people
			}
		}
		seatBots(l, 0, "", count)
		l.OneDevice = count == 1
		l.Rules.WiseOldMan = l.Rules.WiseOldMan && !l.OneDevice
		l.Picks = time.Duration(most*(6+l.Settings.Lengths()[protocol.BeatTimer])) * time.Second
	}
}

// OnOnePhone returns the lobby of a table for this device alone, with the whole cast on it.
func (c Cast) OnOnePhone(changes ...func(*api.Lobby)) api.Snapshot {
	l := c.Lobby(Hosting(0)).Table.Lobby
	if len(c) > 1 {
		Sharers(game.AllSeats(len(c)))(l)
		l.Picks = time.Duration(len(c)) * 12 * time.Second
	}
	for i := range l.Members {
		l.Members[i].Accepted = false
		l.Members[i].Reachable = true
	}
	for _, change := range changes {
		change(l)
	}
	return api.Snapshot{Table: &api.Table{ID: api.TableID{1}, OnePhone: true, Lobby: l}}
}
