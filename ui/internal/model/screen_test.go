package model

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
	"lupus/ui/words"
)

const (
	holdCard = "Hold to see your card"
	holdNote = "Hold to read your note"
)

// situations returns snapshots that between them lead to every page and sheet.
func situations(c sample.Cast) []api.Snapshot {
	const card = game.Seer
	all := []api.Snapshot{
		c.WithPast(sample.Nearby(c)), {}, {Trouble: api.ErrDamaged}, {Trouble: api.ErrRemoved},
		c.Lobby(), sample.Watching(c.Lobby(func(l *api.Lobby) { l.Me = -1 })),
		sample.ForOthers(), c.Lobby(sample.Guests(len(c) - 1)),
		c.At(card, sample.Dealing), c.At(card, sample.Ending, sample.Abandoned),
		c.At(card, sample.Debate, sample.AtDawn), c.At(card, sample.Debate, sample.Paused), c.At(card, sample.Debate, sample.Stalled),
		c.At(card, sample.LateTurn, sample.Missing, sample.Requested(false)),
		c.At(card, sample.LateTurn, sample.Missing, sample.AsWatcher), c.At(card, sample.Debate, sample.Cheated),
	}
	for _, why := range api.Reasons() {
		all = append(all, c.Waiting(why)...)
	}
	all = append(all, c.GivenUp(), sample.Elsewhere(c.Lobby(), false), c.At(card, sample.Debate, sample.LongAway))
	for _, s := range c.SharedScreens(card) {
		all = append(all, s.Snapshot)
	}
	for _, m := range sample.FirstRound {
		all = append(all, c.At(card, m), sample.Watching(c.At(card, m, sample.AsWatcher)))
	}
	return all
}

// explore visits the screen, and then once each sheet that can be reached from it.
func (r *rig) explore(opened map[screen.Action]bool, visit func()) {
	visit()
	for _, o := range r.offers() {
		key := o.action
		if key.Verb == screen.OpenLicence {
			key.Text = "" // one of the hundred will do
		}
		if !opened[key] && strings.HasPrefix(string(key.Verb), "open-") {
			opened[key] = true
			r.do(o.action)
			r.explore(opened, visit)
			r.do(r.shown.Escape)
		}
	}
}

// tour visits every screen, on a phone and on a laptop.
func (r *rig) tour(c sample.Cast, visit func()) {
	for _, r.display = range []screen.Display{{Short: true}, {Large: true, CanFill: true}} {
		opened := map[screen.Action]bool{}
		for _, s := range situations(c) {
			r.show(api.Snapshot{})
			r.show(s)
			r.wait(view.SearchTime)
			delete(opened, screen.OpenMenu.Action()) // which differs from place to place
			r.explore(opened, visit)
		}
	}
}

// kinds returns the names of the fields after a struct's common ones that are set.
func kinds[T any](of T, lastCommon string) (set []string) {
	v := reflect.ValueOf(of)
	common, _ := v.Type().FieldByName(lastCommon)
	for field, value := range v.Fields() {
		if field.Index[0] > common.Index[0] && !value.IsZero() {
			set = append(set, field.Name)
		}
	}
	return set
}

func TestEveryScreenIsOfOneKindAndHasItsWords(t *testing.T) {
	for _, language := range words.Languages() {
		withRig(t, func(r *rig) {
			r.do(screen.SetLanguage.Action().Typed(string(language)))
			met := map[string]bool{}
			r.tour(sample.Eight, func() {
				r.lacks("⟦")
				set := kinds(r.shown.Page, "Banner")
				if sheet := r.shown.Sheet; sheet != nil {
					met[sheet.Kind] = true
					for _, b := range slices.Concat(sheet.Blocks, sheet.Foot) {
						if set := kinds(b, "Apart"); len(set) != 1 {
							r.Fatalf("a block is of the kinds %q", set)
						}
					}
					if sheet.Kind == "" || sheet.Blocks == nil && sheet.Foot == nil {
						r.Fatalf("the sheet %q has no kind, or no blocks", sheet.Title)
					}
				}
				if len(set) != 1 {
					r.Fatalf("a screen is of the kinds %q", set)
				}
				met[set[0]] = true
				for _, o := range r.offers() {
					if o.label == "" {
						r.Errorf("%v has no words", o.action)
					}
				}
			})
			for _, kind := range []string{"Trouble", "Home", "Lobby", "Game", "End", "TableScreen", "lesson", "spare-seats", "record", "licence", "invite", "wifi"} {
				if !met[kind] {
					r.Errorf("the tour passed no %s", kind)
				}
			}
		})
	}
}

func TestAScreenSurvivesJSON(t *testing.T) {
	withRig(t, func(r *rig) {
		r.tour(sample.Eight, func() {
			if s := r.model.Screen(); !reflect.DeepEqual(viaJSON(r.T, s), s) {
				r.Errorf("something is lost from %s", encode(r.T, s))
			}
		})
	})
}

// Between a page and a worker, an action can arrive after the table has moved on.
func TestALateActionLeavesAScreenToShow(t *testing.T) {
	withRig(t, func(r *rig) {
		actions := map[screen.Verb]screen.Action{}
		r.tour(sample.Eight, func() {
			for _, o := range r.offers() {
				actions[o.action.Verb] = o.action
			}
		})
		c := sample.Eight
		for _, s := range []api.Snapshot{{}, {Trouble: api.ErrRemoved}, c.Lobby(), c.At(game.Seer, sample.Dealing), c.At(game.Seer, sample.Ending)} {
			for _, a := range actions {
				r.show(s)
				r.do(a)
				if len(kinds(r.shown.Page, "Banner")) != 1 {
					r.Errorf("after %v there is no page", a)
				}
				r.do(screen.DoDismiss.Action())
				r.do(screen.DoGoBack.Action())
			}
		}
	})
}

func TestALateTapCountsForNoLaterStep(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.MyTurn))
		late := r.shown.Page.Game.Content.Ring.Seats[5].Tap
		r.show(sample.Eight.At(game.Seer, sample.LynchVote))
		r.do(late)
		r.lacks("Vote to lynch")
		r.tap(sample.Eight[5])
		r.sees("Vote to lynch")
	})
}

func TestHintsMakeWayForNamesOnlyOnAShortDisplayAtALargeTable(t *testing.T) {
	const hint = "The two named most"
	withRig(t, func(r *rig) {
		for _, c := range []struct {
			players     int
			short, want bool
		}{{view.RoomyTable, true, true}, {view.RoomyTable + 1, false, true}, {view.RoomyTable + 1, true, false}} {
			r.display.Short = c.short
			r.show(sample.Crowd[:c.players].At(game.Seer, sample.MyTurn))
			if c.want {
				r.sees(hint)
			} else {
				r.lacks(hint)
			}
		}
	})
}

func TestTheDebatesClockMovesInStridesUntilItsLastMoments(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Debate, func(g *api.Game) {
			g.Clock = api.Clock{Length: time.Minute, Deadline: time.Now().Add(23 * time.Second)}
		}))
		for _, want := range []struct {
			figure string
			lasts  time.Duration
		}{{"0:25", 3 * time.Second}, {"0:20", view.Stride}, {"0:15", time.Second}, {"0:14", time.Second}} {
			if figure := r.shown.Page.Game.Content.Ring.Dial.Figure; figure != want.figure || r.shown.Lasts != want.lasts {
				r.Errorf("%s lasts %v, want %s for %v", figure, r.shown.Lasts, want.figure, want.lasts)
			}
			r.wait(want.lasts)
		}
	})
}

func TestOfIsTheScreenOfSomeoneWhoHasOpenedNothing(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, s := range situations(sample.Eight) {
			if s.Table == nil {
				continue // Home has the person's own name on it
			}
			r.show(api.Snapshot{})
			r.show(s)
			if tenure(&r.model.state) != "" {
				r.wait(view.HandOverTime)
			}
			if got, want := encode(r.T, Of(r.model.Catalog(), s, time.Now())), encode(r.T, r.shown); got != want {
				r.Errorf("got\n%s\nwant\n%s", got, want)
			}
		}
	})
}

func TestADeviceThatIsNoVoterIsOfferedNoVote(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, voter := range []bool{true, false} {
			r.show(api.Snapshot{})
			r.show(sample.Eight.At(game.Seer, sample.Debate, sample.Requested(false), func(g *api.Game) {
				if !voter {
					g.Voice = 0
				}
			}))
			verbs := map[screen.Verb]bool{}
			r.explore(map[screen.Action]bool{}, func() {
				for _, o := range r.offers() {
					verbs[o.action.Verb] = true
				}
			})
			for _, vote := range []screen.Verb{screen.DoHurry, screen.DoAbandon, screen.DoApprove} {
				if verbs[vote] != voter {
					r.Errorf("a voter %t, but offered %s %t", voter, vote, verbs[vote])
				}
			}
		}
	})
}

func TestADeviceShufflesForItsBots(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Dealing, func(g *api.Game) {
			g.Voters, g.Waiting = game.AllSeats(4), game.SeatsOf(3, 4, 5, 6, 7)
		}))
		r.sees("Luca is shuffling.")
	})
}
