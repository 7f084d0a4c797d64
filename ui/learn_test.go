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
	"lupus/p2p"
	"lupus/ui/words"
)

func (f *fake) Rehearse() error { return f.tell("rehearse") }

func (r *rig) key(name fyne.KeyName) {
	r.app.window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: name})
	r.settle()
}

func TestLearnTellsEveryRuleAndCard(t *testing.T) {
	for _, language := range words.Languages() {
		withRig(t, func(r *rig) {
			say := r.app.Say
			r.app.speaks(language)()
			r.tap(say("learn.title"), say("learn.rules.title"))
			for i, l := range lessons {
				r.sees(say("learn.rules." + l.id + ".title"))
				r.checkFit(phone)
				r.savePicture("lesson-" + string(language) + "-" + l.id + ".png")
				if i+1 < len(lessons) {
					r.tap(say("learn.next"))
				}
			}
			r.tap(say("learn.cards.title"))
			for _, c := range game.Cards() {
				r.sees(r.app.Card(c))
			}
		})
	}
}

func TestTheBackKeyRetracesTheWayIn(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(eight.at(game.Seer, debate))
		r.tap("Menu", "How to play")
		r.lacks("Rehearse") // not with a real card in hand
		r.tap("The rules", "Next")
		for _, want := range []string{"1/7", "Seven short pages", "Cards in play"} {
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
		r.show(nearby(eight))
		r.tap("Sora's table")
		r.show(eight.lobby())
		r.tap("Ready")
		r.told("join 5 as Mina, watch false", "accept 7")

		for _, m := range []moment{debate, defence} {
			r.show(eight.at(card, m))
			r.wait(dawnTime)
		}
		r.show(eight.at(card, lynchVote))
		r.button("Ana") // nothing was left to dismiss
		r.told()
	})
}

func TestARehearsalCoachesAWholeNight(t *testing.T) {
	const holdNote = "Hold to read your note"
	for card, notes := range map[game.Card][3]string{
		game.Villager: {"you most suspect", "Pick again", "told you nothing"},
		game.Werewolf: {"want to kill", "has picked", "told you nothing"},
		game.Seer:     {"want to look into", "Pick again", "Werewol"},
	} {
		withRig(t, func(r *rig) {
			hears := r.plugIn()
			r.tap("How to play", "Rehearse a night")
			r.app.rehearsal = newRehearsal("You", card, time.Now())
			r.app.redraw()
			read := func(grip, want string) {
				r.Helper()
				release := r.press(grip)
				r.sees(want)
				r.sees("only a rehearsal")
				r.savePicture(fmt.Sprint("rehearsal-", card, r.app.rehearsal.table.Game.Step, ".png"))
				release()
				r.lacks("⟦")
			}
			someone := r.app.rehearsal.table.Game.Names[3]

			read(holdCard, r.app.Card(card))
			for i, pick := range []string{"Now tap a name", "Tap a name again"} {
				r.wait(script[i].length)
				r.lacks(pick)
				read(holdNote, notes[i])
				r.sees(pick)
				r.tap(someone)
				r.lacks(pick)
				r.lacks("⟦")
			}
			r.wait(script[2].length + script[3].length)
			r.sees("died in the night")
			r.savePicture("rehearsal-dawn.png")
			read(holdNote, notes[2])
			hears("dusk", "drum true", "beat", "dawn", "drum false")
			r.tap("End the rehearsal")
			r.button("Start a table")
			r.told()
		})
	}
}

func TestTheTableRehearsesUntilTheDeal(t *testing.T) {
	called := func(n int) p2p.Snapshot { return eight.lobby(func(l *p2p.Lobby) { l.Rehearsal = n }) }
	withRig(t, func(r *rig) {
		r.show(eight.lobby(func(l *p2p.Lobby) { l.Me = 2 }))
		r.tap("Menu")
		r.lacks("together")
		r.show(eight.lobby())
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
		r.show(twelve.at(game.Owl, dealt))
		r.lacks("ehearsal")
		r.lacks("Each night") // the finger that held a pretend card does not uncover the real one
		r.press(holdCard)
		r.sees("mark a player")
	})
}

func watching(s p2p.Snapshot) p2p.Snapshot {
	s.Table.Watching = true
	return s
}

func TestTheTableScreenIsLargeAndHasOnlyAMenu(t *testing.T) {
	const card = game.Villager
	tv := fyne.NewSize(1920, 1080)
	withRig(t, func(r *rig) {
		r.app.window.Resize(tv)
		shown := []p2p.Snapshot{crowd.lobby(func(l *p2p.Lobby) { l.Me = -1 }), eight.at(card, debate, asWatcher, missing)}
		for _, m := range []moment{dealing, dealt, firstBeat, debate, lateTurn, defence, lynchVote, lynched, ending} {
			shown = append(shown, twelve.at(card, m, asWatcher))
		}
		for i, s := range shown {
			r.show(watching(s))
			r.checkFit(tv)
			r.sees(code)
			if got := r.buttons(); !slices.Equal(got, []string{"Menu"}) {
				r.Errorf("screen %d has the buttons %q", i, got)
			}
			for _, s := range r.sights() {
				if text, ok := s.CanvasObject.(*canvas.Text); ok && text.TextSize < 20 {
					r.Errorf("screen %d sets %q at %.0f", i, text.Text, text.TextSize)
				}
			}
			r.savePicture(fmt.Sprintf("tv-%02d.png", i))
		}
		r.wait(endingStays - time.Second)
		r.told()
		r.wait(time.Second)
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
		r.show(watching(eight.lobby(func(l *p2p.Lobby) { l.Me = -1 })))
		r.show(watching(eight.lobby(func(l *p2p.Lobby) { l.Me, l.Rehearsal = -1, 1 })))
		r.wait(time.Minute - time.Second)
		r.sees("All pretend · Dawn")
		r.lacks(holdCard)
		r.wait(time.Second)
		r.sees(code)
	})
}

func TestALatecomerIsPromisedASeat(t *testing.T) {
	withRig(t, func(r *rig) {
		r.app.window.Resize(laptop)
		r.show(eight.at(game.Seer, debate, asWatcher))
		r.sees("seat in the next game")
		r.show(eight.at(game.Seer, ending, asWatcher))
		r.tap("Take a seat in the next game")
		r.told("play again")
	})
}

func TestTheBadgesAreExplained(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(eight.at(game.Seer, dealt))
		r.sees("Welcome card: ties count clockwise")
		r.sees("Mina is the Wise Old Man")
		r.tap("Menu", "Marks on the seats")
		r.sees("Given by lot")
		r.sees("Calls the night aloud")
	})
}
