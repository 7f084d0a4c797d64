package term

import (
	"io"
	"strings"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
)

func TestEveryWaitIsExplainedWithWhatToType(t *testing.T) {
	explained := map[api.Reason][]string{
		api.Connecting: {"Connecting to the table"},
		api.CutOff:     {"This device reaches nobody", "type reconnect"},
		api.CatchingUp: {"Catching up"},
		api.TooFew:     {"must wake", "Joon has left", "type give up"},
		api.Paused:     {"type resume"},
		api.Missing:    {"Type go on"},
		api.Slow:       {"The table is slow", "Your turn to nominate"},
		api.NoKeeper:   {"someone else takes over"},
		api.Unheard:    {"cannot reach this device"},
		api.Full:       {"The next free seat is yours"},
		api.Absent:     {"Waiting for 지민", "type remove"},
		api.BotsWait:   {"wait for 9 players", "fill the seats"},
	}
	for _, why := range api.Reasons() {
		if explained[why] == nil {
			t.Errorf("%s has no words", why)
		}
		for _, s := range sample.Eight.Waiting(why) {
			withRig(t, func(r *rig) {
				r.join(mina, s.Table)
				said := r.says(explained[why]...)
				outOfTouch := why == api.Connecting || why == api.CatchingUp || why == api.CutOff
				for _, unknown := range []string{"shuffling", "must wake", "nreachable"} {
					if outOfTouch && strings.Contains(said, unknown) {
						r.Errorf("%s: it says %q in:\n%s", why, unknown, said)
					}
				}
				r.interrupt()
			})
		}
	}
}

func TestAWatcherAndAScriptAreToldWhyALobbyWaits(t *testing.T) {
	for want, json := range map[string]bool{"wait for 9 players": false, `{"event":"holdup","reason":"bots-wait","members":[6,7]}`: true} {
		withRig(t, func(r *rig) {
			r.client.JSON = json
			r.join(watcher, sample.Hosted(sample.Eight.Waiting(api.BotsWait)[0]).Table)
			r.says(want)
			r.interrupt()
		})
	}
}

func TestGivingUpLeadsToTheNextLobbyAndIsNoGame(t *testing.T) {
	c := sample.Eight
	withRig(t, func(r *rig) {
		opts := robot
		opts.Games, r.client.JSON = 1, true
		r.join(opts, c.At(game.Seer, sample.Debate).Table)
		r.Told()
		r.enter("give up")
		r.show(c.At(game.Seer, sample.Debate, sample.Stalled).Table)
		r.enter("give up", "abandon")
		r.did("")
		for _, why := range []string{"type abandon", "Try again in 0:42", "Abandoning takes 5 devices"} {
			if !strings.Contains(r.stderr.String(), why) {
				r.Errorf("%q is not in:\n%s", why, r.stderr.String())
			}
		}
		r.show(c.Waiting(api.TooFew)[0].Table)
		r.enter("give up", "접기")
		r.did("give up; give up")
		r.show(c.GivenUp().Table)
		r.show(c.GivenUp().Table)
		said := r.says(`{"event":"given-up","game":1,"unreachable":[1,4]}`, `"seated"`)
		if strings.Count(said, "given-up") != 1 || strings.Contains(said, `"end"`) || strings.Contains(said, `"misdeal"`) {
			r.Errorf("it printed:\n%s", said)
		}
		r.did("")
		r.interrupt()
		r.exits(exitInterrupted, "")
	})
}

func TestLeavingWarnsThatTheBrowsersWouldStop(t *testing.T) {
	c := sample.Eight
	for _, s := range []api.Snapshot{c.Lobby(), sample.ForOthers(), c.At(game.Seer, sample.Debate), c.At(game.Seer, sample.Debate, sample.AsWatcher)} {
		withRig(t, func(r *rig) {
			s.Table.Stranded = 3
			r.join(mina, s.Table)
			r.Told()
			r.enter("leave")
			r.says("3 guests' browsers play through this device")
			if g := s.Table.Game; g != nil && g.View.Seat != game.NoSeat { // a script is asked again only then
				r.did("")
				r.enter("leave")
			}
			r.did("leave; close")
		})
	}
}

func TestTheKeeperReadmitsAndAnyoneReconnects(t *testing.T) {
	withRig(t, func(r *rig) {
		r.join(mina, atLobby(func(l *api.Lobby) { l.Removed = 1 }))
		r.Told()
		r.says("Type readmit")
		r.enter("readmit", "reconnect G08-Q06")
		r.did("readmit; join G08-Q06 as Mina, watch false")
		r.interrupt()
	})
}

func TestAtATerminalBarringSomeoneTakesTheCommandTwice(t *testing.T) {
	d, table := newFake(), atLobby(func(l *api.Lobby) { l.Members[4].Absent = true })
	sh := sessionOn(d, &streams{console: newConsole(io.Discard), typedByHand: true}).shell
	sh.follow(api.Snapshot{Table: table})
	for _, line := range []string{"remove Joon", "remove Ada", "remove Sora", "remove Ada", "remove Ada"} {
		if err := sh.enter(t.Context(), line); err != nil {
			t.Fatal(err)
		}
	}
	if told := strings.Join(d.Told(), "; "); told != "remove 4; remove 6" {
		t.Errorf("the device was told %q", told)
	}
}

func TestAQuickDaysLynchListsThoseWhoWereAway(t *testing.T) {
	withRig(t, func(r *rig) {
		r.client.JSON = true
		r.join(watcher, sample.Twelve.At(game.Seer, sample.QuickLynch, func(g *api.Game) { g.View.Board.Today().Away = game.SeatsOf(2, 3) }).Table)
		r.says(`,"away":[2,3]}`)
		r.interrupt()
	})
}
