package model

import (
	"testing"

	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
	"lupus/ui/words"
)

const firstWayIn = "the first QR code on the host's screen"

func withSite(t *testing.T, fragment string, body func(*rig)) {
	t.Helper()
	withRig(t, func(r *rig) {
		r.model.Close()
		store := &memory{screen.Settings{Name: "Mina", Language: words.English}}
		r.model = NewOnSite(r, store, fragment, func(p2p.Scan) (api.Device, error) { return r.device, nil })
		r.settle()
		body(r)
	})
}

func (r *rig) detoursTo(url string) {
	r.Helper()
	got := ""
	if d := r.shown.Page.Home.Detour; d != nil {
		got = d.URL
	}
	if got != url {
		r.Errorf("it leads to %q, want %q", got, url)
	}
}

func TestASiteIsOfUseWithNoTable(t *testing.T) {
	withSite(t, "", func(r *rig) {
		r.wait(2 * view.GuestPatience)
		r.lacks("does not answer")
		for _, label := range []string{"How to play", "Practise with bots", "Past games", "Open a record", "Join by code"} {
			if !r.offered(label) {
				r.Errorf("%q is not offered", label)
			}
		}
		r.enter()
		r.do(r.field().Edit.Typed(sample.Code))
		r.tap("Join")
		r.told("join " + sample.Code + " as Mina, watch false")
	})
}

func TestASiteThatIsBarredOffersTheHostsPage(t *testing.T) {
	for barrier, cause := range map[screen.Barrier]string{screen.Denied: "is not allowed on your local network", screen.Unable: "cannot reach a table from a site"} {
		withSite(t, sample.Scan, func(r *rig) {
			r.detoursTo("")
			r.model.SetBarrier(barrier)
			r.settle()
			r.sees(cause)
			r.detoursTo(sample.URL)

			r.show(sample.Nearby(sample.Eight)) // the browser links after all
			r.lacks(cause)
			r.detoursTo("")
		})
	}
}

func TestASiteThatGetsNoAnswerOffersTheHostsPage(t *testing.T) {
	withSite(t, sample.Scan, func(r *rig) {
		r.wait(view.GuestPatience)
		r.sees(firstWayIn)
		r.detoursTo(sample.URL)
	})
}

func TestAFragmentThatNamesNoTableLeadsNowhere(t *testing.T) {
	withSite(t, "203.0.113.9:24680/0123456789", func(r *rig) {
		r.model.SetBarrier(screen.Unable)
		r.wait(view.GuestPatience)
		r.settle()
		r.sees("That link leads to no table")
		r.detoursTo("")
	})
}

func TestASiteOfAnotherVersionSaysWhatToDo(t *testing.T) {
	for theirs, advice := range map[int]string{protocol.WireVersion + 1: "Go online and reload", protocol.WireVersion - 1: "Ask the host to update"} {
		withSite(t, sample.Scan, func(r *rig) {
			r.show(api.Snapshot{Online: true, Nearby: []api.Listing{{Version: theirs}}})
			r.sees(advice)
			r.detoursTo(sample.URL)
		})
		withSite(t, "", func(r *rig) {
			r.device.Refuse(&api.VersionError{Theirs: theirs})
			r.tap("Join by code", "Join")
			r.wait(2 * toastTime)
			r.sees(advice)
			r.sees(firstWayIn)
		})
	}
}

func TestASiteMayReloadWhileCutOff(t *testing.T) {
	withSite(t, "", func(r *rig) {
		r.show(sample.Eight.Waiting(api.CutOff)[0])
		r.sees("Your seat is kept")
		r.lacks("Do not reload")
	})
}
