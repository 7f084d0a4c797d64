package certlog

import (
	"encoding/binary"

	"lupus/game"
	"lupus/protocol"
)

// Limits, in bytes as [Entry.Cost] counts them.
const (
	MaxEntry = 32 << 10 // of data
	MaxLog   = protocol.MaxRecord / 2

	// MaxRun bounds a run: the entries between two commit certificates. So any log
	// can be cut into frames that each prove themselves.
	MaxRun = 160 << 10
)

// What [Entry.Cost] counts beside data.
const (
	entryOverhead  = 128
	leaderCertCost = 1 << 10
)

// An Entry is one item of the log, as it is sent and saved.
type Entry struct {
	_         struct{} `cbor:",toarray"`
	Term      uint32
	Data      []byte             // empty in a term's first entry, and in no other
	Signature protocol.Signature // the leader's, of the entry's [Ack]

	// LeaderCert is in a term's first entry, and in no other.
	LeaderCert *LeaderCert
	// CertifiedBy are the signers of the entry's commit certificate. It may be nil,
	// since a later entry's certificate commits this one too.
	CertifiedBy *Signers
}

// Cost returns about how many bytes the entry takes, without a commit certificate.
func (e *Entry) Cost() int {
	if e.LeaderCert != nil {
		return leaderCertCost
	}
	return entryOverhead + len(e.Data)
}

// A Line is an entry at its place in some log, with what follows from the entries
// before it. Its signatures have been checked.
type Line struct {
	_      struct{} `cbor:",toarray"`
	Entry  Entry
	Ack    Ack       // what a voter signs to acknowledge it
	Leader game.Seat // of its term
}

// Root returns the line that stands before the first entry.
func (v *Voters) Root() Line { return Line{Ack: v.Origin(), Leader: game.NoSeat} }

// Next returns the line that an entry makes after l, without checking anything.
func (l *Line) Next(e Entry) Line {
	next := Line{Entry: e, Leader: l.Leader}
	if e.LeaderCert != nil {
		next.Leader = e.LeaderCert.Statement.Candidate
	}
	termAndLeader := append(binary.BigEndian.AppendUint32(nil, e.Term), byte(next.Leader))
	next.Ack.At = Position{Term: e.Term, Index: l.Ack.At.Index + 1}
	next.Ack.Hash = protocol.Digest("entry", l.Ack.Hash[:], termAndLeader, e.Data)
	return next
}

// CommitCert returns the line's commit certificate, or nil.
func (l *Line) CommitCert() *CommitCert {
	if l.Entry.CertifiedBy == nil {
		return nil
	}
	return &CommitCert{Statement: l.Ack, Signers: *l.Entry.CertifiedBy}
}

// leaderAck returns the line's ack as its leader signed it.
func (l *Line) leaderAck() SignedStatement {
	return SignedStatement{Ack: l.Ack, Signature: l.Entry.Signature}
}

// Verify returns the lines that some entries make after a line, up to the first
// that no honest voter would hold.
func (v *Voters) Verify(last Line, entries []Entry) []Line {
	var lines []Line
	for _, e := range entries {
		next := last.Next(e)
		if !v.mayFollow(&last, &e) || !v.properlySigned(&next) {
			break
		}
		lines = append(lines, next)
		last = next
	}
	return lines
}

// mayFollow reports whether an entry either continues the term of last, or begins
// a later one whose leader was elected with exactly that log.
func (v *Voters) mayFollow(last *Line, e *Entry) bool {
	if e.LeaderCert == nil {
		return e.Term == last.Ack.At.Term && 0 < len(e.Data) && len(e.Data) <= MaxEntry
	}
	beginsTerm := e.Term > last.Ack.At.Term && len(e.Data) == 0
	vote := e.LeaderCert.Statement
	electedHere := vote.Term == e.Term && vote.Last == last.Ack
	return beginsTerm && electedHere && e.LeaderCert.Valid(v)
}

// properlySigned checks the leader's signature, and the commit certificate if there is one.
func (v *Voters) properlySigned(l *Line) bool {
	if !SignedBy(v, l.Leader, l.Ack, l.Entry.Signature) {
		return false
	}
	cert := l.CommitCert()
	return cert == nil || cert.Valid(v)
}
