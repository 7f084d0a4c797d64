package lan

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"maps"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// A TabConfig says where a page came from, and how it reaches an installed device.
type TabConfig struct {
	Origin  netip.AddrPort // of the installed device that served the page
	Version int            // of the advert with which that device is sighted

	// Public says that the page came from a site outside the room. Origin is then only the
	// device to begin with, or zero, and each [Tab.Dial] that finds one replaces it.
	Public bool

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
	config     TabConfig
	origin     latest[netip.AddrPort]
	count      *linkCounter
	limiter    *dialLimiter
	relayDials chan struct{} // holds a token for each dial through the relays

	pendingSockets pendingSockets
	awake          atomic.Int64 // when the tab last ran, in Unix milliseconds

	keeping sync.Mutex
	asked   []Peer // by Keep
	server  []Peer // the device at the origin, once it is known
}

// OpenTab starts dialling the origin as key, and has called h.Listening by the
// time it returns.
func OpenTab(key ed25519.PrivateKey, h Handler, c TabConfig) (_ *Tab, err error) {
	servedByDevice := c.Origin.Addr().Is4() && ourPort(c.Origin.Port())
	if !c.Public && !servedByDevice {
		return nil, fmt.Errorf("the page's address %s: %w", c.Origin, ErrNoNetwork)
	}
	t := &Tab{config: c, limiter: newDialLimiter(), relayDials: make(chan struct{}, maxRelayDials)}
	t.pendingSockets.at = make(map[netip.AddrPort]*pendingSocket)
	t.awake.Store(time.Now().UnixMilli())
	t.count = &linkCounter{Handler: h}
	t.mesh, err = newMesh(key, t.count, platform{dial: t.dialSocket, dialRelayed: t.dialThroughRelays, acceptParcel: t.takeParcel})
	if err != nil {
		return nil, err
	}
	t.acceptCircuit = t.acceptRelayed
	t.netState.set(c.netState())
	t.setOrigin(c.Origin)
	h.Listening(nil)
	t.running.Go(t.holdOrigin)
	t.running.Go(t.watchClock)
	return t, nil
}

// netState guesses where a browser is, since a page cannot learn its own subnet. One from a
// public site takes no hint from its Origin, which anyone may have written.
func (c TabConfig) netState() *netState {
	subnet := netip.PrefixFrom(c.Origin.Addr(), 16)
	if c.Public {
		subnet = commonestSubnet
	}
	return &netState{adapters: []adapter{{Interface: net.Interface{Name: "origin"}, prefix: subnet}}}
}

// OpenToPublic reports whether a page from a public site would dial addr.
func OpenToPublic(addr netip.AddrPort) bool {
	return TabConfig{Public: true}.netState().mayBeLupus(addr)
}

// Dial is as for a [Network]. A page from a public site may have to try all 18 addresses of a
// code, and a browser delays its WebSockets for each that hangs or fails. So it knocks first,
// with a plain request.
func (t *Tab) Dial(ctx context.Context, addr netip.AddrPort) (Peer, error) {
	if !t.config.Public {
		return t.mesh.Dial(ctx, addr)
	}
	if !OpenToPublic(addr) {
		return Peer{}, ErrOtherNetwork
	}
	if _, err := t.config.Post(ctx, "http://"+addr.String()+knockPath, nil); err != nil {
		return Peer{}, err
	}
	t.limiter.resetBackoff()
	t.setOrigin(addr)
	return t.mesh.Dial(ctx, addr)
}

func (t *Tab) setOrigin(addr netip.AddrPort) {
	t.origin.set(addr)
	t.count.moveTo(addr)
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

// Browse does nothing: the origin is sighted at any rate.
func (*Tab) Browse(BrowseRate) {}

// Refresh dials afresh. Call it when the page is shown again.
func (t *Tab) Refresh() {
	t.limiter.resetBackoff()
	t.netState.set(t.config.netState())
}

// watchClock ends every link after an absence that none can have outlasted. A
// phone may leave dead sockets looking open, and would otherwise wait out their
// silence. It reads the wall clock, since the other stops while a phone sleeps.
func (t *Tab) watchClock() {
	for ; t.ctx.Err() == nil; sleep(t.ctx, clockEvery, nil) {
		now := time.Now()
		before := time.UnixMilli(t.awake.Swap(now.UnixMilli()))
		if now.Sub(before) <= clockEvery+browserSilence {
			continue
		}
		for _, l := range t.installed() {
			l.conn.Close() // and with it, its circuits
		}
		t.Refresh()
	}
}

// holdOrigin stays linked to whichever device listens at the origin, until Close.
func (t *Tab) holdOrigin() {
	for ; t.ctx.Err() == nil; sleep(t.ctx, firstRedial, nil) {
		origin, moved := t.origin.follow()
		ctx, cancel := context.WithCancel(t.ctx)
		t.running.Go(func() {
			defer cancel()
			t.hold(ctx, origin)
		})
		select {
		case <-moved:
		case <-ctx.Done():
		}
		cancel()
	}
}

// hold links to the device at addr, and returns when that link or ctx ends.
func (t *Tab) hold(ctx context.Context, addr netip.AddrPort) {
	if !addr.IsValid() {
		<-ctx.Done()
		return
	}
	server, err := t.mesh.Dial(ctx, addr)
	if err != nil {
		return
	}
	t.keep(&t.server, []Peer{{ID: server.ID}})
	t.handler.Sighted([]Sighting{{server, Advert{Version: t.config.Version}}})
	t.awaitDisconnect(ctx, server.ID)
}

// dialSocket links to the installed device at addr, if that proves to be wanted.
func (t *Tab) dialSocket(ctx context.Context, addr netip.AddrPort, wanted func(ID) bool) error {
	here := t.netState.get()
	if !here.mayBeLupus(addr) {
		return ErrOtherNetwork
	}
	return t.limiter.do(ctx, addr, func() error {
		// Another dial may have got there while this one waited for its turn.
		for _, l := range t.installed() {
			if l.conn.remote == addr {
				wanted(l.peer.ID) // which is how Dial learns who is there
				return nil
			}
		}
		raw, err := t.connect(ctx, addr)
		if err != nil {
			return err
		}
		conn := newConnection(raw, toInstalled)
		err = t.linkOver(ctx, conn, wanted)
		if _, overHTTP := raw.(*pollClient); overHTTP && err == nil {
			go t.switchToSocket(conn)
		}
		return err
	})
}

// dialThroughRelays asks each installed device in turn for a circuit to a peer.
// The order is random, which shares out the load and gets past a bad relay.
func (t *Tab) dialThroughRelays(ctx context.Context, id ID) {
	if t.mayYetAnswer(id) {
		return
	}
	select {
	case t.relayDials <- struct{}{}:
		makeWay := sync.OnceFunc(func() { <-t.relayDials })
		defer makeWay()
		defer time.AfterFunc(relayDialTurn, makeWay).Stop()
	case <-ctx.Done():
		return
	}
	relays := t.installed()
	for _, i := range rand.Perm(len(relays)) {
		if t.linkTo(id) != nil {
			return
		}
		if stream, err := openCircuit(ctx, relays[i], id); err == nil {
			_ = t.linkOver(ctx, circuitConnection(relays[i], stream), t.lacks(id))
		}
	}
}

// mayYetAnswer reports whether a peer has addresses, none of which has lately failed. A
// link of its own is better than a circuit, since it outlasts the relay.
func (t *Tab) mayYetAnswer(id ID) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	c := t.contacts[id]
	if c == nil || !t.config.Public {
		return false
	}
	addrs := slices.DeleteFunc(slices.Collect(maps.Keys(c.diallers)), func(a netip.AddrPort) bool { return !OpenToPublic(a) })
	return len(addrs) > 0 && !slices.ContainsFunc(addrs, t.limiter.hasFailed)
}

// installed returns the open links that lead straight to installed devices.
func (t *Tab) installed() (links []*link) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, l := range t.links {
		if l.conn.medium == toInstalled && !l.conn.closed() {
			links = append(links, l)
		}
	}
	return links
}

// A linkCounter tells a Tab's Handler that it is listening while it has a link,
// which is all that a page can know of being on a network.
type linkCounter struct {
	Handler

	mu     sync.Mutex // held while telling, to keep the news in order
	origin netip.AddrPort
	links  int
}

func (c *linkCounter) moveTo(origin netip.AddrPort) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.origin = origin
	if c.links > 0 {
		c.Listening([]netip.AddrPort{origin})
	}
}

func (c *linkCounter) Connected(p Peer) {
	c.mu.Lock()
	c.links++
	if c.links == 1 {
		c.Listening([]netip.AddrPort{c.origin})
	}
	c.mu.Unlock()
	c.Handler.Connected(p)
}

func (c *linkCounter) Disconnected(id ID) {
	c.Handler.Disconnected(id)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.links--
	if c.links == 0 {
		c.Listening(nil)
	}
}
