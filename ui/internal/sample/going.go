package sample

import (
	"lupus/game"
	"lupus/p2p/api"
)

// These are changes for [Cast.At], about going home.

// WalkedOut is for a debate: the night was quiet, and the second player has died by leaving.
func WalkedOut(g *api.Game) {
	b := &g.View.Board
	today := b.Today()
	b.Alive = (b.Alive | today.Deaths).Without(1)
	b.Gone = game.SeatsOf(1)
	today.Deaths = 0
	today.AfterDawn = []game.Aftermath{{Kind: game.Left, Seat: 1, By: 1}}
	g.Departures.Departed = b.Gone
}
