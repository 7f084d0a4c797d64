package consensus

import (
	"errors"
	"io"
	stdlog "log"

	"go.etcd.io/raft/v3"
	pb "go.etcd.io/raft/v3/raftpb"

	"lupus/game"
	"lupus/p2p/internal/certlog"
)

// What may be on its way to one follower. A whole batch fits, so that all are sent the same
// frames at once, which a relay can then copy.
const (
	maxInflight      = 16 // appends
	maxInflightBytes = certlog.MaxRun
)

// raftID counts from one, since zero is Raft's word for nobody.
func raftID(s game.Seat) uint64 { return uint64(s) + 1 }

func seatOf(id uint64) game.Seat { return game.Seat(id) - 1 }

func raftEntries(lines []certlog.Line) []*pb.Entry {
	entries := make([]*pb.Entry, len(lines))
	for i, l := range lines {
		entries[i] = &pb.Entry{Term: new(uint64(l.Ack.At.Term)), Index: new(uint64(l.Ack.At.Index)), Data: l.Entry.Data}
	}
	return entries
}

// startRaft gives the voter a new Raft: a follower of nobody, with its term and
// its log. Raft is not told of a vote, since the voter alone decides those.
func (v *Voter) startRaft() error {
	voters := &pb.ConfState{}
	for s := range v.Voters.Seats.All() {
		voters.Voters = append(voters.Voters, raftID(s))
	}
	origin := &pb.SnapshotMetadata{Index: new(uint64(certlog.Origin.Index)), Term: new(uint64(certlog.Origin.Term)), ConfState: voters}
	v.leadership = nil
	v.raftLog = raft.NewMemoryStorage()
	err := errors.Join(
		v.raftLog.ApplySnapshot(&pb.Snapshot{Metadata: origin}),
		v.raftLog.Append(raftEntries(v.log.after(certlog.Origin.Index))),
		v.raftLog.SetHardState(&pb.HardState{Term: new(uint64(v.state.Term)), Commit: origin.Index}))
	if err != nil {
		return err
	}
	v.raft, err = raft.NewRawNode(&raft.Config{
		ID:                        raftID(v.Seat),
		Storage:                   v.raftLog,
		HeartbeatTick:             heartbeatTicks,
		ElectionTick:              maxSilenceTicks, // starts no election, since only a leader's Raft is ticked
		MaxSizePerMsg:             certlog.MaxEntry,
		MaxInflightMsgs:           maxInflight,
		MaxInflightBytes:          maxInflightBytes,
		MaxCommittedSizePerReady:  certlog.MaxLog,
		DisableProposalForwarding: true,
		Logger:                    &raft.DefaultLogger{Logger: stdlog.New(io.Discard, "", 0)},
	})
	return err
}

// restartRaft makes Raft stand down, and forget what it took to be committed.
func (v *Voter) restartRaft() { _ = v.startRaft() } // it has taken this log before

// driveRaft calls into Raft, and then does all that Raft wants. Raft panics on input
// that it thinks impossible; if some gets past our checks, the voter starts a new Raft.
func (v *Voter) driveRaft(call func()) {
	defer func() {
		if recover() != nil {
			v.restartRaft()
		}
	}()
	call()
	for v.raft.HasReady() {
		rd := v.raft.Ready()
		if err := v.raftLog.Append(rd.Entries); err != nil {
			panic(err)
		}
		switch {
		case v.raft.BasicStatus().RaftState != raft.StateLeader:
			v.leadership = nil
		case v.leadership == nil:
			v.leadership = newLeadership(v.now, v.Voters.Browsers.Has(v.Seat))
		}
		v.signEntries(rd.Entries)
		for _, m := range rd.Messages {
			v.sendForRaft(m)
		}
		v.raft.Advance(rd)
	}
}

// stepRaft gives Raft a message as if from another voter, in the present term.
func (v *Voter) stepRaft(from game.Seat, t pb.MessageType, m *pb.Message) {
	m.Type = &t
	m.From = new(raftID(from))
	m.To = new(raftID(v.Seat))
	m.Term = new(uint64(v.state.Term))
	v.driveRaft(func() { _ = v.raft.Step(m) }) // Raft's errors only say that it ignored m
}

// sendForRaft sends our form of one of Raft's messages. It drops Raft's requests
// for votes, since [Voter.campaign] has sent ours.
func (v *Voter) sendForRaft(m *pb.Message) {
	to := seatOf(m.GetTo())
	switch t := m.GetType(); {
	case t == pb.MsgHeartbeat && v.leadership != nil:
		v.sendHeartbeat(to)
	case t == pb.MsgApp && v.leadership != nil && v.leadership.onlyMovesCommit(to, m):
	case t == pb.MsgApp && v.leadership != nil:
		v.sendEntries(to, uint32(m.GetIndex()), len(m.GetEntries()))
	case t == pb.MsgHeartbeatResp:
		v.send(to, Message{Kind: PollReply, At: v.log.at(v.log.committed).Ack.At})
	case t == pb.MsgAppResp:
		v.answerAppend(to, m)
	}
}

// onlyMovesCommit reports whether an append is just Raft's way to pass on its commit index, which means
// nothing here. An empty one that answers a poll is needed: it finds out what was lost.
func (l *leadership) onlyMovesCommit(to game.Seat, m *pb.Message) bool {
	return len(m.GetEntries()) == 0 && !l.followers[to].probing
}
