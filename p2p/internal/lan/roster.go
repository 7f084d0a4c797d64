package lan

import (
	"errors"
	"net"
	"slices"
)

var errCrowded = errors.New("too many connections")

// Send queues a copy of frame for a peer. It drops the frame if the peer is not
// connected or its queue is full, or if the frame is empty or over [MaxFrame].
func (n *Network) Send(to ID, frame []byte) {
	if l := n.linkTo(to); l != nil && len(frame) > 0 && len(frame) <= MaxFrame {
		l.send(frame)
	}
}

// linkTo returns the open link to a peer, or nil.
func (n *Network) linkTo(id ID) *link {
	n.mu.Lock()
	defer n.mu.Unlock()
	if l := n.links[id]; l != nil && !l.wire.closed() {
		return l
	}
	return nil
}

// adopt makes l the link to its peer, unless a newer one is. It closes l if it
// does not keep it.
func (n *Network) adopt(l *link) error {
	adopted, err := n.enrol(l)
	if !adopted {
		l.session.Close()
	}
	return err
}

func (n *Network) enrol(l *link) (bool, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	id := l.peer.ID
	old, c := n.links[id], n.contacts[id]
	switch {
	case n.ctx.Err() != nil:
		return false, net.ErrClosed
	case c == nil && n.serving >= len(n.contacts)+2*maxStrangers:
		// Evicted strangers are piling up behind a slow Handler.
		return false, errCrowded
	case old != nil && !old.wire.closed() && !l.supersedes(old):
		return false, nil
	case old != nil:
		old.wire.Close()
	}
	n.links[id] = l
	n.serving++
	if c != nil {
		l.wire.trust(true)
		n.learn(c, &c.seen, l.peer.Addrs)
	}
	n.thinStrangers()
	n.running.Go(func() { n.serve(l, old) })
	return true, nil
}

// thinStrangers evicts the strangers that there is no room for. It needs n.mu.
func (n *Network) thinStrangers() {
	var strangers []*wire
	for id, l := range n.links {
		if n.contacts[id] == nil && !l.wire.closed() {
			strangers = append(strangers, l.wire)
		}
	}
	for len(strangers) > maxStrangers {
		strangers = evict(strangers)
	}
}

// serve tells the Handler of l's whole life, after that of the link before it.
func (n *Network) serve(l, before *link) {
	n.running.Go(func() { l.write(n.ctx.Done()) })
	if before != nil {
		<-before.done
	}
	n.handler.Connected(l.peer.clone())
	l.read(n.handler.Received)
	l.session.Close()
	n.handler.Disconnected(l.peer.ID)
	close(l.done)

	n.mu.Lock()
	defer n.mu.Unlock()
	n.serving--
	if n.links[l.peer.ID] == l {
		delete(n.links, l.peer.ID)
	}
}

func (p Peer) clone() Peer { return Peer{p.ID, slices.Clone(p.Addrs), p.Browser} }
