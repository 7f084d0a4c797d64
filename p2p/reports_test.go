package p2p

import (
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/match"
	"lupus/protocol"
)

// These are faults that players have reported of other Werewolf apps.

func TestChangingAPickCountsOnceAndDoesNotEndTheNight(t *testing.T) {
	y := dealt(t)
	villagers := y.holding(game.Villager).List()
	for _, beat := range []game.Phase{game.FirstBeat, game.SecondBeat} {
		y.playTo(1, beat)
		for _, target := range villagers[:4] {
			for s, p := range y.phones {
				if game.Seat(s) != target {
					y.expect("a pick", p.choose(target), nil)
				}
			}
			y.run(time.Second)
		}
		y.run(y.phones[0].left() - time.Second)
		for _, p := range y.phones {
			if g := p.game(); g.View.Phase != beat || g.Moved {
				t.Fatalf("with a second of the %s left, %s is in the %s (moved: %v)", beat, p.name, g.View.Phase, g.Moved)
			}
		}
	}
	y.see(5*time.Second, "dawn", inPhase(game.Debate))
	if deaths := y.board().Today().Deaths; deaths != game.SeatsOf(villagers[3]) {
		t.Errorf("%v died, want only the last pick, %d", deaths.List(), villagers[3])
	}
	if findings := y.phones[y.holding(game.Seer).Lowest()].game().View.Hand.Findings; len(findings) != 1 {
		t.Errorf("the Seer found %v, want one finding", findings)
	}
}

func TestClocksFiveMinutesApartCountDownTogether(t *testing.T) {
	y := gather(t, brisk, 8)
	for i, p := range y.phones {
		p.kill()
		p.skew = time.Duration(i%3-1) * 5 * time.Minute
		p.start()
	}
	y.awaitLobby(8)
	y.deal()
	together := func(about time.Duration) {
		t.Helper()
		var lefts []time.Duration
		for _, p := range y.phones {
			lefts = append(lefts, p.left())
		}
		if slices.Max(lefts)-slices.Min(lefts) > time.Second || (lefts[0]-about).Abs() > time.Second {
			t.Fatalf("the countdowns show %v, want %v", lefts, about)
		}
	}
	y.playTo(1, game.FirstBeat)
	together(10 * time.Second)
	y.playTo(1, game.Debate)
	together(90 * time.Second)

	y.phones[2].kill()
	y.phones[3].frozen = true
	y.run(20 * time.Second)
	y.phones[2].start()
	y.phones[3].frozen = false
	y.run(10 * time.Second)
	together(60 * time.Second)
}

func TestNamesakesAreToldApartAndTheRightOneDies(t *testing.T) {
	y := gather(t, brisk, 8, "Host", "\u1106\u1175\u11ab\u1109\u116e", "  민수 ")
	if m := y.phones[0].lobby().Members; m[1].Name != "민수" || m[2].Name != "민수 2" {
		t.Fatalf("the lobby shows %q and %q", m[1].Name, m[2].Name)
	}
	y.deal()
	y.spared = game.AllSeats(8).Below(3)
	y.playTo(1, game.Nomination)
	y.awaitAll(time.Minute, "a lynch", func(p *phone) bool {
		g := p.game()
		for _, name := range []string{"민수 2", "민수"} {
			if s := game.Seat(slices.Index(g.Names, name)); g.View.Choices().Has(s) && !g.Moved {
				y.expect("choosing "+name, p.choose(s), nil)
				break
			}
		}
		if g.View.Speaker() != game.NoSeat {
			y.act(p, g)
		}
		return g.View.Board.Today().Lynched != game.NoSeat
	})
	for s, alive := range map[int]bool{1: true, 2: false} {
		if v := y.phones[s].game().View; v.Board.Alive.Has(v.Seat) != alive || v.Board.Today().Suspects != [2]game.Seat{2, 1} {
			t.Errorf("the phone that joined as number %d has seat %d; suspects %v, alive %v", s, v.Seat, v.Board.Today().Suspects, v.Board.Alive.List())
		}
	}
}

// leaveMidVote has one vote cast, and then a seat leave for good. The day and
// the game must still end.
func (y *party) leaveMidVote(leaver game.Seat) {
	y.t.Helper()
	b := y.board()
	voter := b.LynchVoters().Without(leaver).Lowest()
	y.expect("the first vote", y.phones[voter].choose(b.Today().Suspects[0]), nil)
	y.run(time.Second)
	y.phones[leaver].leave()
	y.spared = 0

	y.finish(protocol.Verified)
	if day := y.board().Rounds[b.Night()-1]; day.Lynched == game.NoSeat || len(day.Votes) != b.LynchVoters().Without(leaver).Len() {
		y.t.Errorf("the day ended with the votes %v against %d", day.Votes, day.Lynched)
	}
	r := y.present()[0].game().Result.Report
	if r.Missing != 0 || !slices.Equal(y.board().Ending.Dealt, y.cards) {
		y.t.Errorf("the result lacks %v and shows %v, want %v", r.Missing.List(), y.board().Ending.Dealt, y.cards)
	}
}

func TestTheLastWolfLeavingMidVoteStillLeadsToAResult(t *testing.T) {
	y := dealt(t)
	y.playTo(2, game.Debate)
	wolves := y.holding(game.Werewolf) & y.board().Alive
	y.spared = wolves
	y.playTo(2, game.LynchVote)
	if wolves.Len() != 1 || y.board().LynchVoters()&wolves == 0 {
		t.Fatalf("the wolves are %v and the voters %v", wolves.List(), y.board().LynchVoters().List())
	}
	y.leaveMidVote(wolves.Lowest())
}

func TestASuspectLeavingMidVoteStillLeadsToAResult(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.LynchVote)
	y.leaveMidVote(y.board().Today().Suspects[0])
}

func TestTheWelcomeHolderLeavingMidVoteStillLeadsToAResult(t *testing.T) {
	gentle := brisk
	gentle.Gentle = true // so that the holder is alive, and has a vote
	y := gather(t, gentle, 8)
	y.deal()
	y.spared = game.SeatsOf(y.board().Welcome)
	y.playTo(1, game.LynchVote)
	if b := y.board(); !b.LynchVoters().Has(b.Welcome) {
		t.Fatalf("the holder, %d, has no vote", b.Welcome)
	}
	y.leaveMidVote(y.board().Welcome)
}

func TestALatecomerWatchesAndIsSeatedInTheNextGame(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.FirstBeat)
	late := y.admit(api.Joiner{Name: "Late"})
	y.watch = func(p *phone) {
		if g := p.game(); p == late && (g == nil || g.View.Seat != game.NoSeat || g.View.Hand != nil || len(g.Names) != 8) {
			t.Fatalf("the latecomer sees %+v", g)
		}
	}
	for _, phase := range []game.Phase{game.SecondBeat, game.Debate, game.LynchVote} {
		y.playTo(1, phase)
		y.expect("the latecomer's choice", late.choose(y.board().Alive.Lowest()), api.ErrNotNow)
		y.expect("the latecomer's pause", late.send(api.Pause{}), api.ErrNotNow)
		y.expect("asking for a held seat", late.askForSeat(1), api.ErrSeatHeld)
	}
	y.finish(protocol.Verified)

	y.watch = nil
	y.playAgain()
	y.awaitLobby(9)
	y.accept()
	y.see(time.Minute, "the next game", func(g *api.Game) bool { return g.Number == 2 && g.View.Hand != nil })
	if g := late.game(); g.View.Seat != 8 || g.Names[8] != "Late" {
		t.Errorf("the latecomer has seat %d of %q", g.View.Seat, g.Names)
	}
}

func TestAMovedGhostMayNominateAndGuessAndNothingMore(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.Debate)
	ghost := y.board().Today().Deaths.Lowest()
	y.phones[ghost].kill()
	spare := y.admit(api.Joiner{Name: "Spare"})
	y.moveSeat(ghost, spare)

	y.playUntil("the ghost's turn", func(g *api.Game) bool {
		return g.View.Phase == game.Nomination && g.View.Board.Nominator() == ghost
	})
	nominee := y.board().Alive.Lowest()
	y.expect("the ghost's nomination", spare.choose(nominee), nil)

	y.playTo(1, game.LynchVote)
	if nominations := y.board().Today().Nominations; !slices.Contains(nominations, game.Vote{Voter: ghost, Target: nominee}) {
		t.Errorf("the nominations %v lack the ghost's", nominations)
	}
	y.expect("the ghost's vote", spare.choose(y.board().Today().Suspects[0]), api.ErrNotNow)
	y.playTo(1, game.Evening)
	y.expect("the ghost's Ready", spare.send(api.Ready{Step: spare.game().Step}), api.ErrNotNow)
	y.playTo(2, game.FirstBeat)
	y.expect("the ghost's guess", spare.choose(y.board().Alive.Lowest()), nil)
	if y.board().Alive.Has(ghost) {
		t.Error("the ghost has come back to life")
	}
}

func TestAVoteThatCameTooLateSaysSo(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.LynchVote)
	voters, suspect := y.board().LynchVoters().List(), y.board().Today().Suspects[0]
	cutOff, slow := y.phones[voters[1]], y.phones[voters[2]]
	vote := slow.game().Step

	cutOff.island = 1
	y.expect("a vote that is never delivered", cutOff.choose(suspect), nil)
	for _, s := range slices.Concat(voters[:1], voters[3:]) {
		y.expect("a vote in time", y.phones[s].choose(suspect), nil)
	}
	y.run(slow.left() + time.Second)
	y.expect("a tap just after zero", slow.choose(suspect), api.ErrTooLate)
	y.playTo(1, game.Evening)
	y.expect("a tap on a stale screen", slow.send(api.Choose{Step: vote, Target: suspect}), api.ErrTooLate)

	cutOff.island = 0
	y.see(20*time.Second, "the evening", inPhase(game.Evening))
	for _, p := range y.phones {
		if told := p.game().TooLate; told != (p == cutOff) {
			t.Errorf("%s is told of a late vote: %v", p.name, told)
		}
	}
	if votes := y.board().Today().Votes; len(votes) != len(voters)-2 {
		t.Errorf("the votes are %v, want all but the two late ones", votes)
	}
}

func TestALateVoteIsToldOnAReturnAfterItsDay(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.LynchVote)
	cutOff := y.phones[y.board().LynchVoters().List()[1]]
	cutOff.island = 1
	y.expect("a vote that is never delivered", cutOff.choose(y.board().Today().Suspects[0]), nil)
	y.playTo(2, game.FirstBeat)

	cutOff.island = 0
	y.see(20*time.Second, "the second night", func(g *api.Game) bool { return g.View.Board.Night() == 2 })
	y.run(match.NoticeLasts / 2)
	if !cutOff.game().TooLate {
		t.Error("the notice went before it could be read")
	}
	y.run(match.NoticeLasts)
	if cutOff.game().TooLate {
		t.Error("the notice stays")
	}
}
