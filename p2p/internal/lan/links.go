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
		l.send(plainFrame, frame)
	}
}

// linkTo returns the open link to a peer, or nil.
func (m *mesh) linkTo(id ID) *link {
	m.mu.Lock()
	defer m.mu.Unlock()
	if l := m.links[id]; l != nil && !l.conn.closed() {
		return l
	}
	return nil
}

// adopt makes l the link to its peer, unless a newer one is. It closes l if it
// does not keep it.
func (m *mesh) adopt(l *link) error {
	adopted, err := m.register(l)
	if !adopted {
		l.session.Close()
	}
	return err
}

// register is the part of adopt that needs the lock.
func (m *mesh) register(l *link) (bool, error) {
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
	case old != nil && !old.conn.closed() && !l.supersedes(old):
		return false, nil
	case old != nil:
		old.conn.Close()
	}
	m.links[id] = l
	m.serving++
	if c != nil {
		l.conn.setKept(true)
		m.learn(c, &c.seen, l.peer.Addrs)
	}
	m.evictStrangers()
	m.running.Go(func() { m.serve(l, old) })
	return true, nil
}

// evictStrangers evicts the strangers that there is no room for. It needs m.mu.
func (m *mesh) evictStrangers() {
	var strangers []*connection
	for id, l := range m.links {
		if m.contacts[id] == nil && !l.conn.closed() {
			strangers = append(strangers, l.conn)
		}
	}
	for len(strangers) > maxStrangers {
		strangers = evict(strangers)
	}
}

// evict closes and removes the oldest connection of the address that has the most.
func evict(conns []*connection) []*connection {
	crowd := make(map[netip.Addr]int)
	for _, conn := range conns {
		crowd[conn.remote.Addr()]++
	}
	worst := 0
	for i, conn := range conns {
		more := crowd[conn.remote.Addr()] - crowd[conns[worst].remote.Addr()]
		if more > 0 || more == 0 && conn.serial < conns[worst].serial {
			worst = i
		}
	}
	conns[worst].Close()
	return slices.Delete(conns, worst, worst+1)
}

// serve tells the Handler of l's whole life, after that of the link before it.
func (m *mesh) serve(l, before *link) {
	m.running.Go(func() { l.write(m.ctx.Done()) })
	if l.conn.medium.carriesCircuits() {
		m.running.Go(func() { m.acceptCircuits(l) })
	}
	if before != nil {
		<-before.done
	}
	m.handler.Connected(l.peer.clone())
	l.read(m.handler.Received, m.acceptParcel)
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

// acceptCircuits hands over the circuits of a link, until it ends.
func (m *mesh) acceptCircuits(l *link) {
	for {
		stream, err := l.session.AcceptStream()
		if err != nil {
			return
		}
		m.running.Go(func() { m.acceptCircuit(l, stream) })
	}
}

func (p Peer) clone() Peer {
	p.Addrs = slices.Clone(p.Addrs)
	return p
}
