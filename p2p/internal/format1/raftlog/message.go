package raftlog

import (
	pb "go.etcd.io/raft/v3/raftpb"

	"lupus/game"
)

// A Message is the part of a Raft message that a table uses. It has no room for
// a snapshot, a context, a change of voters or a gap between entries.
type Message struct {
	_          struct{} `cbor:",toarray"`
	Type       pb.MessageType
	From, To   game.Seat
	Term       uint32
	LogTerm    uint32
	Index      uint32
	Commit     uint32
	Reject     bool
	RejectHint uint32
	Entries    []Entry // from Index+1
}

// An Entry is a normal Raft entry.
type Entry struct {
	_    struct{} `cbor:",toarray"`
	Term uint32
	Data []byte
}

// wellFormed reports whether an honest voter could ever send m.
func (m *Message) wellFormed() bool {
	if m.Term == 0 || m.From == m.To || m.Type != pb.MsgApp && len(m.Entries) > 0 {
		return false
	}
	switch m.Type {
	case pb.MsgApp:
		term := m.LogTerm
		for _, e := range m.Entries {
			if e.Term < term || len(e.Data) > MaxEntry {
				return false
			}
			term = e.Term
		}
		return m.LogTerm > 0 && term <= m.Term
	case pb.MsgAppResp:
		return !m.Reject || uint64(m.RejectHint) >= origin.Index
	case pb.MsgHeartbeat, pb.MsgHeartbeatResp, pb.MsgVote, pb.MsgVoteResp, pb.MsgPreVote, pb.MsgPreVoteResp:
		return true
	}
	return false
}

func (m *Message) raft() *pb.Message {
	rm := &pb.Message{
		Type: new(m.Type), From: new(voterID(m.From)), To: new(voterID(m.To)),
		Term: new(uint64(m.Term)), LogTerm: new(uint64(m.LogTerm)), Index: new(uint64(m.Index)),
		Commit: new(uint64(m.Commit)), Reject: new(m.Reject), RejectHint: new(uint64(m.RejectHint)),
	}
	for i, e := range m.Entries {
		rm.Entries = append(rm.Entries, e.raft(uint64(m.Index)+1+uint64(i)))
	}
	return rm
}

func (e Entry) raft(index uint64) *pb.Entry {
	return &pb.Entry{Index: new(index), Term: new(uint64(e.Term)), Data: e.Data}
}

func messageOf(rm *pb.Message) Message {
	m := Message{
		Type: rm.GetType(), From: seatOf(rm.GetFrom()), To: seatOf(rm.GetTo()),
		Term: uint32(rm.GetTerm()), LogTerm: uint32(rm.GetLogTerm()), Index: uint32(rm.GetIndex()),
		Commit: uint32(rm.GetCommit()), Reject: rm.GetReject(), RejectHint: uint32(rm.GetRejectHint()),
	}
	for _, e := range rm.GetEntries() {
		m.Entries = append(m.Entries, Entry{Term: uint32(e.GetTerm()), Data: e.GetData()})
	}
	return m
}
