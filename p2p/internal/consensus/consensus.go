// Package consensus puts one game's entries in order with etcd's Raft, among
// devices that do not trust each other.
//
// Raft believes whatever it is told, so a [Voter] stands at its door. It lets in
// only what is proved as package certlog describes, and signs what Raft sends
// out. It also decides when there is an election: a term ends only once k voters
// have signed that they doubt it.
//
// A Voter has no clock and no network: ticks, messages and proposals go in, and
// after each batch of them the caller takes the result from [Voter.Flush].
package consensus

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	stdlog "log"
	"slices"
	"time"

	"go.etcd.io/raft/v3"
	pb "go.etcd.io/raft/v3/raftpb"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/store"
)

const ticksPerSecond = 10

const longAgo = -1 << 20 // in ticks

const saveTicks = 3 // that a certificate may wait for a write to share

const maxInflight = 2 // appends to one follower

// A Config describes one device's part in a council.
type Config struct {
	Voters *certlog.Voters
	Seat   game.Seat
	Signer ed25519.PrivateKey
	Store  store.Store

	// Order lists the voters by who should rather lead, other things being equal.
	Order []game.Seat
}

// A Voter is one device's part in a council.
type Voter struct {
	Config
	state state
	log   log
	raft  *raft.RawNode
	held  *raft.MemoryStorage // Raft's own copy of the log
	ticks int
	slack int // ticks to allow for each stall of a voter, beyond the usual times

	election  election
	reign     *reign // nil unless this voter leads
	heardAt   int    // from the leader, or when the term began
	busy      int    // beats of further silence that the leader has asked for
	impatient uint32 // the term whose leader leaves messages out

	mustSave  bool // before anything more is sent
	savedAt   int
	delivered uint32 // the index up to which Flush has returned lines
	progress  Ready
}

// Ready is what came of a batch of input. All of it is safe to act on.
type Ready struct {
	Messages  []Outgoing
	Committed []certlog.Line // each once and in order; the last has a certificate

	// Lines and mandates that were rightly signed, whether or not they were taken.
	Seen        []certlog.Line
	LeaderCerts []*certlog.LeaderCert

	Term   uint32
	Leader game.Seat // or NoSeat
}

// Open loads a voter from the store, which it clears if it holds another game's.
// The first Flush returns every entry known to be committed.
func Open(c Config) (*Voter, error) {
	v := &Voter{Config: c, delivered: certlog.Origin.Index, heardAt: longAgo}
	var err error
	v.state, v.log, err = load(c.Store, c.Voters)
	if err != nil {
		return nil, err
	}
	v.progress.Seen = slices.Clone(v.log.after(v.log.certified))
	for _, line := range v.log.lines {
		if m := line.Entry.LeaderCert; m != nil && m.Statement.Term < v.state.Term {
			v.election.strikes[line.Leader]++
		}
	}
	if err := v.startRaft(); err != nil {
		return nil, fmt.Errorf("%w: Raft refuses the log: %w", store.ErrDamaged, err)
	}
	return v, nil
}

func voterID(s game.Seat) uint64 { return uint64(s) + 1 }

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
		voters.Voters = append(voters.Voters, voterID(s))
	}
	origin := &pb.SnapshotMetadata{Index: new(uint64(certlog.Origin.Index)), Term: new(uint64(certlog.Origin.Term)), ConfState: voters}
	v.held, v.reign = raft.NewMemoryStorage(), nil
	err := errors.Join(
		v.held.ApplySnapshot(&pb.Snapshot{Metadata: origin}),
		v.held.Append(raftEntries(v.log.after(certlog.Origin.Index))),
		v.held.SetHardState(&pb.HardState{Term: new(uint64(v.state.Term)), Commit: origin.Index}))
	if err != nil {
		return err
	}
	v.raft, err = raft.NewRawNode(&raft.Config{
		ID: voterID(v.Seat), Storage: v.held,
		HeartbeatTick: heartbeatTicks, ElectionTick: maxSilenceTicks,
		MaxSizePerMsg: certlog.MaxEntry, MaxInflightMsgs: maxInflight, MaxCommittedSizePerReady: certlog.MaxLog,
		DisableProposalForwarding: true,
		Logger:                    &raft.DefaultLogger{Logger: stdlog.New(io.Discard, "", 0)},
	})
	return err
}

// restartRaft makes Raft stand down, and forget what it took to be committed.
func (v *Voter) restartRaft() { _ = v.startRaft() } // it has taken this log before

// drive runs Raft code, and takes up what Raft then wants. Raft panics on input
// that it thinks impossible; if some gets past the door, the voter starts a new Raft.
func (v *Voter) drive(f func()) {
	defer func() {
		if recover() != nil {
			v.restartRaft()
		}
	}()
	for f(); v.raft.HasReady(); {
		rd := v.raft.Ready()
		if err := v.held.Append(rd.Entries); err != nil {
			panic(err)
		}
		v.noteRole()
		v.signEntries(rd.Entries)
		for _, m := range rd.Messages {
			v.forward(m)
		}
		v.raft.Advance(rd)
	}
}

// step gives Raft a message from another voter, in the present term.
func (v *Voter) step(from game.Seat, t pb.MessageType, m *pb.Message) {
	m.Type, m.From, m.To, m.Term = &t, new(voterID(from)), new(voterID(v.Seat)), new(uint64(v.state.Term))
	v.drive(func() { _ = v.raft.Step(m) }) // Raft's errors only say that it ignored m
}

// forward sends on one of Raft's messages. Its requests for votes are left to [Voter.stand].
func (v *Voter) forward(m *pb.Message) {
	to := seatOf(m.GetTo())
	switch t := m.GetType(); {
	case t == pb.MsgHeartbeat && v.reign != nil:
		v.beat(to)
	case t == pb.MsgApp && v.reign != nil:
		v.sendEntries(to, uint32(m.GetIndex()), len(m.GetEntries()))
	case t == pb.MsgHeartbeatResp:
		v.send(to, Message{Kind: PollReply, At: v.log.at(v.log.certified).Ack.At})
	case t == pb.MsgAppResp:
		v.answerAppend(to, m)
	}
}

func (v *Voter) send(to game.Seat, m Message) {
	m.Term = v.state.Term
	v.progress.Messages = append(v.progress.Messages, Outgoing{to, m})
}

func (v *Voter) sendAll(m Message) {
	for to := range v.Voters.Seats.Without(v.Seat).All() {
		v.send(to, m)
	}
}

// SetSlack says for how long any voter may stand still. Every wait grows by a multiple of it.
func (v *Voter) SetSlack(slack time.Duration) { v.slack = int(slack * ticksPerSecond / time.Second) }

// Tick advances the voter's clock by so many ticks: more than one after a stall.
func (v *Voter) Tick(ticks int) {
	v.ticks += ticks
	if v.reign != nil {
		v.tendReign(ticks)
	}
	v.tendElection()
}

// Step hands over a message from another voter. It drops one that no honest
// voter could have sent.
func (v *Voter) Step(from game.Seat, m Message) {
	if from == v.Seat || !v.Voters.Seats.Has(from) {
		return
	}
	v.hearProofs(m.TimeoutCert, m.LeaderCert)
	switch {
	case m.Kind == TermProof:
	case m.Term < v.state.Term || m.Term == v.state.Term && v.closed() && m.Kind != Timeout:
		v.tellNews(from)
	case m.Kind == RequestVote:
		v.hearCanvass(from, m.Vote)
	case m.Term > v.state.Term: // and nothing shows that there is such a term
	case m.Kind == Timeout:
		v.hearDoubt(from, m)
	case m.Kind == Vote:
		v.hearVote(from, m.Signature)
	case v.reign != nil:
		v.hearFollower(from, m)
	case from == v.elected():
		v.hearLeader(from, m)
	}
}

// Flush saves the voter's state, and returns what follows from it. After an
// error the voter must not be used.
func (v *Voter) Flush() (Ready, error) {
	v.lead()
	v.declareLoad()
	if v.mustSave || len(v.log.unsaved) > 0 && v.ticks-v.savedAt >= saveTicks {
		if err := v.Store.Write(append(v.log.unsaved, stateCell.Put(v.state))...); err != nil {
			return Ready{}, err
		}
		v.log.unsaved, v.mustSave = nil, false
	}
	if len(v.log.unsaved) == 0 {
		v.savedAt = v.ticks
	}
	p := v.progress
	p.Committed = slices.Clone(v.log.after(v.delivered)[:v.log.certified-v.delivered])
	p.Term, p.Leader = v.state.Term, v.leader()
	v.progress, v.delivered = Ready{}, v.log.certified
	return p, nil
}
