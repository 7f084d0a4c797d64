package model

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/words"
)

func TestANightPickShowsForAMomentAndThenOnlyWithTheNote(t *testing.T) {
	withRig(t, func(r *rig) {
		var first string
		for i, card := range game.Cards() {
			target := game.Seat(1 + i%(len(sample.Seventeen)-1))
			r.show(api.Snapshot{})
			r.show(sample.Seventeen.At(game.Villager, sample.FirstBeat, sample.Seventeen.Holding(card, sample.FirstBeat), func(g *api.Game) { g.Choice = target }))
			r.tap(sample.Seventeen[target])
			if seat := r.shown.Page.Game.Content.Ring.Seats[target]; !seat.Touched || seat.Chosen {
				r.Errorf("the %s's pick is confirmed as %+v", card, seat)
			}
			r.wait(time.Second)
			if got := encode(r.T, r.shown); i == 0 {
				first = got
			} else if got != first {
				r.Errorf("the %s's pick leaves\n%s\nand another\n%s", card, got, first)
			}
			r.tap(holdNote)
			r.sees("Your pick: " + sample.Seventeen[target])
			if r.shown.SecretPanel.Clock != "0:41" {
				r.Errorf("the note has the countdown %q", r.shown.SecretPanel.Clock)
			}
			r.release()
		}
	})
}

func TestAFillerNoteNamesNobody(t *testing.T) {
	for _, l := range words.Languages() {
		for _, phase := range []game.Phase{game.FirstBeat, game.SecondBeat, game.ThirdBeat, game.Debate} {
			g := sample.Seventeen.At(game.Villager, sample.Moment{Night: 2, Phase: phase, House: sample.HouseCards}).Table.Game
			note := words.New(l).Narrator(g.Names).Note(&g.View)
			for _, name := range g.Names {
				if strings.Contains(note, name) {
					t.Errorf("%q names %s", note, name)
				}
			}
		}
	}
}

func TestTheHistoryIsOneTapAwayAndTheSameForEveryone(t *testing.T) {
	withRig(t, func(r *rig) {
		m := sample.Moment{Night: 2, Phase: game.LynchVote}
		yesterday := sample.Seventeen.At(game.Villager, m).Table.Game.View.Board.Rounds[0]
		vote, names := yesterday.Nominations[0], sample.Seventeen
		var public string
		for _, card := range game.Cards() {
			r.show(api.Snapshot{})
			r.show(sample.Seventeen.At(game.Villager, m, sample.Seventeen.Holding(card, m), func(g *api.Game) { g.Choice = game.Seat(int(card) % len(names)) }))
			r.tap("History", "By day")
			r.sees(fmt.Sprintf("%s nominates %s.", names[vote.Voter], names[vote.Target]))
			r.sees(names[yesterday.Lynched] + " is lynched.")
			got := encode(r.T, r.shown.Sheet)
			r.tap("By player")
			r.sees("Voted against " + names[yesterday.Votes[0].Target])
			got += encode(r.T, r.shown.Sheet)
			if card == game.Villager {
				public = got
			} else if got != public {
				r.Errorf("the %s reads %s", card, got)
			}
		}
	})
}

func TestADayCanBePassed(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, m := range []sample.Moment{sample.MyTurn, sample.LynchVote} {
			s := sample.Eight.At(game.Villager, m)
			r.show(s)
			r.tap("Pass")
			r.told(fmt.Sprint("choose ", s.Table.Game.Step, game.NoSeat))
		}
	})
}

func TestAGhostGuessesAndIsCountedOnItsWord(t *testing.T) {
	withRig(t, func(r *rig) {
		night := sample.Eight.At(game.Villager, sample.FirstBeat, sample.AsGhost)
		night.Table.Practice = true
		r.show(night)
		r.tap("Sora", "Skip to the end")
		r.told(fmt.Sprint("choose ", night.Table.Game.Step, 2), "skip")

		r.show(sample.Eight.At(game.Villager, sample.Ending, func(g *api.Game) {
			wolf := game.Holders(g.View.Board.Ending.Roles, game.Werewolf).Lowest()
			g.Result.Guesses = []game.Guess{{Night: 2, Target: wolf}, {Night: 3, Target: wolf}, {Night: 4, Target: wolf}, {Night: 5}}
			g.Guesses = g.Result.Guesses
		}))
		r.sees("Best guesser: Mina, who picked a Werewolf on")
		r.sees("right 3 of 4 times")
		r.sees("taken on trust")
		r.tap("Share")
		if shared := encode(t, r.shown.Sheet); !strings.Contains(shared, "Best guesser: Mina,") {
			r.Errorf("it would share %s", shared)
		}
	})
}

func TestTheEndLeadsToTheLobbyAndToTheChat(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Ending))
		r.tap("Share", "Copy the text", "Save a picture", "Close", "Change the table")
		r.told("to lobby")
		if !strings.Contains(r.copied, "Mina (Seer)") || !strings.Contains(r.copied, "\n\nNight 1\n") || !strings.HasSuffix(r.saved[0].Name, ".png") {
			r.Errorf("copied %q, and saved %s", r.copied, r.saved[0].Name)
		}
		if r.shown.Toast.Clear.Offered() {
			r.Error("good news swallows a tap")
		}
	})
}

func TestRenaming(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby())
		r.tap("Mina", "Change my name")
		r.do(r.field().Edit.Typed("a\u202eb"))
		r.tap("Done")
		r.sees("invisible character")
		r.do(r.field().Edit.Typed(" Mina  K"))
		r.tap("Done")
		r.told("rename Mina K")
	})
}

func TestTheLobbyShowsEveryTimerAndIsLeftAtOnceAlone(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby(sample.Hosting(7), func(l *api.Lobby) { l.Settings.Pace = api.Relaxed }))
		r.sees("Debate\u00a05:00 · Night pick\u00a00:20")
		r.tap("Leave the table")
		r.told("leave")
	})
}

func TestBotsAreMarkedThroughout(t *testing.T) {
	withRig(t, func(r *rig) {
		bots := func(g *api.Game) { g.Bots = game.AllSeats(8).Without(0) }
		for m, mark := range map[sample.Moment]string{sample.Debate: `["bot"]`, sample.Defence: " · Bot", sample.Ending: `"Bot":true`} {
			r.show(sample.Eight.At(game.Seer, m, bots))
			r.sees(mark)
		}
	})
}

func TestASecretIsCoveredThoughAFingerIsLost(t *testing.T) {
	withRig(t, func(r *rig) {
		r.display.LosesFingers = true
		r.show(sample.Eight.At(game.Seer, sample.Dealt))
		r.tap(holdCard)
		r.wait(5 * time.Second)
		r.sees("Each night, you learn")
		r.wait(time.Second)
		r.lacks("Each night, you learn")
	})
}

func TestEveryNetworkHasItsCodeAndCanHaveTheQRCode(t *testing.T) {
	withRig(t, func(r *rig) {
		s := sample.Eight.Lobby()
		s.Others = []api.Way{{Code: "000-N05", URL: "http://10.0.0.21:24680/t/0123456789", Address: "http://10.0.0.21:24680/"}}
		r.show(s)
		r.sees("000-N05 (10.0.0.21:24680)")
		r.tap("QR code")
		for _, want := range []string{s.Others[0].URL, sample.URL} {
			r.tap("Next network")
			if r.shown.Sheet.Blocks[0].Invite.Table.Code != want {
				r.Errorf("the QR code is not for %s", want)
			}
		}
	})
}

func TestASpareIsNotOfferedAVoteThatItLacks(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, spare := range []bool{false, true} {
			r.show(sample.Eight.At(game.Seer, sample.FirstBeat, sample.Missing, func(g *api.Game) { g.Presence.NoSay = spare }))
			if r.offered("Go on anyway") == spare {
				t.Errorf("on a spare: %t; offered: %t", spare, spare)
			}
		}
	})
}
