package ui

import (
	"image"
	"math"
	"reflect"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"lupus/game"
)

const (
	holdCard = "Hold to see your card"
	holdNote = "Hold to read your note"
	seerText = "Each night, pick a player."
)

// seventeen is the smallest table at which all ten cards are dealt.
var seventeen = slices.Concat(twelve, cast{"Kai", "Noor", "Ivo", "Hana", "Pia"})

func TestCoveredScreensAreTheSameForEveryRole(t *testing.T) {
	withRig(t, func(r *rig) {
		for phase := game.Evening; phase < game.Over; phase++ {
			var picture image.Image
			var buttons []string
			for _, card := range game.Cards() {
				r.show(seventeen.at(card, moment{night: 1, phase: phase, turns: 2}))
				if picture == nil {
					picture, buttons = r.capture(), r.buttons()
				} else if !reflect.DeepEqual(r.capture(), picture) || !slices.Equal(r.buttons(), buttons) {
					r.Errorf("%s: the %s's screen differs from a Villager's", phase, card)
				}
				r.button(holdCard)
			}
		}
	})
}

func TestUncoveredSecretsGlowAlike(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, paper := range []string{holdCard, holdNote} {
			dimmest, brightest := math.Inf(1), 0.0
			for _, card := range game.Cards() {
				r.show(seventeen.at(card, moment{night: 2, phase: game.FirstBeat}))
				release := r.press(paper)
				glow := brightness(r.capture())
				dimmest, brightest = min(dimmest, glow), max(brightest, glow)
				release()
			}
			if brightest > 1.02*dimmest || brightest == dimmest {
				r.Errorf("%s: brightness runs from %.4f to %.4f of white", paper, dimmest, brightest)
			}
		}
	})
}

func brightness(img image.Image) float64 {
	size, sum := img.Bounds().Size(), 0.0
	for y := range size.Y {
		for x := range size.X {
			r, g, b, _ := img.At(x, y).RGBA()
			sum += 0.2126*float64(r) + 0.7152*float64(g) + 0.0722*float64(b)
		}
	}
	return sum / 0xffff / float64(size.X*size.Y)
}

func TestACardShowsOnlyWhileHeld(t *testing.T) {
	endings := map[string]func(*rig, fyne.CanvasObject){
		"mouse up":       func(_ *rig, o fyne.CanvasObject) { o.(desktop.Mouseable).MouseUp(nil) },
		"mouse strays":   func(_ *rig, o fyne.CanvasObject) { o.(desktop.Hoverable).MouseOut() },
		"finger up":      func(_ *rig, o fyne.CanvasObject) { o.(mobile.Touchable).TouchUp(nil) },
		"finger strays":  func(_ *rig, o fyne.CanvasObject) { o.(mobile.Touchable).TouchCancel(nil) },
		"key up":         func(_ *rig, o fyne.CanvasObject) { o.(desktop.Keyable).KeyUp(nil) },
		"focus moves on": func(_ *rig, o fyne.CanvasObject) { o.(fyne.Focusable).FocusLost() },
		"a sheet opens":  func(r *rig, _ fyne.CanvasObject) { r.tap("Menu", "Close") },
		"the app goes behind another": func(*rig, fyne.CanvasObject) {
			host.Lifecycle().(interface{ OnExitedForeground() func() }).OnExitedForeground()()
		},
	}
	for name, end := range endings {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(r *rig) {
				r.show(eight.at(game.Seer, dealt))
				r.lacks(seerText)
				pad := r.button(holdCard)
				r.press(holdCard)
				r.show(eight.at(game.Seer, firstBeat))
				r.sees(seerText)
				end(r, pad)
				r.lacks(seerText)
			})
		})
	}
}

func TestANoteIsCoveredWhenItsPadLeaves(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(eight.at(game.Seer, debate))
		r.press(holdNote)
		r.sees("is not a Werewolf")
		r.show(eight.at(game.Seer, myTurn))
		r.lacks("is not a Werewolf")
		r.show(eight.at(game.Seer, moment{night: 2, phase: game.FirstBeat}))
		r.lacks("Next to you")
	})
}

func TestATapGivesAGlimpse(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(eight.at(game.Seer, dealt))
		r.tap("Menu", "Tap to reveal", "Close")
		r.press("Tap to see your card")()
		r.sees(seerText)
		r.wait(glimpse)
		r.lacks(seerText)
	})
}

func TestAWatcherHasNoSecrets(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(eight.at(game.Seer, firstBeat, asWatcher))
		if got := r.buttons(); !slices.Equal(got, []string{"Menu"}) {
			r.Errorf("a watcher can press %q", got)
		}
	})
}
