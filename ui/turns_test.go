package ui

import (
	"bytes"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
)

func TestAFingerThatStaysDownAcrossAHandOverUncoversNothing(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.FirstBeat, sample.InTurn(api.Pick)))
		release := r.press(holdCard)
		r.sees("Seer")
		r.show(sample.Eight.At(game.Werewolf, sample.FirstBeat, sample.InTurn(api.Pick), sample.NextInTurn))
		r.sees("Joon's turn")
		r.lacks("Seer")
		r.lacks("Werewolf")
		release()
		r.press(holdCard)
		r.sees("Werewolf")
	})
}

func TestBackAndLosingTheFocusCoverATurn(t *testing.T) {
	for _, leave := range []func(*app){
		func(a *app) { a.typed(&fyne.KeyEvent{Name: mobile.KeyBack}) },
		func(a *app) { a.model.Background(false) },
	} {
		withRig(t, func(r *rig) {
			r.show(sample.Eight.At(game.Seer, sample.FirstBeat, sample.InTurn(api.Pick)))
			r.press(holdCard)
			defer r.device.Stall()()
			leave(r.app)
			r.settle()
			r.sees("Still Mina's turn")
			r.lacks("Seer")
			r.told("put down")
		})
	}
}

func TestACodeCanBeTypedOnAKeyboardAndLeavesNoTrace(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Debate, sample.Shared))
		r.wait(time.Second)
		r.tap("See my card", "Joon")
		keys := r.app.window.Canvas().OnTypedRune()
		keys('1')
		one := r.pixels()
		r.app.typed(&fyne.KeyEvent{Name: fyne.KeyBackspace})
		keys('8')
		if !bytes.Equal(r.pixels(), one) {
			r.Error("the window tells one digit from another")
		}
		for _, key := range "x765" {
			keys(key)
		}
		r.settle()
		r.told("unlock")
	})
}
