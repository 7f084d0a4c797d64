package facts

import (
	"lupus/game"
	"lupus/p2p/api"
)

// Staying returns the people on this device who have not said that they leave the village.
func Staying(g *api.Game) game.Seats {
	people := game.SeatsOf(g.View.Seat)
	if g.Sharing != nil {
		people = g.Sharing.Seats
	}
	return people &^ g.Departures.Departed &^ g.Departing
}
