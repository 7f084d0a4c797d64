package model

import (
	"testing"

	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
	"lupus/ui/words"
)

func withGuest(t *testing.T, body func(*rig)) {
	t.Helper()
	withRig(t, func(r *rig) {
		r.model.Close()
		r.model = NewGuest(r, &memory{screen.Settings{Name: "Mina", Language: words.English}}, func() (api.Device, error) { return r.device, nil })
		r.settle()
		body(r)
	})
}

func (r *rig) enter() {
	r.model.Do(r.shown.Page.Home.Finder.Name.Submit)
	r.settle()
}

func TestAGuestSitsByEnterEvenBeforeTheTableIsHeardFrom(t *testing.T) {
	withGuest(t, func(r *rig) {
		r.lacks("Start a table")
		r.enter()
		r.sees("Joining…")
		r.show(sample.Nearby(sample.Eight))
		r.told("join 5 as Mina, watch false")
	})
}

func TestAGuestIsToldThatTheHostHasGone(t *testing.T) {
	withGuest(t, func(r *rig) {
		r.enter()
		r.wait(view.GuestPatience)
		r.sees("The table does not answer")
		r.sees("scan another device's code")
		r.lacks("Joining…")
		r.told()
	})
}

func TestAGuestIsToldToReloadForAnotherVersion(t *testing.T) {
	withGuest(t, func(r *rig) {
		r.show(api.Snapshot{Online: true, Nearby: []api.Listing{{Version: protocol.WireVersion + 1}}})
		r.sees("Reload the page")
		r.enter()
		r.told()
	})
}

func TestAnOlderTabCanTakeTheSeatBack(t *testing.T) {
	withGuest(t, func(r *rig) {
		r.show(api.Snapshot{Trouble: api.ErrOtherTab})
		r.sees("Lupus is open in another tab")
		r.device = sample.NewDevice()
		r.tap("Play here instead")
		r.sees("Take a seat")
	})
}
