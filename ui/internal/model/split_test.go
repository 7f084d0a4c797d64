package model

import (
	"reflect"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
)

func TestASplitNamesTheCheatAloneAndTheTableGoesOn(t *testing.T) {
	for _, m := range []sample.Moment{sample.Dealing, sample.LateTurn, sample.Ending} {
		withRig(t, func(r *rig) {
			r.show(sample.Eight.At(game.Seer, m, sample.Missing, sample.Requested(false), sample.Cheated))
			r.sees("Sora's device cheated.")
			if g := r.shown.Page.Game; g.Content.Ring != nil || !reflect.DeepEqual(g.Notices, screen.Notices{}) {
				r.Errorf("others are named in %+v and %+v", g.Content.Ring, g.Notices)
			}
			r.tap("Play again", "Leave the table")
			r.told("play again", "leave")
		})
	}
}

func TestASplitOfFormat1CanOnlyBeLeft(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Debate, func(g *api.Game) {
			g.Split = &api.Split{Sides: [2]api.Side{{Seats: game.SeatsOf(0)}, {Seats: game.SeatsOf(1, 2)}}}
		}))
		r.sees("The other was signed by Joon and Sora.")
		r.lacks("cheated")
		r.lacks("Play again")
	})
}

func TestTheTableScreenMovesOnFromASplit(t *testing.T) {
	withRig(t, func(r *rig) {
		r.display = screen.Display{Large: true}
		r.show(sample.Watching(sample.Eight.At(game.Seer, sample.Debate, sample.AsWatcher, sample.Cheated)))
		r.told()
		r.wait(endingStays)
		r.told("play again")
	})
}
