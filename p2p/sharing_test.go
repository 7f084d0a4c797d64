package p2p

import (
	"fmt"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// gatherSharing seats so many people on each of some phones, in order.
func gatherSharing(t *testing.T, settings api.Settings, people ...int) *party {
	t.Helper()
	y, seat := &party{room: newRoom(t, 1)}, 0
	for i, n := range people {
		v := api.Joiner{Name: fmt.Sprint("Player ", seat)}
		for s := seat + 1; s < seat+n; s++ {
			v.With = append(v.With, fmt.Sprint("Player ", s))
		}
		seat += n
		if i == 0 {
			y.newPhone(v.Name).must(func(n *node) error {
				return n.host(api.Opening{Joiner: v, Settings: settings, OnePhone: len(people) == 1})
			})
		} else {
			y.admit(v)
		}
		y.awaitLobby(seat)
	}
	return y
}

func codeOfSeat(s game.Seat) string { return fmt.Sprintf("%04d", 1111*(s%9)+s/9) }

// passRound does what a shared phone's cover asks, and reports whether that is all there is to do for now.
func (y *party) passRound(p *phone, g *api.Game) bool {
	if g.Sharing == nil || g.Sharing.Queue == 0 {
		return false
	}
	switch turn := g.Sharing.Turn; {
	case turn == nil:
	case g.Sharing.Holder != turn.Seat:
		_ = p.send(api.TakeTurn{Step: g.Step, Seat: turn.Seat})
	case turn.For == api.ReadCard:
		y.cards[turn.Seat] = g.View.Hand.Card
		_ = p.send(api.SetCode{Seat: turn.Seat, Code: codeOfSeat(turn.Seat)})
		return false
	default:
		return false
	}
	return true
}

// dealSharing has everyone accept the lobby, read their card in turn and choose a code.
func (y *party) dealSharing() {
	y.t.Helper()
	y.deal()
	y.playUntil("the first night", func(g *api.Game) bool { return g.View.Board.Night() == 1 })
}

func (p *phone) sharing() *api.Sharing { return p.game().Sharing }

func (p *phone) take(seat game.Seat) error {
	return p.send(api.TakeTurn{Step: p.game().Step, Seat: seat})
}

func (p *phone) unlock(seat game.Seat) error {
	return p.send(api.Unlock{Seat: seat, Code: codeOfSeat(seat)})
}

// awaitTurn waits until a phone asks for someone, and returns how long that took. NoSeat stands for nobody.
func (y *party) awaitTurn(p *phone, seat game.Seat) time.Duration {
	y.t.Helper()
	began := y.now
	y.await(2*time.Minute, fmt.Sprint("the turn of seat ", seat), func() bool {
		s := p.sharing()
		return s != nil && s.Queue.Lowest() == seat && (s.Turn != nil || seat == game.NoSeat)
	})
	return y.now.Sub(began)
}

func (y *party) expectCovered(p *phone) {
	y.t.Helper()
	if g := p.game(); g.View.Hand != nil || g.Choice != game.NoSeat || g.Guesses != nil || g.Sharing.Holder != game.NoSeat {
		y.t.Fatalf("%s is not covered: hand %v, choice %d, %+v", p.name, g.View.Hand, g.Choice, g.Sharing)
	}
}

func (y *party) expectAbout(what string, got, want time.Duration) {
	y.t.Helper()
	if (got - want).Abs() > 400*time.Millisecond {
		y.t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// reload restarts a phone, and waits until it has caught up.
func (y *party) reload(p *phone) {
	y.t.Helper()
	step := p.game().Step
	p.kill()
	p.start()
	y.await(20*time.Second, "the phone's return", func() bool {
		return p.game() != nil && p.game().Step == step && p.table().Wait.Reason != api.CatchingUp
	})
	y.run(time.Second)
}

func TestASharedPhoneCountsOnceAndItsPeoplePlayAgain(t *testing.T) {
	y := gatherSharing(t, brisk, 1, 3, 1, 2, 1)
	if l := y.phones[0].lobby(); l.Devices != 5 || l.Quorum != 3 || l.Members[2].Sharers != game.SeatsOf(1, 2, 3) || l.Members[4].Sharers != 0 {
		t.Fatalf("the lobby: %+v", l)
	}
	y.dealSharing()
	g := y.phones[1].game()
	if g.Voters != game.SeatsOf(0, 1, 4, 5, 7) || g.Quorum != 3 || g.Voice != game.SeatsOf(1) || len(g.Shared) != 2 {
		t.Fatalf("voters %v, quorum %d, voice %v, shared %v", g.Voters.List(), g.Quorum, g.Voice.List(), g.Shared)
	}
	y.finish(protocol.Verified)
	each(y.phones, func(p *phone) { p.mustSend(api.PlayAgain{}) })
	y.see(time.Minute, "the next deal", func(g *api.Game) bool { return g.Number == 2 && g.View.Phase == game.Evening })
	if s := y.phones[1].sharing(); s.Seats != game.SeatsOf(1, 2, 3) || s.Coded != 0 {
		t.Errorf("in the rematch: %+v", s)
	}
}

func TestEachSharerHasATurnOfOneLengthAndASlowCoverRunsOut(t *testing.T) {
	y := gatherSharing(t, brisk, 3, 2, 1, 1, 1)
	y.dealSharing()
	p := y.phones[0]
	y.awaitTurn(p, 0)
	if got := y.phones[4].game().Clock.Length; got != 3*16*time.Second {
		t.Errorf("the beat lasts %v", got)
	}
	y.expectCovered(p)
	y.expect("a pick under the cover", p.choose(5), api.ErrCovered)
	y.expect("jumping the queue", p.take(1), api.ErrNotNow)
	y.expect("a code in another's turn", p.unlock(1), api.ErrNotNow)
	y.expect("skipping at a table of several", p.send(api.SkipTurn{Step: p.game().Step, Seat: 0}), api.ErrNotNow)

	y.run(3 * time.Second)
	y.expect("the first turn", p.take(0), nil)
	y.expect("its pick", p.choose(5), nil)
	y.run(4 * time.Second)
	p.mustSend(api.PutDown{})
	y.expectCovered(p)
	y.expect("taking it up again", p.take(0), nil)
	if g := p.game(); g.View.Hand.Card != y.cards[0] || g.Choice != 5 {
		t.Fatalf("in the turn: %+v, choice %d", g.View.Hand, g.Choice)
	}
	y.expectAbout("the rest of the turn", y.awaitTurn(p, 1), 6*time.Second)
	y.expectCovered(p)
	y.expect("a turn that is over", p.take(0), api.ErrTooLate)
	y.expectAbout("a cover that nobody answers", y.awaitTurn(p, 2), 19*time.Second)
	y.expect("the last turn", p.take(2), nil)
	y.expectAbout("the last turn", y.awaitTurn(p, game.NoSeat), 10*time.Second)
	y.expectCovered(p)
}

func TestAReloadKeepsThePicksAndBringsBackNoEarlierCover(t *testing.T) {
	y := gatherSharing(t, brisk, 1, 2, 1, 1, 1, 1, 1)
	y.dealSharing()
	p := y.phones[1]
	y.awaitTurn(p, 1)
	y.expect("a turn", p.take(1), nil)
	y.expect("a pick", p.choose(6), nil)
	y.awaitTurn(p, 2)
	y.expect("a turn", p.take(2), nil)
	y.expect("a pick", p.choose(7), nil)
	y.reload(p)
	y.expectCovered(p)
	y.expect("the earlier turn", p.take(1), api.ErrTooLate)
	y.expect("her own", p.take(2), nil)
	if got := p.game().Choice; got != 7 {
		t.Errorf("her pick is %d", got)
	}
	y.see(time.Minute, "the second beat", inPhase(game.SecondBeat))
	y.awaitTurn(p, 1)
	y.expect("a turn", p.take(1), nil)
	if got := p.game().Choice; got != 6 {
		t.Errorf("his pick is %d", got)
	}
}

func TestOutsideATurnOnlyTheOwnersCodeUncovers(t *testing.T) {
	y := gatherSharing(t, api.Settings{Custom: true, NoWiseOldMan: true, Gentle: true}, 1, 2, 1, 1, 1, 1, 1)
	y.dealSharing()
	y.playTo(1, game.Debate)
	p := y.phones[1]
	y.expect("the note at dawn", p.take(1), nil)
	y.expect("a new code without the old", p.send(api.SetCode{Seat: 1, Code: "0007"}), api.ErrCovered)
	y.expect("leaving in a turn", p.send(api.Depart{Seat: 1}), api.ErrCovered)
	y.awaitTurn(p, game.NoSeat)
	y.expectCovered(p)

	y.expect("three digits", p.send(api.Unlock{Seat: 2, Code: "222"}), api.ErrCodeForm)
	y.expect("another phone's seat", p.unlock(3), api.ErrBadTarget)
	y.expect("her code, typed otherwise", p.send(api.Unlock{Seat: 2, Code: " ２２ 22"}), nil)
	if v := p.game().View; v.Seat != 2 || v.Hand.Card != y.cards[2] {
		t.Fatalf("she sees seat %d, %+v", v.Seat, v.Hand)
	}
	y.expect("making him leave", p.send(api.Depart{Seat: 1}), api.ErrCovered)
	y.expect("giving his seat away", p.send(api.OfferSeat{Seat: 1, On: true}), api.ErrCovered)
	y.run(31 * time.Second)
	y.expectCovered(p)

	for range 3 {
		y.expect("a guess", p.send(api.Unlock{Seat: 1, Code: "2222"}), api.ErrWrongCode)
	}
	y.reload(p)
	y.expect("the right code too soon", p.unlock(1), api.ErrCodeRests)
	y.run(30 * time.Second)
	y.expect("the right code", p.unlock(1), nil)

	y.playUntil("her nomination", func(g *api.Game) bool { return g.View.Turn() == 2 && g.View.Phase == game.Nomination })
	y.expectCovered(p)
	y.expect("his code meanwhile", p.unlock(1), api.ErrNotNow)
	if got := p.game().View.Seat; got != 2 {
		t.Errorf("the screen speaks to seat %d", got)
	}
}

func TestSharersVoteInTurnAndUnseen(t *testing.T) {
	y := gatherSharing(t, api.Settings{Pace: api.Brisk, Custom: true, Gentle: true, QuickDay: true}, 1, 2, 1, 1, 1)
	y.dealSharing()
	y.playTo(1, game.LynchVote)
	p := y.phones[1]
	y.expect("a turn", p.take(1), nil)
	y.expect("a vote", p.choose(4), nil)
	y.expectCovered(p)
	y.expect("a second tap", p.choose(4), api.ErrCovered)
	y.expect("a turn", p.take(2), nil)
	y.expect("a mark", p.send(api.Mark{Step: p.game().Step, Target: 5}), nil)
	y.expectAbout("her turn", y.awaitTurn(p, game.NoSeat), 20*time.Second)
	y.await(time.Minute, "the count", func() bool { return y.board().Rounds[0].Voted })
	if got := fmt.Sprint(y.board().Rounds[0].Votes); got != "[{1 4} {2 5}]" {
		t.Errorf("the votes are %s", got)
	}
}

func TestOnOnePhoneATurnWaitsForItsPersonAndTakesBothPicks(t *testing.T) {
	y := gatherSharing(t, api.Settings{NoGentle: true}, 7)
	p := y.phones[0]
	y.expect("ghosts who see", p.send(api.Configure{Settings: api.Settings{GhostsSee: true}}), api.ErrGhostsAlone)
	y.dealSharing()
	wolves, villagers := y.holding(game.Werewolf).List(), y.holding(game.Villager).List()
	y.awaitTurn(p, 0)
	y.run(5 * time.Minute)
	for seat := range game.AllSeats(7).All() {
		y.expect("a turn", p.take(seat), nil)
		first := game.AllSeats(7).Without(seat).Without(villagers[3]).Lowest()
		y.expect("the first pick", p.choose(first), nil)
		want := "[]"
		if seat == wolves[1] {
			want = fmt.Sprint([]game.Vote{{Voter: wolves[0], Target: villagers[3]}})
		}
		if g := p.game(); !g.Sharing.Turn.Final || fmt.Sprint(g.View.Hand.FirstPicks) != want {
			t.Fatalf("seat %d is shown the picks %v, want %s", seat, g.View.Hand.FirstPicks, want)
		}
		if seat != villagers[3] {
			y.expect("the final pick", p.choose(villagers[3]), nil)
		}
		began := y.now
		y.await(time.Minute, "the turn's end", func() bool { return p.sharing().Holder != seat })
		y.expectAbout("a turn", y.now.Sub(began), 12*time.Second)
		if seat == wolves[0] {
			y.reload(p)
			p.mustSend(api.Resume{})
			y.run(time.Second)
		}
	}
	y.see(3*time.Second, "dawn", inPhase(game.Debate))
	if got := y.board().Rounds[0].Deaths; got != game.SeatsOf(villagers[3]) {
		t.Errorf("the dead are %v", got.List())
	}
	first := y.board().Alive.Lowest()
	y.awaitTurn(p, first)
	y.run(5 * time.Minute)
	if g := p.game(); g.View.Phase != game.Debate || g.Clock.Running() || g.Sharing.Turn.For != api.ReadNote {
		t.Fatalf("before anyone has read a note: %s, %+v", g.View.Phase, g.Clock)
	}
	y.expect("passing over someone", p.send(api.SkipTurn{Step: p.game().Step, Seat: first}), nil)
	y.finish(protocol.Verified)
}

// A device that was not dealt in keeps no log, and goes through the whole game again after a restart.
func TestASharedSpareShowsNoCoverOfAnEarlierStep(t *testing.T) {
	y := gatherSharing(t, api.Settings{Custom: true, NoWiseOldMan: true, Gentle: true}, 1, 1, 1, 1, 1, 1, 1)
	y.inDebate()
	spare := y.admit(api.Joiner{Watch: true})
	y.phones[1].kill()
	y.moveSeat(1, spare)
	y.phones[2].kill()
	y.see(20*time.Second, "the empty seat", func(g *api.Game) bool { return g.Askable.Has(2) })
	spare.mustSend(api.SetCode{Seat: 1, Code: codeOfSeat(1)})
	spare.mustSend(api.AskForSeat{Seat: 2, Code: codeOfSeat(2)})
	y.approveAll(y.phones[0], y.phones[3], y.phones[4])
	y.see(10*time.Second, "the move", func(g *api.Game) bool { return len(g.Shared) == 1 })
	for range 5 { // so that no batch of entries holds the whole debate
		for _, p := range y.phones[3:5] {
			p.mustSend(api.Pause{})
			y.run(time.Second)
			p.mustSend(api.Resume{})
			y.run(time.Second)
		}
	}
	y.spared = game.SeatsOf(1, 2)
	y.playTo(2, game.FirstBeat)
	y.awaitTurn(spare, 2)
	y.expect("her turn", spare.take(2), nil)

	y.watch = func(p *phone) {
		if g := p.game(); p == spare && g != nil && g.Sharing != nil && g.Sharing.Queue.Has(1) {
			t.Fatalf("in step %d the phone asks for the one before her", g.Step)
		}
	}
	y.reload(spare)
	y.expect("her turn again", spare.take(2), nil)
}
