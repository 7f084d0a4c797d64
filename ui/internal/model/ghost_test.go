package model

import (
	"slices"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
)

var pressCard = screen.Action{Verb: screen.DoPress, Text: string(screen.CardSecret)}

func TestAGhostSeesEveryCardOnlyWhileHolding(t *testing.T) {
	withRig(t, func(r *rig) {
		seeing := sample.Full.At(game.Seer, sample.Debate, sample.Seeing)
		r.show(seeing)
		covered := encode(t, r.shown)
		r.sees("Hold to see every card")
		r.do(pressCard)
		for s, role := range seeing.Table.Game.View.Hand.Everyone {
			named := func(c screen.SeatCard) bool { return c.Name == sample.Full[s] }
			all := r.shown.SecretPanel.Everyone
			if i := slices.IndexFunc(all, named); i < 0 || all[i].Role != r.model.state.Catalog.Card(role) {
				r.Errorf("%s is not shown as the %s in %v", sample.Full[s], role, all)
			}
		}
		r.release()
		slices.Reverse(seeing.Table.Game.View.Hand.Everyone)
		r.show(seeing)
		if encode(t, r.shown) != covered {
			r.Error("the covered screen depends on the cards")
		}
	})
}

func TestAGhostWhoHasNotBeenToldReadsWhy(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Debate, sample.Untold))
		r.lacks("Hold to see every card")
		r.do(pressCard)
		r.sees("once all who play on their device are dead")
	})
}

func TestAGhostWhoSeesNeitherNominatesNorGuesses(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, m := range []sample.Moment{sample.Debate, {Night: 1, Phase: game.Nomination}, sample.LynchVote, sample.Lynched, {Night: 2, Phase: game.FirstBeat}} {
			r.show(sample.Eight.At(game.Seer, m, sample.Seeing))
			for _, words := range []string{"still nominate", "Ghosts nominate", "your turn", "before you", "You are next", "guess"} {
				r.lacks(words)
			}
			if choices := r.shown.Page.Game.Choices; choices != 0 {
				r.Errorf("in the %s it can choose %v", m.Phase, choices.List())
			}
		}
	})
}

func TestTurnsAheadLeaveOutGhostsWhoSee(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Moment{Night: 1, Phase: game.Nomination}, func(g *api.Game) {
			b := &g.View.Board
			b.Rules.GhostsSee = true
			b.Welcome = 5
			b.Alive = game.SeatsOf(0, 1, 2, 3, 4, 7)
		}))
		r.sees("2 players go before you")
	})
}

func TestABarredSeatIsNotOffered(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Debate, sample.AsWatcher, func(g *api.Game) {
			g.Presence.Unreachable = game.SeatsOf(3)
			g.Barred = game.SeatsOf(3)
		}))
		r.tap("Take over a seat")
		r.sees("cannot share a device with a ghost")
		r.lacks(string(screen.DoAskForSeat))
	})
}
