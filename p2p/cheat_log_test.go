package p2p

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/consensus"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/match/ending"
	"lupus/p2p/internal/ordering"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// What a modified voter or leader might try with the clock and the log.

func TestOneLiarCannotSetEveryClock(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.LynchVote)
	b := y.board()
	c := y.corrupt(y.phones[b.LynchVoters().Without(0).Lowest()])
	start, left := y.now, y.phones[0].left()
	lie := func(_ *phone, s *status.Status) {
		s.Game.Leader, s.Clock = game.NoSeat, nil
		if step := c.match().Machine().Step(); y.now.Sub(start) > 1500*time.Millisecond {
			s.Game.Leader, s.Clock = c.voter(), &status.Countdown{Step: step.Began, Round: step.Round, Running: true}
		}
	}
	c.indulge(c.misstating(lie))
	y.expect("the cheat's vote", c.choose(b.Today().Suspects[1]), nil)
	for range 40 {
		s := c.node.status()
		lie(nil, &s)
		c.forge(frame.New(frame.Status, s), y.phones...)
		for kind := range consensus.Reject + 1 { // in plain Raft, any message of a higher term unseats the leader
			c.forge(consensusFrame(c.match().Name(), consensus.Message{Kind: kind, Term: 100}), y.phones...)
		}
		y.run(100 * time.Millisecond)
	}
	for s := range b.LynchVoters().Without(c.voter()).All() {
		if p := y.phones[s]; (p.left()-(left-4*time.Second)).Abs() > time.Second/2 || p.match().Leader() != 0 {
			t.Errorf("4 s after %v, %s shows %v and follows %d", left, p.name, p.left(), p.match().Leader())
		}
		y.expect("an honest vote", y.phones[s].choose(b.Today().Suspects[0]), nil)
	}
	y.see(5*time.Second, "every vote", func(g *api.Game) bool { return len(g.View.Board.Rounds[0].Votes) == b.LynchVoters().Len() })
}

func TestAVoterThatWasNotElectedCannotSplitTheTable(t *testing.T) {
	y := dealt(t)
	c, victim := y.corrupt(y.phones[3]), y.phones[6]
	y.run(2 * time.Second)
	head := c.match().Standing().Head
	last := c.savedLine(certlog.Position{Term: head.Term, Index: certlog.Origin.Index + uint32(head.Length)})
	for _, term := range []uint32{head.Term, head.Term + 1} {
		e := certlog.Entry{Term: term, Data: []byte("x")}
		vote := certlog.Vote{Term: term, Candidate: c.voter(), Last: last.Ack}
		leaderCert := &certlog.LeaderCert{Statement: vote, Signers: certlog.Signers{}.With(c.voter(), certlog.Sign(c.voters(), c.node.signer, vote))}
		e.Signature = certlog.Sign(c.voters(), c.node.signer, last.Next(e).Ack)
		e.CertifiedBy = new(certlog.Signers{}.With(c.voter(), e.Signature))
		entries := []certlog.Entry{e}
		c.forge(frame.NewIn(c.match().Name(), frame.Raft, consensus.Message{Kind: consensus.Append, Term: term, At: last.Ack.At, Entries: entries, LeaderCert: leaderCert}), victim)
		c.forge(frame.NewIn(c.match().Name(), frame.Excerpt, match.Excerpt{Log: wire.Encode(certlog.Excerpt{After: last.Ack.At.Index, Entries: entries})}), victim)
	}
	y.run(time.Second)
	if victim.match().Applied() != head.Length {
		t.Fatalf("the victim has applied %d entries, and the table %d", victim.match().Applied(), head.Length)
	}
	y.finish(protocol.Verified)
}

func TestALeaderThatSplitsTheTableIsNamedAloneAndCostsARedeal(t *testing.T) {
	for _, people := range []int{8, 9} {
		t.Run(fmt.Sprint(people, " devices"), func(t *testing.T) {
			y := gather(t, brisk, people)
			y.deal()
			y.admit(api.Joiner{Watch: true})
			y.tap = func(from, _ *phone, data []byte) bool {
				if is(frame.Reveals, data) {
					t.Fatalf("%s reveals its secrets", from.name)
				}
				return true
			}
			c := y.corrupt(y.phones[0])
			quit := c.indulge(c.forking(y.phones[5:people]))
			named := func(g *api.Game) bool {
				return g.Split != nil && g.Result == nil && !g.Clock.Running() && g.Split.Cheats == game.SeatsOf(0) &&
					g.Split.Sides[0].Seats|g.Split.Sides[1].Seats == game.SeatsOf(0)
			}
			y.playUntil("the cheat's name", named)
			y.expect("abandoning, to see the cards", y.phones[1].send(api.Abandon{}), api.ErrNotNow)
			y.phones[2].kill()
			y.phones[2].start()
			y.run(2 * ending.AuditAfter)
			y.see(0, "the split, after a restart too", named)

			quit()
			y.tap = nil
			y.playAgain()
			if l := y.awaitLobby(people); l.Redeals != 1 || l.Members[1].Accepted {
				t.Fatalf("the lobby is %+v", l)
			}
			y.accept()
			y.see(time.Minute, "a new game", func(g *api.Game) bool { return g.Number == 2 && g.View.Phase == game.Evening })
			y.abandon()
			if r := y.phones[1].game().Result.Report; r.Redeals != 1 {
				t.Errorf("the next game counts %d redeals", r.Redeals)
			}
		})
	}
}

func TestALeaderCannotLeaveOutVotes(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.LynchVote)
	voters := y.board().LynchVoters()
	silenced := game.SeatsOf(voters.Without(0).List()[:3]...)
	c := y.corrupt(y.phones[0])
	c.indulge(leavingOut(func(s protocol.Slot) bool { return s.Kind == protocol.Vote && silenced.Has(s.Seat) }))
	y.run(y.phones[1].left() - 200*time.Millisecond) // they vote at the last moment
	y.playTo(1, game.Evening)
	if votes := y.board().Today().Votes; len(votes) != voters.Len() || c.leads() {
		t.Errorf("of %v, %v count; the cheat leads: %v", voters.List(), votes, c.leads())
	}
}

func TestALeaderCannotSilenceANight(t *testing.T) {
	y := dealt(t)
	y.corrupt(y.phones[0]).indulge(leavingOut(func(s protocol.Slot) bool {
		return (s.Kind == protocol.Choose || s.Kind == protocol.Whisper) && s.Seat > 4
	}))
	y.playTo(1, game.Debate)
	if day := y.board().Today(); day.Absent != 0 || day.Deaths == 0 {
		t.Errorf("%v missed the night, and %v died", day.Absent.List(), day.Deaths.List())
	}
}

func TestALeaderCannotHaveAShufflerBlamed(t *testing.T) {
	y := gather(t, brisk, 8)
	y.corrupt(y.phones[0]).indulge(leavingOut(func(s protocol.Slot) bool { return s.Kind == protocol.Shuffle && s.Seat == 5 }))
	y.deal()
	y.see(0, "the first deal", func(g *api.Game) bool { return g.Redeals == 0 && len(g.Faults) == 0 })
}

var badLeaders = map[string]func(*cheat){
	"frozen":       func(c *cheat) { c.frozen = true },
	"logs nothing": func(c *cheat) { c.indulge(leavingOut(func(protocol.Slot) bool { return true })) },
	"certifies nothing": func(c *cheat) {
		c.indulge(withholding(func(_ *phone, data []byte) bool { return isRaft(data, consensus.Commit) || is(frame.Excerpt, data) }))
	},
}

func TestABadLeaderCostsFiveSecondsAndIsNotElectedAgain(t *testing.T) {
	for name, fail := range badLeaders {
		for _, people := range []int{3, 4, 8} {
			t.Run(fmt.Sprint(name, " among ", people), func(t *testing.T) {
				y := gather(t, brisk, people)
				y.addBots(8 - people)
				y.deal()
				y.see(2*time.Minute, "the first day", inPhase(game.Debate))
				c, caller := y.corrupt(y.phones[0]), y.phones[people-1]
				fail(c)
				y.expect("a pause", caller.send(api.Pause{}), nil)
				y.await(5*time.Second, "the pause", func() bool { return caller.game().PausedBy != game.NoSeat })

				c.frozen = false
				y.see(10*time.Second, "all together", nobodyMissing)
				second := y.phones[caller.match().Leader()]
				second.kill()
				y.run(10 * time.Second)
				if leader := y.present()[1].match().Leader(); leader == game.NoSeat || leader == 0 {
					t.Errorf("after %s, seat %d leads", second.name, leader)
				}
			})
		}
	}
}

func TestALeaderCannotFillTheLogWithJunk(t *testing.T) {
	y := dealt(t)
	c := y.corrupt(y.phones[0])
	junk := make([]byte, certlog.MaxEntry)
	for range certlog.MaxLog / certlog.MaxEntry {
		c.forOrderer = append(c.forOrderer, func(o *orderer) { o.ask(ordering.Request{Entries: [][]byte{junk}}) })
	}
	y.run(10 * time.Second)
	if c.leads() {
		t.Error("it still leads")
	}
	y.finish(protocol.Verified)
}

func TestAMoveShownToAFewUnseatsNobodyAndHoldsNothingUp(t *testing.T) {
	for _, leads := range []bool{false, true} {
		t.Run(fmt.Sprint("by the leader: ", leads), func(t *testing.T) {
			y := dealt(t)
			y.playTo(1, game.Debate)
			c := y.corrupt(y.phones[map[bool]int{true: 0, false: 7}[leads]])
			c.indulge(leavingOut(func(s protocol.Slot) bool { return s.Kind == protocol.Abandon }))
			y.run(y.phones[1].left() - time.Second)
			// Four are too few to depose a leader, and the other four too few to close the step.
			each(c.signAgain(func(p *protocol.Player) { p.Call(protocol.Abandon) }), func(data []byte) { c.forge(data, y.phones[1:5]...) })
			y.see(10*time.Second, "the nominations", inPhase(game.Nomination))
			if g := y.phones[1].game(); g.Abandoning != c.seats() || y.phones[0].leads() == leads {
				t.Errorf("%v are for abandoning, and seat %d leads", g.Abandoning.List(), y.phones[1].match().Leader())
			}
		})
	}
}

func TestHalfATableDoesNotRevealWhileTheRestPlayOn(t *testing.T) {
	y := gather(t, brisk, 9)
	y.deal()
	y.playTo(1, game.Debate)
	y.run(2 * time.Second)
	c, others := y.corrupt(y.phones[0]), y.phones[5:]
	head := c.match().Standing().Head
	c.indulge(c.misstating(func(to *phone, s *status.Status) {
		if slices.Contains(others, to) {
			s.Game.Head, s.Game.Reveals = head, nil
		}
	}))
	c.indulge(withholding(func(to *phone, data []byte) bool {
		return slices.Contains(others, to) && !isStatus(data) && !isRaft(data, consensus.Heartbeat, consensus.Poll)
	}))
	y.watch = func(p *phone) {
		if i := slices.IndexFunc(others, func(q *phone) bool { return q.match().State() == match.Playing }); i >= 0 && p != c.phone && hasRevealed(p.match()) {
			t.Fatalf("%s reveals while %s plays on", p.name, others[i].name)
		}
	}
	for _, p := range y.phones[:5] {
		y.expect("abandoning", p.send(api.Abandon{}), nil)
	}
	y.see(time.Minute, "the audit", audited)
	y.expectResult(protocol.Abandoned, protocol.Verified)
}

func TestACheatCannotWithholdTheAudit(t *testing.T) {
	y := dealt(t)
	c := y.corrupt(y.phones[4])
	c.indulge(withholding(func(_ *phone, data []byte) bool { return is(frame.Reveals, data) || is(frame.Excerpt, data) }))
	c.indulge(c.misstating(func(_ *phone, s *status.Status) { s.Game.Reveals = nil }))
	y.playUntil("the end", func(g *api.Game) bool { return g.Result != nil })
	y.run(ending.RevealAfter + time.Second)
	c.kill()
	y.expectResult(protocol.Won, protocol.Verified)
}

func TestAReturningPlayersOwnClockIsWaitedFor(t *testing.T) {
	y := gather(t, brisk, 3)
	y.addBots(5)
	y.deal()
	y.see(time.Minute, "the night", inPhase(game.FirstBeat))
	c, p := y.corrupt(y.phones[0]), y.phones[2]
	c.indulge(c.misstating(func(_ *phone, s *status.Status) { s.Clock = nil })) // so that p's is never shortened
	y.run(8 * time.Second)
	p.kill()
	p.start()
	y.run(time.Second)
	if p.left() < 8*time.Second {
		t.Fatalf("it comes back to %v", p.left())
	}
	y.see(time.Minute, "dawn", inPhase(game.Debate))
	if absent := y.board().Today().Absent; absent != 0 {
		t.Errorf("%v missed the night", absent.List())
	}
}
