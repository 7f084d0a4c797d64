package model

import (
	"testing"

	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
)

func TestTheOpenerSetsTheRulesAndNoOtherWatcher(t *testing.T) {
	withRig(t, func(r *rig) {
		r.display.Large = true
		r.show(sample.ForOthers())
		r.tap("Deck and rules", "Brisk")
		chosen := api.Settings{Pace: api.Brisk}
		r.told(sample.Configured(chosen))
		r.do(screen.DoDismiss.Action())

		next := sample.ForOthers()
		next.Table.ID[0]++
		r.show(next)
		r.told(sample.Configured(chosen))

		watched := sample.ForOthers()
		watched.Table.ID[0] += 2
		watched.Table.Lobby.Opener = false
		r.show(watched)
		r.lacks("Deck and rules")
		r.told()
	})
}

func TestTheFirstToSitDoesNotOverwriteTheOpenersDefaults(t *testing.T) {
	withRig(t, func(r *rig) {
		r.model.state.Settings.Table = remembered(api.Settings{Reveal: true})
		r.show(sample.Eight.Lobby(func(l *api.Lobby) { l.OpenerChose = true }))
		r.told()
	})
}

func TestTheKeeperHandsTheLobbyToAPersonInReach(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby())
		for _, away := range []int{0, 4, 7} { // itself, one out of reach, and a bot
			r.tap(sample.Eight[away])
			r.lacks("Make organiser")
			r.tap("Cancel")
		}
		r.tap("Joon", "Make organiser")
		r.sees("Let Joon set the rules?")
		confirm := r.shown.Sheet.Buttons[1].Action
		r.do(confirm)
		r.do(confirm)
		r.told("hand over 1")

		r.show(sample.Eight.Lobby(func(l *api.Lobby) { l.Keeper = 1 }))
		r.tap(sample.Eight[2])
		r.lacks("Make organiser")
	})
}

func TestADoubleTapNeitherTakesReadyBackNorGivesItAgain(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby())
		r.tap("Ready")
		r.show(sample.Eight.Lobby(func(l *api.Lobby) { l.Members[0].Accepted = true }))
		r.tap("Not ready")
		r.told("accept 7")

		r.wait(doubleTap)
		r.tap("Not ready")
		r.show(sample.Eight.Lobby())
		r.tap("Ready")
		r.told("withdraw")

		r.wait(doubleTap)
		r.tap("Ready")
		r.told("accept 7")
	})
}
