package consensus

import (
	"crypto/ed25519"
	"fmt"
	"slices"
	"time"

	"go.etcd.io/raft/v3"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/store"
)

// A Config describes one voter.
type Config struct {
	Voters *certlog.Voters
	Seat   game.Seat // its own, among Voters
	Signer ed25519.PrivateKey
	Store  store.Store

	// Order lists the voters by who should rather lead, other things being equal.
	Order []game.Seat
}

// A Voter is one device's part in the consensus. It is for one goroutine.
type Voter struct {
	Config

	// What is saved.
	state hardState
	log   log

	raft    *raft.RawNode
	raftLog *raft.MemoryStorage // between calls, the same entries as log

	now   int // in ticks, as are all times here
	slack int // the ticks for which any voter may stall
	lag   int // the part of them that devices have measured

	election   election
	leadership *leadership // nil unless Raft says that this voter leads

	heardAt      int    // when the leader was last heard, or else when the term began
	leaderBusy   int    // heartbeats of further silence that the leader has asked for
	censoredTerm uint32 // see [Voter.SetCensored]

	mustSave  bool   // state or log has a change that must be on the disk before ready is handed out
	savedAt   int    // when nothing was last waiting to be saved
	delivered uint32 // the last index that Flush has returned; at most log.committed
	ready     Ready  // gathered for the next Flush
}

// Ready is all the work that came of a batch of input. Whatever it depends on has been saved.
type Ready struct {
	Messages  []Outgoing
	Committed []certlog.Line // each once and in order; the last has a commit certificate

	// These were properly signed, whether or not they were taken. They are for [certlog.Log.Observe].
	Seen        []certlog.Line
	LeaderCerts []*certlog.LeaderCert

	Term   uint32
	Leader game.Seat // or NoSeat
}

// Open loads a voter from the store, which it clears if it holds another game's.
// The first Flush returns every entry known to be committed.
func Open(c Config) (*Voter, error) {
	state, log, err := load(c.Store, c.Voters)
	if err != nil {
		return nil, err
	}
	v := &Voter{Config: c, state: state, log: log, delivered: certlog.Origin.Index, heardAt: longAgo}
	v.ready.Seen = slices.Clone(log.after(log.committed))
	for _, line := range log.lines {
		if cert := line.Entry.LeaderCert; cert != nil && cert.Statement.Term < state.Term {
			v.election.termsHeld[line.Leader]++
		}
	}
	if err := v.startRaft(); err != nil {
		return nil, fmt.Errorf("%w: Raft refuses the log: %w", store.ErrDamaged, err)
	}
	return v, nil
}

// SetSlack says for how long any voter may stall, and how much of that is this device's
// own backoff. Every wait grows by a multiple of it.
func (v *Voter) SetSlack(slack, backoff time.Duration) {
	v.slack = int(slack * ticksPerSecond / time.Second)
	v.lag = int((slack - backoff) * ticksPerSecond / time.Second)
}

// SetCensored names a term whose leader has not logged what it was sent, or with zero
// none. The voter signs timeouts for that term until another call says otherwise.
func (v *Voter) SetCensored(term uint32) { v.censoredTerm = term }

// Tick advances the voter's clock by so many ticks: more than one after a stall.
func (v *Voter) Tick(ticks int) {
	v.now += ticks
	if v.leadership != nil {
		v.tickLeader(ticks)
	}
	v.tickElection()
}

// Step hands over a message from another voter. It drops one that no honest
// voter could have sent.
func (v *Voter) Step(from game.Seat, m Message) {
	if from == v.Seat || !v.Voters.Seats.Has(from) {
		return
	}
	v.hearLeaderCert(m.LeaderCert)
	v.hearTimeoutCert(m.TimeoutCert)
	pastTerm := m.Term < v.state.Term
	missedClosing := m.Term == v.state.Term && v.state.closed() && m.Kind != Timeout
	switch {
	case m.Kind == TermProof: // it has only its certificates
	case pastTerm || missedClosing:
		v.sendTermProof(from)
	case m.Kind == RequestVote:
		v.hearRequestVote(from, m.Vote)
	case m.Term > v.state.Term: // and no certificate shows that there is such a term
	case m.Kind == Timeout:
		v.hearTimeout(from, m)
	case m.Kind == Vote:
		v.hearVote(from, m.Signature)
	case v.leadership != nil:
		v.hearFollower(from, m)
	case from == v.state.elected():
		v.hearLeader(from, m)
	}
}

// Flush saves the voter's state, and returns what follows from it. After an
// error the voter must not be used.
func (v *Voter) Flush() (Ready, error) {
	if v.leadership != nil {
		v.sendCommitCerts()
	}
	v.proposeBacklog()
	v.announceLoad()
	if err := v.save(); err != nil {
		return Ready{}, err
	}
	ready := v.ready
	ready.Committed = slices.Clone(v.log.after(v.delivered)[:v.log.committed-v.delivered])
	ready.Term = v.state.Term
	ready.Leader = v.leader()
	v.ready = Ready{}
	v.delivered = v.log.committed
	return ready, nil
}

// save writes what must not wait, and what has waited long enough.
func (v *Voter) save() error {
	overdue := len(v.log.unsaved) > 0 && v.now-v.savedAt >= saveTicks
	if v.mustSave || overdue {
		if err := v.Store.Write(append(v.log.unsaved, stateCell.Put(v.state))...); err != nil {
			return err
		}
		v.log.unsaved = nil
		v.mustSave = false
	}
	if len(v.log.unsaved) == 0 {
		v.savedAt = v.now
	}
	return nil
}

func (v *Voter) others() game.Seats { return v.Voters.Seats.Without(v.Seat) }

func (v *Voter) send(to game.Seat, m Message) {
	m.Term = v.state.Term
	v.ready.Messages = append(v.ready.Messages, Outgoing{to, m})
}

func (v *Voter) broadcast(m Message) {
	for to := range v.others().All() {
		v.send(to, m)
	}
}
