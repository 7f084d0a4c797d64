package protocol

import (
	"testing"

	"lupus/game"
)

// callTime has seats call time, listing the same unreachable seats.
func (tb *table) callTime(unreachable game.Seats, seats ...game.Seat) {
	for _, s := range seats {
		tb.at(s).TimeUp(unreachable)
		tb.flush(tb.at(s))
	}
}

func TestTimeUpTakesAMajority(t *testing.T) {
	tb := eight(t).until(game.Evening)
	tb.callTime(0, 0, 1, 2, 3)
	want(t, "a second time-up counts", tb.post(tb.at(0), TimeUp, encode(game.Seats(0))), false)
	want(t, "time-ups", tb.Step().TimeUps, game.SeatsOf(0, 1, 2, 3))
	want(t, "phase after four", tb.Step().Phase, game.Evening)
	tb.callTime(0, 4)
	want(t, "phase after five", tb.Step().Phase, game.Dusk)
}

func TestJointStepsNeverTimeOut(t *testing.T) {
	tb := eight(t).bewitched()
	for _, k := range []Kind{Open, Blind} {
		want(t, "a time-up counts in "+k.String(), tb.untilKind(k).post(tb.at(0), TimeUp, encode(game.Seats(0))), false)
	}
}

func TestJointStepSaysHowManyMovesItNeeds(t *testing.T) {
	inEachFormat(t, func(t *testing.T, format int) {
		tb := eight(t).inFormat(format)
		want(t, "needed outside a joint step", tb.Needs(), 0)
		want(t, "needed at first", tb.untilKind(Open).Needs(), 5)
		tb.post(tb.at(0), Open, nil)
		want(t, "after a malformed move", tb.Needs(), 5)
		tb.post(tb.at(1), Open, tb.honest(tb.at(2)))
		for s := range game.SeatsOf(2, 3, 4).All() {
			tb.flush(tb.at(s))
		}
		want(t, "with a false proof unchecked", tb.Needs(), 1)
		tb.flush(tb.at(5))
		want(t, "once it has failed", tb.Needs(), 1)

		slot := Slot{Seat: 6, Step: tb.Step().Number, Kind: Open}
		want(t, "it wants a seat that has not moved", tb.Wants(slot), true)
		slot.Seat = 5
		want(t, "it wants one that has", tb.Wants(slot), false)
		want(t, "needed after the end", tb.giveUp().Needs(), 0)
	})
}

func TestAwayAndBack(t *testing.T) {
	tb := eight(t).until(game.Evening)
	tb.callTime(game.SeatsOf(6, 7), 0, 1)
	tb.callTime(game.SeatsOf(7), 2)
	tb.callTime(game.SeatsOf(6, 7), 3, 4)
	want(t, "away, as listed by all five", tb.Step().Away, game.SeatsOf(7))
	want(t, "waiting", tb.Step().Waiting, tb.all.Without(7))

	tb.leave(7)
	want(t, "dusk closes without a time-up", tb.each(tb.move), true)
	tb.until(game.FirstBeat).gone = nil
	tb.flush(tb.at(7))
	want(t, "away once back", tb.Step().Away, 0)
	want(t, "it sits out the night", tb.at(7).SatOut() && !tb.at(7).Owes() && !tb.at(6).SatOut(), true)
	want(t, "absent", tb.until(game.Debate).board.Today().Absent, game.SeatsOf(7))
	want(t, "it nominates", tb.until(game.Nomination).playUntil(tb.at(7).Owes).board.Nominator(), 7)
}

func TestNightThatEveryoneMissesIsQuiet(t *testing.T) {
	tb := eight(t).until(game.Dusk)
	tb.silent = tb.all
	today := tb.until(game.Debate).board.Today()
	want(t, "absent", today.Absent, tb.all)
	want(t, "the dead", today.Deaths, 0)
	wantVerdict(t, tb.until(game.Evening).giveUp().reveals().Audit(), Verified)
}

func TestPauseVoidsTimeUps(t *testing.T) {
	tb := eight(t).until(game.Evening)
	tb.callTime(0, 0, 1, 2, 3)
	tb.at(4).TimeUp(0)
	late := tb.at(4).Outbox()[0].Bytes
	tb.call(6, Pause)
	want(t, "paused by", tb.Step().PausedBy, 6)
	want(t, "a second pause counts", tb.post(tb.at(5), Pause, nil), false)
	want(t, "a time-up counts while paused", tb.post(tb.at(5), TimeUp, encode(game.Seats(0))), false)
	tb.call(7, Resume)
	want(t, "a time-up from before the pause counts", tb.Apply(late), false)
	want(t, "it is signed again", len(tb.at(4).Outbox()), 0)
	tb.callTime(0, 4, 5, 6, 7)
	want(t, "time-ups", tb.Step().TimeUps, game.SeatsOf(4, 5, 6, 7))
	tb.callTime(0, 0)
	want(t, "phase", tb.Step().Phase, game.Dusk)
}

func TestPauseOutlastsItsStep(t *testing.T) {
	tb := eight(t).until(game.Evening)
	tb.call(6, Pause)
	want(t, "paused by", tb.until(game.FirstBeat).Step().PausedBy, 6)
	tb.call(0, Resume)
	want(t, "paused by, once resumed", tb.Step().PausedBy, game.NoSeat)
}

func TestCallsInOneStepAreLimited(t *testing.T) {
	tb := eight(t)
	approval := encode(tb.spare(3).Application())
	want(t, "an approval counts in the deal", tb.post(tb.at(0), Approve, approval), false)
	tb.until(game.Evening)
	for range maxApprovals {
		want(t, "an approval counts", tb.post(tb.at(0), Approve, approval), true)
	}
	want(t, "one more approval counts", tb.post(tb.at(0), Approve, approval), false)
	want(t, "another voter's counts", tb.post(tb.at(1), Approve, approval), true)
}

// pauses has some seats pause and resume in turn for as long as they can, and returns how often that was.
func (tb *table) pauses(seats ...game.Seat) (n int) {
	for ; tb.post(tb.at(seats[n%len(seats)]), Pause, nil); n++ {
		tb.call(seats[0], Resume)
	}
	return n
}

func TestEachDeviceHasItsOwnPauses(t *testing.T) {
	tb := three(t).until(game.Debate)
	tb.handOver(0)
	want(t, "pauses of a person and two bots", tb.pauses(2, 1, 5), maxOwnPauses)
	want(t, "pauses of another device", tb.pauses(3, 4), maxOwnPauses)
	want(t, "pauses of a spare that took one of its seats", tb.pauses(0), maxOwnPauses)
	want(t, "pauses in the next step", tb.until(game.Nomination).pauses(2), maxOwnPauses)
}

func TestReleasedFormatsShareTheirPauses(t *testing.T) {
	for _, format := range []int{1, 2} {
		tb := eight(t).inFormat(format)
		want(t, "pauses of one device", tb.pauses(0), maxPauses)
		want(t, "pauses of another", tb.pauses(1), 0)
	}
}

func TestHurryTakesAMajority(t *testing.T) {
	tb := eight(t).until(game.Debate)
	for s := range game.Seat(4) {
		tb.call(s, Hurry)
	}
	want(t, "a second hurry counts", tb.post(tb.at(0), Hurry, nil), false)
	want(t, "phase after four", tb.Step().Phase, game.Debate)
	tb.call(4, Hurry)
	want(t, "phase after five", tb.Step().Phase, game.Nomination)
}

func TestVotesToAbandonLapseAtDawn(t *testing.T) {
	tb := eight(t).until(game.Evening)
	for s := range game.Seat(4) {
		tb.call(s, Abandon)
	}
	want(t, "a second vote counts", tb.post(tb.at(0), Abandon, nil), false)
	want(t, "votes by night", tb.until(game.DeadOfNight).Step().Abandoning, game.SeatsOf(0, 1, 2, 3))
	tb.until(game.Debate).call(4, Abandon)
	want(t, "votes by day", tb.Step().Abandoning, game.SeatsOf(4))
	tb.wantFaults(Undecided)
}

func TestLeavingMidVoteStillLeadsToAResult(t *testing.T) {
	for name, leaver := range map[string]func(tb *table) game.Seat{
		"the last wolf":      func(tb *table) game.Seat { return tb.dealt(game.Werewolf)[1] },
		"a suspect":          func(tb *table) game.Seat { return tb.board.Today().Suspects[0] },
		"the Welcome holder": func(tb *table) game.Seat { return tb.board.Welcome },
	} {
		t.Run(name, func(t *testing.T) {
			tb := eight(t)
			suspect := tb.the(game.Villager)
			tb.night(nil).lynch(tb.the(game.Werewolf)).night(nil).mind = pickOn(suspect)
			tb.until(game.LynchVote).move(tb.at(tb.step.from.Lowest()))
			gone := leaver(tb)
			tb.leave(gone)
			want(t, "lynched", tb.until(game.Evening).board.Today().Lynched, suspect)
			want(t, "winner", tb.finish().board.Ending.Winner, game.Village)
			wantVerdict(t, tb.reveals(tb.gone...).Audit(), Verified)
		})
	}
}
