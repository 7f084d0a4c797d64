package model

import (
	"fmt"
	"slices"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
)

// seenBy returns a list of names as the ring shows it to one of them.
func seenBy(name string, list []string) []string {
	i := slices.Index(list, name)
	return slices.Concat(list[i:], list[:i])
}

func TestAMovedSeatLandsWhereItWasPutOnEveryPhone(t *testing.T) {
	c := sample.Eight
	withRig(t, func(r *rig) {
		for me, mine := range c {
			r.show(c.Lobby(func(l *api.Lobby) { l.Me = me }))
			before := seenBy(mine, c)
			for _, moved := range c {
				for _, onto := range slices.DeleteFunc(slices.Clone(c), func(name string) bool { return name == moved }) {
					r.tap(moved, onto)
					var from, to int
					if _, err := fmt.Sscanf(r.device.Told()[0], "arrange %d %d", &from, &to); err != nil {
						r.Fatal(err)
					}
					after := seenBy(mine, slices.Insert(slices.Delete(slices.Clone(c), from, from+1), to, c[from]))
					gap := (slices.Index(after, moved) - slices.Index(after, onto) + len(c)) % len(c)
					beside := gap == 1 || gap == len(c)-1
					there := moved == mine || onto == mine || slices.Index(after, moved) == slices.Index(before, onto)
					if !there || !beside || slices.Equal(after, before) {
						r.Errorf("%s moves %s onto %s: %v becomes %v", mine, moved, onto, before, after)
					}
				}
			}
		}
	})
}

func TestChoosingTheUsualValueIsStillAChoice(t *testing.T) {
	withRig(t, func(r *rig) {
		const deck = "8 cards · Normal"
		usual := api.Settings{}.Lengths()[protocol.DebateTimer]
		var chosen api.Settings
		chosen.Wolves, chosen.Gentle, chosen.Timers[protocol.DebateTimer] = 3, true, usual+30
		r.show(sample.Eight.Lobby(func(l *api.Lobby) { l.Settings = chosen }))
		expect := func(label string, change func(*api.Settings)) {
			r.Helper()
			want := chosen
			change(&want)
			r.tap(label)
			r.told(sample.Configured(want))
		}
		r.tap(deck)
		expect("Gentle first night", func(s *api.Settings) { s.Gentle, s.NoGentle = false, true })
		r.tap("House rules")
		expect("Werewolves: less", func(s *api.Settings) { s.Wolves = game.UsualWolves(8) })
		expect("Debate: less", func(s *api.Settings) { s.Timers[protocol.DebateTimer] = usual })
		expect("Usual wolves and timers", func(s *api.Settings) { s.Wolves, s.Timers = 0, protocol.Timers{} })
	})
}

func TestRemovingAPersonAsksAndCanBeUndone(t *testing.T) {
	c := sample.Eight
	withRig(t, func(r *rig) {
		r.show(c.Lobby())
		r.tap("Theo", "Remove")
		r.told("remove 7")
		r.tap("Sora", "Remove")
		r.sees("Remove Sora?")
		r.told()
		r.show(c.Lobby(func(l *api.Lobby) { l.Members[2], l.Members[3] = l.Members[3], l.Members[2] }))
		r.tap("Remove")
		r.told("remove 3")

		r.show(c.Lobby(func(l *api.Lobby) { l.Removed = 1 }))
		r.tap("Menu", "1 removed player")
		r.told("readmit")
	})
}

func TestAnyMemberCanFreeAnAbsentPlaceAndNoOther(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Waiting(api.Absent)[0])
		r.tap("Free the place", "Free the place")
		r.told("remove 4")
		r.tap("Sora")
		r.lacks("Remove")
	})
}

// A page's second tap may be made before the first has changed the screen.
func TestATapAboutAMemberCountsOnce(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby(sample.Hosting(2)))
		twice := func(a screen.Action) { r.do(a); r.do(a) }
		r.tap("민수")
		twice(r.shown.Page.Lobby.Buttons[0].Action)
		r.tap("Joon")
		twice(r.shown.Page.Lobby.Ring.Seats[3].Tap)
		r.told("remove 6", "arrange 1 3")
	})
}

func TestAMarkCountsWhenTimeRunsOut(t *testing.T) {
	const counts = "If time runs out, the name you marked counts."
	c := sample.Eight
	withRig(t, func(r *rig) {
		for _, m := range []sample.Moment{sample.MyTurn, sample.LynchVote, sample.QuickVote, sample.LastShot} {
			card := game.Villager
			if m == sample.LastShot {
				card = game.Hunter
			}
			s := c.At(card, m)
			target, step := s.Table.Game.View.Choices().Lowest(), s.Table.Game.Step
			r.show(s)
			r.lacks(counts)
			r.tap(c[target])
			r.told(fmt.Sprint("mark ", step, target))

			r.launch(r.device) // as after a reload
			r.show(c.At(card, m, func(g *api.Game) { g.Choice = target }))
			r.sees(counts)
			r.do(r.shown.Page.Game.Content.Buttons[1].Action)
			r.told(fmt.Sprint("choose ", step, target))
		}
	})
}

func TestTheTableScreenShowsAnAbandonedGamesCards(t *testing.T) {
	withRig(t, func(r *rig) {
		r.display.Large = true
		r.show(sample.Watching(sample.Eight.At(game.Seer, sample.Ending, sample.AsWatcher, sample.Abandoned)))
		if f := r.shown.Page.TableScreen.Finale; len(f.Players) != 2 || f.Players[0][0].Card != game.Seer || f.Outcome == "" {
			r.Errorf("the finale is %+v", f)
		}
	})
}

func TestAQuickDaysScoreHasTheVotesForNobodyAndThoseAway(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Twelve.At(game.Seer, sample.QuickLynch, func(g *api.Game) {
			today := g.View.Board.Today()
			today.ForNobody, today.Away = game.SeatsOf(1), game.SeatsOf(2, 3)
		}))
		r.sees("nobody ×1, 2 away")
	})
}
