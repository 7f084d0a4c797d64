package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"lupus/game"
	"lupus/ui/internal/sample"
)

const (
	holdCard = "Hold to see your card"
	holdNote = "Hold to read your note"
	seerText = "Each night, " // on a card of either size
)

func TestACardShowsOnlyWhileHeld(t *testing.T) {
	endings := map[string]func(*rig, fyne.CanvasObject){
		"mouse up":       func(_ *rig, o fyne.CanvasObject) { o.(desktop.Mouseable).MouseUp(nil) },
		"mouse strays":   func(_ *rig, o fyne.CanvasObject) { o.(desktop.Hoverable).MouseOut() },
		"finger up":      func(_ *rig, o fyne.CanvasObject) { o.(mobile.Touchable).TouchUp(nil) },
		"finger strays":  func(_ *rig, o fyne.CanvasObject) { o.(mobile.Touchable).TouchCancel(nil) },
		"key up":         func(_ *rig, o fyne.CanvasObject) { o.(desktop.Keyable).KeyUp(nil) },
		"focus moves on": func(_ *rig, o fyne.CanvasObject) { o.(fyne.Focusable).FocusLost() },
		"a second finger": func(r *rig, button fyne.CanvasObject) {
			for _, s := range r.sights() {
				if other, ok := s.CanvasObject.(mobile.Touchable); ok && s.CanvasObject != button && s.covers(fyne.NewPos(20, 100)) {
					other.TouchDown(nil)
				}
			}
		},
		"a sheet opens": func(r *rig, _ fyne.CanvasObject) { r.tap("Menu", "Close") },
		"the app goes behind another": func(*rig, fyne.CanvasObject) {
			host.Lifecycle().(interface{ OnExitedForeground() func() }).OnExitedForeground()()
		},
	}
	for name, end := range endings {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(r *rig) {
				r.show(sample.Eight.At(game.Seer, sample.Dealt))
				r.lacks(seerText)
				button := r.button(holdCard)
				r.press(holdCard)
				r.show(sample.Eight.At(game.Seer, sample.FirstBeat))
				r.sees(seerText)
				end(r, button)
				r.lacks(seerText)
			})
		})
	}
}

func TestANoteIsCoveredWhenItsPadLeaves(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Debate))
		r.press(holdNote)
		r.sees("is not a Werewolf")
		r.show(sample.Eight.At(game.Seer, sample.MyTurn))
		r.lacks("is not a Werewolf")
		r.show(sample.Eight.At(game.Seer, sample.Moment{Night: 2, Phase: game.FirstBeat}))
		r.lacks("The lamps go out")
	})
}

func TestATapGivesAGlimpse(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Dealt))
		r.tap("Menu", "Tap to reveal", "Close")
		r.press("Tap to see your card")()
		r.sees(seerText)
		r.wait(glimpse)
		r.lacks(seerText)
	})
}

func TestAWatcherHasNoSecrets(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.FirstBeat, sample.AsWatcher))
		if got := r.buttons(); !slices.Equal(got, []string{"Menu"}) {
			r.Errorf("a watcher can press %q", got)
		}
	})
}
