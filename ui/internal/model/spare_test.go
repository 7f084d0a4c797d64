package model

import (
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/sample"
)

func TestTheDealShowsTheGamesNumberAndNotItsID(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Dealt, func(g *api.Game) { g.ID, g.Phrase = protocol.Hash{7: 1}, protocol.Hash{7: 2} }))
		r.sees("0000 0002")
		r.lacks("0000 0001")
	})
}

func TestASpareShowsNoNumberUntilItIsDrawn(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Debate, sample.Requested(true), func(g *api.Game) { g.Requests[0].ID = protocol.Hash{} }))
		r.sees("Waiting for a number")
		r.lacks("0000 0000")
	})
}

func TestAnApprovalIsOfTheNumberOnTheSheet(t *testing.T) {
	withRig(t, func(r *rig) {
		ask := func(requests ...api.SeatRequest) {
			r.show(sample.Eight.At(game.Seer, sample.Debate, func(g *api.Game) { g.Requests = requests }))
		}
		first, rival := api.SeatRequest{Seat: 3, ID: protocol.Hash{1}}, api.SeatRequest{Seat: 3, ID: protocol.Hash{2}}
		ask(first)
		r.do(r.shown.Page.Game.Notices.Requests[0].Review.Action)
		r.lacks("Check every digit")
		ask(rival, first)
		r.sees("Check every digit")
		r.sees("3792 7936")
		r.tap("Approve")
		r.told("approve 1")

		first.Alike, rival.Alike = true, true
		ask(rival, first)
		r.sees("neither can be approved")
		for _, shown := range r.shown.Page.Game.Notices.Requests {
			if shown.Review != nil {
				r.Error("a request that looks like another can be approved")
			}
		}
	})
}
