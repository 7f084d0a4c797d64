// Package certlog is a game's log in a form that proves itself, so that nobody
// is taken at their word. It is all ours, and has nothing of etcd's Raft.
//
// A voter signs three kinds of [Statement]. The signatures of k voters, a
// majority, make a certificate:
//
//	Timeout  "this term is going nowhere"     TimeoutCert  closes the term
//	Vote     "this candidate may lead it"     LeaderCert   elects a leader
//	Ack      "I hold the log up to here"      CommitCert   commits that much
//
// A [Log] holds the committed entries, whether they came from the device's own
// voter or from any other device. Its invariants are:
//
//   - Each term's first entry carries a leader certificate for exactly the log
//     before it, and each entry is signed by the leader of its term.
//   - The last entry has a commit certificate.
//   - The log only grows.
//
// Two such logs can disagree only if some voter has signed two statements that
// contradict each other. A Log finds that [Equivocation], and keeps it as proof.
package certlog

import (
	"slices"

	"lupus/game"
	"lupus/p2p/internal/wire"
)

// maxEvidence is how many leader certificates an [Excerpt] needs to show a fork.
const maxEvidence = 2

// A Log is one device's copy of the committed entries.
type Log struct {
	voters   *Voters
	lines    []Line // the root, and then by index; unless it is the root, the last has a commit certificate
	size     int    // the cost of all the entries
	detector detector
}

// New returns the empty log of a game.
func New(v *Voters) *Log {
	return &Log{voters: v, lines: []Line{v.Root()}, detector: newDetector(v)}
}

// Len returns the number of entries.
func (l *Log) Len() uint64 { return uint64(len(l.lines) - 1) }

// Entry returns the data of an entry, counting from 0. A term's first has none.
func (l *Log) Entry(i uint64) []byte { return l.lines[i+1].Entry.Data }

// Head returns the position and hash of the last entry.
func (l *Log) Head() Ack { return l.last().Ack }

func (l *Log) last() *Line { return &l.lines[len(l.lines)-1] }

// At returns the line at an index, or nil.
func (l *Log) At(index uint32) *Line {
	if index < Origin.Index || index > l.Head().At.Index {
		return nil
	}
	return &l.lines[index-Origin.Index]
}

// extends reports whether the log that ends at head is this one, or the start of it.
func (l *Log) extends(head Ack) bool {
	line := l.At(head.At.Index)
	return line != nil && line.Ack == head
}

// Observe looks for equivocations in lines and leader certificates whose signatures
// have been checked. They need never be committed.
func (l *Log) Observe(lines []Line, certs []*LeaderCert) {
	head := l.last().CommitCert()
	for _, cert := range certs {
		l.detector.observeLeaderCert(cert, head)
	}
	for _, line := range lines {
		if cert := line.Entry.LeaderCert; cert != nil {
			l.detector.observeLeaderCert(cert, head)
		}
		l.detector.observeLeaderAck(line.Leader, line.leaderAck())
	}
}

// Commit takes checked lines that follow one another, and keeps those that extend
// the log as far as a commit certificate.
func (l *Log) Commit(lines []Line) {
	l.Observe(lines, nil)
	nextIndex := l.Head().At.Index + 1
	from := slices.IndexFunc(lines, func(line Line) bool { return line.Ack.At.Index == nextIndex })
	if from < 0 {
		return
	}
	fresh := lines[from:]
	if l.last().Next(fresh[0].Entry).Ack != fresh[0].Ack { // they are of another log
		return
	}
	size, certified := l.size, 0
	for i := 0; i < len(fresh) && size <= MaxLog; i++ {
		size += fresh[i].Entry.Cost()
		if fresh[i].Entry.CertifiedBy != nil {
			l.size = size
			certified = i + 1
		}
	}
	if certified > 0 {
		l.lines = append(l.lines, fresh[:certified]...)
		l.detector.observeHead(l.last().CommitCert())
	}
}

// An Excerpt is what one device sends another that is behind it: the next entries,
// or else evidence that their logs have forked.
type Excerpt struct {
	_       struct{} `cbor:",toarray"`
	After   uint32   // the index that the entries follow
	Entries []Entry  // the last has a commit certificate

	// The evidence, with which the receiver can tell whose fault the fork is.
	LeaderCerts []*LeaderCert    // the sender's for the receiver's last term, and for the next term that it has
	Conflicting *SignedStatement // what the sender has at the position of the receiver's last entry
}

// Excerpt returns, for a log that ends at head, the entries that come next, as
// many as fit a frame.
func (l *Log) Excerpt(head Ack) Excerpt {
	if !l.extends(head) {
		return l.forkEvidence(head)
	}
	e := Excerpt{After: head.At.Index}
	var entries []Entry
	cost := 0
	for _, line := range l.lines[head.At.Index-Origin.Index+1:] {
		cost += line.Entry.Cost()
		tooLarge := cost > MaxRun && len(e.Entries) > 0 // the first run goes whatever it costs
		if tooLarge || len(entries) == wire.MaxList {
			break
		}
		entries = append(entries, line.Entry)
		if line.Entry.CertifiedBy != nil {
			e.Entries = entries
		}
	}
	// The last certificate proves them all.
	for i := range max(len(e.Entries)-1, 0) {
		e.Entries[i].CertifiedBy = nil
	}
	return e
}

// forkEvidence gives a log that has committed head, which this one lacks, what it needs to
// find an equivocation. Either the first later leader here was elected without that
// entry, or its term had two leaders, or its leader signed two entries for one position.
func (l *Log) forkEvidence(head Ack) (e Excerpt) {
	for _, line := range l.lines {
		if line.Ack.At == head.At {
			e.Conflicting = new(line.leaderAck())
		}
		cert := line.Entry.LeaderCert
		if cert == nil || cert.Statement.Term < head.At.Term {
			continue
		}
		e.LeaderCerts = append(e.LeaderCerts, cert)
		if cert.Statement.Term > head.At.Term {
			break
		}
	}
	return e
}

// Offer takes an excerpt from anyone.
func (l *Log) Offer(e Excerpt) {
	if l.At(e.After) != nil {
		known := int(l.Head().At.Index - e.After)
		if known < len(e.Entries) {
			l.Commit(l.voters.Verify(*l.last(), e.Entries[known:]))
		}
	}
	for _, cert := range e.LeaderCerts[:min(len(e.LeaderCerts), maxEvidence)] {
		if cert.Valid(l.voters) {
			l.Observe(nil, []*LeaderCert{cert})
		}
	}
	if e.Conflicting == nil {
		return
	}
	if own := l.At(e.Conflicting.Ack.At.Index); own != nil {
		l.detector.record(Equivocation{Voter: own.Leader, Statements: [2]SignedStatement{own.leaderAck(), *e.Conflicting}})
	}
}

// Equivocations returns one for each voter that has been caught, in order of seat.
func (l *Log) Equivocations() []Equivocation { return l.detector.found }

// HearEquivocations takes accusations from anyone, and keeps the true ones.
func (l *Log) HearEquivocations(all []Equivocation) {
	for _, e := range all[:min(len(all), game.MaxPlayers)] {
		l.detector.record(e)
	}
}
