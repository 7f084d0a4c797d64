package p2p

import (
	"bytes"
	"crypto/ed25519"
	"net/netip"
	"slices"
	"time"

	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/store"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// links is the part of a [lan.Network] that a node drives.
type links interface {
	Send(to lan.ID, frame []byte)
	Keep([]lan.Peer)
	Advertise(*lan.Advert)
	Browse(lan.Pace)
}

// A world is all that a node can reach.
type world struct {
	store store.Store
	links links
	now   func() time.Time
	order func(func(*orderer)) // queues work for the orderer
}

// A node is one device's knowledge and decisions. Events only change its state;
// after a batch of them, advance does whatever has become due.
type node struct {
	world
	signer ed25519.PrivateKey
	key    protocol.Key

	addrs []netip.AddrPort
	peers []*peer // those connected, in order of key

	browsing  bool
	sightings []lan.Sighting

	bid bid // to play the sound

	table   *table
	trouble error
	halted  bool // a write has failed, so nothing more may be sent

	status []byte // as last composed, with its clock blank
	serial int    // counts its changes
	reach  reach
}

// A peer is a connected device.
type peer struct {
	key     protocol.Key
	addrs   []netip.AddrPort
	version int // if known to differ

	listing *listing
	askedAt time.Time

	status  *status
	heardAt time.Time
	guest   bool

	// What it was last sent, and when it may be sent more.
	serial, book                   int
	toldAt, servedAt               time.Time
	sheetDue, revealsDue, splitDue time.Time
}

func (n *node) findPeer(k protocol.Key) (int, bool) {
	return slices.BinarySearchFunc(n.peers, k, func(p *peer, k protocol.Key) int { return bytes.Compare(p.key[:], k[:]) })
}

// peer returns the connected device with a key, or nil.
func (n *node) peer(k protocol.Key) *peer {
	if i, ok := n.findPeer(k); ok {
		return n.peers[i]
	}
	return nil
}

func (n *node) send(to *peer, frame []byte) {
	if !n.halted {
		n.links.Send(lan.ID(to.key), frame)
	}
}

func (n *node) connected(p lan.Peer) {
	n.disconnected(p.ID)
	i, _ := n.findPeer(protocol.Key(p.ID))
	n.peers = slices.Insert(n.peers, i, &peer{key: protocol.Key(p.ID), addrs: p.Addrs})
}

func (n *node) disconnected(id lan.ID) {
	if i, ok := n.findPeer(protocol.Key(id)); ok {
		n.peers = slices.Delete(n.peers, i, i+1)
	}
}

// receive takes any frame but Raft's.
func (n *node) receive(id lan.ID, frame []byte) {
	from := n.peer(protocol.Key(id))
	if from == nil || len(frame) < frameHeader || n.halted {
		return
	}
	kind, ours := typeOf(frame)
	switch {
	case !ours:
		from.version = int(frame[0])
		if frameType(frame[1]) != versionFrame {
			n.send(from, bareFrame(versionFrame))
		}
	case kind == askFrame:
		n.answer(from)
	case kind == listingFrame:
		handle(from, frame, n.onListing)
	case kind == statusFrame:
		handle(from, frame, n.onStatus)
	case n.table != nil:
		n.table.receive(from, kind, frame)
	}
}

func (n *node) onStatus(from *peer, s status) {
	if from.status == nil || from.status.Table != s.Table {
		from.serial, from.book, from.sheetDue, from.guest = 0, 0, time.Time{}, false
	}
	from.status, from.heardAt = &s, n.now()
	if n.table != nil && s.Table == n.table.ID {
		n.table.onStatus(from)
	}
}

// advance does all that is due, and returns how soon it should be called again
// if nothing happens.
func (n *node) advance() time.Duration {
	next := tickEvery
	if t := n.table; t != nil && !n.halted {
		next = t.advance()
	}
	n.tellStatus()
	n.askAround()
	n.steerLinks()
	return next
}

// tellStatus sends the device's status to those at its table, and to those who
// think that it is at theirs.
func (n *node) tellStatus() {
	var mine status
	if t := n.table; t != nil && !t.Practice {
		mine = t.status()
	}
	if encoded := wire.Encode(mine); !bytes.Equal(encoded, n.status) {
		n.status = encoded
		n.serial++
	}

	now := n.now()
	for _, p := range n.peers {
		shared := mine.Table != TableID{} && (n.table.knows(p.key) || n.table.strayed(p.key) || p.guest)
		since := now.Sub(p.toldAt)
		switch {
		case shared && (p.serial != n.serial && since >= statusGap || since >= statusEvery):
			if mine.Clock != nil {
				mine.Clock = n.table.match.readingFor(p.key)
			}
			n.send(p, frame(statusFrame, mine))
			p.serial, p.toldAt = n.serial, now
		case !shared && p.status != nil && p.status.Table != mine.Table && p.status.Table != TableID{} && p.serial >= 0:
			n.send(p, frame(statusFrame, status{}))
			p.serial = -1
		}
	}
}

// save writes to the store, and reports whether it could. If it could not, the
// device falls silent: what it has not saved it must never send.
func (n *node) save(puts ...store.Put) bool {
	if !n.halted {
		if err := n.store.Write(puts...); err != nil {
			n.halt(err)
		}
	}
	return !n.halted
}

func (n *node) halt(err error) {
	if !n.halted {
		n.halted, n.trouble = true, storeError(err)
		n.order((*orderer).stop)
	}
}
