package ui

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
)

// drag carries a button to a point of the window, and returns the function that drops it.
func (r *rig) drag(name string, to fyne.Position) (drop func()) {
	b := r.button(name)
	corner := r.middleOf(name).SubtractXY(b.Size().Width/2, b.Size().Height/2)
	b.(fyne.Draggable).Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to.Subtract(corner)}})
	return func() {
		b.(fyne.Draggable).DragEnd()
		r.settle()
	}
}

func (r *rig) middleOf(name string) fyne.Position {
	all := r.sights()
	s := all[slices.IndexFunc(all, func(s sight) bool { return label(s.CanvasObject) == name })]
	return s.at.AddXY(s.Size().Width/2, s.Size().Height/2)
}

func TestSeatsCanBeDragged(t *testing.T) {
	for _, c := range []sample.Cast{sample.Eight, sample.Crowd} { // a ring, and a grid
		withRig(t, func(r *rig) {
			r.show(c.Lobby())
			drop := r.drag(c[2], r.middleOf(c[5]))
			r.show(c.Lobby()) // a redraw must not knock it out of the hand
			r.told()
			drop()
			r.told("arrange 2 5")

			r.drag(c[2], fyne.NewPos(0, phone.Height))()
			r.told()
			r.lacks("Tap the place")

			r.drag(c[2], r.middleOf(c[2]).AddXY(3, 3))()
			r.sees("Tap the place")
			r.tap(c[1])
			r.told("arrange 2 1")
		})
	}
}

func TestSeatsThatScrollAreNotDragged(t *testing.T) {
	withRig(t, func(r *rig) {
		r.app.window.Resize(fyne.NewSize(phone.Height, smallestWindow.Height))
		r.show(sample.Crowd.Lobby())
		if _, ok := r.button(sample.Crowd[2]).(fyne.Draggable); ok {
			r.Error("a finger on a seat cannot scroll the list")
		}
	})
}

func TestTheLobbySaysWhoHoldsTheBotsSecrets(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby())
		r.tap("Fair play: who could see your card")
		r.sees("Mina's device runs bots, and can read their cards.")
	})
}

func TestADoubleTapOnPlayAgainAcceptsNothing(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Ending))
		r.tap("Play again")
		r.show(sample.Eight.Lobby())
		r.tap("Ready")
		r.told("play again")

		r.wait(time.Second)
		r.tap("Ready")
		r.told("accept 7")
	})
}

func TestTheKeeperCallsARehearsalFromTheLobby(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby())
		r.tap("Rehearse")
		r.told()
		r.tap("Start")
		r.told("rehearse")

		r.show(sample.Eight.Lobby(func(l *api.Lobby) { l.Keeper = 1 }))
		r.lacks("Rehearse")
	})
}
