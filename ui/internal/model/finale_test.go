package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
)

func watchedEnd(c sample.Cast, m sample.Moment, changes ...func(*api.Game)) api.Snapshot {
	settled := func(g *api.Game) { g.Result.Settled = true }
	return c.WithPast(sample.Watching(c.At(game.Seer, m, append(changes, sample.AsWatcher, settled)...)))
}

func (r *rig) finale() *screen.Finale { return r.shown.Page.TableScreen.Finale }

// watchFinale sits through an ending, looking only when the screen says that it will change. It
// returns each thing that was shown, once, and how long the screen took to go on to the lobby.
func (r *rig) watchFinale(look func(*screen.Finale)) (shown []string, took time.Duration) {
	r.Helper()
	began := time.Now()
	for len(r.device.Told()) == 0 {
		took = time.Since(began) + r.shown.Lasts
		if took > 10*time.Minute || r.shown.Lasts == 0 {
			r.Fatalf("it stands still after %q", shown)
		}
		f := r.finale()
		look(f)
		switch {
		case f.Players != nil:
			shown = append(shown, "cards")
		case f.Honours != nil:
			shown = append(shown, "honours")
		case sample.Replaying(r.shown.Page):
			line := r.shown.Page.Title
			for _, d := range f.Replay {
				line += fmt.Sprintf("; %s %s %s (%s)", d.Who, d.What, d.Target.Name, d.Target.CardName)
			}
			shown = append(shown, line)
		}
		r.wait(r.shown.Lasts)
	}
	return slices.Compact(shown), took
}

func TestTheTableScreenReplaysWhatTheStorySays(t *testing.T) {
	retell := func(g *api.Game) {
		story := g.Result.Report.Story
		for s, card := range []game.Card{game.Seer, game.Werewolf, game.Mythomaniac, game.Bodyguard, game.Hunter, game.Witch, game.Cupid, game.Villager} {
			story.Seats[s].Card = card
			g.Names[s] = string(rune('A' + s))
		}
		story.Rounds = []game.RoundStory{
			{
				Night: game.NightStory{Acts: game.Acts{game.Werewolf: 0, game.Bodyguard: 0, game.Seer: 1}, Lovers: []game.Seat{4, 7}},
				Day:   &game.DayStory{Lynched: game.NoSeat},
			},
			{
				Night: game.NightStory{
					Acts: game.Acts{game.Mythomaniac: 1}, Learned: []game.Finding{{Seat: 2, About: 1, Is: game.IsWerewolf}},
					Poisoned: new(game.Seat(7)), Deaths: []game.Seat{7},
					After: []game.Death{{Seat: 4, Cause: game.Grief, By: 7}, {Seat: 1, Cause: game.Shot, By: 4}},
				},
				Day: &game.DayStory{Lynched: 6},
			},
			{Night: game.NightStory{
				Acts: game.Acts{game.Werewolf: 3, game.Seer: 2}, Healed: new(game.Seat(3)),
				After: []game.Death{{Seat: 0, Cause: game.Left, By: 0}},
			}},
		}
	}
	withRig(t, func(r *rig) {
		r.display.Large = true
		r.show(watchedEnd(slices.Clone(sample.Eight), sample.Ending, retell))
		shown, _ := r.watchFinale(func(*screen.Finale) {})
		want := []string{
			"cards",
			"Replay: night 1 of 3; G made a lover of E (Hunter); G made a lover of H (Villager); B attacked A (Seer); A looked at B (Werewolf)",
			"Replay: night 1 of 3; D shielded A (Seer); The dawn found dead Nobody (); The village lynched Nobody ()",
			"Replay: night 2 of 3; C picked B (Werewolf); F poisoned H (Villager); The dawn found dead H (Villager); " +
				"Grief for H took E (Hunter); E shot B (Werewolf); The village lynched G (Cupid)",
			"Replay: night 3 of 3; C attacked D (Bodyguard); A looked at C (Werewolf); F healed D (Bodyguard); The dawn found dead Nobody (); " +
				"Going home left the village A (Seer)",
			"honours",
		}
		if !slices.Equal(shown, want) {
			r.Errorf("it shows\n%s", strings.Join(shown, "\n"))
		}
	})
}

func TestTheTableScreenLeavesOnlyWhenItHasShownAll(t *testing.T) {
	endless := func(g *api.Game) {
		story := g.Result.Report.Story
		story.Rounds = slices.Repeat([]game.RoundStory{{Day: &game.DayStory{Lynched: game.NoSeat}}}, game.MaxRounds)
	}
	for name, s := range map[string]api.Snapshot{
		"eight":     watchedEnd(sample.Eight, sample.Ending),
		"a crowd":   watchedEnd(sample.Crowd, sample.HouseEnd),
		"endless":   watchedEnd(sample.Eight, sample.Ending, sample.Abandoned, endless),
		"no nights": watchedEnd(sample.Eight, sample.Ending, sample.Abandoned, func(g *api.Game) { g.Result.Report.Story.Rounds = nil }),
	} {
		t.Run(name, func(t *testing.T) {
			var told [2][]string
			for i, still := range []bool{false, true} {
				withRig(t, func(r *rig) {
					r.display.Large = true
					r.model.state.Settings.Still = still
					r.show(s)
					shown, took := r.watchFinale(func(f *screen.Finale) {
						moves := f.News != nil || slices.ContainsFunc(f.Replay, func(d screen.Deed) bool { return d.News != nil })
						if still && moves {
							r.Fatal("something moves with Reduce motion")
						}
					})
					nights := len(s.Table.Game.Result.Report.Story.Rounds)
					for night := 1; night <= nights; night++ {
						if !strings.Contains(strings.Join(shown, "\n"), fmt.Sprintf("Replay: night %d of %d;", night, nights)) {
							r.Errorf("night %d is left out", night)
						}
					}
					if shown[0] != "cards" || !slices.Contains(shown, "honours") || took < endingStays || took > 4*time.Minute {
						r.Errorf("in %v it shows %q", took, shown)
					}
					told[i] = shown
				})
			}
			if !slices.Equal(told[0], told[1]) {
				t.Errorf("Reduce motion makes %q of %q", told[1], told[0])
			}
		})
	}
}

func TestAStoryThatComesLateIsReplayedFromItsStart(t *testing.T) {
	for name, before := range map[string]func(*api.Game){
		"no verdict": func(g *api.Game) { g.Result.Report = nil },
		"no story":   func(g *api.Game) { g.Result.Report.Story = nil },
	} {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(r *rig) {
				r.display.Large = true
				r.show(sample.Watching(sample.Eight.At(game.Seer, sample.Ending, sample.AsWatcher, before)))
				r.wait(45 * time.Second)
				if r.finale().Players == nil {
					r.Error("the cards do not wait for the story")
				}
				r.show(watchedEnd(sample.Eight, sample.Ending))
				if f := r.finale(); f.Replay == nil || !f.Replay[0].Untold || !strings.HasPrefix(r.shown.Page.Title, "Replay: night 1 of") {
					r.Errorf("it goes on with %s: %+v", r.shown.Page.Title, f)
				}
			})
		})
	}
}

func TestTheAuditIsOneMarkUnlessItHasFailed(t *testing.T) {
	withRig(t, func(r *rig) {
		r.display.Large = true
		r.show(watchedEnd(sample.Eight, sample.Ending))
		r.lacks("devices played")
		r.sees("Audit: Verified")
		r.do(r.finale().Audit.Action)
		r.sees("devices played")
		r.wait(10 * time.Minute)
		r.told()
	})
	withRig(t, func(r *rig) {
		r.display.Large = true
		r.show(watchedEnd(sample.Eight, sample.Ending, sample.Fouled))
		r.watchFinale(func(*screen.Finale) { r.sees("The audit failed") })
	})
}

func TestTheHonoursNameAGhostAndNoBot(t *testing.T) {
	withRig(t, func(r *rig) {
		r.display.Large = true
		r.show(watchedEnd(sample.Twelve, sample.Ending, sample.Haunted, func(g *api.Game) { g.Result.Report.Bots = game.AllSeats(12).Without(0) }))
		var best *screen.Guessers
		r.watchFinale(func(f *screen.Finale) {
			if f.Honours != nil {
				best = f.Honours.Guessers
			}
		})
		if best == nil || best.Names != "Mina" || !strings.Contains(best.Lines[1], "taken on trust") {
			r.Errorf("the best guessers are %+v", best)
		}
	})
}
