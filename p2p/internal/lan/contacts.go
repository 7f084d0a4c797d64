package lan

import (
	"context"
	"net/netip"
	"slices"
	"time"
)

// A contact is a kept peer's addresses and diallers. Each source of addresses
// has its own list, so stale hints and forged adverts cannot push out the
// address at which the peer was really seen.
type contact struct {
	id ID

	seen       []netip.AddrPort // on its last link
	hinted     []netip.AddrPort // given to Keep
	advertised []netip.AddrPort

	diallers map[netip.AddrPort]context.CancelFunc // exactly one for each of those addresses

	ctx    context.Context // ends when the peer is no longer kept
	forget context.CancelFunc
}

// Keep replaces the set of peers to stay connected to. They are dialled, for as
// long as it takes, at the addresses given and at any they are seen to have.
// All other devices are strangers, with small allowances and no sure place; a
// peer that is no longer kept becomes one.
func (m *mesh) Keep(peers []Peer) {
	m.mu.Lock()
	defer m.mu.Unlock()
	before := m.contacts
	m.contacts = make(map[ID]*contact, len(peers))
	for _, p := range peers {
		if p.ID == m.identity.id || m.contacts[p.ID] != nil {
			continue
		}
		c := before[p.ID]
		if c == nil {
			c = m.newContact(p.ID)
		}
		delete(before, p.ID)
		m.contacts[p.ID] = c
		m.learn(c, &c.hinted, firstFew(p.Addrs, netip.AddrPort.IsValid))
	}
	for id, c := range before {
		c.forget()
		if l := m.links[id]; l != nil {
			l.conn.setKept(false)
			m.evictStrangers()
		}
	}
}

// newContact begins to keep a peer, and any link that it has as a stranger. It needs m.mu.
func (m *mesh) newContact(id ID) *contact {
	c := &contact{id: id, diallers: make(map[netip.AddrPort]context.CancelFunc)}
	c.ctx, c.forget = context.WithCancel(m.ctx)
	if m.dialRelayed != nil && m.ctx.Err() == nil {
		var delay time.Duration
		if !m.identity.breaksTies(id) {
			delay = relayStagger
		}
		m.running.Go(func() { m.redial(c.ctx, id, delay, func() { m.dialRelayed(c.ctx, id) }) })
	}
	if l := m.links[id]; l != nil {
		l.conn.setKept(true)
		m.learn(c, &c.seen, l.peer.Addrs)
	}
	return c
}

// learn replaces one of c's lists, and sees that every address has a dialler of
// its own, so that a dead one delays no other. It needs m.mu.
func (m *mesh) learn(c *contact, list *[]netip.AddrPort, addrs []netip.AddrPort) {
	if len(addrs) == 0 || slices.Equal(*list, addrs) || m.ctx.Err() != nil {
		return
	}
	*list = addrs
	all := slices.Concat(c.seen, c.hinted, c.advertised)
	for addr, stop := range c.diallers {
		if !slices.Contains(all, addr) {
			stop()
			delete(c.diallers, addr)
		}
	}
	for i, addr := range addrs {
		if c.diallers[addr] != nil {
			continue
		}
		// Two dials that cross cost a link, so the diallers at both ends take turns.
		turn := 2 * i
		if !m.identity.breaksTies(c.id) {
			turn++
		}
		ctx, stop := context.WithCancel(c.ctx)
		c.diallers[addr] = stop
		dial := func() {
			// Why a dial failed makes no difference to what comes next.
			_ = m.dial(ctx, addr, m.lacks(c.id))
		}
		m.running.Go(func() { m.redial(ctx, c.id, time.Duration(turn)*dialStagger, dial) })
	}
}

// lacks returns a test for being the given peer, while there is no link to it.
func (m *mesh) lacks(id ID) func(ID) bool {
	return func(found ID) bool { return found == id && m.linkTo(id) == nil }
}

// redial runs dial whenever there is no link to a peer, each time after a delay.
func (m *mesh) redial(ctx context.Context, id ID, delay time.Duration, dial func()) {
	wait := firstRedial
	for ctx.Err() == nil {
		wasLinked := m.awaitDisconnect(ctx, id)
		if wasLinked {
			wait = firstRedial
		}
		_, moved := m.netState.follow()
		sleep(ctx, delay, nil)
		if m.linkTo(id) != nil {
			continue
		}
		dial()
		sleep(ctx, jitter(wait), moved)
		wait = min(2*wait, lastRedial)
	}
}

// awaitDisconnect waits for the link to a peer to end, and reports whether there was one.
func (m *mesh) awaitDisconnect(ctx context.Context, id ID) bool {
	l := m.linkTo(id)
	if l != nil {
		select {
		case <-l.conn.ctx.Done():
		case <-ctx.Done():
		}
	}
	return l != nil
}
