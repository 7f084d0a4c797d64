package raftlog

import (
	"testing"

	pb "go.etcd.io/raft/v3/raftpb"

	"lupus/game"
	"lupus/p2p/internal/wire"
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
	if tb.run(eagerTicks); !tb.at(0).leads() {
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

	if tb.inject(Message{Type: pb.MsgAppResp, From: 4, To: 0, Term: 4}); tb.at(0).leads() {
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
	tb := newTable(t)
	d := tb.at(0)
	d.fragile = false
	tb.inject(Message{Type: pb.MsgApp, From: 3, To: 0, Term: 3, LogTerm: 2, Index: 2, Entries: []Entry{{Term: 3, Data: []byte("one")}}})
	d.flush()
	tb.inject(Message{Type: pb.MsgApp, From: 3, To: 1, Term: 3, LogTerm: 2, Index: 2, Commit: 3, Entries: []Entry{{Term: 3, Data: []byte("two")}}})
	d.flush()
	wantLog(t, "", d)
	d.restart()
	d.flush()
	wantLog(t, "", d)
}

// A move is what the fuzzer does next. It takes moveSize bytes: the move, whom
// it concerns, and the fields of a message.
const (
	forge   = iota // a message from small numbers, which are the ones near the log's
	alter          // one field of a message that was sent
	flush          // one device, losing what it sends
	pass           // some ticks
	propose        // an entry
	restart        // one device
	cut            // one device off, or back on
	moves

	moveSize = 10
)

func (tb *table) play(move []byte) {
	seat := game.Seat(move[1] % seats)
	switch d := tb.at(seat); move[0] % moves {
	case forge:
		m := Message{
			To: seat, From: game.Seat(move[2] % seats), Type: pb.MessageType(move[3] % 32), Reject: move[3] >= 128,
			Term: small(move[4]), LogTerm: small(move[5]), Index: small(move[6]), Commit: small(move[7]), RejectHint: small(move[8]),
		}
		for range move[9] % 4 {
			m.Entries = append(m.Entries, Entry{Term: m.Term - uint32(move[9]>>2&1), Data: move[9:10]})
		}
		tb.inject(m)
	case alter:
		m := tb.sent[len(tb.sent)-1-int(move[2])%len(tb.sent)]
		*[]*uint32{&m.Term, &m.LogTerm, &m.Index, &m.Commit, &m.RejectHint}[move[3]%5] += uint32(int8(move[4]))
		m.Reject = m.Reject != (move[5]%2 == 1)
		tb.inject(m)
	case flush:
		d.flush()
	case pass:
		tb.run(int(move[2]) % (2 * electionTicks))
	case propose:
		tb.propose(string(move[2:3]))
	case restart:
		d.restart()
	case cut:
		d.cutOff = !d.cutOff
	}
}

func small(b byte) uint32 {
	if b >= 250 {
		return 1<<20 + uint32(b)
	}
	return uint32(b % 10)
}

// FuzzRaft gives a live table one arbitrary message and then a run of moves.
// Raft must not panic, the voters must fall silent, and every disk must load.
func FuzzRaft(f *testing.F) {
	script := func(moves ...[moveSize]byte) (all []byte) {
		for _, m := range moves {
			all = append(all, m[:]...)
		}
		return all
	}
	type m = [moveSize]byte
	const app, answer, beat, vote = byte(pb.MsgApp), byte(pb.MsgAppResp), byte(pb.MsgHeartbeat), byte(pb.MsgVote)
	for _, message := range impossible() {
		if raw := wire.Encode(message); len(raw) < MaxEntry {
			f.Add(raw, script(m{propose}))
		}
	}
	for _, moves := range [][]m{
		{{forge, 2, 3, app, 3, 2, 3, 0, 0, 3}, {flush, 2}, {forge, 2, 3, app, 4, 2, 3, 0, 0, 1}, {forge, 2, 3, beat, 4, 0, 0, 6}},
		{{forge, 1, 3, app, 3, 2, 3, 4, 0, 1}, {pass, 0, 59}, {pass, 0, 59}, {propose}, {propose}, {propose}},
		{{cut, 0}, {propose}, {pass, 0, 59}, {pass, 0, 59}, {propose}, {cut, 0}, {alter, 0, 3, 2, 255, 1}, {pass, 0, 9}},
		{{cut, 4}, {restart, 0}, {restart, 2}, {pass, 0, 2}, {forge, 0, 4, answer + 128, 3, 1, 3, 0, 1}, {cut, 4}, {propose}},
		{{restart, 2}, {forge, 2, 3, vote, 3, 2, 3}, {flush, 2}, {alter, 0, 0, 0, 1}},
	} {
		f.Add([]byte{}, script(moves...))
	}

	f.Fuzz(func(t *testing.T, raw, moves []byte) {
		tb := newTable(t, "a")
		m, err := wire.Decode[Message](raw)
		for _, d := range tb.devices {
			d.fragile = false // two entries for one position also have it rebuilt
			if err == nil {
				d.Step(game.AllSeats(seats), m)
			}
		}
		for i := 0; i+moveSize <= min(len(moves), 32*moveSize); i += moveSize {
			tb.play(moves[i:])
			for _, d := range tb.devices {
				if d.broken {
					t.Fatalf("Raft panics at move %d", i/moveSize)
				}
			}
		}
		tb.run(heartbeatTicks)
		for _, d := range tb.devices {
			d.restart()
			d.flush()
		}
	})
}
