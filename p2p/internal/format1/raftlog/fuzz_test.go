package raftlog

import (
	"testing"

	pb "go.etcd.io/raft/v3/raftpb"

	"lupus/game"
	"lupus/p2p/internal/wire"
)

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
		return uint32(int8(b)) // among the largest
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
	const app, answer, heartbeat, vote = byte(pb.MsgApp), byte(pb.MsgAppResp), byte(pb.MsgHeartbeat), byte(pb.MsgVote)
	for _, message := range impossible() {
		if raw := wire.Encode(message); len(raw) < MaxEntry {
			f.Add(raw, script(m{propose}))
		}
	}
	for _, moves := range [][]m{
		{{forge, 2, 3, app, 3, 2, 3, 0, 0, 3}, {flush, 2}, {forge, 2, 3, app, 4, 2, 3, 0, 0, 1}, {forge, 2, 3, heartbeat, 4, 0, 0, 6}},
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
