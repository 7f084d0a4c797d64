package ui

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"lupus/ui/internal/sample"
)

// touch taps whatever lies on top at a point.
func (r *rig) touch(at fyne.Position) {
	var top *sight
	for _, s := range r.sights() {
		if label(s.CanvasObject) != "" && s.covers(at) {
			top = &s
		}
	}
	if top != nil {
		top.CanvasObject.(fyne.Tappable).Tapped(&fyne.PointEvent{AbsolutePosition: at, Position: at.Subtract(top.at)})
	}
	r.settle()
}

func TestADoubleTapPressesOnlyWhatWasThereFirst(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby())
		r.tap("Sora")
		corner := fyne.NewPos(phone.Width-40, phone.Height-30) // Cancel, and then Ready
		r.touch(corner)
		r.touch(corner)
		r.told()
		r.wait(time.Second)
		r.touch(corner)
		r.told("accept 7")

		sights := r.sights()
		button := slices.IndexFunc(sights, func(s sight) bool { return label(s.CanvasObject) == "Add a bot" })
		addBot := sights[button].at.AddXY(10, 10)
		r.touch(addBot)
		r.touch(addBot)
		r.told("add bot", "add bot")
	})
}
