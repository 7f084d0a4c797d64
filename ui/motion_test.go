package ui

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p"
)

// longestMotion is time enough for any motion to finish.
const longestMotion = 3 * time.Second

// A change is two snapshots between which something moves.
type change struct {
	name          string
	before, after p2p.Snapshot
}

func changes(c cast, card game.Card) []change {
	passed := func(g *p2p.Game) { g.Shuffled, g.Waiting = game.AllSeats(4), game.SeatsOf(4) }
	return []change{
		{"shuffle", c.at(card, dealing), c.at(card, dealing, passed)},
		{"deal", c.at(card, dealing), c.at(card, dealt)},
		{"dawn", c.at(card, firstBeat), c.at(card, debate, atDawn)},
		{"nomination", c.at(card, moment{night: 1, phase: game.Nomination, turns: 1}), c.at(card, myTurn)},
		{"votes", c.at(card, lynchVote), c.at(card, lynched)},
		{"end", c.at(card, lynchVote), c.at(card, ending)},
	}
}

// sequence shows snapshots in turn, on a device that has just come to the table.
func (r *rig) sequence(snapshots ...p2p.Snapshot) {
	r.show(eight.lobby())
	for _, s := range snapshots {
		r.show(s)
	}
}

func TestAMotionEndsInTheScreenThatAResumeShowsAtOnce(t *testing.T) {
	for _, c := range slices.Concat(changes(eight, game.Seer), changes(crowd, game.Seer)) {
		t.Run(c.name, func(t *testing.T) {
			withRig(t, func(r *rig) {
				r.sequence(c.after)
				rest, buttons := r.capture(), r.buttons()
				if !r.app.next.IsZero() {
					r.Error("a device that did not see it happen has frames to draw")
				}

				r.sequence(c.before, c.after)
				r.wait(250 * time.Millisecond)
				if reflect.DeepEqual(r.capture(), rest) {
					r.Error("nothing moves")
				}
				if got := r.buttons(); !slices.Equal(got, buttons) {
					r.Errorf("while it moves the buttons are %q, want %q", got, buttons)
				}
				r.wait(longestMotion)
				if !reflect.DeepEqual(r.capture(), rest) || !r.app.next.IsZero() {
					r.Error("it has not come to rest")
				}
			})
		})
	}
}

func TestMotionsAreTheSameForEveryRole(t *testing.T) {
	withRig(t, func(r *rig) {
		wolf := changes(eight, game.Werewolf)
		for i, villager := range changes(eight, game.Villager) {
			if villager.name == "end" {
				continue
			}
			r.sequence(villager.before, villager.after)
			r.wait(750 * time.Millisecond)
			picture := r.capture()
			r.sequence(wolf[i].before, wolf[i].after)
			r.wait(750 * time.Millisecond)
			if !reflect.DeepEqual(r.capture(), picture) {
				r.Errorf("%s: a Werewolf's screen differs from a Villager's", villager.name)
			}
		}
	})
}

func TestNothingMovesWhileCatchingUpOrIfSoPreferred(t *testing.T) {
	withRig(t, func(r *rig) {
		behind := func(g *p2p.Game) { g.Presence.CatchingUp = true }
		r.sequence(eight.at(game.Seer, lynchVote, behind), eight.at(game.Seer, lynched))
		if !r.app.next.IsZero() {
			r.Error("the votes turn over for a device that was behind")
		}
		defer host.Preferences().RemoveValue(prefStill)
		r.tap("Menu", "Reduce motion", "Close")
		for _, c := range changes(eight, game.Seer) {
			if r.sequence(c.before, c.after); !r.app.next.IsZero() {
				r.Errorf("%s moves", c.name)
			}
		}
	})
}

func TestTheDebatesClockMovesInStridesUntilItsLastMoments(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(eight.at(game.Seer, debate, func(g *p2p.Game) {
			g.Clock = p2p.Clock{Length: time.Minute, Deadline: time.Now().Add(23 * time.Second)}
		}))
		for _, want := range []struct {
			figure string
			lasts  time.Duration
		}{{"0:25", 3 * time.Second}, {"0:20", stride}, {"0:15", time.Second}, {"0:14", time.Second}} {
			r.sees(want.figure)
			if got := time.Until(r.app.next); got != want.lasts {
				r.Errorf("%s is redrawn after %v, want %v", want.figure, got, want.lasts)
			}
			r.wait(want.lasts)
		}
	})
}
