package model

import (
	"slices"
	"strings"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
)

func (r *rig) typeName(name string) { r.do(r.field().Edit.Typed(name)) }

func TestNamesAreAddedOneAfterAnotherAndABadOneStays(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby(func(l *api.Lobby) { l.Me = 2 }))
		r.tap("Add a player")
		for i, name := range []string{" Ji-woo ", "", "민지"} {
			r.typeName(name)
			r.do(r.field().Submit)
			if f := r.field(); f.Text != "" || f.Line != 2+i/2 {
				t.Errorf("after %q the field is %+v", name, f)
			}
		}
		r.told("add Ji-woo", "add 민지")

		long := strings.Repeat("n", game.MaxName+1)
		r.typeName(long)
		r.tap("Done")
		if r.shown.Toast == nil || r.field().Text != long || r.field().Line != 3 {
			t.Errorf("a name that is too long gives %+v, %+v", r.shown.Toast, r.field())
		}
		r.typeName("Omar")
		r.tap("Done")
		r.told("add Omar")
		r.lacks("add-player\",\"Title")

		r.show(sample.Crowd.Lobby())
		r.tap("Add a player")
		r.sees("No seat is free.")
	})
}

func TestAPhoneTakesItsOwnPeopleOffOneByOneAndAnothersTogether(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby(sample.Sharers(game.SeatsOf(0, 1), game.SeatsOf(2, 3)), func(l *api.Lobby) { l.Unseated = []string{"Yuna"} }))
		r.sees("Yuna has no seat yet.")
		r.tap("Joon")
		r.lacks("Make organiser")
		r.tap("Take off this phone", "Add a player", "Yuna", "Mina", "Done")
		r.told("remove 1", "remove 8", "remove 0")
		r.do(screen.Action{Verb: screen.DoTakeOff, Text: "Sora"})
		r.told()

		r.tap("Luca", "Remove")
		r.sees("Sora and Luca share a phone, so they go together.")
		r.tap("Cancel", "Make organiser")
		r.sees("Sora and Luca share a phone, so any of them can.")
	})
}

func TestFairPlayCountsASharedPhoneOnce(t *testing.T) {
	withRig(t, func(r *rig) {
		shared := sample.Sharers(game.SeatsOf(0, 1, 7), game.SeatsOf(3, 5))
		r.show(sample.Eight.Lobby(shared))
		r.lacks("but do not sit together.\",\"Advice") // the first three are neighbours round the end of the list
		r.tap("Fair play: this phone knows all your cards")
		r.sees("5 devices: at least 3 must stay awake.")
		r.sees("Mina, Joon and Theo share a phone, which knows each of their cards.")
		r.sees("Luca and Ana share a phone, but do not sit together.")
		r.lacks("Theo share a phone, but")
		r.sees("takes 1:03 instead of 0:15")

		r.show(sample.Eight.Lobby(shared, func(l *api.Lobby) { l.Members[6].Bot = true }))
		r.sees("1 device has only bots on it.")
		r.show(sample.Eight.Lobby(sample.Sharers(game.AllSeats(7))))
		r.sees("By elimination it knows the other player's card too.")
		r.sees("2 devices: both must stay awake.")
	})
}

func TestSharersWearTheirPhonesMarkOnEveryRing(t *testing.T) {
	withRig(t, func(r *rig) {
		devices := []game.Seats{game.SeatsOf(1, 2), game.SeatsOf(4, 6)}
		check := func(where string, seats []screen.Seat) {
			for _, s := range seats {
				if s.Wears(screen.FirstSharedMark) != devices[0].Has(s.Number) || s.Wears(screen.SecondSharedMark) != devices[1].Has(s.Number) {
					t.Errorf("%s, seat %d wears %v", where, s.Number, s.Marks)
				}
			}
		}
		r.show(sample.Eight.Lobby(sample.Sharers(devices...)))
		check("in the lobby", r.shown.Page.Lobby.Ring.Seats)
		r.show(sample.Eight.At(game.Seer, sample.Debate, func(g *api.Game) { g.Shared = devices }))
		check("in a game", r.shown.Page.Game.Seats)
		r.display.Large = true
		r.show(sample.Watching(sample.Eight.Lobby(sample.Sharers(devices...), func(l *api.Lobby) { l.Me = -1 })))
		check("on the table screen", r.shown.Page.TableScreen.Invitation.Ring.Seats)
	})
}

func TestOnePhoneAsksWhoPlaysAndRecallsNoGhostsWhoSee(t *testing.T) {
	withRig(t, func(r *rig) {
		r.model.state.Settings.Name = ""
		r.model.state.Settings.Table = remembered(api.Settings{GhostsSee: true, Pace: api.Brisk})
		alias := r.model.state.Alias()
		answer := r.device.Stall()
		r.tap("Play on this phone")
		r.device.Show(sample.Cast{alias}.OnOnePhone())
		answer()
		r.settle()
		r.told("host on one phone as "+alias, sample.Configured(api.Settings{Pace: api.Brisk}))
		for _, name := range []string{"Mina", "Joon"} {
			r.typeName(name)
			r.tap("Add")
		}
		r.told("rename Mina", "add Joon")

		r.tap("Done")
		r.show(sample.Eight.OnOnePhone())
		for _, noise := range []string{"QR code", "Rehearse", "shared-1", "must stay awake", "The rules changed"} {
			r.lacks(noise)
		}
		r.tap("Fair play: this phone knows every card")
		r.sees("holds the whole key")
		r.lacks("Wise Old Man")
		r.tap("Done")
		r.do(screen.OpenHouseRules.Action())
		r.sees("Ghosts cannot see the cards")
		if r.offered("Ghosts see every card") {
			t.Error("ghosts who see are offered")
		}
		r.tap("Done", "Leave the table")
		r.sees("forgets who is playing")
	})
}

func TestATableThatEndsUpOnOneDeviceOffersToBlindItsGhosts(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby(sample.Sharers(game.AllSeats(8)), func(l *api.Lobby) {
			l.Settings.GhostsSee = true
			l.Problem = api.ErrGhostsAlone
		}))
		r.lacks("The deck does not fit")
		r.tap("Turn it off")
		r.told(sample.Configured(api.Settings{}))
	})
}

func TestAGameOnOnePhoneWaitsOnHomeAfterARestart(t *testing.T) {
	withRig(t, func(r *rig) {
		s := sample.Eight.At(game.Seer, sample.Debate, sample.Paused, func(g *api.Game) { g.OneDevice = true })
		s.Table.OnePhone = true
		r.device = sample.NewDevice()
		r.device.Show(s)
		r.launch(r.device)
		r.tap("Leave the table")
		r.sees("The game ends here for everyone")
		r.tap("Stay", "Resume")
		r.told("resume")
	})
}

func TestARehearsalTellsSharersHowARealNightDiffers(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, devices := range [][]game.Seats{{game.SeatsOf(0, 1)}, {game.SeatsOf(2, 3)}} {
			r.show(sample.Eight.Lobby(sample.Sharers(devices...)))
			r.do(screen.DoRehearse.Action())
			told := slices.ContainsFunc(r.shown.Page.Game.Content.Coaching.Lines, func(line string) bool { return strings.Contains(line, "all of you can look") })
			if told != devices[0].Has(0) {
				t.Errorf("with %v sharing, the coach says %v", devices[0].List(), r.shown.Page.Game.Content.Coaching)
			}
		}
	})
}

func TestASecondTapThatOpensATableIsNoMistake(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(api.Snapshot{Online: true})
		r.device.Refuse(api.ErrAtTable)
		for _, verb := range []screen.Verb{screen.DoPlayOnOnePhone, screen.DoHost, screen.DoHostForOthers, screen.DoPractise} {
			r.do(verb.Action())
			if toast := r.shown.Toast; toast != nil {
				r.Errorf("%s: %q", verb, toast.Text)
			}
		}
	})
}
