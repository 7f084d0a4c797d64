package ui

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/mobile"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/words"
)

func (r *rig) key(name fyne.KeyName) {
	r.app.window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: name})
	r.settle()
}

func TestLearnTellsEveryRuleAndCard(t *testing.T) {
	lessons := []string{"village", "secret", "night", "day", "trial", "ghosts", "winning", "house"}
	for _, language := range words.Languages() {
		withRig(t, func(r *rig) {
			say := r.catalog.Say
			r.speak(language)
			r.tap(say("learn.title"), say("learn.rules.title"))
			for i, id := range lessons {
				r.sees(say("learn.rules." + id + ".title"))
				r.checkFit(phone)
				r.savePicture("lesson-" + string(language) + "-" + id + ".png")
				if i+1 < len(lessons) {
					r.tap(say("learn.next"))
				}
			}
			r.tap(say("learn.cards.title"))
			for _, c := range game.Cards() {
				r.sees(r.catalog.Card(c))
			}
			r.savePicture("gallery-" + string(language) + ".png")
		})
	}
}

func TestTheBackKeyRetracesTheWayIn(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Debate))
		r.tap("Menu", "How to play")
		r.lacks("Rehearse") // not with a real card in hand
		r.tap("The rules", "Next")
		for _, want := range []string{"1/8", "Eight short pages", "Cards in play"} {
			r.key(mobile.KeyBack)
			r.sees(want)
		}
		r.key(mobile.KeyBack)
		r.button(holdCard)
		r.key(mobile.KeyBack) // the table counts on this device, so it asks first
		r.button("Stay")
		r.told()
	})
}

func TestJoiningTakesTwoTapsAndTalkingNone(t *testing.T) {
	const card = game.Villager
	withRig(t, func(r *rig) {
		r.show(sample.Nearby(sample.Eight))
		r.tap("Sora's table")
		r.show(sample.Eight.Lobby())
		r.tap("Ready")
		r.told("join 5 as Mina, watch false", "accept 7")

		for _, m := range []sample.Moment{sample.Debate, sample.Defence} {
			r.show(sample.Eight.At(card, m))
			r.wait(dawnTime)
		}
		r.show(sample.Eight.At(card, sample.LynchVote))
		r.button("Ana") // nothing was left to dismiss
		r.told()
	})
}

func TestTheTableRehearsesUntilTheDeal(t *testing.T) {
	called := func(n int) api.Snapshot { return sample.Eight.Lobby(func(l *api.Lobby) { l.Rehearsal = n }) }
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby(func(l *api.Lobby) { l.Me = 2 }))
		r.tap("Menu")
		r.lacks("together")
		r.show(sample.Eight.Lobby())
		r.tap("Rehearse a night together")
		r.told("rehearse")

		r.show(called(1))
		r.tap("Leave the rehearsal")
		r.show(called(1))
		r.button("Ready") // the same call does not drag anyone back

		r.show(called(2))
		r.show(called(0))
		r.press(holdCard)
		r.sees("only a rehearsal")
		r.show(sample.Twelve.At(game.Owl, sample.Dealt))
		r.lacks("ehearsal")
		r.lacks("Each night") // the finger that held a pretend card does not uncover the real one
		r.press(holdCard)
		r.sees("mark a player")
	})
}

func TestTheTableScreenIsLargeAndHasOnlyAMenu(t *testing.T) {
	const card = game.Villager
	tv := fyne.NewSize(1920, 1080)
	withRig(t, func(r *rig) {
		r.app.window.Resize(tv)
		shown := []api.Snapshot{sample.Crowd.Lobby(func(l *api.Lobby) { l.Me = -1 }), sample.Eight.At(card, sample.Debate, sample.AsWatcher, sample.Missing)}
		for _, m := range []sample.Moment{sample.Dealing, sample.Dealt, sample.FirstBeat, sample.Debate, sample.LateTurn, sample.Defence, sample.LynchVote, sample.Lynched, sample.Ending} {
			shown = append(shown, sample.Twelve.At(card, m, sample.AsWatcher))
		}
		for i, s := range shown {
			r.show(sample.Watching(s))
			r.checkFit(tv)
			r.sees(sample.Code)
			want := []string{"Menu"}
			if s.Table.Lobby != nil {
				want = []string{"QR code for the Wi-Fi", "Menu"}
			} else if s.Table.Game.Result != nil {
				want = []string{"Audit: Verified", "Menu"}
			}
			if got := r.buttons(); !slices.Equal(got, want) {
				r.Errorf("screen %d has the buttons %q", i, got)
			}
			for _, s := range r.sights() {
				if text, ok := s.CanvasObject.(*canvas.Text); ok && text.TextSize < 20 {
					r.Errorf("screen %d sets %q at %.0f", i, text.Text, text.TextSize)
				}
			}
			r.savePicture(fmt.Sprintf("tv-%02d.png", i))
		}
		until(sample.Replaying)(r)
		r.told()
		time.Sleep(2 * endingStays)
		r.settle()
		r.told("play again")

		r.key(fyne.KeyF11)
		if !r.app.window.FullScreen() {
			r.Error("F11 did not fill the screen")
		}
	})
}

func TestTheTableScreenFollowsARehearsalUnattended(t *testing.T) {
	withRig(t, func(r *rig) {
		r.app.window.Resize(laptop)
		r.show(sample.Watching(sample.Eight.Lobby(func(l *api.Lobby) { l.Me = -1 })))
		r.show(sample.Watching(sample.Eight.Lobby(func(l *api.Lobby) { l.Me, l.Rehearsal = -1, 1 })))
		r.wait(time.Minute - time.Second)
		r.sees("All pretend · Dawn")
		r.lacks(holdCard)
		r.wait(time.Second)
		r.sees(sample.Code)
	})
}

func TestALatecomerIsPromisedASeat(t *testing.T) {
	withRig(t, func(r *rig) {
		r.app.window.Resize(laptop)
		r.show(sample.Eight.At(game.Seer, sample.Debate, sample.AsWatcher))
		r.sees("seat in the next game")
		r.show(sample.Eight.At(game.Seer, sample.Ending, sample.AsWatcher))
		r.tap("Take a seat in the next game")
		r.told("play again")
	})
}

func TestTheBadgesAreExplained(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Dealt))
		r.sees("Welcome card: no role")
		r.sees("Mina calls the night")
		r.tap("Menu", "Marks on the seats")
		r.sees("Given by lot")
		r.sees("Calls the night aloud")
	})
}

func TestATablesOwnLessonsFit(t *testing.T) {
	checkLessonsFit(t, "table", sample.Seventeen.At(game.Seer, sample.QuickLynch))
	checkLessonsFit(t, "every-card", sample.Full.Lobby(func(l *api.Lobby) {
		l.Settings = api.Settings{Custom: true, Specials: game.Specials(), GhostsSee: true}
	}))
}

func checkLessonsFit(t *testing.T, name string, at api.Snapshot) {
	for _, language := range words.Languages() {
		withRig(t, func(r *rig) {
			say := r.catalog.Say
			r.speak(language)
			r.show(at)
			r.tap(say("app.menu.title"), say("learn.title"), say("learn.rules.title"))
			for page := 2; page <= 8; page++ {
				r.tap(say("learn.next"))
				r.checkFit(phone)
				r.savePicture(fmt.Sprintf("lesson-%s-%s-%d.png", language, name, page))
			}
			r.sees(say("learn.rules.house.here"))
		})
	}
}
