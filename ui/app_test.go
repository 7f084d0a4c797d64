package ui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
)

func TestTapsBecomeCommands(t *testing.T) {
	const card, deck = game.Villager, "8 cards · Normal"
	at := sample.Eight.At
	step := func(format string, m sample.Moment) string { return fmt.Sprintf(format, at(card, m).Table.Game.Step) }
	accused := func(g *api.Game) {
		g.View.Seat = g.View.Speaker()
	}
	for _, c := range []struct {
		name     string
		snapshot api.Snapshot
		taps     []string
		want     string
	}{
		{"start", sample.Nearby(sample.Eight), []string{"Start a table"}, "host as Mina, practice false, bots 0"},
		{"practise", api.Snapshot{}, []string{"Practise with bots", "More players", "Seat the bots"}, "host as Mina, practice true, bots 8"},
		{"join", sample.Nearby(sample.Eight), []string{"Sora's table"}, "join 5 as Mina, watch false"},
		{"watch", sample.Nearby(sample.Eight), []string{"Watch"}, "join 5 as Mina, watch true"},
		{"removed", api.Snapshot{Trouble: api.ErrRemoved}, []string{"Back to the start"}, "leave"},

		{"accept", sample.Eight.Lobby(), []string{"Ready"}, "accept 7"},
		{"reorder", sample.Eight.Lobby(), []string{"Sora", "Ana"}, "arrange 2 5"},
		{"remove", sample.Eight.Lobby(), []string{"Luca", "Remove", "Remove"}, "remove 3"},
		{"add a bot", sample.Eight.Lobby(), []string{"Add a bot"}, "add bot"},
		{"add a card", sample.Eight.Lobby(), []string{deck, "Special cards", "Owl"}, sample.Configured(api.Settings{Custom: true, Specials: []game.Card{game.Owl}})},
		{"drop a card", sample.Twelve.Lobby(), []string{"12 cards · Normal", "Special cards", "Medium"}, sample.Configured(api.Settings{Custom: true, Specials: game.Suggested(12)[1:]})},
		{"pace", sample.Eight.Lobby(), []string{deck, "Brisk"}, sample.Configured(api.Settings{Pace: api.Brisk})},
		{"gentle", sample.Eight.Lobby(), []string{deck, "Gentle first night"}, sample.Configured(api.Settings{Gentle: true})},
		{"no Wise Old Man", sample.Eight.Lobby(), []string{deck, "Wise Old Man"}, sample.Configured(api.Settings{NoWiseOldMan: true})},

		{"ready", at(card, sample.Dealt), []string{"Ready for the night"}, step("ready %d", sample.Dealt)},
		{"pick", at(card, sample.FirstBeat), []string{"Luca"}, step("choose %d 3", sample.FirstBeat)},
		{"hurry", at(card, sample.Debate), []string{"End the debate"}, "hurry"},
		{"nominate", at(card, sample.MyTurn), []string{"Joon", "Luca", "Nominate Luca"}, step("mark %d 1; mark %[1]d 3; choose %[1]d 3", sample.MyTurn)},
		{"nominate as a ghost", at(card, sample.MyTurn, sample.AsGhost), []string{"Luca", "Nominate Luca"}, step("mark %d 3; choose %[1]d 3", sample.MyTurn)},
		{"rest the defence", at(card, sample.Defence, accused), []string{"I have finished"}, step("done %d", sample.Defence)},
		{"vote", at(card, sample.LynchVote), []string{"Ana", "Vote to lynch Ana"}, step("mark %d 5; choose %[1]d 5", sample.LynchVote)},
		{"play again", at(card, sample.Ending), []string{"Play again"}, "play again"},

		{"pause", at(card, sample.Debate), []string{"Pause"}, "pause"},
		{"resume", at(card, sample.Debate, sample.Paused), []string{"Resume"}, "resume"},
		{"keep waiting", at(card, sample.LateTurn, sample.Missing), []string{"Keep waiting"}, "pause"},
		{"go on", at(card, sample.LateTurn, sample.Missing), []string{"Go on anyway"}, "go on"},
		{"find the table again", at(card, sample.Debate, sample.Stalled), []string{"Reconnect by code", "Join"}, "join  as Mina, watch false"},
		{"abandon", at(card, sample.Debate), []string{"Menu", "Abandon the game", "Abandon"}, "abandon"},
		{"leave", at(card, sample.Debate), []string{"Menu", "Leave the table", "Leave"}, "leave"},
		{"ask for a seat", at(card, sample.Debate, sample.AsWatcher, sample.Missing), []string{"Take over a seat", "Luca"}, "ask for 3"},
		{"approve", at(card, sample.Debate, sample.Requested(false)), []string{"A device asks for Luca's seat.", "Approve"}, "approve 9"},
	} {
		t.Run(c.name, func(t *testing.T) {
			withRig(t, func(r *rig) {
				r.show(c.snapshot)
				r.tap(c.taps...)
				r.told(strings.Split(c.want, "; ")...)
			})
		})
	}
}

func TestScreensSayWhatIsGoingOn(t *testing.T) {
	const card = game.Villager
	at := sample.Eight.At
	for want, snapshot := range map[string]api.Snapshot{
		"not on a local network":   {},
		"The disk is full":         {Trouble: api.ErrDiskFull},
		"need 9 players, not 8":    sample.Eight.Lobby(func(l *api.Lobby) { l.Rules, l.Problem = game.Rules{}, &game.CrowdedError{Players: 8, Needs: 9} }),
		"Fair play":                sample.Eight.Lobby(),
		"Luca is shuffling":        at(card, sample.Dealing),
		"1106 7392":                at(card, sample.Dealt),
		"The Seer looks out":       at(card, sample.FirstBeat),
		"missed part of the night": at(card, sample.FirstBeat, func(g *api.Game) { g.SatOut = true }),
		"Theo takes the Welcome":   at(card, sample.Debate, sample.AtDawn),
		"stay silent":              at(card, sample.Debate, sample.AsGhost),
		"a seat in the next game":  at(card, sample.Debate, sample.AsWatcher),
		"You are next":             at(card, sample.Moment{Night: 1, Phase: game.Nomination, Turns: 1}),
		"Ana has the floor":        at(card, sample.Defence),
		"only the living vote":     at(card, sample.LynchVote, sample.AsGhost),
		"2 votes against Ana":      at(card, sample.Lynched),
		"too late":                 at(card, sample.Lynched, func(g *api.Game) { g.TooLate = true }),
		"did not count":            at(card, sample.Ending, func(g *api.Game) { g.TooLate = true }),
		"1 more device must":       at(card, sample.Debate, sample.Stalled),
		"Catching up":              at(card, sample.Debate, func(g *api.Game) { g.Presence.CatchingUp = true }),
		"Checking the game":        at(card, sample.Ending, func(g *api.Game) { g.Result.Report = nil }),
		"The game is verified":     at(card, sample.Ending),
		"abandoned the game":       at(card, sample.Ending, sample.Abandoned),
	} {
		t.Run(want, func(t *testing.T) {
			withRig(t, func(r *rig) {
				r.show(snapshot)
				r.sees(want)
			})
		})
	}
}

// field returns the one text field in the window.
func (r *rig) field() *widget.Entry {
	r.Helper()
	for _, s := range r.sights() {
		if entry, ok := s.CanvasObject.(*widget.Entry); ok {
			return entry
		}
	}
	r.Fatal("there is nowhere to type")
	return nil
}

func TestNameAndLanguageAreRemembered(t *testing.T) {
	withRig(t, func(r *rig) {
		r.field().SetText(" \u1106\u1175\u11ab\u1109\u116e ")
		r.tap("한국어")
		r.relaunch()
		r.tap("테이블 열기")
		r.told("host as 민수, practice false, bots 0")
	})
}

func TestNamesAreCheckedOrProvided(t *testing.T) {
	withRig(t, func(r *rig) {
		r.field().SetText("Mi\u202ena")
		r.tap("Start a table")
		r.sees("control or invisible")
		r.field().SetText("")
		r.tap("Start a table")
		r.told("host as " + r.field().PlaceHolder + ", practice false, bots 0")
	})
}

func TestHelpComesWhenNoTableDoes(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(api.Snapshot{Online: true})
		r.lacks("No table found")
		r.wait(searchTime)
		r.tap("No table found")
		r.sees("A VPN")

		r.device.Refuse(api.ErrBadCode)
		r.field().SetText("k7m")
		r.tap("Join")
		r.told("join k7m as Mina, watch false")
		r.sees("mistyped")
		if got := r.field().Text; got != "k7m" {
			r.Errorf("the field holds %q, not the code to be corrected", got)
		}
		r.wait(toastTime)
		r.lacks("mistyped")
	})
}

func TestAJoinCanBeGivenUp(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Nearby(sample.Eight))
		r.device.Deafen()
		r.tap("Sora's table")
		r.sees("Joining")
		r.tap("Cancel", "Start a table")
		r.lacks("canceled")
		r.told("host as Mina, practice false, bots 0")
	})
}

func TestOpeningCanBeRetried(t *testing.T) {
	withRig(t, func(r *rig) {
		mended := r.open
		r.open = func() (api.Device, error) { return nil, api.ErrInUse }
		r.relaunch()
		r.sees("Another copy of Lupus")
		r.wait(time.Second)
		r.lacks(oneMoment)
		r.open = mended
		r.tap("Try again")
		r.button("Start a table")
	})
}

func TestComingBack(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.FirstBeat))
		r.relaunch()
		r.button("Luca") // the others are waiting, so there is nothing to tap first

		practice := sample.Eight.At(game.Seer, sample.Debate, sample.Paused)
		practice.Table.Practice = true
		r.show(practice)
		r.relaunch()
		r.sees("Day 1 · Debate")
		r.tap("Resume")
		r.told("resume")
		r.button(holdCard)
	})
}

func TestOnlyTheKeeperChangesTheTable(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby(func(l *api.Lobby) { l.Me = 2 }))
		r.lacks("Add a bot")
		r.tap("Luca")
		r.lacks("Remove")
		r.tap("Cancel", "8 cards · Normal")
		if got := fmt.Sprint(r.buttons()); got != "[Close Special cards House rules Done]" {
			r.Errorf("a member can press %s in the settings", got)
		}
	})
}

func TestTheClockRunsBetweenSnapshots(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Debate, func(g *api.Game) { g.Clock.Deadline = time.Now().Add(time.Minute) }))
		r.sees("1:00")
		r.sees("Dawn")
		r.wait(dawnTime + 3*time.Second)
		r.sees("0:45")
		r.lacks("Dawn")
	})
}

func TestMyTurnClosesASheet(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Debate))
		r.tap("Menu")
		r.show(sample.Eight.At(game.Seer, sample.Moment{Night: 1, Phase: game.Nomination}))
		r.sees("Cards in play")
		r.show(sample.Eight.At(game.Seer, sample.MyTurn))
		r.button("Luca")
	})
}

func TestTheKeyboardAlone(t *testing.T) {
	withRig(t, func(r *rig) {
		window := r.app.window.Canvas()
		enter := func(name string) {
			for range r.buttons() {
				window.FocusNext()
				if label(window.Focused().(fyne.CanvasObject)) == name {
					break
				}
			}
			r.strike(fyne.KeyReturn)
		}
		turn := sample.Eight.At(game.Seer, sample.MyTurn)
		r.show(turn)
		enter("Menu")
		window.OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyEscape})
		enter("Luca")
		enter("Nominate Luca")
		r.told(fmt.Sprintf("mark %d 3", turn.Table.Game.Step), fmt.Sprintf("choose %d 3", turn.Table.Game.Step))

		r.show(sample.Eight.At(game.Seer, sample.LateTurn))
		if window.Focused() != nil {
			r.Error("a button that has left the screen still takes keys")
		}
	})
}
