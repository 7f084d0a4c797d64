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

// reads checks that some words are in a secret.
func (r *rig) reads(button, text string) {
	r.Helper()
	r.tap(button)
	r.sees(text)
	r.release()
}

func TestTheFinalPickIsAskedForThoughTheFirstStands(t *testing.T) {
	withRig(t, func(r *rig) {
		m := sample.Moment{Night: 1, Phase: game.SecondBeat, House: sample.HouseCards}
		pickedFirst := func(g *api.Game) { g.Choice = 1 }
		for _, card := range game.Cards() {
			r.show(api.Snapshot{})
			r.show(sample.Seventeen.At(game.Villager, m, sample.Seventeen.Holding(card, m), pickedFirst))
			r.sees("then pick again.")
			r.sees("Until you do, your last pick stands.")
			r.lacks("Your pick is in")
			r.reads(holdNote, "Your pick so far: Joon.")
			r.tap("Joon")
			r.sees("Your pick is in")
			r.reads(holdNote, "Your pick: Joon.")
		}
	})
}

func TestAThirdPickOfNobodyShows(t *testing.T) {
	for _, c := range []sample.Cast{sample.Eight, sample.Crowd} {
		withRig(t, func(r *rig) {
			r.display.Short = true
			r.show(c.At(game.Witch, sample.ThirdBeat))
			r.lacks("Your pick is in")
			r.reads(holdNote, "You have not picked yet.")
			r.tap("Nobody")
			r.sees("Your pick is in")
			r.lacks("Your pick: nobody.")
			r.reads(holdNote, "Your pick: nobody.")
		})
	}
}

func TestCupidIsToldHisPair(t *testing.T) {
	withRig(t, func(r *rig) {
		const pair = "You made lovers of Ana and 민수."
		matched := func(g *api.Game) {
			g.View.Hand = &game.Hand{Card: game.Cupid, Role: game.Cupid, Matched: game.SeatsOf(5, 6)}
		}
		r.show(sample.Eight.At(game.Cupid, sample.Debate, matched))
		r.lacks(pair)
		r.reads(holdNote, pair)
		r.reads(holdCard, pair)
		r.show(sample.Eight.At(game.Cupid, sample.Moment{Night: 2, Phase: game.Debate}, matched))
		r.reads(holdNote, "The night told you nothing.")
		r.reads(holdCard, pair)
	})
}

func TestALoneWolfHasNoPackUntilHeIsCopied(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, m := range []sample.Moment{sample.Dealt, sample.FirstBeat} {
			r.show(sample.Eight[:5].At(game.Werewolf, m))
			r.tap(holdCard)
			r.sees("You are the only wolf dealt")
			r.lacks("pack")
			r.lacks("with the wolves")
			r.release()
		}
		r.reads(holdCard, "Nobody is bitten on night 1.")
		r.show(sample.Eight[:5].At(game.Werewolf, sample.FirstBeat, func(g *api.Game) { g.View.Hand.Partners = game.SeatsOf(2) }))
		r.reads(holdCard, "with your pack")
	})
}

// rulesTaught returns every page of the rules at a table.
func (r *rig) rulesTaught(s api.Snapshot) (pages []string) {
	r.show(s)
	for i := range 8 {
		r.do(screen.Action{Verb: screen.OpenLesson, Number: i})
		pages = append(pages, encode(r.T, r.shown.Sheet))
	}
	r.do(screen.DoDismiss.Action())
	return pages
}

func TestHowToPlayTeachesTheTablesGame(t *testing.T) {
	lobby := func(s api.Settings) api.Snapshot {
		return sample.Eight[:5].Lobby(func(l *api.Lobby) { l.Settings = s })
	}
	for name, c := range map[string]struct {
		at          api.Snapshot
		says, omits []string
	}{
		"no table": {
			api.Snapshot{},
			[]string{"A few of you", "Each night, someone is killed.", "there may be a Werehamster", "A table may add cards"}, []string{"This table"},
		},
		"five": {
			lobby(api.Settings{Custom: true, Specials: []game.Card{game.Possessed}}),
			[]string{"One of you", "The first night is quiet", "The Possessed is human", "everyone nominates", "No card is turned over"},
			[]string{"Each night, someone", "know each other", "Werehamster", "Witch"},
		},
		"every house rule": {
			sample.Twelve.At(game.Seer, sample.QuickLynch),
			[]string{"a third note", "straight to the vote", "turned over when you die", "Cupid's lovers"},
			[]string{"nominate", "Each suspect", "No card is turned over"},
		},
		"house cards": {
			sample.Twelve.Lobby(func(l *api.Lobby) {
				l.Settings = api.Settings{Custom: true, Specials: []game.Card{game.ShadowWolf, game.Possessed, game.Sorcerer, game.Prince, game.Jester}}
			}),
			[]string{"A few of you", "No card but the Prince", "The Possessed and Sorcerer are human", "The Jester wins alone"},
			[]string{"No card is turned over", "One of you"},
		},
		"ties and ghosts": {
			lobby(api.Settings{QuickDay: true, TieLynches: true, GhostsSee: true}),
			[]string{"The Welcome card breaks a tie", "they can see every card"}, []string{"unless there is a tie", "spares everyone", "still nominate"},
		},
		"a family": {lobby(api.Settings{Family: true}), []string{"banishes the one"}, []string{"lynch"}},
	} {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(r *rig) {
				taught := strings.Join(r.rulesTaught(c.at), "\n")
				for _, text := range c.says {
					if !strings.Contains(taught, text) {
						r.Errorf("%q is not in %s", text, taught)
					}
				}
				for _, text := range append(c.omits, "⟦") {
					if strings.Contains(taught, text) {
						r.Errorf("%q is in %s", text, taught)
					}
				}
			})
		})
	}
}

func TestTheGalleryBeginsWithTheTablesCards(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight[:5].Lobby(func(l *api.Lobby) { l.Settings = api.Settings{Custom: true, Specials: []game.Card{game.Possessed}} }))
		r.do(screen.OpenGallery.Action())
		var cards []string
		for _, b := range r.shown.Sheet.Blocks {
			if e := b.Entry; e != nil {
				cards = append(cards, e.Name+": "+e.Side)
			}
		}
		want := []string{"Villager: Village", "Werewolf: Werewolves", "Seer: Village", "Possessed: Werewolves", "Medium: Village · from 9 players"}
		if len(cards) != len(game.Cards()) || !slices.Equal(cards[:len(want)], want) {
			r.Errorf("the gallery has %q", cards)
		}
	})
}

func TestAFamilysGameIsToldSoWhereverItIsRead(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.LynchVote, sample.ForFamily))
		r.sees("Vote to banish")

		past := sample.Eight.WithPast(sample.Eight.Lobby(func(l *api.Lobby) { l.Settings.Family = true }))
		past.Past[0].Report.Family = true
		r.show(past)
		r.do(screen.Action{Verb: screen.OpenPastGame, Text: past.Past[1].ID})
		r.sees("is lynched.")
		past.Table = nil
		r.show(past)
		r.do(screen.Action{Verb: screen.OpenPastGame, Text: past.Past[0].ID})
		r.sees("is banished.")
		r.lacks("is lynched.")
	})
}

func TestAwayFromATableTheGalleryHasTheBasicCardsAndThenEachSide(t *testing.T) {
	withRig(t, func(r *rig) {
		r.do(screen.OpenGallery.Action())
		shown, from := encode(r.T, r.shown.Sheet), 0
		for _, next := range []string{"The basic cards", `"werewolf"`, "For the village", `"elder"`, "For the wolves", `"sorcerer"`, "For themselves", `"jester"`} {
			at := strings.Index(shown[from:], next)
			if at < 0 {
				r.Fatalf("%s is not in its place in %s", next, shown)
			}
			from += at
		}
	})
}
