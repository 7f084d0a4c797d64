package ui

import (
	"bytes"
	"fmt"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"lupus/game"
	"lupus/p2p"
)

func TestTapsBecomeCommands(t *testing.T) {
	const card, deck = game.Villager, "8 cards · Normal"
	at := eight.at
	step := func(format string, m moment) string { return fmt.Sprintf(format, at(card, m).Table.Game.Step) }
	accused := func(g *p2p.Game) {
		g.View.Seat = g.View.Speaker()
	}
	for _, c := range []struct {
		name     string
		snapshot p2p.Snapshot
		taps     []string
		want     string
	}{
		{"start", nearby(eight), []string{"Start a table"}, "host as Mina, practice false, bots 0"},
		{"practise", p2p.Snapshot{}, []string{"Practise with bots", "More players", "Seat the bots"}, "host as Mina, practice true, bots 8"},
		{"join", nearby(eight), []string{"Sora's table"}, "join 5 as Mina, watch false"},
		{"watch", nearby(eight), []string{"Watch"}, "join 5 as Mina, watch true"},
		{"removed", p2p.Snapshot{Trouble: p2p.ErrRemoved}, []string{"Back to the start"}, "leave"},

		{"accept", eight.lobby(), []string{"Ready"}, "accept 7"},
		{"reorder", eight.lobby(), []string{"Sora", "Ana"}, "arrange 2 5"},
		{"remove", eight.lobby(), []string{"Luca", "Remove"}, "remove 3"},
		{"add a bot", eight.lobby(), []string{"Add a bot"}, "add bot"},
		{"add a card", eight.lobby(), []string{deck, "Owl"}, "configure {0 true [owl] false false }"},
		{"drop a card", twelve.lobby(), []string{"12 cards · Normal", "Medium"}, "configure {0 true [possessed bodyguard owl] false false }"},
		{"pace", eight.lobby(), []string{deck, "Brisk"}, "configure {0 false [] false false brisk}"},
		{"gentle", eight.lobby(), []string{deck, "Gentle first night"}, "configure {0 false [] true false }"},
		{"no Wise Old Man", eight.lobby(), []string{deck, "Wise Old Man"}, "configure {0 false [] false true }"},

		{"ready", at(card, dealt), []string{"Ready for the night"}, step("ready %d", dealt)},
		{"pick", at(card, firstBeat), []string{"Luca"}, step("choose %d 3", firstBeat)},
		{"hurry", at(card, debate), []string{"End the debate"}, "hurry"},
		{"nominate", at(card, myTurn), []string{"Joon", "Luca", "Nominate Luca"}, step("choose %d 3", myTurn)},
		{"nominate as a ghost", at(card, myTurn, asGhost), []string{"Luca", "Nominate Luca"}, step("choose %d 3", myTurn)},
		{"rest the defence", at(card, defence, accused), []string{"I have finished"}, step("done %d", defence)},
		{"vote", at(card, lynchVote), []string{"Ana", "Vote to lynch Ana"}, step("choose %d 5", lynchVote)},
		{"play again", at(card, ending), []string{"Play again"}, "play again"},

		{"pause", at(card, debate), []string{"Pause"}, "pause"},
		{"resume", at(card, debate, paused), []string{"Resume"}, "resume"},
		{"keep waiting", at(card, lateTurn, missing), []string{"Keep waiting"}, "pause"},
		{"go on", at(card, lateTurn, missing), []string{"Go on anyway"}, "go on"},
		{"find the table again", at(card, debate, stalled), []string{"Reconnect by code", "Join"}, "join  as Mina, watch false"},
		{"abandon", at(card, debate), []string{"Menu", "Abandon the game", "Abandon"}, "abandon"},
		{"leave", at(card, debate), []string{"Menu", "Leave the table", "Leave"}, "leave"},
		{"ask for a seat", at(card, debate, asWatcher, missing), []string{"Take over a seat", "Luca"}, "ask for 3"},
		{"approve", at(card, debate, requested(false)), []string{"A device asks for Luca's seat.", "Approve"}, "approve 9"},
	} {
		t.Run(c.name, func(t *testing.T) {
			withRig(t, func(r *rig) {
				r.show(c.snapshot)
				r.tap(c.taps...)
				r.told(c.want)
			})
		})
	}
}

func TestScreensSayWhatIsGoingOn(t *testing.T) {
	const card = game.Villager
	at := eight.at
	for want, snapshot := range map[string]p2p.Snapshot{
		"not on a local network":   {},
		"The disk is full":         {Trouble: p2p.ErrDiskFull},
		"need 9 players, not 8":    eight.lobby(func(l *p2p.Lobby) { l.Rules, l.Problem = game.Rules{}, &game.CrowdedError{Players: 8, Needs: 9} }),
		"advised for 12 players":   eight.lobby(func(l *p2p.Lobby) { l.Rules.Deck, _ = game.NewDeck(9, game.Owl) }),
		"on Mina's device":         eight.lobby(),
		"Luca is shuffling":        at(card, dealing),
		"silver lantern":           at(card, dealt),
		"Seer, wake up":            at(card, firstBeat),
		"missed part of the night": at(card, firstBeat, func(g *p2p.Game) { g.SatOut = true }),
		"Theo takes the Welcome":   at(card, debate, atDawn),
		"stay silent":              at(card, debate, asGhost),
		"a seat in the next game":  at(card, debate, asWatcher),
		"You are next":             at(card, moment{night: 1, phase: game.Nomination, turns: 1}),
		"A tie falls on":           at(card, defence),
		"only the living vote":     at(card, lynchVote, asGhost),
		"2 votes against Ana":      at(card, lynched),
		"too late":                 at(card, lynched, func(g *p2p.Game) { g.TooLate = true }),
		"did not count":            at(card, ending, func(g *p2p.Game) { g.TooLate = true }),
		"1 more device must":       at(card, debate, stalled),
		"Catching up":              at(card, debate, func(g *p2p.Game) { g.Presence.CatchingUp = true }),
		"Checking the game":        at(card, ending, func(g *p2p.Game) { g.Result.Report = nil }),
		"The game is verified":     at(card, ending),
		"abandoned the game":       at(card, ending, abandoned),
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
		r.sees("direction or invisible")
		r.field().SetText("")
		r.tap("Start a table")
		r.told("host as " + r.field().PlaceHolder + ", practice false, bots 0")
	})
}

func TestHelpComesWhenNoTableDoes(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(p2p.Snapshot{Online: true})
		r.lacks("No table found")
		r.wait(searchTime)
		r.tap("No table found")
		r.sees("A VPN")

		r.device.set(func(f *fake) { f.refusal = p2p.ErrBadCode })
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
		r.show(nearby(eight))
		r.device.set(func(f *fake) { f.deaf = true })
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
		r.open = func() (Device, error) { return nil, p2p.ErrInUse }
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
		r.show(eight.at(game.Seer, firstBeat))
		r.relaunch()
		r.button("Luca") // the others are waiting, so there is nothing to tap first

		practice := eight.at(game.Seer, debate, paused)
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
		r.show(eight.lobby(func(l *p2p.Lobby) { l.Me = 2 }))
		r.lacks("Add a bot")
		r.tap("Luca")
		r.lacks("Remove")
		r.tap("Cancel", "8 cards · Normal")
		if got := fmt.Sprint(r.buttons()); got != "[Close Done]" {
			r.Errorf("a member can press %s in the settings", got)
		}
	})
}

func TestTheClockRunsBetweenSnapshots(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(eight.at(game.Seer, debate, func(g *p2p.Game) { g.Clock.Deadline = time.Now().Add(time.Minute) }))
		r.sees("1:00")
		r.sees("Dawn")
		r.wait(dawnTime + 3*time.Second)
		r.sees("0:45")
		r.lacks("Dawn")
	})
}

func TestMyTurnClosesASheet(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(eight.at(game.Seer, debate))
		r.tap("Menu")
		r.show(eight.at(game.Seer, moment{night: 1, phase: game.Nomination}))
		r.sees("Cards in play")
		r.show(eight.at(game.Seer, myTurn))
		r.button("Luca")
	})
}

func TestTheKeyboardAlone(t *testing.T) {
	withRig(t, func(r *rig) {
		window := r.app.window.Canvas()
		enter := func(name string) {
			for range r.buttons() {
				if window.FocusNext(); label(window.Focused().(fyne.CanvasObject)) == name {
					break
				}
			}
			r.strike(fyne.KeyReturn)
		}
		turn := eight.at(game.Seer, myTurn)
		r.show(turn)
		enter("Menu")
		window.OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyEscape})
		enter("Luca")
		enter("Nominate Luca")
		r.told(fmt.Sprintf("choose %d 3", turn.Table.Game.Step))

		r.show(eight.at(game.Seer, lateTurn))
		if window.Focused() != nil {
			r.Error("a button that has left the screen still takes keys")
		}
	})
}

// A file fails to close with err.
type file struct {
	bytes.Buffer
	err error
}

func (f *file) Close() error { return f.err }

func TestSavingTheRecord(t *testing.T) {
	withRig(t, func(r *rig) {
		for want, err := range map[string]error{"The record is saved": nil, "The disk is full": syscall.ENOSPC} {
			f := &file{err: err}
			r.app.write(f, []byte("record"))
			r.settle()
			r.sees(want)
			if f.String() != "record" {
				r.Errorf("wrote %q", f)
			}
		}
	})
}
