package lan

import (
	"errors"
	"net"
	"net/netip"
	"slices"
)

var errCrowded = errors.New("too many connections")

// Send queues a copy of frame for a peer. It drops the frame if the peer is not
// connected or its queue is full, or if the frame is empty or over [MaxFrame].
func (m *mesh) Send(to ID, frame []byte) {
	if l := m.linkTo(to); l != nil && len(frame) > 0 && len(frame) <= MaxFrame {
		l.send(frame)
	}
}

// linkTo returns the open link to a peer, or nil.
func (m *mesh) linkTo(id ID) *link {
	m.mu.Lock()
	defer m.mu.Unlock()
	if l := m.links[id]; l != nil && !l.wire.closed() {
		return l
	}
	return nil
}

// adopt makes l the link to its peer, unless a newer one is. It closes l if it
// does not keep it.
func (m *mesh) adopt(l *link) error {
	adopted, err := m.enrol(l)
	if !adopted {
		l.session.Close()
	}
	return err
}

func (m *mesh) enrol(l *link) (bool, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	id := l.peer.ID
	old, c := m.links[id], m.contacts[id]
	switch {
	case m.ctx.Err() != nil:
		return false, net.ErrClosed
	case c == nil && m.serving >= len(m.contacts)+2*maxStrangers:
		// Evicted strangers are piling up behind a slow Handler.
		return false, errCrowded
	case old != nil && !old.wire.closed() && !l.supersedes(old):
		return false, nil
	case old != nil:
		old.wire.Close()
	}
	m.links[id] = l
	m.serving++
	if c != nil {
		l.wire.trust(true)
		m.learn(c, &c.seen, l.peer.Addrs)
	}
	m.thinStrangers()
	m.running.Go(func() { m.serve(l, old) })
	return true, nil
}

// thinStrangers evicts the strangers that there is no room for. It needs m.mu.
func (m *mesh) thinStrangers() {
	var strangers []*wire
	for id, l := range m.links {
		if m.contacts[id] == nil && !l.wire.closed() {
			strangers = append(strangers, l.wire)
		}
	}
	for len(strangers) > maxStrangers {
		strangers = evict(strangers)
	}
}

// evict closes and removes the oldest wire of the address that has the most.
func evict(wires []*wire) []*wire {
	crowd := make(map[netip.Addr]int)
	for _, w := range wires {
		crowd[w.remote.Addr()]++
	}
	worst := 0
	for i, w := range wires {
		more := crowd[w.remote.Addr()] - crowd[wires[worst].remote.Addr()]
		if more > 0 || more == 0 && w.serial < wires[worst].serial {
			worst = i
		}
	}
	wires[worst].Close()
	return slices.Delete(wires, worst, worst+1)
}

// serve tells the Handler of l's whole life, after that of the link before it.
func (m *mesh) serve(l, before *link) {
	m.running.Go(func() { l.write(m.ctx.Done()) })
	if l.wire.medium.branches() {
		m.running.Go(func() { m.serveBranches(l) })
	}
	if before != nil {
		<-before.done
	}
	m.handler.Connected(l.peer.clone())
	l.read(m.handler.Received)
	l.session.Close()
	m.handler.Disconnected(l.peer.ID)
	close(l.done)

	m.mu.Lock()
	defer m.mu.Unlock()
	m.serving--
	if m.links[l.peer.ID] == l {
		delete(m.links, l.peer.ID)
	}
}

// serveBranches hands over the further streams of a link, until it ends.
func (m *mesh) serveBranches(l *link) {
	for {
		stream, err := l.session.AcceptStream()
		if err != nil {
			return
		}
		m.running.Go(func() { m.branch(l, stream) })
	}
}

func (p Peer) clone() Peer {
	p.Addrs = slices.Clone(p.Addrs)
	return p
}
