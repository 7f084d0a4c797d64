//go:build linux && mobile

package main

import (
	"testing"

	"lupus/p2p/lantest"
)

func TestTouchCoversACardWhoseFingerIsNeverHeardOfAgain(t *testing.T) {
	w := newWindow(t, lantest.New(t, 1).Host(1))
	defer w.quit()
	h := pointer{w}
	w.until(says(english.Say("app.lobby.arrange")), presses(h, english.Say("app.practice.start"), english.Say("app.home.practise")))
	w.accept(h)
	pad, _ := w.look().button(holdCard)
	h.hold(w.look(), pad)
	w.until(says("You win "), waits)
	w.until(lacks("You win "), waits)
}
