package match

import (
	"bytes"
	"slices"

	"lupus/p2p/api"
	"lupus/p2p/internal/chain"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A trustedLog is that of a game in format 1. A voter believes its leader, and
// signs the log now and then for the others to go by.
type trustedLog struct {
	*chain.Chain
	voter bool
}

func (l trustedLog) Head() status.Head {
	h := status.Head{Length: l.Len()}
	if l.voter {
		h.Pair = new(l.Sign())
	}
	return h
}

func (l trustedLog) Hear(h status.Head) {
	if h.Pair != nil {
		l.Chain.Hear(*h.Pair)
	}
}

func (l trustedLog) Lacks(h status.Head) bool { return h.Pair != nil && h.Pair.Index > l.Len() }

func (l trustedLog) Request() []byte { return wire.Encode(l.Wanted()) }

func (l trustedLog) Answer(request []byte) []byte {
	from, err := wire.Decode[uint64](request)
	if err != nil {
		return nil
	}
	return wire.Encode(l.Excerpt(from))
}

func (trustedLog) Unasked(status.Head) []byte { return nil }

func (l trustedLog) Take(reply []byte, asked bool) bool {
	had := l.Wanted()
	if e, err := wire.Decode[chain.Excerpt](reply); err == nil && asked {
		l.Offer(e)
	}
	return l.Wanted() > had
}

func (l trustedLog) Doubt() { l.DropOffered() }

func (l trustedLog) Split() *api.Split {
	pairs := l.Chain.Split()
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
		s.Sides[i] = api.Side{Hash: h, Seats: l.Signers(h)}
	}
	return s
}

func (l trustedLog) Proof() ([]byte, int) { return wire.Encode(l.Chain.Split()), len(l.Chain.Split()) }

func (l trustedLog) HearProof(proof []byte) {
	pairs, _ := wire.Decode[[]chain.Pair](proof) // junk shows nothing
	l.HearSplit(pairs)
}

func (l trustedLog) save(s *savedEnding) { s.Pairs, s.Split = l.Pairs(), l.Chain.Split() }

func (l trustedLog) load(s savedEnding) {
	for _, p := range s.Pairs {
		l.Chain.Hear(p)
	}
	l.HearSplit(s.Split)
}
