package p2p

import (
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/consensus"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/ordering"
	"lupus/protocol"
)

// What a modified voter might try, to get or keep the lead.

// flap has a leader resign and take it back, twice: the second time, the statuses name no leader either.
func (c *cheat) flap() {
	c.resignBriefly(c.room.phones...)
	c.room.after(40*time.Millisecond, func() { c.resignBriefly(c.room.phones...) })
}

func (c *cheat) resignBriefly(to ...*phone) {
	m := c.match()
	if m == nil || !c.leads() || c.orderer.last == nil {
		return
	}
	term := c.orderer.last.Term
	sig := certlog.Sign(c.voters(), c.node.signer, certlog.Timeout(term))
	c.forge(frame.NewIn(m.Name(), frame.Raft, consensus.Message{Kind: consensus.Timeout, Term: term, Signature: &sig}), to...)
	c.forge(frame.NewHeartbeat(m.Name(), consensus.Message{Kind: consensus.Heartbeat, Term: term}), to...)
}

func TestALeaderThatResignsAndReturnsCannotHaveAShufflerBlamed(t *testing.T) {
	y := gather(t, brisk, 8)
	c := y.corrupt(y.phones[0])
	c.indulge(leavingOut(func(s protocol.Slot) bool { return s.Kind == protocol.Shuffle && s.Seat == 5 }))
	y.every(600*time.Millisecond, c.flap)
	y.accept()
	y.expectNobodyNamed(y.phones[1])
}

func TestALeaderThatResignsAndReturnsCannotLogNothingForEver(t *testing.T) {
	y := dealt(t)
	c := y.corrupt(y.phones[0])
	c.indulge(leavingOut(func(protocol.Slot) bool { return true }))
	y.every(600*time.Millisecond, c.flap)
	y.expect("a pause", y.phones[3].send(api.Pause{}), nil)
	if !y.runUntil(5*time.Second, func() bool { return y.phones[3].match().Machine().Step().PausedBy != game.NoSeat }) {
		t.Fatalf("after 5 s: %v", y.phones[3])
	}
}

func TestALeaderThatResignsAndReturnsCannotFillTheLog(t *testing.T) {
	y := gather(t, brisk, 3)
	y.addBots(5)
	y.deal()
	c := y.corrupt(y.phones[0])
	c.room.latency = 0
	junk := slices.Repeat([][]byte{make([]byte, certlog.MaxEntry)}, 8)
	for range 20 {
		c.forOrderer = append(c.forOrderer, func(o *orderer) { o.ask(ordering.Request{Entries: junk}) })
		y.run(330 * time.Millisecond)
		c.flap()
		y.run(200 * time.Millisecond)
	}
	if n := y.phones[1].match().Applied(); n > 100 || c.leads() {
		t.Errorf("the log has %d entries, nearly all junk; the cheat leads: %v", n, c.leads())
	}
}

func TestALeaderCannotKeepAVoterBehindOnATrickle(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.LynchVote)
	y.run(time.Second)
	b := y.board()
	seat := b.LynchVoters().Without(0).Lowest()
	c, victim, witness := y.corrupt(y.phones[0]), y.phones[seat], y.phones[b.LynchVoters().Without(0).Without(seat).Lowest()]
	head := victim.match().Standing().Head
	at := certlog.Position{Term: head.Term, Index: certlog.Origin.Index + uint32(victim.match().Applied())}
	c.indulge(withholding(func(to *phone, data []byte) bool {
		return to == victim && (isRaft(data, consensus.Append, consensus.Commit) || is(frame.Excerpt, data))
	}))
	y.every(700*time.Millisecond, func() {
		next := certlog.Position{Term: at.Term, Index: at.Index + 1}
		if line := c.savedLine(next); line != nil {
			c.forge(frame.NewIn(c.match().Name(), frame.Raft, consensus.Message{Kind: consensus.Append, Term: at.Term, At: at, Entries: []certlog.Entry{line.Entry}}), victim)
			at = next
		}
	})
	for range 100 {
		c.forOrderer = append(c.forOrderer, func(o *orderer) { o.ask(ordering.Request{Entries: [][]byte{{0}}}) })
		c.work()
		y.run(30 * time.Millisecond)
	}
	voted := false
	y.await(2*time.Minute, "the count", func() bool {
		y.run(glance)
		for s := range b.LynchVoters().All() {
			err := y.phones[s].choose(b.Today().Suspects[0])
			voted = voted || s == seat && err == nil
		}
		return witness.game().View.Board.Rounds[0].Lynched != game.NoSeat
	})
	if votes := witness.game().View.Board.Rounds[0].Votes; len(votes) != b.LynchVoters().Len() {
		t.Errorf("of %v, %v count; the victim could vote: %v; %v", b.LynchVoters().List(), votes, voted, victim)
	}
}

func TestACandidateThatNeverLeadsCannotSpoilEveryElection(t *testing.T) {
	y := dealt(t)
	c := y.corrupt(y.phones[7])
	voters, name, voter := c.voters(), c.match().Name(), c.voter()
	timeouts, spoiled := map[uint32]certlog.Signers{}, 0
	c.indulge(withholding(func(_ *phone, data []byte) bool { return forVoters(data) }))
	c.indulge(vice{hears: func(from *phone, data []byte) []byte {
		f, ok := inGame[consensus.Message](frame.Raft, data)
		if !ok {
			return data
		}
		m := f.Body
		if by := timeouts[m.Term]; m.Kind == consensus.Timeout && by.Seats.Len() < voters.Quorum {
			by = by.With(voter, certlog.Sign(voters, c.node.signer, certlog.Timeout(m.Term))).With(voters.SeatOf(protocol.Key(from.id)), *m.Signature)
			timeouts[m.Term] = by
			if by.Seats.Len() == voters.Quorum {
				// It takes one half's votes, then the other's, and then races for them all.
				to := [][]*phone{y.phones[1:4], y.phones[4:7], y.phones[1:7]}[min(spoiled, 2)]
				spoiled++
				vote := &certlog.Vote{Term: m.Term + 1, Candidate: voter, Last: certlog.Ack{At: certlog.Position{Term: m.Term, Index: 1 << 30}}}
				canvass := consensus.Message{Kind: consensus.RequestVote, Term: m.Term + 1, Vote: vote, TimeoutCert: &certlog.TimeoutCert{Statement: certlog.Timeout(m.Term), Signers: by}}
				y.after(0, func() { c.forge(frame.NewIn(name, frame.Raft, canvass), to...) })
			}
		}
		return nil
	}})
	y.phones[0].kill()
	y.expect("a pause", y.phones[3].send(api.Pause{}), nil)
	if !y.runUntil(30*time.Second, func() bool { return y.phones[3].match().Machine().Step().PausedBy != game.NoSeat }) {
		t.Fatalf("six honest devices of eight, and no leader after %d elections", spoiled)
	}
}

// Neither side is a majority, and Raft takes their two entries for one.
func TestAForkThatWasNeverCertifiedIsStillNamed(t *testing.T) {
	y := gather(t, brisk, 6)
	y.deal()
	y.run(time.Second)
	c := y.corrupt(y.phones[0])
	c.indulge(c.forking(y.phones[4:]))
	c.indulge(withholding(func(_ *phone, data []byte) bool { return isRaft(data, consensus.Commit) || is(frame.Excerpt, data) }))
	y.expect("a pause", y.phones[1].send(api.Pause{}), nil)
	y.run(200 * time.Millisecond)
	c.kill()
	y.see(10*time.Second, "the cheat's name", func(g *api.Game) bool { return g.Split != nil && g.Split.Cheats == game.SeatsOf(0) })
}
