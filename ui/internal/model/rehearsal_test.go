package model

import (
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
)

func TestARehearsalCoachesAWholeNight(t *testing.T) {
	for card, notes := range map[game.Card][3]string{
		game.Villager: {"you most suspect", "Pick again", "told you nothing"},
		game.Werewolf: {"want to kill", "has picked", "told you nothing"},
		game.Seer:     {"want to look into", "Pick again", "Werewol"},

		game.ShadowWolf: {"want to kill", "has picked", "told you nothing"},
		game.Sorcerer:   {"take for the Seer", "Pick again", "the Seer."},
	} {
		withRig(t, func(r *rig) {
			r.model.SetAudio(screen.Audio{Plays: true})
			r.tap("How to play", "Rehearse a night")
			village := view.PretendVillage(r.model.Catalog())
			r.model.setRehearsal(newRehearsal(village, card, time.Now()))
			r.Redraw()
			read := func(button, want string) {
				r.Helper()
				r.tap(button)
				r.sees(want)
				r.sees("only a rehearsal")
				r.release()
				r.lacks("⟦")
			}

			read(holdCard, r.model.Catalog().Card(card))
			for i, pick := range []string{"Now tap a name", "Tap a name again"} {
				r.wait(rehearsalSteps[i].length)
				r.lacks(pick)
				read(holdNote, notes[i])
				r.sees(pick)
				r.tap(village[3])
				r.lacks(pick)
				r.lacks("⟦")
			}
			r.wait(rehearsalSteps[2].length + rehearsalSteps[3].length)
			r.sees("died in the night")
			read(holdNote, notes[2])
			r.hears("dusk", "drum true", "beat", "dawn", "drum false")
			r.tap("End the rehearsal")
			r.sees("Start a table")
			r.told()
		})
	}
}

func TestAPretendPickNeverReachesARealGame(t *testing.T) {
	withRig(t, func(r *rig) {
		r.tap("How to play", "Rehearse a night")
		r.wait(rehearsalSteps[0].length)
		late := r.shown.Page.Game.Content.Ring.Seats[3].Tap
		if !late.Offered() {
			r.Fatal("there is nobody to pick")
		}
		r.show(sample.Eight.At(game.Seer, sample.FirstBeat))
		r.do(late)
		r.told()
	})
}

func TestATablesHouseCardsCanBeRehearsed(t *testing.T) {
	deck, err := game.NewDeck(game.MaxPlayers, 0, game.Specials()...)
	if err != nil {
		t.Fatal(err)
	}
	cards := rehearsable(deck)
	if !slices.Contains(cards, game.Jester) || slices.Contains(cards, game.Witch) || slices.Contains(cards, game.Owl) {
		t.Errorf("a rehearsal deals one of %v", cards)
	}
	for _, card := range cards {
		withRig(t, func(r *rig) {
			r.model.setRehearsal(newRehearsal(view.PretendVillage(r.model.Catalog()), card, time.Now()))
			r.Redraw()
			r.reads(holdCard, r.model.Catalog().Card(card))
			for _, step := range rehearsalSteps[:len(rehearsalSteps)-1] {
				r.wait(step.length)
				r.tap(holdNote)
				r.lacks("⟦")
				r.release()
			}
			if b := r.model.rehearsal.referee.Board(); b.Today().Deaths.Len() != 1 || !b.Alive.Has(0) {
				r.Errorf("the %s's night killed %v", card, b.Today().Deaths.List())
			}
		})
	}
}
