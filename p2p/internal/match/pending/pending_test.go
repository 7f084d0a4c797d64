package pending

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

const (
	tick = 10 * time.Millisecond
	me   = game.Seat(2)
	term = 2
)

var (
	leader = protocol.Key{1}
	voters = []protocol.Key{leader, {2}, {3}, {4}}
)

// raw returns a message as a fakeMachine reads it.
func raw(seat game.Seat, kind protocol.Kind) []byte { return []byte{byte(seat), byte(kind)} }

func slotOf(raw []byte) protocol.Slot {
	return protocol.Slot{Seat: game.Seat(raw[0]), Kind: protocol.Kind(raw[1])}
}

// A fakeMachine admits any message of two bytes or more, until its slot is closed.
type fakeMachine struct {
	closed map[protocol.Slot]bool
	checks int
}

func (m *fakeMachine) Wants(slot protocol.Slot) bool { return !m.closed[slot] }

func (m *fakeMachine) Admits(raw []byte) (protocol.Slot, bool) {
	m.checks++
	if len(raw) < 2 {
		return protocol.Slot{}, false
	}
	return slotOf(raw), m.Wants(slotOf(raw))
}

// A rig is a queue, the input that a test changes as it goes, and what has come of that.
type rig struct {
	*Queue
	t       *testing.T
	in      Input
	machine fakeMachine
	start   time.Time

	sent     map[protocol.Key][]time.Duration // since the start
	blamedAt time.Duration                    // when the leader first was, or zero
}

// following returns the queue of a follower, in a vote that waits for three.
func following(t *testing.T) *rig {
	r := &rig{
		Queue: New(Config{Voters: 5, Seat: me}), t: t, start: time.Unix(1000, 0),
		machine: fakeMachine{closed: map[protocol.Slot]bool{}}, sent: map[protocol.Key][]time.Duration{},
	}
	r.in = Input{
		Now: r.start, Step: protocol.Step{Kind: protocol.Vote, Waiting: game.SeatsOf(0, 1, 2)}, Length: time.Minute, Left: time.Minute,
		Leader: 0, LeaderKey: leader, Term: term, LogTerm: term, OtherVoters: voters,
	}
	return r
}

func leading(t *testing.T) *rig {
	r := following(t)
	r.in.Leads, r.in.Leader, r.in.LeaderKey = true, me, protocol.Key{}
	return r
}

func (r *rig) sign(message []byte) { r.AddOwn(r.in.Now, slotOf(message), message) }

func (r *rig) hear(messages ...[]byte) {
	for _, m := range messages {
		r.Receive(voters[1], m)
	}
}

// after advances once, after some time.
func (r *rig) after(d time.Duration) Work {
	r.in.Now = r.in.Now.Add(d)
	r.Sort(r.in.Now, r.in.Step.Number, &r.machine)
	w, since := r.Advance(r.in), r.in.Now.Sub(r.start)
	for _, out := range w.Effects.Outgoing {
		if _, ok := frame.BodyIn[[]byte](r.config.Charter, out.Frame); !ok {
			r.t.Errorf("it sends %x", out.Frame)
		}
		r.sent[out.To] = append(r.sent[out.To], since)
	}
	if w.Censored == r.in.Term && r.blamedAt == 0 {
		r.blamedAt = since
	}
	return w
}

func (r *rig) run(d time.Duration) {
	r.after(0)
	for range d / tick {
		r.after(tick)
	}
}

func (r *rig) wantSent(to protocol.Key, at ...time.Duration) {
	r.t.Helper()
	if !slices.Equal(r.sent[to], at) {
		r.t.Errorf("device %d is sent a message at %v, not %v", to[0], r.sent[to], at)
	}
}

func (r *rig) wantBlamedAt(want time.Duration) {
	r.t.Helper()
	if r.blamedAt != want {
		r.t.Errorf("the leader is blamed at %v, not %v", r.blamedAt, want)
	}
}

func (r *rig) wantBatch(w Work, want ...[]byte) {
	r.t.Helper()
	if got := unpack(w.Entries); !slices.EqualFunc(got, want, bytes.Equal) {
		r.t.Errorf("it proposes %v, not %v", got, want)
	}
}

func unpack(entries [][]byte) (messages [][]byte) {
	for _, e := range entries {
		some, _ := wire.Decode[[][]byte](e)
		messages = append(messages, some...)
	}
	return messages
}

func TestAnOwnMessageGoesToTheLeaderAndThenToEveryone(t *testing.T) {
	r := following(t)
	r.sign(raw(me, protocol.Vote))
	r.run(7 * time.Second)
	r.wantSent(leader, 0, effect.Again, 3*effect.Again)
	r.wantSent(voters[1], effect.Again, 3*effect.Again)
	r.wantBlamedAt(effect.Again + leaderTime)
}

func TestALoggedMessageIsLetGo(t *testing.T) {
	r := following(t)
	vote := raw(me, protocol.Vote)
	r.sign(vote)
	r.run(time.Second)
	if !r.HoldsUp() || r.LongestWait(r.in.Now) != time.Second {
		t.Errorf("it has waited %v, and holds up a time-up: %v", r.LongestWait(r.in.Now), r.HoldsUp())
	}
	r.machine.closed[slotOf(vote)] = true
	r.run(10 * time.Second)
	r.wantSent(leader, 0)
	r.wantBlamedAt(0)
	if !r.Empty() {
		t.Error("it is still pending")
	}
}

func TestATimeUpDoesNotHoldUpAnother(t *testing.T) {
	r := following(t)
	r.hear(raw(1, protocol.TimeUp))
	r.run(0)
	if r.Empty() || r.HoldsUp() {
		t.Errorf("empty: %v, holds up: %v", r.Empty(), r.HoldsUp())
	}
}

func TestAnothersMessageIsPassedOnInTurnBeforeTheLeaderIsBlamed(t *testing.T) {
	r := following(t)
	r.hear(raw(0, protocol.Vote))
	r.run(3 * time.Second)
	turn := 2 * forwardingGap
	r.wantSent(leader, turn, leaderTime+relayAfter)
	r.wantSent(voters[1], leaderTime+relayAfter)
	r.wantBlamedAt(turn + leaderTime)
}

func TestOthersMessagesAreShownToEveryoneOneAtATime(t *testing.T) {
	r := following(t)
	r.hear(raw(0, protocol.Vote), raw(1, protocol.Vote))
	r.run(5 * time.Second)
	r.wantSent(voters[1], leaderTime+relayAfter, leaderTime+relayAfter+effect.Again)
}

func TestALeaderOutOfReachIsReachedThroughOthers(t *testing.T) {
	r := following(t)
	r.in.LeaderKey = protocol.Key{}
	r.sign(raw(me, protocol.Vote))
	r.hear(raw(0, protocol.Vote))
	r.run(time.Second)
	r.wantSent(voters[1], 0) // only its own
}

func TestDuringAnElectionAMessageIsShownOnlyOnce(t *testing.T) {
	r := following(t)
	r.in.Leader, r.in.LeaderKey = game.NoSeat, protocol.Key{}
	r.sign(raw(me, protocol.Vote))
	r.run(20 * time.Second)
	r.wantSent(voters[1], effect.Again)
	r.wantBlamedAt(0)
}

func TestOnlyANewTermGivesALeaderMoreTime(t *testing.T) {
	for terms, want := range []time.Duration{effect.Again + leaderTime, time.Second + effect.Again + leaderTime} {
		r := following(t)
		r.sign(raw(me, protocol.Vote))
		r.run(time.Second / 2)
		r.in.Leader, r.in.LeaderKey = game.NoSeat, protocol.Key{}
		r.run(time.Second / 2)
		r.in.Leader, r.in.LeaderKey = 0, leader
		r.in.Term += uint32(terms)
		r.run(4 * time.Second)
		r.wantSent(leader, 0, time.Second, effect.Again)
		r.wantBlamedAt(want)
	}
}

func TestALeaderIsNotBlamedForASlowTable(t *testing.T) {
	const quick = effect.Again + leaderTime
	logSome := func(r *rig) { r.Logged(make([]byte, 124_994), 124_994) } // with those to come, a second's worth for four followers
	for name, c := range map[string]struct {
		arrange func(*rig)
		want    time.Duration
	}{
		"slack":   {func(r *rig) { r.in.Slack = time.Second }, quick + 4*time.Second},
		"backlog": {logSome, quick + time.Second},
		"backlog among browsers": {func(r *rig) {
			r.config.NeedsBrowsers = true
			logSome(r)
		}, quick + time.Second + browserTime},
		"browsers with nothing logged": {func(r *rig) { r.config.NeedsBrowsers = true }, quick},
		"browsers that all make proofs": {func(r *rig) {
			r.config.NeedsBrowsers = true
			r.in.Step.Kind = protocol.Choose
		}, quick + browserTime},
		"installed devices that do": {func(r *rig) { r.in.Step.Kind = protocol.Choose }, quick},
		"the last step's backlog": {func(r *rig) {
			logSome(r)
			r.in.Step.Number++
		}, quick},
	} {
		t.Run(name, func(t *testing.T) {
			r := following(t)
			c.arrange(r)
			r.sign(raw(me, protocol.Vote))
			r.run(10 * time.Second)
			r.wantBlamedAt(c.want)
		})
	}
}

func TestNearZeroAMessageIsShownWithoutWaitingOutABackoff(t *testing.T) {
	for left, want := range map[time.Duration]time.Duration{time.Minute: effect.Again + 8*time.Second, pace.Grace: effect.Again} {
		r := following(t)
		r.in.Left, r.in.Slack = left, 2*time.Second
		r.sign(raw(me, protocol.Vote))
		r.run(11 * time.Second)
		r.wantSent(voters[1], want)
	}
}

func TestADeviceThatIsBehindSendsNothingAndBlamesNobody(t *testing.T) {
	r := following(t)
	r.in.Behind = true
	r.sign(raw(me, protocol.Vote))
	r.run(10 * time.Second)
	r.wantSent(leader)
	r.wantBlamedAt(0)
}

func TestALeaderIsBlamedForItsOwnJunk(t *testing.T) {
	for _, size := range []int{1, certlog.MaxEntry} {
		r := following(t)
		for range maxWaste / (size + minWaste) {
			r.Logged(make([]byte, size), 0)
		}
		if w := r.after(0); w.Censored != 0 {
			t.Errorf("entries of %d bytes: too soon", size)
		}
		r.Logged(make([]byte, size), 0)
		if w := r.after(0); w.Censored != term {
			t.Errorf("entries of %d bytes: never", size)
		}
		r.in.Term++
		if w := r.after(0); w.Censored != 0 {
			t.Error("so is the next, before it has logged anything")
		}
		r.Logged(nil, 0)
		r.in.LogTerm++
		if w := r.after(0); w.Censored != 0 {
			t.Error("so is the next, once its term has begun")
		}
	}
}

func TestWhatIsTakenFromOthersIsBounded(t *testing.T) {
	r := following(t)
	r.hear(make([]byte, protocol.MaxMessage+1))
	r.hear(slices.Repeat([][]byte{{0}}, 2*maxInbox)...)
	vote := raw(0, protocol.Vote)
	r.Receive(voters[2], vote)
	r.Receive(voters[3], vote)            // needs no second check
	r.Receive(voters[3], append(vote, 1)) // for the same slot
	r.run(0)
	if r.machine.checks != maxInbox+2 || len(r.messages) != 1 {
		t.Errorf("it checks %d messages, and keeps %d", r.machine.checks, len(r.messages))
	}
}

func TestALeaderGathersForAWhile(t *testing.T) {
	for kind, want := range map[protocol.Kind]time.Duration{protocol.Vote: gatherFor, protocol.Whisper: gatherLong, protocol.Listen: gatherLong} {
		r := leading(t)
		r.in.Step.Kind = kind
		r.hear(raw(0, kind))
		if w := r.after(0); w.Gathers != want || w.Entries != nil {
			t.Errorf("%v: at first %+v", kind, w)
		}
		r.sign(raw(me, kind))
		r.wantBatch(r.after(want), raw(0, kind), raw(me, kind))
		if len(r.sent) > 0 {
			t.Errorf("a leader sends %v", r.sent)
		}
	}
}

func TestAWholeStepIsProposedAtOnceWithTimeUpsLast(t *testing.T) {
	r := leading(t)
	timeUp, pause := raw(3, protocol.TimeUp), raw(4, protocol.Pause)
	a, b, c := raw(0, protocol.Vote), raw(1, protocol.Vote), raw(2, protocol.Vote)
	r.hear(timeUp, a, pause, b, c)
	r.wantBatch(r.after(0), a, pause, b, c, timeUp)
}

func TestAJointStepGetsNoMoreMovesThanItNeeds(t *testing.T) {
	r := leading(t)
	r.in.Step.Kind, r.in.Needs = protocol.Open, 2
	r.hear(raw(0, protocol.Open), raw(1, protocol.Open), raw(2, protocol.Open))
	r.wantBatch(r.after(0), raw(0, protocol.Open), raw(1, protocol.Open))
}

func TestOneBatchIsProposedAtATime(t *testing.T) {
	first, second := raw(0, protocol.Vote), raw(1, protocol.Vote)
	proposing := func() (*rig, Work) {
		r := leading(t)
		r.sign(first)
		r.after(0)
		w := r.after(gatherFor)
		r.hear(second)
		r.wantBatch(r.after(0))
		r.wantBatch(r.after(proposeAgainAfter - tick))
		return r, w
	}

	r, w := proposing()
	r.Logged(w.Entries[0], len(first))
	r.machine.closed[slotOf(first)] = true
	r.wantBatch(r.after(0), second)
	r.wantBatch(w, first) // what was handed out is not the queue's to change

	r, _ = proposing()
	r.wantBatch(r.after(tick), first, second) // Raft has dropped it

	r, _ = proposing()
	r.ForgetProposals()
	r.wantBatch(r.after(0), first, second)
}

func TestLargeMessagesArePackedIntoEntriesThatFit(t *testing.T) {
	messages := slices.Repeat([][]byte{make([]byte, protocol.MaxMessage), make([]byte, 300)}, 24)
	entries := pack(messages)
	if slices.ContainsFunc(entries, func(e []byte) bool { return len(e) > certlog.MaxEntry }) {
		t.Error("an entry is too large")
	}
	if !slices.EqualFunc(unpack(entries), messages, bytes.Equal) {
		t.Errorf("%d of %d messages come out", len(unpack(entries)), len(messages))
	}
}
