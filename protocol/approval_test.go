package protocol

import (
	"testing"

	"lupus/game"
)

func TestPresentHolderVoidsApprovals(t *testing.T) {
	inEachFormat(t, func(t *testing.T, format int) {
		tb := eight(t).inFormat(format).until(game.Debate)
		spare := tb.spare(7)
		for range 2 { // a second Back in one step has a slot of its own
			tb.approveBy(spare, 0, 1, 2, 3)
			tb.call(0, Pause)
			tb.call(0, Resume)
			tb.flush(tb.at(7))
		}
		tb.approveBy(spare, 4)
		want(t, "one more approval takes the seat", spare.Seated(), format == 1)
	})
}

func TestOldBackCannotBeReplayed(t *testing.T) {
	tb := three(t).until(game.Debate)
	spare := tb.spare(7)
	tb.approveBy(spare, 2)
	back := tb.at(7).Outbox()[0].Bytes
	want(t, "it counts", tb.Apply(back), true)
	want(t, "another counts with nothing to void", tb.post(tb.at(7), Back, nil), false)
	tb.call(0, Pause)
	tb.approveBy(spare, 2)
	want(t, "it counts again", tb.Apply(back), false)
}

func TestBackVoidsAMoveThatIsDue(t *testing.T) {
	tb := three(t).until(game.FirstBeat)
	spare := tb.spare(7)
	tb.approve(spare)
	want(t, "the seat has moved by day", tb.until(game.Nomination).Granted(spare.Application()), false)
}

func TestChangeOfLightVoidsApprovals(t *testing.T) {
	inEachFormat(t, func(t *testing.T, format int) {
		tb := eight(t).inFormat(format).until(game.Evening)
		tb.leave(7)
		spare := tb.spare(7)
		tb.approveBy(spare, 0, 1, 2, 3)
		want(t, "approvals by night", tb.until(game.DeadOfNight).Approvals(spare.Application()).Len(), 4)
		tb.until(game.Debate).approveBy(spare, 4)
		want(t, "one more approval takes the seat", spare.Seated(), format == 1)
	})
}

func TestWishToApproveDiesWithItsApproval(t *testing.T) {
	tb := three(t).until(game.Debate)
	p, a := tb.at(2), tb.spare(7).Application()
	p.Approve(a)
	tb.flush(p)
	tb.flush(tb.at(7))
	want(t, "approvals", tb.Approvals(a), 0)
	want(t, "messages once it is voided", len(p.Outbox()), 0)
	p.Approve(a)
	tb.flush(p)
	want(t, "approvals when the person asks again", tb.Approvals(a), game.SeatsOf(2))
}

func TestNewcomerCannotHoldUpTheGameWithGreetings(t *testing.T) {
	tb := three(t).until(game.Debate)
	cheat := tb.spare(6)
	tb.approve(cheat)
	tb.approveBy(tb.spare(6), 6)
	tb.call(6, Back)
	tb.callTime(0, 2, 3)
	want(t, "it is greeted again", tb.Step().Kind == Greet, false)
}

// asking returns a player with which a device asks for a seat.
func (tb *table) asking(device *Player, s game.Seat) *Player {
	p := must(NewPlayer(tb.Machine, device.signer, must(NewSecrets(tb.random, s, true))))
	tb.players = append(tb.players, p)
	return p
}

func TestKeyCannotGainASecondVoter(t *testing.T) {
	for name, c := range map[string]struct {
		format  int
		seat    game.Seat
		granted bool
	}{
		"another voter's seat":  {2, 6, false},
		"its own seat":          {2, 2, true},
		"another device's bot":  {2, 7, true},
		"any seat, in format 1": {1, 6, true},
	} {
		t.Run(name, func(t *testing.T) {
			tb := three(t).inFormat(c.format).until(game.Evening)
			spare := tb.asking(tb.at(2), c.seat)
			want(t, "a player can approve", tb.at(3).Approve(spare.Application()), c.granted)
			tb.approve(spare)
			want(t, "it is seated", spare.Seated(), c.granted)
		})
	}
}

func TestKeyCannotFallDueForTwoVotersInFormat2(t *testing.T) {
	tb := eight(t).inFormat(2).until(game.FirstBeat)
	tb.leave(6)
	tb.leave(7)
	first := tb.spare(6)
	second := tb.asking(first, 7)
	tb.approveBy(second, 0, 1, 2, 3)
	p := tb.at(4)
	p.Approve(second.Application())
	late := p.Outbox()[0].Bytes
	tb.approveBy(first, 0, 1, 2, 3, 5)
	want(t, "an approval that was overtaken takes its slot", tb.Apply(late), true)
	want(t, "it is sent again", len(p.Outbox()), 0)
	tb.until(game.Debate)
	want(t, "the first is seated", first.Seated(), true)
	want(t, "the second is seated", second.Seated(), false)
}
