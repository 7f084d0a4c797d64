package chain

import (
	"slices"

	"lupus/game"
	"lupus/protocol"
)

// Split returns pairs that give two hashes for one index, or nil if the device
// has seen no such thing.
func (c *Chain) Split() []Pair { return c.split }

// HearSplit takes pairs for one index and adds the device's own, if it has a
// seat and that much of the log. If they disagree, the table has split. Of two
// splits the earlier is kept, so that all devices come to show the same one.
func (c *Chain) HearSplit(pairs []Pair) {
	if len(pairs) == 0 || len(pairs) > maxSplit || c.split != nil && pairs[0].Index > c.split[0].Index {
		return
	}
	index := pairs[0].Index
	var proof []Pair
	if c.split != nil && c.split[0].Index == index {
		proof = slices.Clone(c.split)
	}
	if index <= c.committed {
		pairs = append([]Pair{c.signAt(index)}, pairs...)
	}
	for _, p := range pairs {
		same := func(q Pair) bool { return q.Signer == p.Signer && q.Hash == p.Hash }
		if p.Index == index && len(proof) < maxSplit && !slices.ContainsFunc(proof, same) && c.genuine(p) {
			proof = append(proof, p)
		}
	}
	if slices.ContainsFunc(proof, func(p Pair) bool { return p.Hash != proof[0].Hash }) {
		c.split = proof
	}
}

// maxSplit leaves room for every seat to have signed both sides.
const maxSplit = 2 * game.MaxPlayers

// Signers returns the seats that signed a hash in the split.
func (c *Chain) Signers(h protocol.Hash) game.Seats {
	var seats game.Seats
	for _, p := range c.split {
		if p.Hash == h {
			seats |= c.charter.SeatsOf(p.Signer)
		}
	}
	return seats
}
