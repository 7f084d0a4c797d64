package model

import (
	"slices"
	"testing"
	"testing/cryptotest"
	"time"

	"lupus/p2p"
	"lupus/protocol"
	"lupus/ui/internal/screen"
)

func TestAPracticeGameIsPlayedToItsVerdict(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	withRig(t, func(r *rig) {
		device, err := p2p.Open(p2p.Config{Offline: true})
		if err != nil {
			r.Fatal(err)
		}
		r.launch(device)
		r.tap("Practise with bots", "Seat the bots", "Ready")
		for start := time.Now(); r.shown.Page.End == nil || r.shown.Page.End.Checking != nil; r.settle() {
			if time.Since(start) > 3*time.Hour {
				r.Fatalf("stuck at %s", encode(r.T, r.shown))
			}
			offers := r.offers()
			for _, verb := range []screen.Verb{screen.DoReady, screen.DoHurry, screen.DoDone, screen.DoChoose, screen.DoMark} {
				if i := slices.IndexFunc(offers, func(o offer) bool { return o.action.Verb == verb }); i >= 0 {
					r.do(offers[i].action)
					break
				}
			}
			r.wait(time.Second)
		}
		if audit := r.shown.Page.End.Recap.Account.Audit; audit.Verdict != protocol.Verified {
			r.Errorf("the audit says: %s", audit.Judgement)
		}
		r.tap("Menu", "Save the log")
		if len(r.saved) != 1 || len(r.saved[0].Content) == 0 {
			r.Errorf("the log of a whole game is saved as %v", r.saved)
		}
	})
}
