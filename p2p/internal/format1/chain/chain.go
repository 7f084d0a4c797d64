// Package chain holds a game's committed entries, whoever they came from.
//
// A voter gets them from Raft. Anyone can also get them from any other device,
// but then believes them only once k seats have signed their hash. The same
// signatures expose a leader that tells different devices different logs.
package chain

import (
	"bytes"
	"crypto/ed25519"
	"encoding/binary"
	"slices"

	"lupus/game"
	"lupus/protocol"
)

// A Pair is a device's word that the log's first Index entries have this hash.
type Pair struct {
	_         struct{} `cbor:",toarray"`
	Signer    protocol.Key
	Index     uint64
	Hash      protocol.Hash
	Signature protocol.Signature
}

// digest names the charter, so that another game's pair is no sign of a split.
func (p Pair) digest(name protocol.Hash) protocol.Hash {
	return protocol.Digest("pair", name[:], binary.BigEndian.AppendUint64(nil, p.Index), p.Hash[:])
}

// A Chain is one device's copy of the log.
type Chain struct {
	charter *protocol.Charter
	signer  ed25519.PrivateKey

	entries   [][]byte        // the committed ones, then those only offered
	hashes    []protocol.Hash // hashes[i] is that of the first i entries
	size      int
	committed uint64
	fromRaft  uint64
	forked    bool // Raft has contradicted what k seats signed

	agreed [game.MaxPlayers]Pair // by seat: its latest pair that matches hashes
	ahead  [game.MaxPlayers]Pair // by seat: its latest pair that cannot be judged yet
	split  []Pair
}

// New returns the empty log of a game, for the device that signs with signer.
func New(c *protocol.Charter, signer ed25519.PrivateKey) *Chain {
	return &Chain{charter: c, signer: signer, hashes: []protocol.Hash{c.Hash()}}
}

// Len returns the number of committed entries.
func (c *Chain) Len() uint64 { return c.committed }

// Entry returns a committed entry, counting from 0.
func (c *Chain) Entry(i uint64) []byte { return c.entries[:c.committed][i] }

func (c *Chain) push(entry []byte) {
	c.hashes = append(c.hashes, protocol.Digest("log", c.hashes[len(c.entries)][:], entry))
	c.entries = append(c.entries, entry)
	c.size += len(entry)
}

// Commit takes the next entry that the device's own voters have committed.
func (c *Chain) Commit(entry []byte) {
	i := c.fromRaft
	c.fromRaft++
	known := i < uint64(len(c.entries)) && bytes.Equal(c.entries[i], entry)
	c.forked = c.forked || !known && i < c.committed
	if c.forked {
		return // those who believed this leader will meet the k signatures
	}
	if !known {
		c.DropOffered()
		c.push(entry)
	}
	c.committed = max(c.committed, i+1)
	c.judge()
}

// Rewind says that the device's voters are starting again, and will commit from the first entry.
func (c *Chain) Rewind() { c.fromRaft = 0 }

// Sign returns the device's own pair for all that is committed.
func (c *Chain) Sign() Pair {
	p := c.signAt(c.committed)
	c.Hear(p)
	return p
}

func (c *Chain) signAt(index uint64) Pair {
	p := Pair{Signer: protocol.KeyOf(c.signer), Index: index, Hash: c.hashes[index]}
	p.Signature = protocol.Sign(c.signer, p.digest(c.hashes[0]))
	return p
}

func (c *Chain) genuine(p Pair) bool {
	return c.charter.SeatsOf(p.Signer) != 0 && p.Signer.Signed(p.digest(c.hashes[0]), p.Signature)
}

// Hear takes a pair from anywhere. It ignores one that no seat has signed.
func (c *Chain) Hear(p Pair) {
	seats := c.charter.SeatsOf(p.Signer)
	if first := seats.Lowest(); seats == 0 || p == c.agreed[first] || p == c.ahead[first] || !c.genuine(p) {
		return
	}
	for s := range seats.All() {
		if !c.weigh(s, p) && p.Index >= c.ahead[s].Index {
			c.ahead[s] = p
		}
	}
	c.judge()
}

// weigh holds a seat's pair against the log, and reports whether that settled it.
func (c *Chain) weigh(s game.Seat, p Pair) bool {
	switch {
	case p.Index <= uint64(len(c.entries)) && p.Hash == c.hashes[p.Index]:
		if p.Index > c.agreed[s].Index {
			c.agreed[s] = p
		}
		return true
	case p.Index <= c.committed:
		c.HearSplit([]Pair{p})
		return true
	}
	return false
}

// judge commits the offered entries that k seats have signed for.
func (c *Chain) judge() {
	var signed []uint64
	for s := range game.AllSeats(len(c.charter.Members)).All() {
		if p := c.ahead[s]; p.Index > 0 && c.weigh(s, p) {
			c.ahead[s] = Pair{}
		}
		signed = append(signed, c.agreed[s].Index)
	}
	slices.Sort(signed)
	c.committed = max(c.committed, signed[len(signed)-c.charter.Quorum()])
}

// Pairs returns each device's latest pair that agrees with the committed log.
func (c *Chain) Pairs() []Pair {
	var pairs []Pair
	for _, p := range c.agreed {
		if 0 < p.Index && p.Index <= c.committed && !slices.Contains(pairs, p) {
			pairs = append(pairs, p)
		}
	}
	return pairs
}
