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

	// MaxRun is the most that may lie between two certificates. So any log can be
	// cut into frames that each prove themselves.
	MaxRun = 160 << 10
)

// An Entry is one item of the log, signed by the leader of its term. The first of
// each term has the leader's mandate and no data, and the others the reverse.
type Entry struct {
	_           struct{} `cbor:",toarray"`
	Term        uint32
	Data        []byte
	Signature   protocol.Signature // of its mark
	LeaderCert  *LeaderCert
	CertifiedBy *Signers // of its mark; some entries go without
}

// Cost returns about how many bytes the entry takes, without a certificate.
func (e *Entry) Cost() int {
	if e.LeaderCert != nil {
		return 1 << 10
	}
	return 128 + len(e.Data)
}

// A Line is an entry at its place in some log. Its signatures have been checked.
type Line struct {
	_      struct{} `cbor:",toarray"`
	Entry  Entry
	Ack    Ack
	Leader game.Seat
}

// Root returns the line that stands before the first entry.
func (b *Voters) Root() Line { return Line{Ack: b.Origin(), Leader: game.NoSeat} }

// Next returns the line that an entry makes after l, without checking anything.
func (l *Line) Next(e Entry) Line {
	next := Line{Entry: e, Leader: l.Leader}
	if e.LeaderCert != nil {
		next.Leader = e.LeaderCert.Statement.Candidate
	}
	reign := append(binary.BigEndian.AppendUint32(nil, e.Term), byte(next.Leader))
	next.Ack.At = Position{Term: e.Term, Index: l.Ack.At.Index + 1}
	next.Ack.Hash = protocol.Digest("entry", l.Ack.Hash[:], reign, e.Data)
	return next
}

// CommitCert returns the line's certificate, or nil.
func (l *Line) CommitCert() *CommitCert {
	if l.Entry.CertifiedBy == nil {
		return nil
	}
	return &CommitCert{Statement: l.Ack, Signers: *l.Entry.CertifiedBy}
}

// Verify returns the lines that some entries make after a line, up to the first
// that no honest voter would hold.
func (b *Voters) Verify(last Line, entries []Entry) []Line {
	var lines []Line
	for _, e := range entries {
		next := last.Next(e)
		if !b.follows(&last, &e) || !SignedBy(b, next.Leader, next.Ack, e.Signature) || e.CertifiedBy != nil && !next.CommitCert().Valid(b) {
			break
		}
		last, lines = next, append(lines, next)
	}
	return lines
}

func (b *Voters) follows(last *Line, e *Entry) bool {
	if e.LeaderCert == nil {
		return e.Term == last.Ack.At.Term && 0 < len(e.Data) && len(e.Data) <= MaxEntry
	}
	ballot := e.LeaderCert.Statement
	return e.Term > last.Ack.At.Term && len(e.Data) == 0 && ballot.Term == e.Term && ballot.Last == last.Ack && e.LeaderCert.Valid(b)
}
