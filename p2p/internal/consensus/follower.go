package consensus

import (
	"slices"

	pb "go.etcd.io/raft/v3/raftpb"

	"lupus/game"
	"lupus/p2p/internal/certlog"
)

// hearLeader takes a message from the voter that the present term's mandate names.
func (v *Voter) hearLeader(leader game.Seat, m Message) {
	v.heardAt = v.ticks
	switch m.Kind {
	case Heartbeat, Poll:
		v.busy = int(m.Busy)
		if m.Kind == Poll {
			v.step(leader, pb.MsgHeartbeat, &pb.Message{})
		}
	case Append:
		v.hearAppend(leader, m)
	case Commit:
		line := v.log.find(m.At)
		if line != nil && m.Signers != nil && m.At.Index > v.log.certified && (&certlog.CommitCert{Statement: line.Ack, Signers: *m.Signers}).Valid(v.Voters) {
			v.log.certify(line, *m.Signers)
		}
	default:
	}
}

func (v *Voter) hearAppend(leader game.Seat, m Message) {
	if m.At.Compare(certlog.Origin) < 0 || m.At.Index < certlog.Origin.Index {
		return
	}
	var lines []certlog.Line
	if before := v.log.find(m.At); before != nil { // or else Raft refuses
		lines = v.Voters.Verify(*before, m.Entries)
		v.progress.Seen = append(v.progress.Seen, lines...)
		if len(lines) == 0 && len(m.Entries) > 0 && m.At.Index > certlog.Origin.Index {
			// An earlier leader may have signed two entries for that place, which Raft
			// takes for one. Asking for this leader's brings the two together.
			v.send(leader, Message{Kind: Reject, Index: m.At.Index, At: v.log.at(m.At.Index - 1).Ack.At})
		}
		if len(lines) < len(m.Entries) || !v.take(lines) {
			return
		}
	}
	v.step(leader, pb.MsgApp, &pb.Message{Index: new(uint64(m.At.Index)), LogTerm: new(uint64(m.At.Term)), Entries: raftEntries(lines)})
}

// take puts the leader's lines in the log, unless an honest one could not have sent them.
func (v *Voter) take(lines []certlog.Line) bool {
	for ; len(lines) > 0; lines = lines[1:] {
		own := v.log.at(lines[0].Ack.At.Index)
		if own == nil || own.Ack != lines[0].Ack {
			break
		}
		if by := lines[0].Entry.CertifiedBy; by != nil && own.Ack.At.Index > v.log.certified {
			v.log.certify(own, *by)
		}
	}
	if len(lines) == 0 {
		return true
	}
	if !v.mayReplace(lines) || !v.hasRoom(lines) || slices.ContainsFunc(lines, v.foreign) {
		return false
	}
	for _, line := range lines {
		v.log.put(line)
	}
	v.mustSave = true
	return true
}

// mayReplace reports whether lines that the log lacks may follow what comes before
// them. The end of the log never moves back: the voter has acknowledged it, and
// must not then vote as if it had not.
func (v *Voter) mayReplace(lines []certlog.Line) bool {
	first, last := lines[0].Ack.At, lines[len(lines)-1].Ack.At
	return first.Index > v.log.certified && v.log.find(first) == nil && last.Compare(v.log.end()) > 0
}

// hasRoom reports whether lines keep within the ledger's limits. A new leader can
// always make its first entry, or a full run could never be certified.
func (v *Voter) hasRoom(lines []certlog.Line) bool {
	size, run := v.log.size, v.log.run(lines[0].Ack.At.Index-1)
	for _, line := range lines {
		size, run = size+line.Entry.Cost(), run+line.Entry.Cost()
		if line.Entry.LeaderCert == nil && (size > certlog.MaxLog || run > certlog.MaxRun) {
			return false
		}
		if line.Entry.CertifiedBy != nil {
			run = 0
		}
	}
	return true
}

// foreign reports whether a line is of a later term than the leader's, or begins
// that term under another mandate. The voter would acknowledge two logs in one term.
func (v *Voter) foreign(line certlog.Line) bool {
	m := line.Entry.LeaderCert
	return m != nil && m.Statement.Term >= v.state.Term && m.Statement != v.state.Mandate.Statement
}

// answerAppend signs Raft's acknowledgement, or passes on its refusal.
func (v *Voter) answerAppend(leader game.Seat, m *pb.Message) {
	index := uint32(m.GetIndex())
	if m.GetReject() {
		v.send(leader, Message{Kind: Reject, Index: index, At: certlog.Position{Term: uint32(m.GetLogTerm()), Index: uint32(m.GetRejectHint())}})
		return
	}
	mark := v.log.at(index).Ack
	answer := Message{Kind: Ack, At: mark.At}
	if mark.At.Term == v.state.Term && index > v.log.certified {
		answer.Signature = new(certlog.Sign(v.Voters, v.Signer, mark))
	}
	v.send(leader, answer)
}
