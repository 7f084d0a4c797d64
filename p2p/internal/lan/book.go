package lan

import (
	"context"
	"net/netip"
	"slices"
	"time"
)

// A contact is a kept peer's entry in the address book. Each source of addresses
// has its own list, so stale hints and forged adverts cannot push out the
// address at which the peer was really seen.
type contact struct {
	id                    ID
	seen, hinted, spotted []netip.AddrPort // on its last link, by Keep, in its advert
	diallers              map[netip.AddrPort]context.CancelFunc
}

// Keep replaces the set of peers to stay connected to. They are dialled, for as
// long as it takes, at the addresses given and at any they are seen to have.
// All other devices are strangers, with small allowances and no sure place; a
// peer that is no longer kept becomes one.
func (n *Network) Keep(peers []Peer) {
	n.mu.Lock()
	defer n.mu.Unlock()
	before := n.contacts
	n.contacts = make(map[ID]*contact, len(peers))
	for _, p := range peers {
		if p.ID == n.identity.id || n.contacts[p.ID] != nil {
			continue
		}
		c := before[p.ID]
		if c == nil {
			c = n.newContact(p.ID)
		}
		delete(before, p.ID)
		n.contacts[p.ID] = c
		n.learn(c, &c.hinted, firstFew(p.Addrs, netip.AddrPort.IsValid))
	}
	for id, c := range before {
		for _, stop := range c.diallers {
			stop()
		}
		if l := n.links[id]; l != nil {
			l.wire.trust(false)
			n.thinStrangers()
		}
	}
}

// newContact promotes a stranger's link, if there is one. It needs n.mu.
func (n *Network) newContact(id ID) *contact {
	c := &contact{id: id, diallers: make(map[netip.AddrPort]context.CancelFunc)}
	if l := n.links[id]; l != nil {
		l.wire.trust(true)
		n.learn(c, &c.seen, l.peer.Addrs)
	}
	return c
}

// spot notes where a device's advert says it is, if the device is kept.
func (n *Network) spot(p Peer) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if c := n.contacts[p.ID]; c != nil {
		n.learn(c, &c.spotted, p.Addrs)
	}
}

// expects reports whether a kept peer is known to be at ip.
func (n *Network) expects(ip netip.Addr) bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, c := range n.contacts {
		for addr := range c.diallers {
			if addr.Addr() == ip {
				return true
			}
		}
	}
	return false
}

// learn replaces one of c's lists, and sees that every address has a dialler of
// its own, so that a dead one delays no other. It needs n.mu.
func (n *Network) learn(c *contact, list *[]netip.AddrPort, addrs []netip.AddrPort) {
	if len(addrs) == 0 || slices.Equal(*list, addrs) || n.ctx.Err() != nil {
		return
	}
	*list = addrs
	all := slices.Concat(c.seen, c.hinted, c.spotted)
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
		if !n.identity.leads(c.id) {
			turn++
		}
		ctx, stop := context.WithCancel(n.ctx)
		c.diallers[addr] = stop
		n.running.Go(func() { n.redial(ctx, c.id, addr, time.Duration(turn)*dialStagger) })
	}
}

// redial dials a peer at one address whenever there is no link to it.
func (n *Network) redial(ctx context.Context, id ID, addr netip.AddrPort, turn time.Duration) {
	wait := firstRedial
	for ctx.Err() == nil {
		if l := n.linkTo(id); l != nil {
			select {
			case <-l.wire.ctx.Done():
			case <-ctx.Done():
			}
			wait = firstRedial
		}
		_, moved := n.site.follow()
		pause(ctx, turn, nil)
		if n.linkTo(id) != nil {
			continue
		}
		// Why a dial failed makes no difference to what comes next.
		_ = n.dial(ctx, addr, func(found ID) bool { return found == id && n.linkTo(id) == nil })
		pause(ctx, jitter(wait), moved)
		wait = min(2*wait, lastRedial)
	}
}
