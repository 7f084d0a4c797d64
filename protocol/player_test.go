package protocol

import (
	"bytes"
	"reflect"
	"testing"

	"lupus/game"
)

func TestPlayerNeedsItsOwnSeatAndAnIdentity(t *testing.T) {
	tb := eight(t)
	identity := tb.at(0).identity.String()
	for name, s := range map[string]Secrets{
		"another's seat": {Seat: 1, Identity: identity},
		"no seat":        {Seat: 8, Spare: true, Identity: identity},
		"no identity":    {Seat: 0},
	} {
		_, err := NewPlayer(tb.Machine, tb.at(0).signer, s)
		want(t, "error for "+name, err != nil, true)
	}
}

func TestChangingAPickCountsOnceAndDoesNotEndTheNight(t *testing.T) {
	tb := eight(t).until(game.SecondBeat)
	wolf, villagers, step := tb.at(tb.the(game.Werewolf)), tb.dealt(game.Villager), tb.Step()
	want(t, "picking oneself", wolf.Choose(wolf.Seat()), ErrBadTarget)
	for _, s := range villagers[:4] {
		want(t, "picking", wolf.Choose(s), nil)
		tb.flush(wolf)
	}
	want(t, "step", tb.Step(), step)
	want(t, "moving", wolf.Move(), nil)
	want(t, "picking after the move", wolf.Choose(villagers[0]), ErrMoved)
	want(t, "the dead", tb.until(game.Debate).board.Today().Deaths, game.SeatsOf(villagers[3]))
	want(t, "picking too late", wolf.Choose(villagers[0]), ErrNoMove)
}

// Every seat is restarted between signing each message and logging it. An age
// envelope or a choice by hand would come out differently the second time.
func TestRestartedPlayerNeverSignsTwice(t *testing.T) {
	tb := eight(t)
	tb.mind = func(v *game.View) game.Seat { return v.Choices().Lowest() }
	for tb.Step().Phase != game.Counting {
		closed := tb.each(func(p *Player) {
			p.Follow(tb.mind)
			_ = p.Move() // most steps need no move by hand
			p.Call(Hurry)
			for _, out := range p.Outbox() {
				again := reborn(p, tb.Machine)
				want(t, "recalling", again.Recall(out.Bytes), nil)
				want(t, "it owes a move", again.Owes(), false)
				if resent := again.Outbox(); len(resent) != 1 || resent[0].Fresh || !bytes.Equal(resent[0].Bytes, out.Bytes) {
					t.Fatalf("%+v is not sent again as it was", out.Slot)
				}
				tb.Apply(out.Bytes)
			}
		})
		if !closed {
			t.Fatalf("stuck in %+v", tb.Step())
		}
	}
}

func TestRecallPassesOverOtherSeats(t *testing.T) {
	tb := eight(t)
	p := tb.at(0)
	want(t, "recalling another seat", p.Recall(tb.at(1).Outbox()[0].Bytes), nil)
	want(t, "error for junk", p.Recall([]byte("junk")) != nil, true)
	want(t, "messages kept", len(p.signed), 0)
}

func TestRestartedPlayerRecoversWhatItKnew(t *testing.T) {
	tb := eight(t)
	wolves, seer, victim := tb.dealt(game.Werewolf), tb.the(game.Seer), tb.dealt(game.Villager)[1]
	tb.night(game.Acts{game.Seer: wolves[0]}).lynch(tb.the(game.Villager))
	tb.intend(game.Acts{game.Werewolf: victim}).until(game.SecondBeat).intend(nil)

	restarted := tb.replayed(len(tb.applied))
	for s, p := range tb.players {
		want(t, "same view", reflect.DeepEqual(reborn(p, restarted).View(), p.View()), true)
		tb.players[s] = reborn(p, tb.Machine)
	}
	want(t, "finding", tb.hand(seer).Findings[0], game.Finding{Night: 1, Seat: seer, About: wolves[0], Is: game.IsWerewolf})
	want(t, "partners", tb.hand(wolves[0]).Partners, game.SeatsOf(wolves[1]))
	choice, _ := tb.at(wolves[0]).Choice()
	want(t, "standing pick", choice, victim)
	want(t, "the dead", tb.until(game.Debate).board.Today().Deaths, game.SeatsOf(victim))
}

func TestCallIsRepeatedInEachStepUntilItCounts(t *testing.T) {
	tb := eight(t).until(game.Evening)
	p := tb.at(7)
	want(t, "a move is a call", p.Call(Ready), false)
	want(t, "there is a point in resuming", p.Call(Resume), false)
	want(t, "there is a point in pausing", p.Call(Pause), true)
	lost := p.Outbox()[0].Bytes
	tb.callTime(0, 0, 1, 2, 3, 4)
	want(t, "the lost call counts in the next step", tb.Apply(lost), false)
	tb.flush(p)
	want(t, "paused by", tb.Step().PausedBy, 7)
}

// A device that catches up applies many messages between two looks at its outbox.
func TestCallIsNotRepeatedOnALaterOccasion(t *testing.T) {
	tb := eight(t).until(game.Debate)
	p := tb.at(7)
	for _, k := range []Kind{Pause, Hurry, Abandon} {
		p.Call(k)
	}
	p.Approve(tb.spare(3).Application())
	tb.flush(p)
	tb.call(0, Resume)
	tb.gone = []*Player{p}
	tb.approve(tb.spare(3))
	tb.lynch(tb.the(game.Villager)).night(nil)
	out := p.Outbox()
	want(t, "all it sends is that it is back", len(out) == 1 && out[0].Slot.Kind == Back, true)
}
