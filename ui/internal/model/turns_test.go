package model

import (
	"fmt"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
)

// receive shows a snapshot, and waits until its buttons can be pressed.
func (r *rig) receive(s api.Snapshot) {
	r.show(s)
	r.wait(view.HandOverTime)
}

func (r *rig) typeCode(code string) {
	for _, digit := range code {
		r.tap(string(digit))
	}
}

func TestEveryScreenOfASharedDeviceIsTheSameForEveryCard(t *testing.T) {
	c := sample.Seventeen
	withRig(t, func(r *rig) {
		for _, s := range c.SharedScreens(game.Villager) {
			var villagers string
			g := s.Snapshot.Table.Game
			for _, card := range game.Cards() {
				r.show(api.Snapshot{})
				if g.View.Hand != nil {
					c.Holding(card, sample.Moment{Night: g.View.Board.Night(), Phase: g.View.Phase})(g)
				}
				r.receive(s.Snapshot)
				if got := encode(r.T, r.shown); card == game.Villager {
					villagers = got
				} else if got != villagers {
					r.Errorf("%s: the %s's screen is\n%s\nand a Villager's\n%s", s.Name, card, got, villagers)
				}
			}
		}
	})
}

func TestNothingOfOneTurnCountsOrShowsInTheNext(t *testing.T) {
	withRig(t, func(r *rig) {
		for m, errand := range map[sample.Moment]api.Errand{sample.Dealt: api.ReadCard, sample.FirstBeat: api.Pick, sample.Debate: api.ReadNote, sample.LynchVote: api.Vote} {
			hers, his := sample.Eight.At(game.Seer, m, sample.InTurn(errand)), sample.Eight.At(game.Werewolf, m, sample.InTurn(errand), sample.NextInTurn)
			r.show(api.Snapshot{})
			r.show(his)
			untouched := encode(r.T, r.shown)
			r.receive(hers)
			for _, o := range r.offers() {
				for _, refusal := range []error{nil, api.ErrBadTarget} {
					r.device.Refuse(refusal)
					r.receive(hers)
					r.do(o.action)
					r.show(his)
					r.device.Told()
					if o.action.Tenure != "" {
						r.do(o.action)
					}
					r.told()
					if got := encode(r.T, r.shown); got != untouched {
						r.Errorf("after %+v he sees\n%s\nand not\n%s", o.action, got, untouched)
					}
				}
			}
		}
	})
}

func TestAnAnswerThatComesAfterTheHandOverLeavesNoTrace(t *testing.T) {
	withRig(t, func(r *rig) {
		r.receive(sample.Eight.At(game.Seer, sample.FirstBeat, sample.InTurn(api.Pick)))
		resume := r.device.Stall()
		r.tap("Theo")
		r.show(sample.Eight.At(game.Werewolf, sample.FirstBeat, sample.InTurn(api.Pick), sample.NextInTurn))
		resume()
		r.settle()
		r.sees("Joon's turn")
		r.lacks("Your pick is in")
	})
}

func TestTheModelCoversWithoutWaitingForTheDevice(t *testing.T) {
	const left = 3 * time.Second
	turn := func(g *api.Game) {
		sample.InTurn(api.Vote)(g)
		g.Choice = g.View.Choices().Lowest()
		g.Sharing.Turn.Clock.Deadline = time.Now().Add(left)
	}
	look := func(g *api.Game) {
		sample.Looking(g)
		g.Sharing.Until = time.Now().Add(left)
	}
	for how, end := range map[string]func(*rig){
		"time":  func(r *rig) { r.wait(left) },
		"focus": func(r *rig) { r.model.Background(false) },
		"Back":  func(r *rig) { r.do(r.shown.Back) },
	} {
		for _, holding := range []func(*api.Game){turn, look} {
			withRig(t, func(r *rig) {
				r.show(sample.Eight.At(game.Seer, sample.LynchVote, holding))
				r.tap(holdCard)
				r.sees(fmt.Sprint(`"CoversAt":`, time.Now().Add(left).UnixMilli()))
				defer r.device.Stall()()
				end(r)
				r.settle()
				if r.shown.SecretPanel != nil || r.offered(holdCard) || r.shown.Page.Game.Choices != 0 {
					r.Errorf("%s leaves %s", how, encode(r.T, r.shown))
				}
				r.lacks(`"Lit":true`)
				r.told("put down")
			})
		}
	}
}

func TestACoverWaitsOutADoubleTapAndWarnsOnceTheTurnShortens(t *testing.T) {
	const warning = "this turn is getting shorter"
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.LynchVote, sample.Passing(api.Vote, 0), func(g *api.Game) {
			g.Sharing.Turn.Clock.Deadline = time.Now().Add(21 * time.Second)
		}))
		r.wait(doubleTap)
		if r.offered("I am Mina") {
			r.Error("a double tap answers the cover")
		}
		r.wait(5 * time.Second)
		r.lacks(warning)
		r.lacks("is not here")
		r.wait(time.Second)
		r.sees(warning)
		r.tap("I am Mina")
		r.told("take turn")

		r.receive(sample.Eight.At(game.Seer, sample.FirstBeat, sample.Passing(api.Pick, 0), sample.OnOnePhone))
		r.tap("Mina is not here?", "Skip the turn")
		r.told("skip turn")
	})
}

func TestADoubleTapPassesForOneNominatorAndIsOnePick(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.MyTurn, sample.Shared))
		r.sees("Mina, whom do you suspect?")
		if r.offered("Pass") {
			r.Error("the last nominator's second tap passes for this one")
		}
		s := sample.Eight.At(game.Seer, sample.FirstBeat, sample.InTurn(api.Pick), sample.OnOnePhone)
		r.receive(s)
		r.tap("Theo", "Theo")
		r.told(fmt.Sprint("choose ", s.Table.Game.Step, 7))
	})
}

func TestANewCodeIsTypedTwiceAndNeverShown(t *testing.T) {
	withRig(t, func(r *rig) {
		r.receive(sample.Eight.At(game.Seer, sample.Dealt, sample.InTurn(api.ReadCard)))
		r.tap("Choose your code", "1")
		one := encode(r.T, r.shown)
		r.tap("Delete", "9")
		if encode(r.T, r.shown) != one {
			r.Error("the screen tells one digit from another")
		}
		r.typeCode("876" + "9875")
		r.sees("not the same")
		r.typeCode("9876")
		r.told()
		r.typeCode("9876")
		r.told("set code")

		r.tap("Choose your code", "1")
		r.model.Background(false)
		r.lacks(`"Keypad"`)
	})
}

func TestADeviceThatNobodyHoldsSpeaksToNobodyInParticular(t *testing.T) {
	withRig(t, func(r *rig) {
		moments := append(sample.HouseMoments(), sample.FirstRound...)
		for _, m := range moments {
			for _, state := range []func(*api.Game){sample.AsGhost, sample.AtDawn} {
				r.receive(sample.Seventeen.At(game.Villager, m, state, sample.Shared))
				if g := r.shown.Page.Game; g == nil || g.Sharing.Stage == screen.Resting {
					r.lacks("You are a")
					r.lacks("You have")
					r.lacks("You won")
					r.lacks("You lost")
					r.lacks("Your ")
					r.lacks(`"Verb":"choose"`)
				}
			}
		}
		r.show(sample.Eight.InScene(game.Villager, sample.Call, sample.Shared))
		r.sees("Mina, say aloud")
	})
}

func TestALongBeatIsExplainedToThoseWhoDoNotShare(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, together := range []game.Seats{game.SeatsOf(1, 2), 0} {
			r.show(sample.Eight.At(game.Seer, sample.FirstBeat, func(g *api.Game) { g.Shared = []game.Seats{together} }))
			if explained := r.shown.Page.Game.Content.Aside != ""; explained != (together != 0) {
				r.Errorf("with %v sharing, explained: %t", together.List(), explained)
			}
		}
	})
}

func TestOnOnePhoneTheSecondBeatIsNotSeen(t *testing.T) {
	withRig(t, func(r *rig) {
		var first string
		for _, phase := range []game.Phase{game.FirstBeat, game.SecondBeat, game.DeadOfNight} {
			r.show(sample.Eight.At(game.Seer, sample.Moment{Night: 1, Phase: phase}, sample.Shared, sample.OnOnePhone, func(g *api.Game) {
				g.Step = 1
				if phase == game.DeadOfNight {
					g.Clock = api.Clock{}
				}
			}))
			if got := encode(r.T, r.shown.Page); first == "" {
				first = got
			} else if got != first {
				r.Errorf("%s shows\n%s\nafter\n%s", phase, got, first)
			}
		}
	})
}
