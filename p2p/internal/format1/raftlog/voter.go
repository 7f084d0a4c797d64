package raftlog

import (
	"go.etcd.io/raft/v3"
	pb "go.etcd.io/raft/v3/raftpb"

	"lupus/game"
)

// A voter is one seat's part in Raft.
type voter struct {
	seat game.Seat
	node *raft.RawNode
	log  *raft.MemoryStorage
	last uint64 // the log reaches this index, even if waiting entries cut it short
}

func voterID(s game.Seat) uint64 { return uint64(s) + 1 }

func seatOf(id uint64) game.Seat { return game.Seat(id) - 1 }

// measure notes where the log ends. No entries may be waiting in the node.
func (v *voter) measure() {
	v.last, _ = v.log.LastIndex() // never fails in memory
}

// step hands Raft a well-formed message, unless it does not fit the voter's state.
func (v *voter) step(m Message) {
	if !v.expects(m) {
		return
	}
	if len(m.Entries) > 0 {
		v.last = min(v.last, uint64(m.Index)+uint64(len(m.Entries)))
	}
	_ = v.node.Step(m.raft()) // Raft's errors only say that it ignored m
}

func (v *voter) expects(m Message) bool {
	switch index := uint64(m.Index); {
	case m.Type == pb.MsgHeartbeat:
		return uint64(m.Commit) <= v.last
	case m.Type != pb.MsgAppResp || uint64(m.Term) > v.node.BasicStatus().GetTerm():
		return true
	case m.Reject:
		// Raft would offer an acknowledged entry again at once, and for ever.
		return v.acknowledged(m.From) < index && index <= v.last
	default:
		// Before the origin, Raft would send a snapshot and then nothing more.
		return origin.Index <= index && index <= v.last
	}
}

// acknowledged returns the index up to which a leader knows a seat to have its log.
func (v *voter) acknowledged(s game.Seat) uint64 {
	return max(v.node.Status().Progress[voterID(s)].Match, origin.Index)
}
