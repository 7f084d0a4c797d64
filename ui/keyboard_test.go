package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"lupus/game"
	"lupus/ui/internal/sample"
)

// repeat types a key as Fyne does while it is held down.
func (r *rig) repeat(key fyne.KeyName) {
	e, on := &fyne.KeyEvent{Name: key}, r.app.window.Canvas()
	if focused := on.Focused(); focused != nil {
		focused.TypedKey(e)
	} else {
		on.OnTypedKey()(e)
	}
	r.settle()
}

func (r *rig) strike(key fyne.KeyName) {
	if focused, ok := r.app.window.Canvas().Focused().(desktop.Keyable); ok {
		focused.KeyDown(&fyne.KeyEvent{Name: key})
	}
	r.repeat(key)
}

func (r *rig) focusIs(want string) {
	r.Helper()
	focused, _ := r.app.window.Canvas().Focused().(fyne.CanvasObject)
	if got := label(focused); got != want {
		r.Errorf("the focus is on %q, want %q", got, want)
	}
}

func TestTheFocusFollowsTheGame(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Dealt))
		r.focusIs("")
		r.strike(fyne.KeyDown)
		r.focusIs("Ready for the night")

		r.strike(fyne.KeyDown)
		r.focusIs(holdCard)
		r.strike(fyne.KeyUp)

		r.show(sample.Eight.At(game.Seer, sample.FirstBeat))
		r.focusIs("Joon")
		r.repeat(fyne.KeyReturn)
		r.told()

		r.show(sample.Eight.At(game.Seer, sample.MyTurn))
		r.strike(fyne.KeyRight)
		r.strike(fyne.KeySpace)
		r.focusIs("Nominate Sora")

		r.app.window.Canvas().Unfocus() // as a click does
		r.show(sample.Eight.At(game.Seer, sample.LynchVote))
		r.focusIs("")
	})
}

func TestKeysScroll(t *testing.T) {
	withRig(t, func(r *rig) {
		scrolled := func() bool {
			return slices.ContainsFunc(r.sights(), func(s sight) bool {
				window, ok := s.CanvasObject.(*container.Scroll)
				return ok && window.Offset.Y > 0
			})
		}
		r.show(sample.Crowd.WithPast(sample.Crowd.Lobby()))
		r.tap("Menu", "Past games")
		for _, key := range []fyne.KeyName{fyne.KeyPageDown, fyne.KeyPageUp} {
			r.strike(key)
			if scrolled() != (key == fyne.KeyPageDown) {
				r.Errorf("%s did not scroll", key)
			}
		}
		r.strike(fyne.KeyDown)
		if !scrolled() {
			r.Error("the first game has the focus, and is out of sight")
		}
	})
}
