package protocol

import (
	"fmt"
	"testing"

	"lupus/game"
)

// shared returns eight people on three devices. Their voters are seats 0, 1 and 7, and k is 2.
func (tb *table) shared() *table { return tb.onDevices("ABAAABBC") }

// nextDoor moves a seat to the device that holds another, and returns the seat's old player and its new.
func (tb *table) nextDoor(s, neighbour game.Seat) (old, moved *Player) {
	tb.t.Helper()
	old, moved = tb.at(s), tb.asking(tb.at(neighbour), s)
	tb.approveByVoices(moved)
	want(tb.t, "it is seated", moved.Seated(), true)
	return old, moved
}

// approveByVoices is approve for a day step, at a table where a vote may have stayed behind. It plays the greeting too.
func (tb *table) approveByVoices(spare *Player) {
	began := tb.Step().Began
	tb.each(func(p *Player) {
		if p.HasVoice() {
			tb.post(p, Approve, encode(spare.Application()))
		}
	})
	tb.playUntil(func() bool { return tb.Step().Began == began })
}

// wantOneVoiceEach checks that no device has two votes in calls.
func (tb *table) wantOneVoiceEach() {
	tb.t.Helper()
	keys := map[Key]bool{}
	for s := range tb.voters.All() {
		keys[tb.Voice(s)] = true
	}
	want(tb.t, "devices with a voice", len(keys), tb.voters.Len())
}

func TestASharedDeviceHasOneShareOneShuffleAndOneVote(t *testing.T) {
	tb := eight(t).shared().bewitched()
	sharers := []game.Seat{2, 3, 4}
	for _, k := range []Kind{Share, Open, Blind} {
		for _, s := range sharers {
			want(t, "a sharer's "+k.String()+" counts", tb.untilKind(k).post(tb.at(s), k, nil), false)
		}
	}
	want(t, "shuffles", len(tb.deal.shuffles), 3)

	a := tb.until(game.Debate).spare(7).Application()
	for k, body := range map[Kind][]byte{TimeUp: encode(game.Seats(0)), Hurry: nil, Prolong: nil, Abandon: nil, Approve: encode(a)} {
		want(t, "the device's "+k.String()+" counts", tb.post(tb.at(0), k, body), true)
		for _, s := range sharers {
			want(t, "a sharer's "+k.String()+" counts", tb.post(tb.at(s), k, body), false)
		}
	}
	want(t, "four people of eight end the debate", tb.Step().Phase != game.Debate, false)
	want(t, "pauses of the four", tb.pauses(0, 2, 3, 4), maxOwnPauses)

	tb.giveUp()
	for _, s := range sharers {
		want(t, "a sharer has a key share", tb.at(s).keyShare() != nil || tb.at(s).Reveal() != nil, false)
	}
	want(t, "the device reads the game alone", tb.reveals(tb.at(1), tb.at(7)).Audit().Story != nil, false)
	wantVerdict(t, verify(t, tb.reveals().Record()), Verified)
}

func TestOnOneDeviceIsSeveralPeopleAndOneKey(t *testing.T) {
	for devices, one := range map[string]bool{"AAAAAAAA": true, "AAaaaaaa": true, "Aaaaaaaa": false, "AAAAAAAb": false} {
		want(t, devices, eight(t).onDevices(devices).Charter().OnOneDevice(), one)
	}
}

func TestTurnsCountTheBusiestDevicesPeople(t *testing.T) {
	want(t, "with one person and bots to a device", three(t).until(game.FirstBeat).Step().Turns, 0)
	tb := eight(t).shared().until(game.Evening)
	want(t, "at first", tb.Step().Turns, 4)
	want(t, "once two leave, in the same step", tb.departing(2, 3).Step().Turns, 4)
	want(t, "in a step that needs no person", tb.until(game.Dusk).Step().Turns, 0)
	want(t, "in the next beat", tb.until(game.FirstBeat).Step().Turns, 3)
}

func TestAVoiceStaysBehindWhenItsSeatMovesNextDoor(t *testing.T) {
	tb := eight(t).shared().until(game.Debate)
	old, moved := tb.nextDoor(7, 1)
	want(t, "its card", moved.View().Hand.Card, tb.cards[7])
	want(t, "people on the neighbour's device", tb.PeopleOn(tb.Holder(7)), game.SeatsOf(1, 5, 6, 7))
	tb.wantOneVoiceEach()
	for _, k := range []Kind{Hurry, Prolong, Abandon} {
		want(t, "the neighbour's second "+k.String()+" counts", moved.Call(k) || tb.post(moved, k, nil), false)
		want(t, "the old device's "+k.String()+" counts", tb.post(old, k, nil), true)
	}
	for _, k := range []Kind{Pause, Depart} {
		want(t, "the old device's "+k.String()+" counts", tb.post(old, k, nil), false)
	}

	spare := tb.spare(7)
	tb.approveByVoices(spare)
	want(t, "the voice goes on to a device that has none", spare.HasVoice() && !old.HasVoice(), true)
	wantVerdict(t, verify(t, tb.giveUp().reveals().Record()), Verified)
}

func TestADeviceWhoseVoiceStayedBehindGainsNoSecond(t *testing.T) {
	tb := eight(t).shared().until(game.Debate)
	old, _ := tb.nextDoor(7, 1)
	returned := tb.asking(old, 0)
	tb.approveByVoices(returned)
	want(t, "it is seated, with no voice", returned.Seated() && !returned.HasVoice(), true)
	tb.wantOneVoiceEach()
}

func TestAKeyThatFallsDueForTwoVotersGetsBothSeatsAndOneVoice(t *testing.T) {
	tb := eight(t).until(game.FirstBeat)
	tb.leave(6)
	tb.leave(7)
	higher := tb.spare(7)
	lower := tb.asking(higher, 6)
	tb.approve(higher)
	tb.approve(lower)
	tb.untilKind(0).wantOneVoiceEach()
	for p, voice := range map[*Player]bool{lower: true, higher: false} {
		want(t, fmt.Sprint("seated at ", p.Seat()), p.Seated(), true)
		want(t, fmt.Sprint("a hurry counts from ", p.Seat()), tb.post(p, Hurry, nil), voice)
	}
}

func TestASeatThatIsOfferedIsNotCalledBack(t *testing.T) {
	tb := three(t).until(game.Debate)
	p, spare := tb.at(stray), tb.spare(stray)
	tb.approveBy(spare, 2)
	p.Offer(true)
	want(t, "messages while it is offered", len(p.Outbox()), 0)
	p.Offer(false)
	tb.flush(p)
	want(t, "approvals once it is not", tb.Approvals(spare.Application()), 0)

	p.Offer(true)
	tb.callTime(game.SeatsOf(stray), 2, 3)
	tb.flush(p)
	want(t, "away, though it is here and nobody has taken the seat", tb.Step().Away, 0)
}
