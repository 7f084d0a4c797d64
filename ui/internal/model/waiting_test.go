package model

import (
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
	"lupus/ui/words"
)

func (r *rig) holdup() screen.Holdup {
	if l := r.shown.Page.Lobby; l != nil {
		return l.Holdup
	}
	return r.shown.Page.Game.Holdup
}

func TestEveryWaitIsExplainedAndHasAnOfferThatHelps(t *testing.T) {
	type explanation struct{ says, offers string }
	explained := map[api.Reason]explanation{
		api.Connecting: {says: "Connecting to the table"},
		api.CutOff:     {"This device reaches nobody", "Reconnect by code"},
		api.CatchingUp: {says: "reading what it missed"},
		api.TooFew:     {"1 more device must wake", "Give up"},
		api.Paused:     {"Joon paused the game", "Resume"},
		api.Missing:    {"Luca cannot be reached", "Go on anyway"},
		api.Slow:       {"The table is slow", "Pass"},
		api.NoKeeper:   {says: "someone else takes over"},
		api.Unheard:    {says: "cannot reach this device"},
		api.Full:       {says: "The next free seat is yours"},
		api.Absent:     {"Waiting for 지민 to come back", "Free the place"},
		api.BotsWait:   {"민수 and Theo are bots that wait for 9 players", "Add a bot"},
	}
	withRig(t, func(r *rig) {
		for _, why := range api.Reasons() {
			want, tables := explained[why], sample.Eight.Waiting(why)
			if want.says == "" || tables == nil {
				r.Fatalf("%s has no words or no sample", why)
			}
			for _, s := range tables {
				r.show(s)
				r.sees(want.says)
				if want.offers != "" && !r.offered(want.offers) {
					r.Errorf("%s offers only %v", why, r.offers())
				}
				name := screen.Holdup(why)
				if why == api.TooFew {
					name = screen.MustWake
				}
				if r.holdup() != name {
					r.Errorf("%s is held up by %q", why, r.holdup())
				}
				if l := r.shown.Page.Lobby; l != nil && (len(l.Ring.Seats) != 8 || l.Invite.Table == nil) {
					r.Errorf("%s hides the ring or the QR code", why)
				}
			}
		}
	})
}

func TestAMemberWhoIsInReachIsNotSaidToBeAway(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, why := range []api.Reason{api.Absent, api.NoKeeper} {
			s := sample.Eight.Waiting(why)[0]
			s.Table.Lobby.Members[4].Reachable = true
			r.show(s)
			r.sees("is still in the last game")
		}
	})
}

func TestTheTableScreenSaysWhyALobbyWaits(t *testing.T) {
	withRig(t, func(r *rig) {
		r.display.Large = true
		r.show(sample.Hosted(sample.Eight.Waiting(api.Absent)[0]))
		r.sees("Waiting for 지민")
		r.sees(sample.URL)
		r.lacks("Free the place")
	})
}

func TestADeviceOutOfTouchBlamesNobody(t *testing.T) {
	withGuest(t, func(r *rig) {
		for _, why := range []api.Reason{api.Connecting, api.CatchingUp, api.CutOff} {
			for _, s := range sample.Eight.Waiting(why) {
				s.Online = false
				r.show(s)
				for _, unknown := range []string{"Dealing", "A new game", "must wake", "cannot be reached", `"asleep"`, "scan", "too few devices"} {
					r.lacks(unknown)
				}
			}
		}
		r.sees("Do not reload")
		r.device.Refuse(api.ErrNoAnswer)
		r.tap("Reconnect by code", "Join")
		r.sees("Nothing answers at that code")
		r.lacks("scan")
	})
}

func TestASlowTableTakesEveryTap(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, m := range sample.FirstRound {
			s := sample.Eight.At(game.Seer, m)
			r.show(s)
			want := r.offers()
			s.Table.Wait.Reason = api.Slow
			r.show(s)
			if !slices.Equal(r.offers(), want) {
				r.Errorf("at %v it offers %v, want %v", m, r.offers(), want)
			}
		}
	})
}

func TestThoseWhoLeftAreNotThoughtAsleep(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.MyTurn, sample.Missing, func(g *api.Game) { g.Presence.Left = g.Presence.Missing }))
		r.sees("Luca has left the table.")
		r.lacks("battery")
		r.show(sample.Eight.At(game.Seer, sample.MyTurn, sample.Stalled, sample.Deserted, func(g *api.Game) { g.Presence.Unreachable = game.SeatsOf(1, 2) }))
		r.sees("Joon has left the table. Sora has given up this game.")
		r.lacks("open Lupus")
		r.show(sample.Eight.Waiting(api.TooFew)[0])
		r.sees("Ask Luca and 지민 to open Lupus")
	})
}

func TestGivingUpCountsDownAndAsksOnce(t *testing.T) {
	withRig(t, func(r *rig) {
		c := sample.Eight
		r.show(c.At(game.Seer, sample.Debate, sample.Stalled, func(g *api.Game) { g.Presence.GiveUpIn.Deadline = time.Now().Add(42 * time.Second) }))
		r.wait(2 * time.Second)
		r.sees("Give up in 0:40")
		if r.offered("Give up in 0:40") {
			r.Error("giving up is offered too early")
		}
		r.show(c.Waiting(api.TooFew)[0])
		r.tap("Give up")
		r.told()
		r.show(c.At(game.Seer, sample.MyTurn))
		r.lacks("Give up")

		r.show(c.Waiting(api.TooFew)[0])
		r.tap("Menu", "Abandon the game")
		r.sees("Abandoning takes 5 devices")
		r.tap("Give up", "Give up")
		r.told("give up")
		r.show(c.GivenUp())
		r.sees("The last game was given up. Out of reach then: Joon and 지민.")
	})
}

func TestTheOnlyInstalledDeviceIsNeverToldThatItCanBeSpared(t *testing.T) {
	c := sample.Eight
	withRig(t, func(r *rig) {
		for _, s := range []api.Snapshot{
			c.Lobby(), sample.ForOthers(), c.At(game.Seer, sample.Debate), sample.Watching(c.At(game.Seer, sample.Debate, sample.AsWatcher)),
			c.At(game.Seer, sample.Ending), c.At(game.Seer, sample.Debate, sample.Cheated),
		} {
			s.Table.Stranded = 4
			r.show(s)
			r.tap("Menu", "Leave the table")
			r.sees("4 guests' browsers play through this device")
			r.lacks("without you")
			r.tap("Stay")
			r.told()
		}
	})
}

func TestAScreenStaysOnUntilSomeMinutesAfterTheVerdict(t *testing.T) {
	withRig(t, func(r *rig) {
		awake := func(want bool, when string) {
			if r.shown.Awake != want {
				r.Errorf("%s, awake is %t", when, !want)
			}
		}
		r.show(sample.Eight.At(game.Seer, sample.Ending, func(g *api.Game) { g.Result.Report = nil }))
		r.wait(time.Minute)
		awake(true, "in the audit")
		r.show(sample.Eight.At(game.Seer, sample.Ending))
		r.wait(view.Afterglow - time.Second)
		awake(true, "after the verdict")
		r.wait(time.Second)
		awake(false, "long after it")
	})
}

func TestEachSystemHasItsOwnStepsToLetOthersIn(t *testing.T) {
	for _, l := range words.Languages() {
		c := words.New(l)
		steps := []string{c.FirewallSteps("windows"), c.FirewallSteps("android"), c.FirewallSteps("darwin"), c.FirewallSteps("linux")}
		if len(slices.Compact(slices.Sorted(slices.Values(steps)))) != len(steps) {
			t.Errorf("%s: %q", l, steps)
		}
	}
}

func TestTheTableScreenTellsTheRoomThatItCanGiveUp(t *testing.T) {
	withRig(t, func(r *rig) {
		r.display.Large = true
		r.show(sample.Eight.At(game.Seer, sample.Debate, sample.AsWatcher, sample.Stalled))
		r.lacks("give up")
		s := sample.Eight.At(game.Seer, sample.Debate, sample.AsWatcher, sample.Stalled, sample.Deserted)
		s.Table.Watching = true
		r.show(s)
		r.sees("Players can now give up")
	})
}
