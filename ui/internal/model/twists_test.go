package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/script"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
)

func TestTheRoomIsToldOfAPardonAndOfTheJestersWin(t *testing.T) {
	for _, quick := range []bool{false, true} {
		for _, pace := range []api.Pace{api.Normal, api.Instant} {
			withRoom(t, time.Second, func(r *room) {
				tale := sample.FoolsTale
				tale.QuickDay = quick
				steps, story := sample.Twelve.Tell(tale)
				r.play(steps, script.Tempo{Pace: pace})
				wantTold(t, "the voice", r.said, factsOf(story, pace != api.Instant))
				if pace != api.Instant {
					wantTold(t, "the table screen", r.captions, factsOf(story, true))
				}
			})
		}
	}
}

func TestTheRoomCannotTellWhyABiteKilledNobody(t *testing.T) {
	var shielded []string
	for _, bitten := range []game.Card{game.Villager, game.Elder, game.Cursed} {
		steps, story := sample.Twelve.Tell(sample.Tale{
			Specials: []game.Card{game.Bodyguard, game.Elder, game.Cursed, game.Prince, game.Jester}, QuickDay: true,
			Rounds: []sample.TaleRound{
				{Bitten: game.Seer, Picked: game.Villager, Condemned: game.Prince},
				{Bitten: bitten, Picked: game.Villager, Condemned: game.Jester},
			},
		})
		if n := story.Rounds[1].Night; len(n.Deaths) > 0 || (n.Withstood != nil) != (bitten == game.Elder) || (n.Turned != nil) != (bitten == game.Cursed) {
			t.Fatalf("the bite on the %s made this night: %+v", bitten, n)
		}
		withRoom(t, time.Second, func(r *room) {
			var timeline []string
			tempo := script.Tempo{Pace: api.Brisk}
			for _, step := range steps[:len(steps)-1] {
				r.show(step.Snapshot(tempo, time.Now()))
				for range step.Scenes(tempo)/time.Second + 2 {
					timeline = append(timeline, fmt.Sprint(time.Now(), encode(t, r.shown)))
					r.listen(time.Second)
				}
			}
			timeline = slices.Concat(timeline, r.said, r.heard)
			if shielded == nil {
				shielded = timeline
			} else if !slices.Equal(timeline, shielded) {
				t.Errorf("the room can tell a bite on the %s from one that was shielded", bitten)
			}
		})
	}
}

func TestThePrinceLivesOnWithHisCardShown(t *testing.T) {
	withRig(t, func(r *rig) {
		prince := sample.Twelve.At(game.Seer, sample.Lynched).Table.Game.View.Board.Today().Lynched
		his := func(g *api.Game) { g.View.Seat = prince }
		r.show(sample.Twelve.InScene(game.Seer, sample.Scene{Moment: sample.Lynched, Kind: script.Votes, Turned: 2}, sample.Pardoned))
		if r.shown.Page.Game.Seats[prince].Card != nil {
			t.Error("the ring gives the pardon away")
		}
		r.show(sample.Twelve.InScene(game.Seer, sample.Scene{Moment: sample.Lynched, Kind: script.Pardoned}, his))
		r.sees("Your card saves you.")
		r.show(sample.Twelve.At(game.Seer, sample.Lynched, sample.Pardoned))
		r.sees("is the Prince, and is spared")
		r.lacks("is lynched")
		if seat := r.shown.Page.Game.Content.Ring.Seats[prince]; seat.Card == nil || seat.Card.Card != game.Prince || seat.Wears(screen.GhostMark) {
			t.Errorf("his seat is %+v", seat)
		}
	})
}

func TestTheReplayShowsWhatBecameOfEachBiteAndVerdict(t *testing.T) {
	withRig(t, func(r *rig) {
		r.display.Large = true
		r.show(watchedEnd(sample.Twelve, sample.Ending, sample.Fooled))
		r.sees("The Jester wins alone")
		shown, _ := r.watchFinale(func(*screen.Finale) { r.lacks("⟦") })
		for _, want := range []string{
			"Ana and Theo attacked Luca (Elder)", "지민 looked at", "The bite did not kill Luca (Elder)", "The village had to spare Joon (Prince)",
			"attacked Sora (Cursed)", "The bite turned Sora (Werewolf)", "The village lynched Mina (Jester)",
		} {
			if all := strings.Join(shown, "\n"); !strings.Contains(all, want) {
				t.Errorf("%q is not in\n%s", want, all)
			}
		}
	})
}
