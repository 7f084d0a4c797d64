package model

import (
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/declared"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
)

func TestEveryVerbHasAHandler(t *testing.T) {
	verbs := declared.Constants[screen.Verb](t)
	for _, verb := range verbs {
		if handlers[verb] == nil {
			t.Errorf("%q has no handler", verb)
		}
	}
	if len(handlers) != len(verbs) {
		t.Errorf("there are %d handlers for %d verbs", len(handlers), len(verbs))
	}
}

// A page can send any action, whatever its screen shows.
func TestEveryVerbIsSafeAnywhere(t *testing.T) {
	c := sample.Eight
	withRig(t, func(r *rig) {
		for _, s := range []api.Snapshot{{}, {Trouble: api.ErrRemoved}, c.Lobby(), c.At(game.Seer, sample.Debate), c.At(game.Seer, sample.Ending)} {
			for verb := range handlers {
				r.show(s)
				r.do(verb.Action())
				if len(kinds(r.shown.Page, "Banner")) != 1 {
					r.Errorf("after %q there is no page", verb)
				}
				r.do(screen.DoDismiss.Action())
				r.do(screen.DoGoBack.Action())
			}
		}
	})
}
