package kit

import (
	"testing"

	"fyne.io/fyne/v2/driver/mobile"
)

func TestAFingerThatOutstaysItsHoldButtonPressesNothingElse(t *testing.T) {
	h := &holdControl{onHold: func(bool) {}}
	h.TouchDown(&mobile.TouchEvent{})
	h.TouchUp(&mobile.TouchEvent{})
	if endsLostHold() {
		t.Error("a slow tap is lost after a hold that has ended")
	}
	h.TouchDown(&mobile.TouchEvent{})
	if !endsLostHold() {
		t.Error("the finger presses what has taken the button's place")
	}
	if endsLostHold() {
		t.Error("the next slow tap is lost too")
	}
}
