package p2p

import (
	"crypto/ed25519"
	"net/netip"
	"slices"
	"time"

	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
	"lupus/protocol"
)

// This file is a room's network. Installed apps find and dial each other. A browser
// can only dial, needs an address to, and reaches another through a relay.

// How long a link outlives its peer, as in package lan.
const (
	linkSilence    = 12 * time.Second
	browserSilence = 40 * time.Second
)

// A cable is one direction of a link, as the app at its start sees it.
type cable struct {
	from, to *app
	peer     lan.ID
	relay    *phone // that carries it, between two browsers
	carrier  *cable // to that relay
	madeAt   time.Time
	heardAt  time.Time // when the two could last reach each other
	arrival  time.Time // of the last frame, which later ones must not overtake
}

func (p *phone) awake() bool { return p.app != nil && !p.frozen && !p.disk.failed }

func (p *phone) reaches(q *phone) bool { return p.awake() && q.awake() && p.island == q.island }

func (p *phone) keeps(q *phone) bool {
	return slices.ContainsFunc(p.kept, func(k lan.Peer) bool { return k.ID == q.id })
}

// dials reports whether a phone wants a direct link to another, and can make one.
func (p *phone) dials(q *phone) bool {
	switch {
	case q.origin != nil || q.walled:
		return false
	case p.origin == nil:
		return p.keeps(q)
	}
	return q == p.origin || slices.ContainsFunc(p.kept, func(k lan.Peer) bool { return k.ID == q.id && slices.Contains(k.Addrs, q.addr) })
}

func (p *phone) cableTo(q *phone) *cable { return p.room.wires[[2]*phone{p, q}] }

// linked reports whether two apps have a link that both ends know of, and that works now.
func (p *phone) linked(q *phone) bool {
	c := p.cableTo(q)
	if c == nil || c.from != p.app || c.to != q.app || !p.reaches(q) || q.cableTo(p) == nil {
		return false
	}
	return c.relay == nil || c.relay.relays(p, q) && c.carrier == p.cableTo(c.relay) && !p.room.mischief.bars(p, q)
}

// relays reports whether a phone would carry a circuit between two browsers.
func (p *phone) relays(a, b *phone) bool {
	return p.origin == nil && p.awake() && p.keeps(a) && p.keeps(b) && p.linked(a) && p.linked(b)
}

// route reports whether two phones would make a link, and through which relay if any.
func (r *room) route(p, q *phone) (relay *phone, possible bool) {
	switch {
	case !p.reaches(q):
		return nil, false
	case p.origin == nil || q.origin == nil:
		return nil, p.dials(q) || q.dials(p)
	case !p.keeps(q) && !q.keeps(p) || r.mischief.bars(p, q):
		return nil, false
	}
	i := slices.IndexFunc(r.phones, func(relay *phone) bool { return relay.relays(p, q) })
	if i < 0 {
		return nil, false
	}
	return r.phones[i], true
}

// rewire makes the links that are wanted and possible, and ends the silent ones.
func (r *room) rewire() {
	for _, p := range r.phones {
		for _, q := range r.phones {
			c := p.cableTo(q)
			if p == q || !p.awake() {
				continue
			}
			if p.linked(q) {
				c.heardAt = r.now
				continue
			}
			relay, possible := r.route(p, q)
			switch {
			case possible && r.rng.IntN(2) == 0:
				r.plug(p, q, relay)
				r.plug(q, p, relay)
			case c != nil && r.dead(p, q, c):
				r.unplug(p, q)
			}
		}
	}
}

func (r *room) dead(p, q *phone, c *cable) bool {
	silence := linkSilence
	if q.origin != nil {
		silence = browserSilence
	}
	return r.now.Sub(c.heardAt) >= silence || c.relay != nil && c.carrier != p.cableTo(c.relay)
}

func (r *room) plug(p, q, relay *phone) {
	if old := p.cableTo(q); old != nil && old.peer != q.id {
		r.unplug(p, q)
	}
	r.wires[[2]*phone{p, q}] = &cable{from: p.app, to: q.app, peer: q.id, relay: relay, carrier: p.cableTo(relay), madeAt: r.now, heardAt: r.now}
	peer := lan.Peer{ID: q.id, Browser: q.origin != nil}
	if relay == nil {
		peer.From = q.addr.Addr()
	}
	if !peer.Browser {
		peer.Addrs = []netip.AddrPort{q.addr}
	}
	p.effort.cost += handshakeCost
	p.forNode = append(p.forNode, func(n *node) {
		n.connected(peer)
		if q == p.origin {
			n.sighted([]lan.Sighting{{Peer: peer, Advert: lan.Advert{Version: protocol.WireVersion}}})
		}
	})
}

func (r *room) unplug(p, q *phone) {
	id := p.cableTo(q).peer
	delete(r.wires, [2]*phone{p, q})
	if p.app != nil {
		p.forNode = append(p.forNode, func(n *node) { n.disconnected(id) })
	}
}

// closeTab ends the app, and its links as the system does.
func (p *phone) closeTab() {
	for _, q := range p.room.phones {
		if q.linked(p) {
			defer p.room.unplug(q, p)
		}
	}
	p.kill()
}

// relink ends the phone's links, as a transport does that is opened anew under another key.
func (p *phone) relink(signer ed25519.PrivateKey) {
	for _, q := range p.room.phones {
		if q.linked(p) {
			p.room.unplug(q, p)
		}
		delete(p.room.wires, [2]*phone{p, q})
	}
	p.id = lan.ID(protocol.KeyOf(signer))
	p.kept = nil
	p.forNode = append(p.forNode, func(n *node) { n.relinked(nil) })
}

// Send is harsher than TCP: a frame sent while the two cannot reach each other
// is lost, even if the link survives.
func (p *phone) Send(to lan.ID, data []byte) {
	if !p.holdsBack(to, data) {
		p.transmit(to, data)
	}
}

func (p *phone) SendToAll(to []lan.ID, data []byte) {
	if mailed := p.room.mailed; mailed != nil {
		mailed[&data[0]] = len(to)
	}
	for _, id := range to {
		p.Send(id, data)
	}
}

func (p *phone) transmit(to lan.ID, data []byte) {
	r := p.room
	i := slices.IndexFunc(r.phones, func(q *phone) bool { return q.id == to })
	if i < 0 {
		return // its phone has lost that key
	}
	q := r.phones[i]
	if r.cheat != nil {
		data = r.cheat.tamper(p, q, data)
		if data == nil {
			return
		}
	}
	c := p.cableTo(q)
	if r.tap != nil && !r.tap(p, q, data) || c == nil || c.from != p.app || !p.reaches(q) || c.relay != nil && !p.linked(q) {
		return
	}
	if c.relay != nil && !r.mischief.passes(p, q, data) {
		return
	}
	if at := r.now.Add(time.Millisecond + r.upTo(r.latency)); at.After(c.arrival) {
		c.arrival = at
	}
	from := p.id
	arrive := func() {
		if q.app == c.to && q.island == p.island {
			q.deliver(from, data)
		}
	}
	r.after(c.arrival.Sub(r.now), arrive)
	if r.rng.Float64() < r.echo {
		r.after(c.arrival.Sub(r.now)+r.upTo(3*time.Second), arrive)
	}
}

func (p *phone) deliver(from lan.ID, data []byte) {
	p.effort.cost += p.costOf(data)
	if kind, ours := frame.TypeOf(data); ours && kind.ForVoters() {
		p.forOrderer = append(p.forOrderer, func(o *orderer) { o.receive(from, data) })
	} else {
		p.forNode = append(p.forNode, func(n *node) { n.receive(from, data) })
	}
	p.work()
}

func (p *phone) Keep(peers []lan.Peer) { p.kept = peers }
func (p *phone) Advertise(*lan.Advert) {}
func (p *phone) Browse(lan.BrowseRate) {}
