package model

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/script"
	"lupus/protocol"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func (r *rig) debates(changes ...func(*api.Game)) {
	r.show(sample.Eight.At(game.Seer, sample.Debate, changes...))
}

func (r *rig) keys(code string) {
	r.Helper()
	for _, digit := range code {
		r.tap(string(digit))
	}
}

func (r *rig) withholds(labels ...string) {
	r.Helper()
	for _, label := range labels {
		if r.offered(label) {
			r.Errorf("%q is offered", label)
		}
	}
}

// toldOf is [rig.told] for the commands themselves.
func (r *rig) toldOf(commands ...api.Command) {
	r.Helper()
	scribe := sample.NewDevice()
	for _, c := range commands {
		_ = scribe.Do(r.Context(), c)
	}
	r.told(scribe.Told()...)
}

func TestALeaverConfirmsAndKeepsTheDeviceHereUntilThatIsLogged(t *testing.T) {
	withRig(t, func(r *rig) {
		r.debates()
		r.tap("Menu", "I have to go", "Leave the village")
		r.sees("cannot be undone")
		r.told()
		r.tap("Leave for good")
		r.told("depart 0")

		r.debates(sample.Departing)
		r.sees("Telling the table")
		r.withholds("Leave the table", holdNote)
		r.tap("Menu", "Leave the table")
		r.withholds("Leave", "I have to go")
		r.tap("Stay")

		r.debates(sample.Departed(0))
		r.sees("The table can spare this device.")
		if held := r.shown.Page.Game.HoldButtons; held != nil {
			r.Errorf("whoever picks the device up can press %v", held)
		}
		r.tap("Leave the table")
		r.told("leave")
	})
}

func TestALeaverIsNotKeptByATableThatCannotLogIt(t *testing.T) {
	withRig(t, func(r *rig) {
		r.debates(sample.Departing, sample.Stalled)
		r.tap("Menu", "Leave the table", "Leave")
		r.told("leave")
	})
}

func TestADeviceThatTheTableNeedsIsAskedToStay(t *testing.T) {
	withRig(t, func(r *rig) {
		serving := sample.Eight.At(game.Seer, sample.Debate, sample.Departed(0))
		serving.Table.Stranded = 3
		for _, s := range []api.Snapshot{
			serving,
			sample.Eight.At(game.Seer, sample.Debate, sample.Departed(0), sample.Needed),
			sample.Eight.At(game.Seer, sample.Debate, sample.Moved, sample.Needed),
		} {
			r.show(s)
			r.sees("Keep this device here")
			r.tap("Leave the table")
			r.sees("If you leave")
			r.tap("Stay")
			r.told()
		}
	})
}

func TestASeatIsOfferedTakenBackAndHandedOver(t *testing.T) {
	withRig(t, func(r *rig) {
		r.debates()
		r.tap("Menu", "Leave the table", "I have to go", "Hand over my seat")
		r.sees("someone who has not played")
		r.tap("Offer my seat")
		r.told("offer 0 true")

		r.debates(sample.Offering(0))
		r.tap("Take back")
		r.tap("Menu", "I have to go", "Keep my seat")
		r.told("offer 0 false", "offer 0 false")

		r.debates(sample.Moved)
		r.sees("Your seat has moved")
		r.lacks("next game")
		r.tap("Leave the table")
		r.told("leave")
	})
}

func TestOnASharedDeviceGoingTakesThatPersonsCode(t *testing.T) {
	withRig(t, func(r *rig) {
		r.debates(sample.Lying(0, 1))
		r.tap("Menu", "I have to go", "Joon", "Leave the village")
		r.sees("The others on this device play on.")
		r.tap("Leave for good")
		r.device.Refuse(api.ErrWrongCode)
		r.keys("1111")
		r.toldOf(api.Unlock{Seat: 1, Code: "1111"})
		r.device.Refuse(nil)
		r.keys("2222")
		r.toldOf(api.Unlock{Seat: 1, Code: "2222"}, api.Depart{Seat: 1}, api.PutDown{})
		r.sees("The others play on here.")

		r.debates(sample.Lying(0), sample.Departed(1))
		r.withholds("Leave the table")
		r.tap("Menu", "I have to go", "Mina", "Hand over my seat", "Offer my seat")
		r.keys("3333")
		r.toldOf(api.Unlock{Code: "3333"}, api.OfferSeat{On: true}, api.PutDown{})

		r.debates(sample.Lying(0, 1), func(g *api.Game) { g.Sharing.Unlockable = 0 })
		r.do(screen.OpenGoing.Action())
		r.sees("until the turns are over")
		r.withholds("Mina", "Joon")
	})
}

func TestOnlyTheWaysToGoThatApplyAreOffered(t *testing.T) {
	withRig(t, func(r *rig) {
		r.debates(func(g *api.Game) { g.MayDepart = false })
		r.tap("Menu", "I have to go")
		r.withholds("Leave the village")
		r.tap("Hand over my seat")
		r.sees("on their own device")
		r.tap("Cancel")

		r.debates(sample.Lying(0, 1), func(g *api.Game) { g.OneDevice = true })
		r.tap("Menu", "I have to go", "Joon")
		r.withholds("Hand over my seat")
		r.tap("Leave the village", "Stay")

		practice := sample.Eight.At(game.Seer, sample.Debate)
		practice.Table.Practice = true
		for _, s := range []api.Snapshot{
			practice, sample.Eight.At(game.Seer, sample.Dealing), sample.Eight.At(game.Seer, sample.Ending),
			sample.Eight.At(game.Seer, sample.Debate, sample.AsWatcher), sample.Eight.At(game.Seer, sample.Debate, sample.Cheated),
		} {
			r.show(s)
			r.tap("Menu")
			r.withholds("I have to go")
			r.do(screen.DoDismiss.Action())
		}
	})
}

func TestEveryoneSeesWhoHasLeftAndWhenTheyDie(t *testing.T) {
	withRig(t, func(r *rig) {
		for m, when := range map[sample.Moment]string{
			sample.Dealt: "dawn", sample.FirstBeat: "dawn", sample.Debate: "the day's end", sample.MyTurn: "the day's end", sample.Lynched: "dawn",
		} {
			r.show(sample.Eight.At(game.Seer, m, sample.Departed(1)))
			r.sees("Joon has left, and dies at " + when)
		}
		r.debates(sample.WalkedOut)
		r.sees("Joon left the village")
		r.lacks("dies at")

		r.debates(sample.LongAway, func(g *api.Game) { g.Departures = protocol.Departures{LetGo: game.SeatsOf(3)} })
		if marks := r.shown.Page.Game.Seats[3].Marks; !slices.Equal(marks, []screen.Mark{screen.LeftMark}) {
			r.Errorf("one who was let go wears %v", marks)
		}
		r.debates(sample.Stalled, sample.Departed(1))
		r.sees("Ask Joon, Sora")
	})
}

func TestALeaversDeathIsNotTheWolvesWork(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.InScene(game.Seer, sample.Scene{Moment: sample.Debate, Kind: script.Left}))
		if s := r.shown.Page.Game.Content.Scene; s.Kind != screen.LeftScene || s.Title != "Joon" {
			r.Errorf("the scene is %+v", s)
		}
		r.lacks("died")
		r.debates(sample.WalkedOut)
		r.tap("History", "By player")
		r.sees("Night 1: Left the village.")
	})
}

func TestAQuietNightBeforeALeaverDoesNotSayThatAllAreHere(t *testing.T) {
	g := sample.Eight.At(game.Seer, sample.Debate, sample.WalkedOut).Table.Game
	n := words.New(words.English).Narrator(g.Names)
	quiet := script.Cue{Kind: script.Quiet, Round: g.View.Board.Today()}
	for earlier := range 3 {
		if line := n.Line(g, quiet, slices.Repeat(script.Script{quiet}, earlier)); !strings.Contains(line, "night") || strings.Contains(line, "died") {
			t.Errorf("the voice says %q", line)
		}
	}
}

func TestAHunterWhoHasLeftIsSaidToTakeNoShot(t *testing.T) {
	withRig(t, func(r *rig) {
		r.debates(sample.WalkedOut, func(g *api.Game) {
			today := g.View.Board.Today()
			today.AfterDawn = append(today.AfterDawn, game.Aftermath{Kind: game.Shown, Seat: 1, By: game.NoSeat, Card: game.Hunter})
			line := r.model.Catalog().Narrator(g.Names).Line(g, script.Cue{Kind: script.Shown, Seat: 1, Card: game.Hunter}, nil)
			if !strings.Contains(line, "no shot") {
				r.Errorf("the voice says %q", line)
			}
		})
		r.tap("History")
		r.sees("Joon's card: Hunter. Whoever has left takes no shot.")
	})
}

func TestLettingGoShowsItsTallyAndTakesOneVote(t *testing.T) {
	withRig(t, func(r *rig) {
		r.debates(sample.LongAway)
		r.sees(r.model.Catalog().Say("app.votes", words.Text("What", "In favour"), words.Number("Votes", 2), words.Number("Quorum", 5)))
		r.tap("Let go", "Luca")
		r.told("let go 3")

		r.debates(sample.LongAway, func(g *api.Game) {
			g.Voice = game.SeatsOf(2) // that of a sharer
		})
		r.withholds("Let go")
		r.tap("Menu", "Let a player go")
		r.withholds("Luca")

		r.show(sample.Eight.At(game.Seer, sample.FirstBeat, sample.LongAway))
		r.lacks("away a long time")
	})
}

func TestADeviceVotesUnderItsVoice(t *testing.T) {
	withRig(t, func(r *rig) {
		r.debates(func(g *api.Game) {
			g.Voice, g.Hurrying, g.Prolonging = game.SeatsOf(1), game.SeatsOf(1), game.SeatsOf(0)
		})
		if b := r.shown.Page.Game.Content.Buttons; !b[0].Action.Offered() || b[1].Action.Offered() {
			r.Errorf("the buttons are %v", b)
		}
		r.debates(sample.Missing, func(g *api.Game) { g.Presence.GoingOn, g.Presence.WentOn = game.SeatsOf(1), true })
		r.lacks(string(screen.DoGoOn))
	})
}

func TestANeighbourLendsAPhoneWithTwoCodes(t *testing.T) {
	withRig(t, func(r *rig) {
		r.debates(sample.Missing)
		r.withholds("Take over a seat", "Take over")
		r.tap("Menu", "Take over a seat")
		r.sees("would then know each of your cards")
		r.tap("Luca")
		r.sees("Mina, choose a code")
		r.keys("11111111")
		r.toldOf(api.SetCode{Code: "1111"})
		r.debates(sample.Missing, sample.Lying(0))
		r.sees("Luca, choose a code")
		r.keys("44444444")
		r.toldOf(api.AskForSeat{Seat: 3, Code: "4444"})

		r.debates(sample.Missing, sample.Lying(0), sample.Requested(true))
		r.sees("Show this number")
		r.tap("Cancel the request")
		r.toldOf(api.AskForSeat{Seat: game.NoSeat})
		r.sees("Mina, type your code")
	})
}

func TestAnOfferedSeatCanBeAskedForByASpareOrASharedPhone(t *testing.T) {
	withRig(t, func(r *rig) {
		r.debates(sample.Offering(3), sample.AsWatcher)
		r.tap("Take over a seat", "Luca")
		r.toldOf(api.AskForSeat{Seat: 3})

		r.debates(sample.Offering(3), sample.Lying(0, 1))
		r.tap("Take over", "Luca")
		r.keys("44444444")
		r.toldOf(api.AskForSeat{Seat: 3, Code: "4444"})
	})
}

func TestAnApprovalSaysOnWhosePhoneTheSeatWouldBe(t *testing.T) {
	withRig(t, func(r *rig) {
		r.debates(sample.Missing, sample.Requested(false), sample.ToNeighbour)
		r.do(r.shown.Page.Game.Notices.Requests[0].Review.Action)
		r.sees("Sora's device, which would then know both cards")
		r.sees("Luca or someone who has not played")
	})
}

func TestASharedPhoneThatAllHaveLeftAsksForNoCode(t *testing.T) {
	withRig(t, func(r *rig) {
		r.debates(sample.Lying(), sample.Departed(0), sample.Departed(1))
		r.wait(time.Second)
		if sharing := r.shown.Page.Game.Sharing; sharing != nil {
			r.Errorf("it is still shared: %+v", sharing)
		}
		r.tap("Leave the table")
		r.told("leave")
	})
}
