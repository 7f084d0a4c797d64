package chain

import (
	"lupus/game"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

const (
	maxExcerpt = 96 << 10 // bytes of entries, unless the first alone is larger
	maxEntries = 1 << 17
	maxSize    = protocol.MaxRecord / 2
)

// An Excerpt is a run of one device's committed entries, with the signatures it holds.
type Excerpt struct {
	_       struct{} `cbor:",toarray"`
	From    uint64
	Entries [][]byte
	Pairs   []Pair
}

// Wanted returns where the next excerpt should start.
func (c *Chain) Wanted() uint64 { return uint64(len(c.entries)) }

// Excerpt returns as many committed entries as fit a frame, counting from 0.
func (c *Chain) Excerpt(from uint64) Excerpt {
	e := Excerpt{From: from, Pairs: c.Pairs()}
	for i, size := from, 0; i < c.committed && size < maxExcerpt && len(e.Entries) < wire.MaxList; i++ {
		e.Entries, size = append(e.Entries, c.entries[i]), size+len(c.entries[i])
	}
	return e
}

// Offer takes another device's excerpt. Its entries count once k seats' pairs
// cover them, which may be now or later.
func (c *Chain) Offer(e Excerpt) {
	if e.From == c.Wanted() {
		for _, entry := range e.Entries {
			if len(c.entries) == maxEntries || c.size+len(entry) > maxSize {
				break
			}
			c.push(entry)
		}
	}
	for _, p := range e.Pairs[:min(len(e.Pairs), game.MaxPlayers)] {
		c.Hear(p)
	}
	c.judge()
}

// DropOffered forgets the entries that nobody has confirmed, so that another
// device can be asked for them.
func (c *Chain) DropOffered() {
	for _, entry := range c.entries[c.committed:] {
		c.size -= len(entry)
	}
	c.entries, c.hashes = c.entries[:c.committed], c.hashes[:c.committed+1]
	for s, p := range c.agreed {
		if p.Index > c.committed {
			c.agreed[s] = Pair{}
			if p.Index > c.ahead[s].Index {
				c.ahead[s] = p
			}
		}
	}
}
