package ui

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
)

// longestMotion is time enough for any motion to finish.
const longestMotion = 3 * time.Second

// A change is two snapshots between which something moves.
type change struct {
	name          string
	before, after api.Snapshot
}

func changes(c sample.Cast, card game.Card) []change {
	passed := func(g *api.Game) { g.Shuffled, g.Waiting = game.AllSeats(4), game.SeatsOf(4) }
	return []change{
		{"shuffle", c.At(card, sample.Dealing), c.At(card, sample.Dealing, passed)},
		{"deal", c.At(card, sample.Dealing), c.At(card, sample.Dealt)},
		{"nomination", c.At(card, sample.Moment{Night: 1, Phase: game.Nomination, Turns: 1}), c.At(card, sample.MyTurn)},
		{"end", c.At(card, sample.LynchVote), c.At(card, sample.Ending)},
	}
}

// sequence shows snapshots in turn, on a device that has just come to the table.
func (r *rig) sequence(snapshots ...api.Snapshot) {
	r.show(sample.Eight.Lobby())
	for _, s := range snapshots {
		r.show(s)
	}
}

// moving reports whether another drawing is due soon.
func (r *rig) moving() bool { return !r.app.due.IsZero() && time.Until(r.app.due) <= longestMotion }

func TestAMotionEndsInTheScreenThatAResumeShowsAtOnce(t *testing.T) {
	for _, c := range slices.Concat(changes(sample.Eight, game.Seer), changes(sample.Crowd, game.Seer)) {
		t.Run(c.name, func(t *testing.T) {
			withRig(t, func(r *rig) {
				r.sequence(c.after)
				rest, buttons := r.capture(), r.buttons()
				if r.moving() {
					r.Error("a device that did not see it happen has a motion to draw")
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
				if !reflect.DeepEqual(r.capture(), rest) || r.moving() {
					r.Error("it has not come to rest")
				}
			})
		})
	}
}

func TestMotionsAreTheSameForEveryRole(t *testing.T) {
	withRig(t, func(r *rig) {
		wolf := changes(sample.Eight, game.Werewolf)
		for i, villager := range changes(sample.Eight, game.Villager) {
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
		behind := func(g *api.Game) { g.Presence.CatchingUp = true }
		r.sequence(sample.Eight.At(game.Seer, sample.Dealing, behind), sample.Eight.At(game.Seer, sample.Dealt))
		if r.moving() {
			r.Error("the cards are dealt for a device that was behind")
		}
		r.tap("Menu", "Reduce motion", "Close")
		for _, c := range changes(sample.Eight, game.Seer) {
			r.sequence(c.before, c.after)
			if r.moving() {
				r.Errorf("%s moves", c.name)
			}
		}
	})
}
