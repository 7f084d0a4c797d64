package model

import (
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/invite"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
)

func TestTheFirewallIsSuspectedOnlyWhereNoGuestHasCome(t *testing.T) {
	early := func(l *api.Lobby) { l.Members, l.Problem = l.Members[:3], api.ErrSeatsEmpty }
	visited := sample.ForOthers()
	visited.Table.Visited = true
	for name, c := range map[string]struct {
		snapshot api.Snapshot
		warns    bool
	}{
		"for others":     {sample.ForOthers(), true},
		"keeper":         {sample.Eight.Lobby(early), true},
		"visited":        {visited, false},
		"another player": {sample.Eight.Lobby(early, func(l *api.Lobby) { l.Me = 1 }), false},
		"enough players": {sample.Eight.Lobby(), false},
		"another's page": {sample.Eight.Lobby(early, sample.Guests(1)), false},
	} {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(r *rig) {
				r.show(c.snapshot)
				r.wait(invite.Patience - time.Second)
				r.lacks("firewall")
				r.wait(time.Second)
				if c.warns {
					r.sees("firewall")
				} else {
					r.lacks("firewall")
				}
			})
		})
	}
}

func TestAProgramWithoutTheEngineSaysHowToGetOne(t *testing.T) {
	withRig(t, func(r *rig) {
		s := sample.ForOthers()
		s.Table.URL = ""
		r.show(s)
		if r.shown.Page.Lobby.Invite.Table != nil {
			r.Error("there is a QR code for no page")
		}
		r.sees("build it with make")
	})
}

func TestABrowserShowsTheQRCodeOfItsHost(t *testing.T) {
	withGuest(t, func(r *rig) {
		r.show(sample.Eight.AtLaptop(false, 0))
		r.wait(invite.Patience)
		r.tap("QR code")
		r.sheetSays(sample.URL)
		r.lacks("firewall")

		r.show(sample.Eight.At(game.Seer, sample.Debate))
		r.tap("Menu", "Invite guests")
		r.sheetSays(sample.URL)
	})
}

func TestHomeSaysHowStartingDiffersFromOpening(t *testing.T) {
	withRig(t, func(r *rig) {
		r.sees("With no network, you can all play on this phone")
		r.show(api.Snapshot{Online: true})
		r.sees("Start a table for several phones, or open one for others")
	})
}

func TestTheWiFiIsNotSavedAndMustFit(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.ForOthers())
		before := r.model.store.Load()
		r.do(screen.SetWiFiName.Action().Typed("Home"))
		r.sees("WIFI:T:nopass;S:Home;;")
		r.do(screen.SetWiFiPassword.Action().Typed(strings.Repeat("x", 65)))
		r.lacks("WIFI:")
		r.do(screen.OpenWiFi.Action())
		r.sees("so long")
		if after := r.model.store.Load(); after != before {
			r.Errorf("it saved %+v", after)
		}
	})
}
