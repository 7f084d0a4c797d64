package sample

import (
	"lupus/game"
	"lupus/p2p/api"
)

// Untold is a change for [Cast.At]. It makes the player a ghost at a table whose ghosts see, who has not been told yet.
func Untold(g *api.Game) {
	AsGhost(g)
	g.View.Board.Rules.GhostsSee = true
}

// Seeing is like [Untold], but the ghost has been told. The seats hold the cards in turn, the last card first.
func Seeing(g *api.Game) {
	Untold(g)
	hand, cards := *g.View.Hand, game.Cards()
	for s := range g.Names {
		hand.Everyone = append(hand.Everyone, cards[len(cards)-1-s%len(cards)])
	}
	g.View.Hand = &hand
}
