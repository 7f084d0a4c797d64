package consensus

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/store"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// Saved games have these names, and those of hardState's fields, so they never change.
const entryBucket = "council lines" // by index

var stateCell = store.Cell[hardState]{Bucket: "council", Key: "state"}

// A hardState is what a voter must remember beside its log, so as never to sign
// against itself and always to show why its term is what it is.
type hardState struct {
	Name  protocol.Hash // the charter's
	Term  uint32        // never falls, and is at least that of each field below
	Voted *certlog.Vote // the last that it signed

	// The latest of each that it has taken.
	TimeoutCert *certlog.TimeoutCert `cbor:"Warrant"`
	LeaderCert  *certlog.LeaderCert  `cbor:"Mandate"`
}

// elected returns who was elected for the present term, or [game.NoSeat].
func (s *hardState) elected() game.Seat {
	if s.LeaderCert != nil && s.LeaderCert.Statement.Term == s.Term {
		return s.LeaderCert.Statement.Candidate
	}
	return game.NoSeat
}

// closed reports whether k voters have given up on the present term.
func (s *hardState) closed() bool {
	return s.TimeoutCert != nil && uint32(s.TimeoutCert.Statement) == s.Term
}

// contradictedBy reports whether a line is of a later term, or begins the present one
// under another leader certificate. To take it would be to acknowledge two logs in one term.
func (s *hardState) contradictedBy(line certlog.Line) bool {
	cert := line.Entry.LeaderCert
	return cert != nil && cert.Statement.Term >= s.Term && cert.Statement != s.LeaderCert.Statement
}

// A log is a voter's entries, committed or not.
type log struct {
	lines []certlog.Line // the root, and then by index; the position of the last never falls
	size  int            // the cost of all the entries

	// committed is the index of the last line with a commit certificate, or of the
	// root. It never falls, and the lines up to it are never replaced.
	committed uint32

	unsaved []store.Put // what the store lacks
}

// load returns a voter's saved state and log, after clearing the store if it holds another game's.
func load(s store.Store, voters *certlog.Voters) (hardState, log, error) {
	l := log{lines: []certlog.Line{voters.Root()}, committed: certlog.Origin.Index}
	saved, err := stateCell.Get(s)
	if err != nil {
		return hardState{}, l, err
	}
	if name := voters.Origin().Hash; saved == nil || saved.Name != name {
		fresh := hardState{Name: name, Term: certlog.Origin.Term}
		return fresh, l, s.Write(store.Put{Bucket: entryBucket}, stateCell.Put(fresh))
	}
	err = s.Scan(entryBucket, func(key, value []byte) error {
		e, err := wire.Decode[certlog.Entry](value)
		if err != nil || !bytes.Equal(key, keyOf(l.end().Index+1)) {
			return fmt.Errorf("%w: log entry %d cannot be read", store.ErrDamaged, len(l.lines))
		}
		l.push(l.last().Next(e))
		return nil
	})
	return *saved, l, err
}

func keyOf(index uint32) []byte { return binary.BigEndian.AppendUint32(nil, index) }

func (l *log) last() *certlog.Line { return &l.lines[len(l.lines)-1] }

// end returns the position of the last line.
func (l *log) end() certlog.Position { return l.last().Ack.At }

// at returns the line at an index, or nil.
func (l *log) at(index uint32) *certlog.Line {
	if index < certlog.Origin.Index || index > l.end().Index {
		return nil
	}
	return &l.lines[index-certlog.Origin.Index]
}

// find returns the line at a position, or nil.
func (l *log) find(p certlog.Position) *certlog.Line {
	if line := l.at(p.Index); line != nil && line.Ack.At == p {
		return line
	}
	return nil
}

// after returns the lines that follow an index.
func (l *log) after(index uint32) []certlog.Line { return l.lines[index-certlog.Origin.Index+1:] }

// lastCertified returns the last line with a commit certificate that lies after one
// index and not after another, or nil.
func (l *log) lastCertified(after, upTo uint32) *certlog.Line {
	for i := min(upTo, l.committed); i > max(after, certlog.Origin.Index); i-- {
		if line := l.at(i); line.Entry.CertifiedBy != nil {
			return line
		}
	}
	return nil
}

// mayPut reports whether lines that the log lacks may replace whatever it has from their
// first index on. Its end must move forward: the voter has acknowledged that end, and
// must not then vote as if it had not.
func (l *log) mayPut(lines []certlog.Line) bool {
	first, last := lines[0].Ack.At, lines[len(lines)-1].Ack.At
	keepsCommitted := first.Index > l.committed
	secondForPosition := l.find(first) != nil
	movesForward := last.Compare(l.end()) > 0
	return keepsCommitted && !secondForPosition && movesForward
}

// hasRoom reports whether lines keep within [certlog.MaxLog] and [certlog.MaxRun]. A term's
// first entry always has room, or a new leader could never commit a full run.
func (l *log) hasRoom(lines []certlog.Line) bool {
	size, run := l.size, 0
	for i := l.committed + 1; i < lines[0].Ack.At.Index; i++ {
		run += l.at(i).Entry.Cost()
	}
	for _, line := range lines {
		size += line.Entry.Cost()
		run += line.Entry.Cost()
		tooMuch := size > certlog.MaxLog || run > certlog.MaxRun
		if tooMuch && line.Entry.LeaderCert == nil {
			return false
		}
		if line.Entry.CertifiedBy != nil {
			run = 0
		}
	}
	return true
}

// push adds a line that needs no saving.
func (l *log) push(line certlog.Line) {
	l.lines = append(l.lines, line)
	l.size += line.Entry.Cost()
	if line.Entry.CertifiedBy != nil {
		l.committed = line.Ack.At.Index
	}
}

// put adds a line, in place of any at its index and after.
func (l *log) put(line certlog.Line) {
	for l.end().Index >= line.Ack.At.Index {
		l.unsaved = append(l.unsaved, store.Put{Bucket: entryBucket, Key: keyOf(l.end().Index)})
		l.size -= l.last().Entry.Cost()
		l.lines = l.lines[:len(l.lines)-1]
	}
	l.push(line)
	l.markUnsaved(&line)
}

// commit gives one of the lines its commit certificate.
func (l *log) commit(line *certlog.Line, signers certlog.Signers) {
	line.Entry.CertifiedBy = &signers
	l.committed = max(l.committed, line.Ack.At.Index)
	l.markUnsaved(line)
}

func (l *log) markUnsaved(line *certlog.Line) {
	l.unsaved = append(l.unsaved, store.Put{Bucket: entryBucket, Key: keyOf(line.Ack.At.Index), Value: wire.Encode(line.Entry)})
}
