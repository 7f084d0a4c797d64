package consensus

import (
	"slices"

	pb "go.etcd.io/raft/v3/raftpb"

	"lupus/game"
	"lupus/p2p/internal/certlog"
)

// hearLeader takes a message from the voter that was elected for the present term.
func (v *Voter) hearLeader(leader game.Seat, m Message) {
	v.heardAt = v.now
	switch m.Kind {
	case Heartbeat:
		v.leaderBusy = int(m.Busy)
	case Poll:
		v.leaderBusy = int(m.Busy)
		v.stepRaft(leader, pb.MsgHeartbeat, &pb.Message{})
	case Append:
		v.hearAppend(leader, m)
	case Commit:
		v.hearCommit(m)
	default:
	}
}

func (v *Voter) hearCommit(m Message) {
	line := v.log.find(m.At)
	if line == nil || m.Signers == nil || m.At.Index <= v.log.committed {
		return
	}
	cert := certlog.CommitCert{Statement: line.Ack, Signers: *m.Signers}
	if cert.Valid(v.Voters) {
		v.log.commit(line, cert.Signers)
	}
}

// hearAppend checks and stores the entries before Raft sees them, so all that Raft
// has left to do is answer.
func (v *Voter) hearAppend(leader game.Seat, m Message) {
	if m.At.Compare(certlog.Origin) < 0 || m.At.Index < certlog.Origin.Index {
		return
	}
	forRaft := &pb.Message{Index: new(uint64(m.At.Index)), LogTerm: new(uint64(m.At.Term))}
	previous := v.log.find(m.At)
	if previous == nil {
		v.stepRaft(leader, pb.MsgApp, forRaft) // which it rejects, with a hint
		return
	}
	lines := v.Voters.Verify(*previous, m.Entries)
	v.ready.Seen = append(v.ready.Seen, lines...)
	if len(lines) < len(m.Entries) {
		if len(lines) == 0 && m.At.Index > certlog.Origin.Index {
			// An earlier leader may have signed two entries for that position, which Raft
			// takes for one. Asking for this leader's brings the two together.
			v.send(leader, Message{Kind: Reject, Index: m.At.Index, At: v.log.at(m.At.Index - 1).Ack.At})
		}
		return
	}
	stored := v.storeLines(lines)
	if stored {
		forRaft.Entries = raftEntries(lines)
		v.stepRaft(leader, pb.MsgApp, forRaft)
	}
}

// storeLines puts the leader's lines in the log, unless an honest one could not have sent them.
func (v *Voter) storeLines(lines []certlog.Line) bool {
	// Of lines that the log has, only a commit certificate can be new.
	for ; len(lines) > 0; lines = lines[1:] {
		own := v.log.at(lines[0].Ack.At.Index)
		if own == nil || own.Ack != lines[0].Ack {
			break
		}
		if signers := lines[0].Entry.CertifiedBy; signers != nil && own.Ack.At.Index > v.log.committed {
			v.log.commit(own, *signers)
		}
	}
	if len(lines) == 0 {
		return true
	}
	if !v.log.mayPut(lines) || !v.log.hasRoom(lines) || slices.ContainsFunc(lines, v.state.contradictedBy) {
		return false
	}
	for _, line := range lines {
		v.log.put(line)
	}
	v.mustSave = true
	return true
}

// answerAppend sends Raft's answer to an append, signed if it can count towards a certificate.
func (v *Voter) answerAppend(leader game.Seat, m *pb.Message) {
	index := uint32(m.GetIndex())
	if m.GetReject() {
		hint := certlog.Position{Term: uint32(m.GetLogTerm()), Index: uint32(m.GetRejectHint())}
		v.send(leader, Message{Kind: Reject, Index: index, At: hint})
		return
	}
	ack := v.log.at(index).Ack
	answer := Message{Kind: Ack, At: ack.At}
	if ack.At.Term == v.state.Term && index > v.log.committed {
		answer.Signature = new(certlog.Sign(v.Voters, v.Signer, ack))
	}
	v.send(leader, answer)
}
