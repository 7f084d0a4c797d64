package term

import (
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
)

func TestAGhostWhoSeesAsksForEveryCard(t *testing.T) {
	withRig(t, func(r *rig) {
		s := newScript(game.Seer)
		s.dusk()
		s.dawn(0)
		r.host(mina, s.at(game.Debate, sample.Untold, func(g *api.Game) {
			g.View.Hand.Everyone = make([]game.Card, len(g.Names))
			g.View.Hand.Everyone[1] = game.Werewolf
		}))
		r.says("You are a ghost")
		r.enter("card")
		r.says("Every card", testNames[1]+": Werewolf · "+testNames[0]+": Villager")
	})
}
