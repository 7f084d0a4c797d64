package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
)

// playOn makes the moves that the screen offers until it says something, and
// checks the fit of every screen on the way.
func (r *rig) playOn(until string) {
	r.Helper()
	moves := []string{"Ready for the night", "End the debate", "Nominate ", "I have finished", "Vote to lynch "}
	for start := time.Now(); !strings.Contains(r.text(), until); r.wait(time.Second) {
		if time.Since(start) > 3*time.Hour {
			r.Fatalf("stuck at: %s", r.text())
		}
		r.checkFit(phone)
		buttons := r.buttons()
		var names []string
		if g := r.app.shown.Page.Game; g != nil {
			for _, seat := range g.Seats {
				names = append(names, seat.Name)
			}
		}
		for _, move := range slices.Concat(moves, names) {
			if i := slices.IndexFunc(buttons, func(b string) bool { return strings.HasPrefix(b, move) }); i >= 0 {
				r.tap(buttons[i])
				break
			}
		}
	}
}

func TestPracticeOnARealDevice(t *testing.T) {
	for _, players := range []int{game.UsualPlayers, len(sample.Twelve)} {
		t.Run(fmt.Sprint(players), func(t *testing.T) {
			cryptotest.SetGlobalRandom(t, uint64(players))
			dir := t.TempDir()
			withRig(t, func(r *rig) {
				r.open = func() (api.Device, error) { return p2p.Open(p2p.Config{Dir: dir, Offline: true}) }
				r.relaunch()
				r.tap("Practise with bots")
				r.tap(slices.Repeat([]string{"More players"}, players-game.UsualPlayers)...)
				r.tap("Seat the bots", "Ready")
				r.playOn("Final pick")
				release := r.press(holdCard)
				dealt := r.app.shown.SecretPanel.Title
				release()

				r.relaunch()
				r.wait(10 * time.Second)
				r.tap("Resume")
				r.playOn("Play again")
				r.wait(time.Minute)
				r.sees("The game is verified")
				if recap := r.app.shown.Page.End.Recap; !strings.Contains(dealt, r.catalog.Card(recap.Account.Fate.Dealt)) {
					r.Errorf("the %s came back as the %s", dealt, recap.Account.Fate.Dealt)
				}

				r.tap("Play again")
				r.playOn("Night 1")
				r.tap("Menu", "Leave the table", "Leave")
				r.button("Start a table")
			})
		})
	}
}
