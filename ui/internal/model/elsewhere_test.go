package model

import (
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/view"
)

func TestABrowserThatHoldsAnotherGameOffersBoth(t *testing.T) {
	withGuest(t, func(r *rig) {
		r.show(sample.Elsewhere(sample.Eight.At(game.Seer, sample.Debate, sample.Stalled), true))
		r.sees("unfinished game at another table")
		r.lacks("Unlock")
		if !r.offered("Switch to the table I scanned") {
			r.Errorf("it offers only %v", r.offers())
		}
		r.tap("Stay with the old game")
		r.sees("must wake")
		r.told()

		r.tap("Switch")
		r.show(sample.Nearby(sample.Eight))
		r.told("leave", "join 5 as Mina, watch false")
	})
}

func TestAHostThatHasMovedOnIsOnlyANotice(t *testing.T) {
	c := sample.Eight
	withGuest(t, func(r *rig) {
		for _, s := range []api.Snapshot{c.Lobby(), c.At(game.Seer, sample.MyTurn), c.At(game.Seer, sample.Ending)} {
			r.show(sample.Elsewhere(s, false))
			if r.shown.Page.Home != nil || !r.offered("Switch") {
				r.Errorf("it shows %s", encode(r.T, r.shown.Page))
			}
		}
	})
}

func TestAClosedTablesCodeLeadsToThePresentOne(t *testing.T) {
	withGuest(t, func(r *rig) {
		s := sample.Nearby(sample.Eight)
		s.ScanClosed = true
		r.show(s)
		r.sees("The table that you scanned has closed")
		r.tap("Take a seat")
		r.told("join 5 as Mina, watch false")
	})
}

func TestHomeIsSlowToSayThatATableDoesNotAnswer(t *testing.T) {
	const gone = "does not answer"
	withGuest(t, func(r *rig) {
		r.wait(10 * time.Second)
		r.lacks(gone)
		r.show(sample.Nearby(sample.Eight))
		r.wait(time.Minute)
		r.show(api.Snapshot{Online: true})
		r.wait(10 * time.Second)
		r.lacks(gone)
		r.wait(view.GuestPatience)
		r.sees(gone)
	})
}

func TestTheQRCodeNamesTheTableAndTheAddressToTypeDoesNot(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby())
		if poster := r.shown.Page.Lobby.Invite.Table; poster.Code != sample.URL || poster.Text != "192.168.100.123:24680" {
			r.Errorf("the poster is %+v", poster)
		}
	})
}

func TestAnEndingLeadsToTheHostsNewTable(t *testing.T) {
	withGuest(t, func(r *rig) {
		r.show(sample.Elsewhere(sample.Eight.At(game.Seer, sample.Ending), false))
		if r.offered("Play again") || !r.offered("Switch") {
			r.Errorf("it offers %v", r.offers())
		}
	})
}
