package ui

import (
	"bytes"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p"
)

const oneMoment = "One moment"

// The rig's goroutine is the window's: if it waited for the device, these would deadlock.
func TestASlowDeviceShowsProgress(t *testing.T) {
	withRig(t, func(r *rig) {
		done := make(chan struct{})
		slowly := func() {
			r.lacks(oneMoment)
			r.wait(time.Second / 2)
			r.sees(oneMoment)
			done <- struct{}{}
			r.settle()
			r.lacks(oneMoment)
		}
		r.open = func() (Device, error) {
			<-done
			return r.device, nil
		}
		r.relaunch()
		slowly()
		r.app.sends(func(Device) error {
			<-done
			return nil
		})()
		slowly()
	})
}

func TestLongComputingShowsProgress(t *testing.T) {
	unclocked := func(g *p2p.Game) { g.Clock = p2p.Clock{} }
	for name, s := range map[string]p2p.Snapshot{
		"dusk":  eight.at(game.Seer, moment{night: 1, phase: game.Dusk}, unclocked),
		"night": eight.at(game.Seer, moment{night: 1, phase: game.DeadOfNight}, unclocked),
		"audit": eight.at(game.Seer, ending, func(g *p2p.Game) { g.Result.Report = nil }),
	} {
		withRig(t, func(r *rig) {
			r.app.window.Resize(laptop)
			r.show(s)
			before := r.pixels()
			if r.wait(time.Second / 2); bytes.Equal(r.pixels(), before) {
				r.Errorf("%s: nothing moves", name)
			}
		})
	}
}
