package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
)

// A sleeper is a host whose driver notes each request to keep the screen on or let it sleep.
type sleeper struct {
	fyne.App
	driver *sleeperDriver
}

type sleeperDriver struct {
	fyne.Driver
	asked []bool
}

func (s sleeper) Driver() fyne.Driver                     { return s.driver }
func (d *sleeperDriver) SetDisableScreenBlanking(on bool) { d.asked = append(d.asked, on) }

func TestTheScreenStaysOnOnlyAtATableAndInFront(t *testing.T) {
	withRig(t, func(r *rig) {
		driver := &sleeperDriver{Driver: host.Driver()}
		r.app.host = sleeper{host, driver}
		r.show(sample.Eight.At(game.Seer, sample.Dealt))
		r.show(sample.Eight.At(game.Seer, sample.FirstBeat))
		r.app.model.Background(true)
		r.app.model.Foreground()
		r.app.model.Background(false) // a laptop's window loses the focus
		r.show(sample.Eight.At(game.Seer, sample.Debate))
		if want := []bool{true, false, true}; !slices.Equal(driver.asked, want) {
			r.Errorf("got %v, want %v", driver.asked, want)
		}
		r.show(api.Snapshot{})
		if driver.asked[len(driver.asked)-1] {
			r.Error("the screen stays on at home")
		}
	})
}
