package raftlog

import (
	"math"
	"testing"

	pb "go.etcd.io/raft/v3/raftpb"

	"lupus/game"
)

func entriesIn(terms ...uint32) []Entry {
	var entries []Entry
	for _, term := range terms {
		entries = append(entries, Entry{Term: term, Data: []byte("x")})
	}
	return entries
}

// impossible returns what no honest voter sends at a table in term 2 whose log
// ends at index 3. Most claim a later term, so that Raft would act on them.
func impossible() map[string]Message {
	all := map[string]Message{
		"no term":                   {Type: pb.MsgHeartbeat, From: 3, To: 2},
		"from itself":               {Type: pb.MsgHeartbeat, From: 2, To: 2, Term: 3},
		"a heartbeat with entries":  {Type: pb.MsgHeartbeat, From: 3, To: 2, Term: 3, Entries: entriesIn(3)},
		"a commit past the end":     {Type: pb.MsgHeartbeat, From: 3, To: 2, Term: 3, Commit: 4},
		"an answer past the end":    {Type: pb.MsgAppResp, From: 3, To: 0, Term: 2, Index: 4},
		"a refusal past the end":    {Type: pb.MsgAppResp, From: 3, To: 0, Term: 2, Index: 4, Reject: true, RejectHint: 1},
		"entries after a gap":       {Type: pb.MsgApp, From: 3, To: 2, Term: 3, Index: 9, Entries: entriesIn(3)},
		"entries from a later term": {Type: pb.MsgApp, From: 3, To: 2, Term: 3, LogTerm: 2, Index: 3, Entries: entriesIn(4)},
		"an entry before the last":  {Type: pb.MsgApp, From: 3, To: 2, Term: 3, LogTerm: 2, Index: 3, Entries: entriesIn(1)},
		"terms that fall":           {Type: pb.MsgApp, From: 3, To: 2, Term: 3, LogTerm: 2, Index: 3, Entries: entriesIn(3, 2)},
		"an entry too large":        {Type: pb.MsgApp, From: 3, To: 2, Term: 3, LogTerm: 2, Index: 3, Entries: []Entry{{Term: 3, Data: make([]byte, MaxEntry+1)}}},
		"a hint before the origin":  {Type: pb.MsgAppResp, From: 3, To: 0, Term: 3, Index: 3, Reject: true},
		"an unknown type":           {Type: 99, From: 3, To: 2, Term: 3},
	}
	for _, kind := range []pb.MessageType{
		pb.MsgHup, pb.MsgBeat, pb.MsgProp, pb.MsgSnap, pb.MsgUnreachable, pb.MsgSnapStatus, pb.MsgCheckQuorum,
		pb.MsgTransferLeader, pb.MsgTimeoutNow, pb.MsgReadIndex, pb.MsgReadIndexResp, pb.MsgForgetLeader,
		pb.MsgStorageAppend, pb.MsgStorageAppendResp, pb.MsgStorageApply, pb.MsgStorageApplyResp,
	} {
		all[kind.String()] = Message{Type: kind, From: 3, To: 0, Term: 3}
	}
	return all
}

func (d *device) wantUnmoved() {
	d.t.Helper()
	for _, v := range d.voters {
		if d.broken || v.node.HasReady() {
			d.t.Errorf("seat %d has acted on it; panic: %v", v.seat, d.broken)
		}
	}
}

func TestImpossibleMessagesNeverReachRaft(t *testing.T) {
	for name, m := range impossible() {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, "a")
			tb.inject(m)
			tb.at(m.To).wantUnmoved()
			tb.propose("b")
			wantLog(t, "a b", tb.devices...)
		})
	}
}

func TestADeviceSpeaksOnlyForItsSeatsAndHearsOnlyForItsOwn(t *testing.T) {
	d := newTable(t).at(2)
	for _, route := range [][2]game.Seat{{4, 2}, {game.NoSeat, 2}, {99, 2}, {3, 4}, {3, game.NoSeat}} {
		d.Step(game.SeatsOf(3), Message{Type: pb.MsgHeartbeat, From: route[0], To: route[1], Term: 3})
		d.wantUnmoved()
	}
}

func TestACommitPastALogThatWasJustCutShort(t *testing.T) {
	tb := newTable(t)
	tb.inject(Message{Type: pb.MsgApp, From: 3, To: 2, Term: 3, LogTerm: 2, Index: 2, Entries: entriesIn(3, 3, 3)})
	tb.at(2).flush()
	tb.inject(Message{Type: pb.MsgApp, From: 3, To: 2, Term: 4, LogTerm: 2, Index: 2, Entries: entriesIn(4)})
	tb.inject(Message{Type: pb.MsgHeartbeat, From: 3, To: 2, Term: 4, Commit: 5})
	tb.at(2).flush()
	wantLog(t, "", tb.at(2))
}

// reelect restarts the first device, and runs until it leads again.
func (tb *table) reelect() {
	tb.t.Helper()
	for _, d := range tb.devices {
		d.restart() // so that none is loyal to a leader
	}
	tb.run(eagerTicks)
	if !tb.at(0).leads() {
		tb.t.Fatal("the eager device does not lead")
	}
}

// A voter answers a deposed leader with an index of 0, which may arrive when
// that leader has been elected again.
func TestALateAnswerDoesNotStrandAVoter(t *testing.T) {
	tb := newTable(t, "a")
	tb.at(4).cutOff = true
	tb.reelect()
	tb.at(4).cutOff = false
	tb.inject(Message{Type: pb.MsgAppResp, From: 4, To: 0, Term: 3})
	tb.propose("b")
	tb.run(2 * heartbeatTicks)
	wantLog(t, "a b", tb.devices...)

	tb.inject(Message{Type: pb.MsgAppResp, From: 4, To: 0, Term: 4})
	if tb.at(0).leads() {
		t.Error("an answer from a later term does not depose the leader")
	}
}

// The misled voter acknowledges its false entry, and rejects what follows the true one.
func TestAMisledVoterAndItsLeaderDoNotArgueForEver(t *testing.T) {
	tb := newTable(t, "a")
	tb.inject(Message{Type: pb.MsgApp, From: 3, To: 4, Term: 3, LogTerm: 2, Index: 3, Commit: 4, Entries: entriesIn(3)})
	tb.at(4).flush()
	tb.inject(Message{Type: pb.MsgHeartbeat, From: 3, To: 0, Term: 3})
	tb.at(0).flush()
	tb.reelect()
	tb.propose("b", "c", "d")
	tb.run(2 * heartbeatTicks)
	wantLog(t, "a b c d", tb.devices[:3]...)
}

// The disk holds one entry for an index and a term, so a second would change at the next restart.
func TestAnIndexAndATermNameOneEntry(t *testing.T) {
	for name, second := range map[string][]Entry{
		"other data":          append(entriesIn(3), Entry{Term: 4, Data: []byte("y")}),
		"after another entry": entriesIn(4, 4),
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t)
			d := tb.at(0)
			d.fragile = false
			tb.inject(Message{Type: pb.MsgApp, From: 3, To: 0, Term: 4, LogTerm: 2, Index: 2, Entries: entriesIn(3, 4)})
			d.flush()
			tb.inject(Message{Type: pb.MsgApp, From: 3, To: 1, Term: 4, LogTerm: 2, Index: 2, Commit: 4, Entries: second})
			d.flush()
			wantLog(t, "", d)
			d.restart()
			d.flush()
			wantLog(t, "", d)
		})
	}
}

func TestATermPastTheLastIsNeverSent(t *testing.T) {
	tb := newTable(t)
	tb.inject(Message{Type: pb.MsgHeartbeat, From: 3, To: 2, Term: math.MaxUint32})
	tb.run(4 * electionTicks) // which fails on a message that is not well formed
	if last := tb.sent[len(tb.sent)-1]; last.Term != math.MaxUint32 {
		t.Errorf("the last message is %+v", last)
	}
}
