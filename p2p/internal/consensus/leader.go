package consensus

import (
	"maps"
	"slices"

	pb "go.etcd.io/raft/v3/raftpb"
	"go.etcd.io/raft/v3/tracker"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/protocol"
)

// A leadership is what a leader knows. It lasts one term at most, and is never saved.
type leadership struct {
	backlog   [][]byte                   // proposals that wait for room in the log
	acks      map[uint32]certlog.Signers // by index, for uncommitted entries of this term; fewer than k each
	followers [game.MaxPlayers]follower
	load      int // bytes of entries that a slow Wi-Fi would still be carrying; at most maxLoad

	// A browser rests: it sends few heartbeats, since they all cross the Wi-Fi twice. If it
	// freezes while there is anything to log, it is replaced as a censor would be.
	rests bool
}

// A follower is what the leader knows of another voter.
type follower struct {
	answered bool // so it has the leader certificate
	probing  bool // Raft is dealing with its answer to a poll

	// Indexes of entries.
	sent  uint32 // the last that it was sent
	match uint32 // the last that it has acknowledged; never falls

	// Indexes of commit certificates.
	commitSent   uint32 // the last that it was sent
	commitSentAt int
	committed    uint32 // the last that it says it has

	heardAt  int
	beatAt   int // when it was last sent a heartbeat
	polledAt int
	toldBusy uint8 // in the last heartbeat
}

func newLeadership(now int, rests bool) *leadership {
	l := &leadership{acks: map[uint32]certlog.Signers{}, rests: rests}
	for s := range l.followers {
		l.followers[s].heardAt = now
	}
	return l
}

// Propose offers an entry, if the voter leads. It is lost if the term ends first.
func (v *Voter) Propose(entry []byte) {
	if v.leadership != nil && 0 < len(entry) && len(entry) <= certlog.MaxEntry {
		v.leadership.backlog = append(v.leadership.backlog, entry)
	}
}

// proposeBacklog gives Raft the proposals that there is room for.
func (v *Voter) proposeBacklog() {
	for v.leadership != nil && len(v.leadership.backlog) > 0 { // any call into Raft may end the leadership
		entry := v.leadership.backlog[0]
		line := v.log.last().Next(certlog.Entry{Data: entry})
		if !v.log.hasRoom([]certlog.Line{line}) {
			return
		}
		v.leadership.backlog = v.leadership.backlog[1:]
		v.driveRaft(func() { _ = v.raft.Propose(entry) })
	}
}

// signEntries signs and logs Raft's new entries, if this voter has made them as the
// leader. A follower has logged its own already.
func (v *Voter) signEntries(entries []*pb.Entry) {
	if v.leadership == nil {
		return
	}
	for _, made := range entries {
		e := certlog.Entry{Term: v.state.Term, Data: made.GetData()}
		if v.log.end().Term < e.Term {
			e.LeaderCert = v.state.LeaderCert
		}
		line := v.log.last().Next(e)
		line.Entry.Signature = certlog.Sign(v.Voters, v.Signer, line.Ack)
		v.log.put(line)
		v.mustSave = true
		v.countAck(v.Seat, v.log.last(), line.Entry.Signature)
	}
}

// countAck notes a checked ack. The kth commits the line, and all before it.
func (v *Voter) countAck(from game.Seat, line *certlog.Line, sig protocol.Signature) {
	index, acks := line.Ack.At.Index, v.leadership.acks
	acks[index] = acks[index].With(from, sig)
	if acks[index].Seats.Len() == v.Voters.Quorum {
		v.log.commit(line, acks[index])
		maps.DeleteFunc(acks, func(i uint32, _ certlog.Signers) bool { return i <= index })
	}
}

// sendAsLeader adds the leader certificate, until the follower is known to have it.
func (v *Voter) sendAsLeader(to game.Seat, m Message) {
	if !v.leadership.followers[to].answered {
		m.LeaderCert = v.state.LeaderCert
	}
	v.send(to, m)
}

// sendCommitCerts gives each follower the latest certificate for an entry that it has been sent.
func (v *Voter) sendCommitCerts() {
	for to := range v.others().All() {
		f := &v.leadership.followers[to]
		line := v.log.lastCertified(f.commitSent, f.sent)
		if line == nil {
			continue
		}
		v.sendAsLeader(to, Message{Kind: Commit, At: line.Ack.At, Signers: line.Entry.CertifiedBy})
		f.commitSent = line.Ack.At.Index
		f.commitSentAt = v.now
	}
}

// sendEntries sends the entries after an index that Raft has asked for, or as near
// that count as a follower would accept.
func (v *Voter) sendEntries(to game.Seat, after uint32, count int) {
	lines := v.log.after(after)
	room := certlog.MaxRun
	endsInEarlierTerm := count > 0 && lines[count-1].Ack.At.Term < v.state.Term
	if endsInEarlierTerm && v.raft.Status().Progress[raftID(to)].State == tracker.StateProbe {
		// The follower may have to give up entries of its own, and will only for later
		// ones. So go on to this term's first.
		count = 1 + slices.IndexFunc(lines, func(l certlog.Line) bool { return l.Ack.At.Term == v.state.Term })
		room += certlog.MaxEntry
	}
	f := &v.leadership.followers[to]
	var entries []certlog.Entry
	for _, line := range lines[:count] {
		room -= line.Entry.Cost()
		if room < 0 {
			break
		}
		entries = append(entries, line.Entry)
		if line.Entry.CertifiedBy != nil {
			f.commitSent = line.Ack.At.Index
			f.commitSentAt = v.now
		}
	}
	dropSpareCerts(entries)
	f.sent = after + uint32(len(entries))
	v.leadership.load = min(v.leadership.load+cost(entries), maxLoad)
	v.sendAsLeader(to, Message{Kind: Append, At: v.log.at(after).Ack.At, Entries: entries})
}

// dropSpareCerts takes out the commit certificates that a follower can do without. It
// needs the first, the last, and enough between that no run is over [certlog.MaxRun].
func dropSpareCerts(entries []certlog.Entry) {
	var certified []int // the places of the entries that have one
	for i, e := range entries {
		if e.CertifiedBy != nil {
			certified = append(certified, i)
		}
	}
	if len(certified) == 0 {
		return
	}
	kept := certified[0]
	for n := 1; n < len(certified)-1; n++ {
		this, next := certified[n], certified[n+1]
		if cost(entries[kept+1:next+1]) <= certlog.MaxRun {
			entries[this].CertifiedBy = nil
		} else {
			kept = this
		}
	}
}

func cost(entries []certlog.Entry) (total int) {
	for _, e := range entries {
		total += e.Cost()
	}
	return total
}

// hearFollower takes an answer to the leader.
func (v *Voter) hearFollower(from game.Seat, m Message) {
	switch m.Kind {
	case PollReply:
		v.hearPollReply(from, m.At.Index)
	case Ack:
		v.hearAck(from, m)
	case Reject:
		v.hearReject(from, m)
	default:
	}
}

func (v *Voter) hearPollReply(from game.Seat, committed uint32) {
	f := &v.leadership.followers[from]
	f.answered = true
	f.heardAt = v.now
	f.committed = committed
	if v.now-f.commitSentAt >= resendCommitTicks+roundTripStalls*v.slack {
		// Whatever has not arrived by now is lost.
		f.commitSent = committed
		f.sent = f.match
	}
	f.probing = true
	v.stepRaft(from, pb.MsgHeartbeatResp, &pb.Message{})
	f.probing = false
}

func (v *Voter) hearAck(from game.Seat, m Message) {
	line := v.log.find(m.At)
	if line == nil {
		return
	}
	// Any other ack only tells Raft what to send next, and so needs no signature.
	canCommit := m.At.Term >= v.state.Term && m.At.Index > v.log.committed
	if canCommit {
		if m.Signature == nil || !certlog.SignedBy(v.Voters, from, line.Ack, *m.Signature) {
			return
		}
		v.countAck(from, line, *m.Signature)
	}
	f := &v.leadership.followers[from]
	f.answered = true
	f.heardAt = v.now
	f.match = max(f.match, m.At.Index)
	f.sent = max(f.sent, f.match)
	v.stepRaft(from, pb.MsgAppResp, &pb.Message{Index: new(uint64(m.At.Index))})
}

func (v *Voter) hearReject(from game.Seat, m Message) {
	f := &v.leadership.followers[from]
	f.heardAt = v.now
	// Raft would offer an acknowledged entry again at once, and for ever.
	acknowledged := m.Index <= max(f.match, certlog.Origin.Index)
	inLog := m.Index <= v.log.end().Index && m.At.Index >= certlog.Origin.Index
	if inLog && !acknowledged {
		v.stepRaft(from, pb.MsgAppResp, &pb.Message{
			Index: new(uint64(m.Index)), Reject: new(true), RejectHint: new(uint64(m.At.Index)), LogTerm: new(uint64(m.At.Term)),
		})
	}
}
