package ui

import (
	"bytes"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
)

const oneMoment = "One moment"

// The rig's goroutine is the window's: if it waited for the device, these would deadlock.
func TestASlowDeviceShowsProgress(t *testing.T) {
	withRig(t, func(r *rig) {
		slowly := func(finish func()) {
			r.lacks(oneMoment)
			r.wait(time.Second / 2)
			r.sees(oneMoment)
			finish()
			r.settle()
			r.lacks(oneMoment)
		}
		opened := make(chan struct{})
		r.open = func() (api.Device, error) {
			<-opened
			return r.device, nil
		}
		r.relaunch()
		slowly(func() { close(opened) })

		resume := r.device.Stall()
		r.tap("Start a table")
		slowly(resume)
	})
}

func TestLongComputingShowsProgress(t *testing.T) {
	unclocked := func(g *api.Game) { g.Clock = api.Clock{} }
	for name, s := range map[string]api.Snapshot{
		"dusk":  sample.Eight.At(game.Seer, sample.Moment{Night: 1, Phase: game.Dusk}, unclocked),
		"night": sample.Eight.At(game.Seer, sample.Moment{Night: 1, Phase: game.DeadOfNight}, unclocked),
		"audit": sample.Eight.At(game.Seer, sample.Ending, func(g *api.Game) { g.Result.Report = nil }),
	} {
		withRig(t, func(r *rig) {
			r.app.window.Resize(laptop)
			r.show(s)
			before := r.pixels()
			r.wait(time.Second / 2)
			if bytes.Equal(r.pixels(), before) {
				r.Errorf("%s: nothing moves", name)
			}
		})
	}
}
