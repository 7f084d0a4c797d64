package consensus

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/certlog/certlogtest"
	"lupus/p2p/internal/store"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

var (
	table = certlogtest.New(5, 0)
	base  = table.Log().Elect(2, 0, 0, 1, 2).Add("a").Certify(0, 1, 2)
)

// A subject is one real voter. The test plays the other four.
type subject struct {
	*Voter
	t *testing.T
}

func open(t *testing.T, seat game.Seat, s store.Store) subject {
	v, err := Open(Config{Voters: table.Voters, Seat: seat, Signer: table.Keys[seat], Store: s, Order: table.Seats.List()})
	if err != nil {
		t.Fatal(err)
	}
	return subject{v, t}
}

func (s subject) restart() subject { return open(s.t, s.Seat, s.Store) }

func (s subject) flush() Ready {
	p, err := s.Flush()
	if err != nil {
		s.t.Fatal(err)
	}
	return p
}

func (s subject) hear(from game.Seat, m Message) Ready {
	s.Step(from, m)
	return s.flush()
}

func (s subject) wait(ticks int) Ready {
	for range ticks {
		s.Tick(1)
	}
	return s.flush()
}

// sent returns the first message of a kind, or nil.
func (r Ready) sent(k Kind) *Message {
	if i := slices.IndexFunc(r.Messages, func(l Outgoing) bool { return l.Message.Kind == k }); i >= 0 {
		return &r.Messages[i].Message
	}
	return nil
}

// appending returns the message by which the leader of a log's last term sends what follows a shorter one.
func appending(l, after certlogtest.Log) Message {
	m := Message{Kind: Append, Term: l.Last().Ack.At.Term, At: after.Last().Ack.At, Entries: l.Entries(after)}
	for _, line := range l.Lines {
		if line.Entry.LeaderCert != nil {
			m.LeaderCert = line.Entry.LeaderCert
		}
	}
	return m
}

// following returns seat 4, once it has been sent a log by its leader.
func following(t *testing.T, l certlogtest.Log) subject {
	s := open(t, 4, store.InMemory())
	if p := s.hear(l.Last().Leader, appending(l, table.Log())); p.sent(Ack) == nil || p.Leader != l.Last().Leader {
		t.Fatalf("it does not follow: %+v", p)
	}
	return s
}

func timingOut(voter game.Seat, term uint32, l certlogtest.Log) Message {
	return Message{Kind: Timeout, Term: term, At: l.Last().Ack.At, Signature: new(certlog.Sign(table.Voters, table.Keys[voter], certlog.Timeout(term)))}
}

func requestingVote(candidate game.Seat, term uint32, l certlogtest.Log) Message {
	return Message{
		Kind: RequestVote, Term: term, Vote: &certlog.Vote{Term: term, Candidate: candidate, Last: l.Last().Ack},
		TimeoutCert: certlogtest.Signed(table, certlog.Timeout(term-1), 1, 2, 3),
	}
}

func TestATermRisesOnlyWithProof(t *testing.T) {
	vote := certlog.Vote{Term: 9, Candidate: 3, Last: base.Last().Ack}
	for name, c := range map[string]struct {
		m    Message
		term uint32
	}{
		"a timeout certificate": {Message{TimeoutCert: certlogtest.Signed(table, certlog.Timeout(9), 1, 2, 3)}, 9},
		"a leader certificate":  {Message{LeaderCert: certlogtest.Signed(table, vote, 1, 2, 3)}, 9},
		"too few timeouts":      {Message{TimeoutCert: certlogtest.Signed(table, certlog.Timeout(9), 2, 3)}, 2},
		"too few votes":         {Message{LeaderCert: certlogtest.Signed(table, vote, 2, 3)}, 2},
		"another game's votes":  {Message{LeaderCert: certlogtest.Signed(certlogtest.New(5, 1), vote, 1, 2, 3)}, 2},
		"a timeout":             {timingOut(3, 9, base), 2},
		"a request for a vote":  {Message{Kind: RequestVote, Term: 3, Vote: requestingVote(3, 3, base).Vote}, 2},
		"a heartbeat":           {Message{Kind: Heartbeat, Term: 9}, 2},
		"an answer":             {Message{Kind: PollReply, Term: 9}, 2},
	} {
		if p := following(t, base).hear(3, c.m); p.Term != c.term || (p.Leader == 0) != (c.term == 2) {
			t.Errorf("after %s the term is %d, and %d leads", name, p.Term, p.Leader)
		}
	}
}

func TestOnlyFreshTimeoutsOfKVotersCloseATerm(t *testing.T) {
	s := following(t, base)
	s.hear(1, timingOut(1, 2, base))
	s.hear(0, Message{Kind: Heartbeat, Term: 2, Busy: 3})
	s.wait(timeoutLifeTicks)
	s.hear(2, timingOut(2, 2, base))
	s.hear(3, timingOut(3, 2, base))
	if p := s.hear(1, timingOut(2, 2, base)); p.Leader != 0 {
		t.Fatal("two timeouts, a stale one and a borrowed one depose the leader")
	}
	if p := s.hear(1, timingOut(1, 2, base)); p.Leader != game.NoSeat || p.sent(Timeout) == nil {
		t.Fatalf("after three timeouts: %+v", p)
	}
	if p := s.hear(0, appending(base.Add("b"), base)); p.sent(Ack) != nil || p.sent(TermProof) == nil {
		t.Errorf("to the old leader's entry it says %+v", p.Messages)
	}
}

func TestAFollowerTakesOnlyWhatAnHonestLeaderCouldSend(t *testing.T) {
	held := base.Add("b")
	unsigned := held.Add("c")
	unsigned.Last().Entry.Signature[0]++
	run := held
	for range certlog.MaxRun/certlog.MaxEntry + 1 {
		run = run.Add(strings.Repeat("x", certlog.MaxEntry))
	}
	third := base.Elect(3, 1, 1, 2, 3)
	for name, c := range map[string]struct {
		from  game.Seat
		m     Message
		taken bool
	}{
		"the next entry":                  {0, appending(held.Add("c"), held), true},
		"a new leader's, in place of its": {1, appending(third, base), true},
		"the next entry from another":     {3, appending(held.Add("c"), held), false},
		"an entry that is not signed":     {0, appending(unsigned, held), false},
		"another entry for one place":     {0, appending(base.Add("c").Add("d"), base), false},
		"too long a run":                  {0, appending(run, held), false},
		"one in place of a certified one": {1, appending(table.Log().Elect(3, 1, 1, 2, 3), table.Log()), false},
		"an entry of a later leader":      {0, Message{Kind: Append, Term: 2, At: base.Last().Ack.At, Entries: third.Entries(base)}, false},
		"an entry from before the origin": {0, Message{Kind: Append, Term: 2}, false},
	} {
		s := following(t, held)
		if p := s.hear(c.from, c.m); (p.sent(Ack) != nil) != c.taken || (s.log.last().Ack != held.Last().Ack) != c.taken {
			t.Errorf("%s: the log ends at %+v, and it says %+v", name, s.log.end(), p.Messages)
		}
	}
}

// Had it let go of its entry of term 3, it might vote for a log that lacks it, and be named for that.
func TestTheEndOfALogNeverMovesBack(t *testing.T) {
	s, old := following(t, base.Elect(3, 1, 1, 2, 4)), base.Add("b")
	fourth := old.Elect(4, 0, 0, 2, 3)
	m := appending(fourth, base)
	m.Entries = m.Entries[:1]
	s.hear(0, m)
	if s.log.end().Term != 3 {
		t.Fatalf("the log ends at %+v", s.log.end())
	}
	s.hear(0, appending(fourth, base))
	if s.log.last().Ack != fourth.Last().Ack {
		t.Errorf("the log ends at %+v", s.log.end())
	}
}

func TestALeaderWithTwoLeaderCertsGetsNoSecondAckInATerm(t *testing.T) {
	s, rival := following(t, base.Elect(3, 1, 1, 2, 4).Add("x")), base.Add("b").Elect(3, 1, 1, 2, 3).Add("y")
	if p := s.hear(1, appending(rival, base)); p.sent(Ack) != nil || len(p.LeaderCerts) == 0 {
		t.Errorf("it says %+v, and reports %d leader certificates", p.Messages, len(p.LeaderCerts))
	}
}

func TestAResignationIsFinal(t *testing.T) {
	s := following(t, base)
	s.hear(0, timingOut(0, 2, base))
	if p := s.hear(0, Message{Kind: Heartbeat, Term: 2}); p.Leader != game.NoSeat || s.wait(1).sent(Timeout) == nil {
		t.Errorf("%d leads", p.Leader)
	}
}

func TestOnlyACertificateCommits(t *testing.T) {
	l := base.Add("b")
	s := following(t, l)
	commit := func(by ...game.Seat) Message {
		return Message{Kind: Commit, Term: 2, At: l.Last().Ack.At, Signers: l.Certify(by...).Last().Entry.CertifiedBy}
	}
	if p := s.hear(0, commit(0, 4)); len(p.Committed) > 0 {
		t.Fatal("two acknowledgements commit an entry")
	}
	if p := s.hear(0, commit(0, 1, 4)); len(p.Committed) != 1 {
		t.Fatalf("three commit %d entries", len(p.Committed))
	}
	s.wait(saveTicks)
	if p := s.restart().flush(); len(p.Committed) != 3 || p.Leader != game.NoSeat {
		t.Errorf("after a restart %d are committed, and %d leads", len(p.Committed), p.Leader)
	}
}

func TestAVoterVotesOnceInATermAndForNoShorterLog(t *testing.T) {
	held := base.Add("b")
	s := following(t, held)
	if s.hear(1, requestingVote(1, 3, base)).sent(Vote) != nil || s.hear(2, requestingVote(3, 3, held)).sent(Vote) != nil {
		t.Fatal("it votes for a shorter log, or at another's asking")
	}
	if s.hear(2, requestingVote(2, 3, held)).sent(Vote) == nil {
		t.Fatal("it does not vote")
	}
	s = s.restart()
	if s.hear(3, requestingVote(3, 3, held)).sent(Vote) != nil || s.hear(2, requestingVote(2, 3, held.Add("c"))).sent(Vote) != nil {
		t.Error("it signs a second vote")
	}
}

func TestADeposedLeaderIsPassedOverWhileThereIsAChoice(t *testing.T) {
	s := following(t, base)
	if s.hear(0, requestingVote(0, 3, base)).sent(Vote) != nil {
		t.Fatal("it votes for the same leader at once")
	}
	s.hear(1, timingOut(1, 2, base))
	s.hear(2, timingOut(2, 2, base))
	if s.wait(gatherTicks).sent(Vote) != nil {
		t.Error("it votes for the same leader, with others to choose from")
	}

	s = following(t, base)
	s.hear(0, requestingVote(0, 3, base))
	if s.wait(gatherTicks).sent(Vote) == nil {
		t.Error("it does not vote for the only candidate")
	}
}

// leading returns seat 0, elected for term 2 by seats 1 and 2.
func leading(t *testing.T) subject {
	s := open(t, 0, store.InMemory())
	s.wait(1)
	s.hear(1, timingOut(1, 1, table.Log()))
	s.hear(2, timingOut(2, 1, table.Log()))
	vote := *s.wait(gatherTicks).sent(RequestVote).Vote
	reply := func(by game.Seat) Message {
		return Message{Kind: Vote, Term: 2, Signature: new(certlog.Sign(table.Voters, table.Keys[by], vote))}
	}
	s.hear(1, reply(1))
	s.hear(1, reply(1))
	if s.hear(2, reply(1)).Leader == 0 {
		t.Fatal("one vote counts twice")
	}
	if p := s.hear(2, reply(2)); p.Leader != 0 || !p.sent(Append).LeaderCert.Valid(table.Voters) {
		t.Fatalf("after three votes: %+v", p)
	}
	return s
}

func TestALeaderCountsOnlySignedAcknowledgements(t *testing.T) {
	s := leading(t)
	ack := s.log.last().Ack
	signedAck := func(by game.Seat) Message {
		return Message{Kind: Ack, Term: 2, At: ack.At, Signature: new(certlog.Sign(table.Voters, table.Keys[by], ack))}
	}
	s.hear(1, signedAck(1))
	s.hear(2, Message{Kind: Ack, Term: 2, At: ack.At})
	if p := s.hear(3, signedAck(1)); len(p.Committed) > 0 {
		t.Fatal("an unsigned or borrowed acknowledgement counts")
	}
	if p := s.hear(2, signedAck(2)); len(p.Committed) != 1 || !p.Committed[0].CommitCert().Valid(table.Voters) || p.sent(Commit) == nil {
		t.Errorf("after three: %+v", p)
	}
}

// FuzzVoter patches a real message, and gives it to a follower or a leader.
func FuzzVoter(f *testing.F) {
	for _, m := range []Message{
		appending(base.Add("b").Certify(0, 1, 2), base), timingOut(1, 2, base), requestingVote(1, 3, base), {Kind: Heartbeat, Term: 2},
		{Kind: Poll, Term: 2, Busy: 255},
		{Kind: Reject, Term: 2, Index: 2, At: certlog.Origin}, {Kind: Ack, Term: 2, At: certlog.Origin}, {Kind: PollReply, Term: 2, At: certlog.Position{Index: 99}},
	} {
		f.Add(wire.Encode(m), true)
		f.Add(wire.Encode(m), false)
	}
	f.Fuzz(func(t *testing.T, data []byte, leads bool) {
		m, err := wire.Decode[Message](data)
		if err != nil {
			return
		}
		s, from := following(t, base), game.Seat(0)
		if leads {
			s, from = leading(t), 1
		}
		end := s.log.end()
		s.hear(from, m)
		s.wait(saveTicks)
		if got := s.restart().log.end(); got.Compare(end) < 0 {
			t.Errorf("the log has gone back from %+v to %+v", end, got)
		}
	})
}

func TestTheSavedStateKeepsTheNamesOfItsFields(t *testing.T) {
	s := following(t, base)
	s.hear(1, requestingVote(1, 3, base))
	saved, err := store.Cell[struct {
		Name    protocol.Hash
		Term    uint32
		Voted   *certlog.Vote
		Warrant *certlog.TimeoutCert
		Mandate *certlog.LeaderCert
	}]{Bucket: "council", Key: "state"}.Get(s.Store)
	if err != nil || saved == nil {
		t.Fatalf("nothing is saved: %v", err)
	}
	if saved.Name != table.Origin().Hash || saved.Term != 3 || saved.Voted == nil || !saved.Warrant.Valid(table.Voters) || !saved.Mandate.Valid(table.Voters) {
		t.Errorf("it has saved %+v", saved)
	}
}

func TestABackoffLengthensNoElection(t *testing.T) {
	for name, c := range map[string]struct {
		slack, backoff time.Duration
		stands         bool
	}{
		"a quick table": {0, 0, true},
		"a backoff":     {30 * time.Second, 30 * time.Second, true},
		"slow devices":  {10 * time.Second, 0, false},
	} {
		s := following(t, base)
		s.SetSlack(c.slack, c.backoff)
		for voter := range game.SeatsOf(1, 2, 3).All() {
			s.hear(voter, timingOut(voter, 2, base))
		}
		if stands := s.wait(15).sent(RequestVote) != nil; stands != c.stands {
			t.Errorf("with %s, the fourth in turn stands within 1.5 s: %v", name, stands)
		}
	}
}
