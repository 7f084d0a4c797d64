package consensus

import (
	"encoding/binary"
	"fmt"

	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/store"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

const lineBucket = "council lines" // by index

var stateCell = store.Cell[state]{Bucket: "council", Key: "state"}

// A state is what a voter must remember beside its log, so as never to sign
// against itself and always to show why its term is what it is.
type state struct {
	Name    protocol.Hash // the charter's
	Term    uint32
	Voted   *certlog.Vote        // the last that it signed
	Warrant *certlog.TimeoutCert // the latest that it has seen
	Mandate *certlog.LeaderCert  // likewise
}

// A log is a voter's lines, certified or not, and their copy in the store.
type log struct {
	lines     []certlog.Line // the root, and then by index
	size      int
	certified uint32 // the index of the last line with a certificate
	unsaved   []store.Put
}

// load returns a voter's saved state and log, after clearing the store if it holds another game's.
func load(s store.Store, bench *certlog.Voters) (state, log, error) {
	l := log{lines: []certlog.Line{bench.Root()}, certified: certlog.Origin.Index}
	saved, err := stateCell.Get(s)
	if err != nil {
		return state{}, l, err
	}
	if name := bench.Origin().Hash; saved == nil || saved.Name != name {
		fresh := state{Name: name, Term: certlog.Origin.Term}
		return fresh, l, s.Write(store.Put{Bucket: lineBucket}, stateCell.Put(fresh))
	}
	err = s.Scan(lineBucket, func(key, value []byte) error {
		e, err := wire.Decode[certlog.Entry](value)
		if err != nil || string(key) != string(keyOf(l.last().Ack.At.Index+1)) {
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

// run returns the cost of the lines up to an index that are not certified.
func (l *log) run(upTo uint32) (cost int) {
	for i := l.certified + 1; i <= upTo; i++ {
		cost += l.at(i).Entry.Cost()
	}
	return cost
}

func (l *log) push(line certlog.Line) {
	l.lines, l.size = append(l.lines, line), l.size+line.Entry.Cost()
	if line.Entry.CertifiedBy != nil {
		l.certified = line.Ack.At.Index
	}
}

// put adds a line, in place of any at its index and after.
func (l *log) put(line certlog.Line) {
	for l.end().Index >= line.Ack.At.Index {
		l.unsaved = append(l.unsaved, store.Put{Bucket: lineBucket, Key: keyOf(l.end().Index)})
		l.size, l.lines = l.size-l.last().Entry.Cost(), l.lines[:len(l.lines)-1]
	}
	l.push(line)
	l.save(&line)
}

// certify gives one of the lines its certificate.
func (l *log) certify(line *certlog.Line, by certlog.Signers) {
	line.Entry.CertifiedBy, l.certified = &by, max(l.certified, line.Ack.At.Index)
	l.save(line)
}

func (l *log) save(line *certlog.Line) {
	l.unsaved = append(l.unsaved, store.Put{Bucket: lineBucket, Key: keyOf(line.Ack.At.Index), Value: wire.Encode(line.Entry)})
}
