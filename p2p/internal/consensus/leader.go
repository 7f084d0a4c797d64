package consensus

import (
	"maps"
	"slices"

	"go.etcd.io/raft/v3"
	pb "go.etcd.io/raft/v3/raftpb"
	"go.etcd.io/raft/v3/tracker"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/protocol"
)

// retellTicks is how long a certificate may be on its way before it is sent again.
const retellTicks = 10

// A reign is what a leader knows.
type reign struct {
	backlog   [][]byte                   // proposed, and waiting for the run to be certified
	acks      map[uint32]certlog.Signers // by index
	followers [game.MaxPlayers]follower
	load      int // bytes of entries that a slow Wi-Fi would still be carrying
}

type follower struct {
	answered bool   // so it has the mandate
	sent     uint32 // the last entry that it was sent
	holds    uint32 // the last that it has acknowledged
	told     uint32 // the last whose certificate it was sent
	toldAt   int

	certified uint32 // the last whose certificate it says that it has
	heardAt   int
	polledAt  int
	busy      uint8 // as it was last told
}

// noteRole begins or ends the voter's reign, to agree with Raft.
func (v *Voter) noteRole() {
	switch leads := v.raft.BasicStatus().RaftState == raft.StateLeader; {
	case !leads:
		v.reign = nil
	case v.reign == nil:
		v.reign = &reign{acks: map[uint32]certlog.Signers{}}
		for s := range v.reign.followers {
			v.reign.followers[s].heardAt = v.ticks
		}
	}
}

// Propose offers an entry, if the voter leads. It is lost if the term ends first.
func (v *Voter) Propose(entry []byte) {
	if v.reign != nil && 0 < len(entry) && len(entry) <= certlog.MaxEntry {
		v.reign.backlog = append(v.reign.backlog, entry)
	}
}

// lead sends the certificates that are due, and gives Raft the proposals that there is room for.
func (v *Voter) lead() {
	if v.reign != nil {
		v.sendCertificates()
	}
	for r := v.reign; r != nil && len(r.backlog) > 0; r = v.reign {
		entry := r.backlog[0]
		if !v.hasRoom([]certlog.Line{v.log.last().Next(certlog.Entry{Data: entry})}) {
			break
		}
		r.backlog = r.backlog[1:]
		v.drive(func() { _ = v.raft.Propose(entry) })
	}
}

// sendCertificates gives each follower the latest for an entry that it has been sent.
func (v *Voter) sendCertificates() {
	for to := range v.Voters.Seats.Without(v.Seat).All() {
		f := &v.reign.followers[to]
		for i := min(f.sent, v.log.certified); i > max(f.told, certlog.Origin.Index); i-- {
			if line := v.log.at(i); line.Entry.CertifiedBy != nil {
				v.command(to, Message{Kind: Commit, At: line.Ack.At, Signers: line.Entry.CertifiedBy})
				f.told, f.toldAt = i, v.ticks
			}
		}
	}
}

// signEntries adds to the log those of Raft's new entries that this voter has made as the leader.
func (v *Voter) signEntries(entries []*pb.Entry) {
	if v.reign == nil {
		return
	}
	for _, made := range entries {
		e := certlog.Entry{Term: v.state.Term, Data: made.GetData()}
		if v.log.end().Term < e.Term {
			e.LeaderCert = v.state.Mandate
		}
		line := v.log.last().Next(e)
		line.Entry.Signature = certlog.Sign(v.Voters, v.Signer, line.Ack)
		v.log.put(line)
		v.mustSave = true
		v.acknowledge(v.Seat, v.log.last(), line.Entry.Signature)
	}
}

func (v *Voter) acknowledge(by game.Seat, line *certlog.Line, sig protocol.Signature) {
	index, acks := line.Ack.At.Index, v.reign.acks
	acks[index] = acks[index].With(by, sig)
	if acks[index].Seats.Len() == v.Voters.Quorum {
		v.log.certify(line, acks[index])
		maps.DeleteFunc(acks, func(i uint32, _ certlog.Signers) bool { return i <= index })
	}
}

// command sends a follower one of the leader's messages.
func (v *Voter) command(to game.Seat, m Message) {
	if !v.reign.followers[to].answered {
		m.LeaderCert = v.state.Mandate
	}
	v.send(to, m)
}

// sendEntries sends so many entries after an index, or as near that as suits the ledger.
func (v *Voter) sendEntries(to game.Seat, after uint32, count int) {
	lines, f := v.log.after(after), &v.reign.followers[to]
	limit := certlog.MaxRun
	if count > 0 && lines[count-1].Ack.At.Term < v.state.Term && v.raft.Status().Progress[voterID(to)].State == tracker.StateProbe {
		// The follower may have to give up entries of its own, and will only for later ones.
		count = 1 + slices.IndexFunc(lines, func(l certlog.Line) bool { return l.Ack.At.Term == v.state.Term })
		limit += certlog.MaxEntry
	}
	m := Message{Kind: Append, At: v.log.at(after).Ack.At}
	var certified []int
	for i, line := range lines[:count] {
		limit -= line.Entry.Cost()
		if limit < 0 {
			break
		}
		m.Entries = append(m.Entries, line.Entry)
		if line.Entry.CertifiedBy != nil {
			certified, f.told, f.toldAt = append(certified, i), line.Ack.At.Index, v.ticks
		}
	}
	thin(m.Entries, certified)
	f.sent = after + uint32(len(m.Entries))
	v.reign.load = min(v.reign.load+cost(m.Entries), maxLoad)
	v.command(to, m)
}

// thin takes from some entries, given the places of their certificates, those
// that a follower can do without: it needs the first, the last, and one in each run.
func thin(entries []certlog.Entry, certified []int) {
	run := 0
	for n := 1; n < len(certified)-1; n++ {
		run += cost(entries[certified[n-1]+1 : certified[n]+1])
		if run+cost(entries[certified[n]+1:certified[n+1]+1]) <= certlog.MaxRun {
			entries[certified[n]].CertifiedBy = nil
		} else {
			run = 0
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
	f := &v.reign.followers[from]
	switch m.Kind {
	case PollReply:
		f.answered, f.certified, f.heardAt = true, m.At.Index, v.ticks
		if v.ticks-f.toldAt >= retellTicks+2*v.slack {
			f.told, f.sent = m.At.Index, f.holds
		}
		v.step(from, pb.MsgHeartbeatResp, &pb.Message{})
	case Ack:
		if v.accepts(from, m) {
			f.answered, f.holds, f.heardAt = true, max(f.holds, m.At.Index), v.ticks
			f.sent = max(f.sent, f.holds)
			v.step(from, pb.MsgAppResp, &pb.Message{Index: new(uint64(m.At.Index))})
		}
	case Reject:
		f.heardAt = v.ticks
		// Raft would offer an acknowledged entry again at once, and for ever.
		if max(f.holds, certlog.Origin.Index) < m.Index && m.Index <= v.log.end().Index && m.At.Index >= certlog.Origin.Index {
			v.step(from, pb.MsgAppResp, &pb.Message{
				Index: new(uint64(m.Index)), Reject: new(true), RejectHint: new(uint64(m.At.Index)), LogTerm: new(uint64(m.At.Term)),
			})
		}
	default:
	}
}

// accepts checks an acknowledgement, and counts it towards a certificate.
func (v *Voter) accepts(from game.Seat, m Message) bool {
	line := v.log.find(m.At)
	switch {
	case line == nil:
		return false
	case m.At.Term < v.state.Term || m.At.Index <= v.log.certified: // nothing hangs on it
		return true
	case m.Signature == nil || !certlog.SignedBy(v.Voters, from, line.Ack, *m.Signature):
		return false
	}
	v.acknowledge(from, line, *m.Signature)
	return true
}
