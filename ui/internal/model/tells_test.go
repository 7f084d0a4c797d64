package model

import (
	"fmt"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// Every byte that a front end is given is the same, so nothing that it draws,
// plays or lets be pressed can differ, and no covered secret is among them.
func TestACoveredScreenIsTheSameForEveryCard(t *testing.T) {
	moments := append(sample.HouseMoments(), sample.Dealing, sample.Dealt, sample.MyTurn)
	for night := 1; night <= 2; night++ {
		for phase := game.Evening; phase < game.Over; phase++ {
			moments = append(moments, sample.Moment{Night: night, Phase: phase, Turns: 2})
		}
	}
	states := map[string]func(*api.Game){
		"alive": func(*api.Game) {}, "ghost": sample.AsGhost, "dawn": sample.AtDawn, "paused": sample.Paused, "missing": sample.Missing,
		"family": sample.ForFamily,
	}
	withRig(t, func(r *rig) {
		for name, state := range states {
			for _, m := range moments {
				var villagers string
				for _, card := range game.Cards() {
					r.show(api.Snapshot{}) // so that none sees news of the last moment
					r.show(sample.Seventeen.At(game.Villager, m, state, sample.Seventeen.Holding(card, m)))
					if !r.offered(holdCard) {
						r.Errorf("%v, %s: the %s has no card to hold", m, name, card)
					}
					if got := encode(r.T, r.shown); card == game.Villager {
						villagers = got
					} else if got != villagers {
						r.Errorf("%v, %s: the %s's screen is\n%s\nand a Villager's\n%s", m, name, card, got, villagers)
					}
				}
			}
		}
	})
}

func TestEveryCardNeedsTheSameTapsAtNight(t *testing.T) {
	withRig(t, func(r *rig) {
		for night := 1; night <= 2; night++ {
			for _, phase := range []game.Phase{game.FirstBeat, game.SecondBeat, game.ThirdBeat} {
				m := sample.Moment{Night: night, Phase: phase, House: sample.HouseCards}
				public := sample.Seventeen.At(game.Villager, m).Table.Game
				for _, card := range game.Cards() {
					r.show(sample.Seventeen.At(game.Villager, m, sample.Seventeen.Holding(card, m)))
					for target := range public.View.Choices().All() {
						r.tap(sample.Seventeen[target])
						r.told(fmt.Sprint("choose ", public.Step, target))
					}
				}
			}
		}
	})
}

func TestEveryCardHearsTheSameGame(t *testing.T) {
	for _, card := range game.Cards() {
		withRig(t, func(r *rig) {
			r.model.SetAudio(screen.Audio{Plays: true})
			for _, m := range sample.FirstRound {
				r.show(sample.Speaking(sample.Crowd.At(card, m)))
			}
			r.hears("dusk", "drum true", "beat", "beat", "dawn", "drum false", "debate-end", "vote", "ending")
		})
	}
}

func TestASecretIsOnTheScreenOnlyWhileHeld(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Debate))
		for button, secret := range map[string]string{holdCard: "Each night, pick a player.", holdNote: "is not a Werewolf"} {
			r.lacks(secret)
			r.tap(button)
			r.sees(secret)
			r.release()
			r.lacks(secret)
		}
	})
}

func TestACardsSizeFollowsFromNothingSecret(t *testing.T) {
	usual := func(*api.Game) {}
	for name, c := range map[string]struct {
		at           sample.Moment
		table        func(*api.Game)
		asked, large bool
	}{
		"the deal":     {at: sample.Dealt, table: usual, large: true},
		"a later look": {at: sample.Debate, table: usual},
		"next evening": {at: sample.Lynched, table: usual},
		"asked for":    {at: sample.Debate, table: usual, asked: true, large: true},
		"a family":     {at: sample.Debate, table: sample.ForFamily, large: true},
	} {
		withRig(t, func(r *rig) {
			if c.asked {
				r.tap("Menu", "Large card", "Close")
			}
			for _, language := range words.Languages() {
				r.do(screen.Action{Verb: screen.SetLanguage, Text: string(language)})
				for _, card := range game.Cards() {
					r.show(sample.Seventeen.At(game.Villager, c.at, c.table, sample.Seventeen.Holding(card, c.at)))
					for _, button := range r.shown.Page.Game.HoldButtons {
						r.do(button.Press)
						got, large := r.shown.SecretPanel, c.large && button.Secret == screen.CardSecret
						if (got.Portrait != nil) != large || large && (*got.Portrait != card || len(got.Lines) != 2) {
							r.Errorf("%s: the %s's %s is %+v", name, card, button.Secret, got)
						}
						r.release()
						r.lacks("Portrait")
					}
				}
			}
		})
	}
}
