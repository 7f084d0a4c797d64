package lan

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/libp2p/go-libp2p/core/network"
)

// A TabConfig says where a page came from, and how it reaches an installed device.
type TabConfig struct {
	Origin  netip.AddrPort // of the installed device that served the page
	Version int            // of the advert with which that device is sighted

	// Connect opens a WebSocket to an installed device. The context bounds only
	// the opening. The connection has TCP addresses, and its Close never blocks.
	Connect func(context.Context, netip.AddrPort) (net.Conn, error)
	// Post carries a link while no WebSocket opens.
	Post Post
}

// A Tab is a browser's presence on the local network. It cannot listen,
// advertise or browse. It dials installed devices, and reaches other browsers
// through them.
//
// It always keeps the device at its origin, which it reports as sighted with no
// table. It counts as listening at that address while it has any link.
type Tab struct {
	*mesh
	config TabConfig
	pacer  *pacer
	calls  chan struct{} // holds a token for each call through the relays

	openings openings
	awake    atomic.Int64 // when the tab last ran, in Unix milliseconds

	keeping sync.Mutex
	asked   []Peer // by Keep
	server  []Peer // the device at the origin, once it is known
}

// OpenTab starts dialling the origin as key, and has called h.Listening by the
// time it returns.
func OpenTab(key ed25519.PrivateKey, h Handler, c TabConfig) (_ *Tab, err error) {
	if !c.Origin.Addr().Is4() || !ourPort(c.Origin.Port()) {
		return nil, fmt.Errorf("the page's address %s: %w", c.Origin, ErrNoNetwork)
	}
	t := &Tab{config: c, pacer: newPacer(), calls: make(chan struct{}, maxRelayCalls)}
	t.openings.at = make(map[netip.AddrPort]*opening)
	t.awake.Store(time.Now().UnixMilli())
	h = &linkCounter{Handler: h, origin: c.Origin}
	if t.mesh, err = newMesh(key, h, ways{dial: t.dialSocket, detour: t.callThroughRelays, branch: t.answerRelayed}); err != nil {
		return nil, err
	}
	t.site.set(siteAround(c.Origin.Addr()))
	h.Listening(nil)
	t.running.Go(t.holdOrigin)
	t.running.Go(t.watchClock)
	return t, nil
}

// siteAround guesses a browser's site, since a page cannot learn its own subnet.
func siteAround(origin netip.Addr) *site {
	return &site{adapters: []adapter{{Interface: net.Interface{Name: "origin"}, prefix: netip.PrefixFrom(origin, 16)}}}
}

// Keep is as for a [Network], except that a peer is also sought through every
// installed device, and so needs no address if it is a browser.
func (t *Tab) Keep(peers []Peer) { t.keep(&t.asked, slices.Clone(peers)) }

func (t *Tab) keep(list *[]Peer, peers []Peer) {
	t.keeping.Lock()
	defer t.keeping.Unlock()
	*list = peers
	t.mesh.Keep(slices.Concat(t.asked, t.server))
}

// Advertise does nothing: a browser cannot.
func (*Tab) Advertise(*Advert) {}

// Browse does nothing: the origin is sighted at any pace.
func (*Tab) Browse(Pace) {}

// Refresh dials afresh. Call it when the page is shown again.
func (t *Tab) Refresh() {
	t.pacer.forgive()
	t.site.set(siteAround(t.config.Origin.Addr()))
}

// watchClock ends every link after an absence that none can have outlasted. A
// phone may leave dead sockets looking open, and would otherwise wait out their
// silence. It reads the wall clock, since the other stops while a phone sleeps.
func (t *Tab) watchClock() {
	const tick, linkLife = time.Second, browserBeats * beat
	for ; t.ctx.Err() == nil; pause(t.ctx, tick, nil) {
		now := time.Now()
		before := time.UnixMilli(t.awake.Swap(now.UnixMilli()))
		if now.Sub(before) <= tick+linkLife {
			continue
		}
		for _, l := range t.installed() {
			l.wire.Close() // and with it, its circuits
		}
		t.Refresh()
	}
}

// holdOrigin stays linked to whichever device listens at the origin, until Close.
func (t *Tab) holdOrigin() {
	for ; t.ctx.Err() == nil; pause(t.ctx, firstRedial, nil) {
		server, err := t.Dial(t.ctx, t.config.Origin)
		if err != nil {
			continue
		}
		t.keep(&t.server, []Peer{{ID: server.ID}})
		t.handler.Sighted([]Sighting{{server, Advert{Version: t.config.Version}}})
		t.outlast(t.ctx, server.ID)
	}
}

// dialSocket links to the installed device at addr, if that proves to be wanted.
func (t *Tab) dialSocket(ctx context.Context, addr netip.AddrPort, wanted func(ID) bool) error {
	here := t.site.get()
	if !here.mayBeLupus(addr) {
		return ErrOtherNetwork
	}
	return t.pacer.do(ctx, addr, func() error {
		// Another dial may have got there while this one waited for its turn.
		for _, l := range t.installed() {
			if l.wire.remote == addr {
				wanted(l.peer.ID) // which is how Dial learns who is there
				return nil
			}
		}
		conn, err := t.connect(ctx, addr)
		if err != nil {
			return err
		}
		w := newWire(conn, toInstalled)
		err = t.call(ctx, w, wanted)
		if _, overHTTP := conn.(*poller); overHTTP && err == nil {
			go t.upgrade(w)
		}
		return err
	})
}

// callThroughRelays asks each installed device in turn for a circuit to a peer.
// The order is random, which shares out the load and gets past a bad relay.
func (t *Tab) callThroughRelays(ctx context.Context, id ID) {
	// A table's worth of handshakes at once could all run out of time together.
	select {
	case t.calls <- struct{}{}:
		makeWay := sync.OnceFunc(func() { <-t.calls })
		defer makeWay()
		defer time.AfterFunc(relayCallTurn, makeWay).Stop()
	case <-ctx.Done():
		return
	}
	relays := t.installed()
	for _, i := range rand.Perm(len(relays)) {
		if t.linkTo(id) != nil {
			return
		}
		if stream, err := openCircuit(ctx, relays[i], id); err == nil {
			_ = t.call(ctx, circuitWire(relays[i], stream), t.lacks(id))
		}
	}
}

// answerRelayed takes a call from another browser.
func (t *Tab) answerRelayed(relay *link, stream network.MuxedStream) {
	w := circuitWire(relay, stream)
	caller, err := farEnd(stream)
	if err != nil {
		w.Close()
		return
	}
	l, err := t.identity.answer(t.ctx, w, t.site.get(), func(found ID) bool { return found == caller })
	if err == nil {
		_ = t.adopt(l) // a caller who is turned away sees the link close
	}
}

// installed returns the open links to installed devices.
func (t *Tab) installed() (links []*link) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, l := range t.links {
		if !l.peer.Browser && !l.wire.closed() {
			links = append(links, l)
		}
	}
	return links
}

// A linkCounter tells a Tab's Handler that it is listening while it has a link,
// which is all that a page can know of being on a network.
type linkCounter struct {
	Handler
	origin netip.AddrPort

	mu    sync.Mutex // held while telling, to keep the news in order
	links int
}

func (c *linkCounter) Connected(p Peer) {
	c.mu.Lock()
	if c.links++; c.links == 1 {
		c.Listening([]netip.AddrPort{c.origin})
	}
	c.mu.Unlock()
	c.Handler.Connected(p)
}

func (c *linkCounter) Disconnected(id ID) {
	c.Handler.Disconnected(id)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.links--; c.links == 0 {
		c.Listening(nil)
	}
}
