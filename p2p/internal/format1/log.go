package format1

import (
	"bytes"
	"crypto/ed25519"
	"slices"

	"lupus/p2p/api"
	"lupus/p2p/internal/format1/chain"
	"lupus/p2p/internal/ordering"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A Log is a device's copy of the entries that count, as a match uses it.
type Log struct {
	chain *chain.Chain
	voter bool
}

// NewLog returns the empty log of a game. Only a voter signs its head.
func NewLog(c *protocol.Charter, signer ed25519.PrivateKey, voter bool) *Log {
	return &Log{chain: chain.New(c, signer), voter: voter}
}

// Len returns the number of entries.
func (l *Log) Len() uint64 { return l.chain.Len() }

// Entry returns an entry, counting from 0.
func (l *Log) Entry(i uint64) []byte { return l.chain.Entry(i) }

// Term returns zero: terms stay among the voters, since no leader can be deposed.
func (*Log) Term() uint32 { return 0 }

// Commit takes a report of the device's own voters, which may have started again.
func (l *Log) Commit(r ordering.Report) {
	if r.Format1.From == 0 {
		l.chain.Rewind()
	}
	for _, entry := range r.Format1.Entries {
		l.chain.Commit(entry)
	}
}

// Head returns the end of the log, to tell others.
func (l *Log) Head() status.Head {
	h := status.Head{Length: l.Len()}
	if l.voter {
		h.Pair = new(l.chain.Sign())
	}
	return h
}

// HearHead takes another device's head, which may confirm entries or show a split.
func (l *Log) HearHead(h status.Head) {
	if h.Pair != nil {
		l.chain.Hear(*h.Pair)
	}
}

// Lacks reports whether a device with that head has signed for more entries.
func (l *Log) Lacks(h status.Head) bool { return h.Pair != nil && h.Pair.Index > l.Len() }

// Request returns what to ask such a device.
func (l *Log) Request() []byte { return wire.Encode(l.chain.Wanted()) }

// Answer returns the reply to a request, or nil.
func (l *Log) Answer(request []byte) []byte {
	from, err := wire.Decode[uint64](request)
	if err != nil {
		return nil
	}
	return wire.Encode(l.chain.Excerpt(from))
}

// Unasked returns nil: entries prove nothing by themselves, so nobody takes them unasked.
func (*Log) Unasked(status.Head) []byte { return nil }

// Take takes a reply that was asked for, and reports whether it brought any entries.
func (l *Log) Take(reply []byte, asked bool) bool {
	had := l.chain.Wanted()
	if e, err := wire.Decode[chain.Excerpt](reply); err == nil && asked {
		l.chain.Offer(e)
	}
	return l.chain.Wanted() > had
}

// DropUnconfirmed forgets the fetched entries for which k seats have not signed.
func (l *Log) DropUnconfirmed() { l.chain.DropOffered() }

// Split returns what shows that the table has split, or nil.
func (l *Log) Split() *api.Split {
	pairs := l.chain.Split()
	if pairs == nil {
		return nil
	}
	var hashes []protocol.Hash
	for _, p := range pairs {
		hashes = append(hashes, p.Hash)
	}
	slices.SortFunc(hashes, func(a, b protocol.Hash) int { return bytes.Compare(a[:], b[:]) })
	s := &api.Split{Index: pairs[0].Index}
	for i, h := range slices.Compact(hashes)[:len(s.Sides)] {
		s.Sides[i] = api.Side{Hash: h, Seats: l.chain.Signers(h)}
	}
	return s
}

// Proof returns the same for other devices, and how many pieces it has.
func (l *Log) Proof() (proof []byte, pieces int) {
	pairs := l.chain.Split()
	return wire.Encode(pairs), len(pairs)
}

// HearProof takes another device's.
func (l *Log) HearProof(proof []byte) {
	pairs, _ := wire.Decode[[]chain.Pair](proof) // junk shows nothing
	l.chain.HearSplit(pairs)
}

// Signatures are what a device saves of a log beside its entries. The field names are stored.
type Signatures struct {
	Pairs []chain.Pair // that agree with the log
	Split []chain.Pair // that do not agree with each other
}

// Signatures returns those that the log holds.
func (l *Log) Signatures() Signatures {
	return Signatures{Pairs: l.chain.Pairs(), Split: l.chain.Split()}
}

// Restore takes the signatures that were saved.
func (l *Log) Restore(s Signatures) {
	for _, p := range s.Pairs {
		l.chain.Hear(p)
	}
	l.chain.HearSplit(s.Split)
}
