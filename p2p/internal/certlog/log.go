// Package certlog is a game's log in a form that proves itself, so that nobody
// is taken at their word. Each leader's first entry shows the k votes that
// elected it, each entry is signed by its leader, and an entry counts only once k
// voters have acknowledged it or a later one.
//
// A [Ledger] holds the entries that count, whether they came from the device's
// own voter or from any other device. It also finds the [Perjury] behind two logs
// that differ.
package certlog

import (
	"slices"

	"lupus/game"
	"lupus/p2p/internal/wire"
)

// A Log is one device's copy of the certified log.
type Log struct {
	bench   *Voters
	lines   []Line // the root, and then by index; the last has a certificate
	size    int
	witness witness
}

// New returns the empty log of a game.
func New(b *Voters) *Log {
	return &Log{
		bench: b, lines: []Line{b.Root()},
		witness: witness{bench: b, mandates: map[uint32]*LeaderCert{}, lines: map[Position]SignedStatement{}},
	}
}

// Len returns the number of entries.
func (l *Log) Len() uint64 { return uint64(len(l.lines) - 1) }

// Entry returns the data of an entry, counting from 0. A term's first has none.
func (l *Log) Entry(i uint64) []byte { return l.lines[i+1].Entry.Data }

// Head returns the mark of the last entry.
func (l *Log) Head() Ack { return l.last().Ack }

func (l *Log) last() *Line { return &l.lines[len(l.lines)-1] }

// At returns the line at an index, or nil.
func (l *Log) At(index uint32) *Line {
	if index < Origin.Index || index > l.Head().At.Index {
		return nil
	}
	return &l.lines[index-Origin.Index]
}

func (l *Log) holds(m Ack) bool {
	line := l.At(m.At.Index)
	return line != nil && line.Ack == m
}

// Observe takes lines and mandates that have been checked, though they may never count.
func (l *Log) Observe(lines []Line, mandates []*LeaderCert) {
	for _, m := range mandates {
		l.witness.seeMandate(m, l.last().CommitCert())
	}
	for _, line := range lines {
		if m := line.Entry.LeaderCert; m != nil {
			l.witness.seeMandate(m, l.last().CommitCert())
		}
		l.witness.seeSigned(line.Leader, SignedStatement{Ack: line.Ack, Signature: line.Entry.Signature})
	}
}

// Commit takes checked lines that follow one another, and keeps those that extend
// the log as far as a certificate.
func (l *Log) Commit(lines []Line) {
	l.Observe(lines, nil)
	from := slices.IndexFunc(lines, func(line Line) bool { return line.Ack.At.Index == l.Head().At.Index+1 })
	if from < 0 || l.last().Next(lines[from].Entry).Ack != lines[from].Ack {
		return
	}
	size, end := l.size, from
	for i := from; i < len(lines) && size <= MaxLog; i++ {
		size += lines[i].Entry.Cost()
		if lines[i].Entry.CertifiedBy != nil {
			l.size, end = size, i+1
		}
	}
	if end > from {
		l.lines = append(l.lines, lines[from:end]...)
		l.witness.seeHead(l.last().CommitCert())
	}
}

// An Excerpt is what one device's log has to say to another's.
type Excerpt struct {
	_       struct{} `cbor:",toarray"`
	After   uint32   // the index that the entries follow
	Entries []Entry  // the last has a certificate

	// If the other log is no part of this one, these show it whose fault that is.
	LeaderCerts []*LeaderCert    // of its last term, and of the first that came later here
	Conflicting *SignedStatement // what this log has in the place of its last entry
}

// Excerpt returns, for a log that ends at head, the entries that come next, as
// many as fit a frame.
func (l *Log) Excerpt(head Ack) Excerpt {
	if !l.holds(head) {
		return l.testify(head)
	}
	e := Excerpt{After: head.At.Index}
	var run []Entry
	cost := 0
	for _, line := range l.lines[head.At.Index-Origin.Index+1:] {
		cost += line.Entry.Cost()
		if len(e.Entries) > 0 && cost > MaxRun || len(run) == wire.MaxList {
			break
		}
		run = append(run, line.Entry)
		if line.Entry.CertifiedBy != nil {
			e.Entries = run
		}
	}
	for i := range max(len(e.Entries)-1, 0) {
		e.Entries[i].CertifiedBy = nil
	}
	return e
}

// testify gives the holder of an earlier certificate what it needs to find a
// perjury. Either the first later leader here was elected without that entry, or
// its term had two leaders, or its leader signed two entries for one place.
func (l *Log) testify(head Ack) (e Excerpt) {
	for _, line := range l.lines {
		if line.Ack.At == head.At {
			e.Conflicting = &SignedStatement{Ack: line.Ack, Signature: line.Entry.Signature}
		}
		if m := line.Entry.LeaderCert; m != nil && m.Statement.Term >= head.At.Term {
			e.LeaderCerts = append(e.LeaderCerts, m)
			if m.Statement.Term > head.At.Term {
				break
			}
		}
	}
	return e
}

// Offer takes an excerpt from anyone.
func (l *Log) Offer(e Excerpt) {
	if known := l.Head().At.Index - e.After; l.At(e.After) != nil && int(known) < len(e.Entries) {
		l.Commit(l.bench.Verify(*l.last(), e.Entries[known:]))
	}
	for _, m := range e.LeaderCerts[:min(len(e.LeaderCerts), 2)] {
		if m.Valid(l.bench) {
			l.Observe(nil, []*LeaderCert{m})
		}
	}
	if e.Conflicting == nil {
		return
	}
	if own := l.At(e.Conflicting.Ack.At.Index); own != nil {
		l.witness.accuse(Equivocation{Voter: own.Leader, Statements: [2]SignedStatement{{Ack: own.Ack, Signature: own.Entry.Signature}, *e.Conflicting}})
	}
}

// Equivocations returns one for each voter that has been caught, in order of seat.
func (l *Log) Equivocations() []Equivocation { return l.witness.perjuries }

// HearEquivocations takes accusations from anyone, and keeps the true ones.
func (l *Log) HearEquivocations(all []Equivocation) {
	for _, p := range all[:min(len(all), game.MaxPlayers)] {
		l.witness.accuse(p)
	}
}
