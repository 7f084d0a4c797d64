package p2p

import (
	"context"
	"crypto/ed25519"
	"net/netip"
	"sync"
	"sync/atomic"

	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
)

// A transport is how a platform reaches other devices. It reports to a [lan.Handler].
type transport interface {
	lan.Links
	// Locate returns the addresses that a join code may stand for.
	Locate(code string) ([]netip.AddrPort, error)
	// Dial connects to whichever device listens at an address.
	Dial(context.Context, netip.AddrPort) (lan.Peer, error)
	// Refresh starts afresh, since every socket may have died.
	Refresh()
	Close() error
}

// A network joins a device to its transport, which it opens on first need: a
// device that only practises never has a socket.
type network struct {
	toNode    *mailbox[*node]
	toOrderer *mailbox[*orderer]
	closing   <-chan struct{}
	config    Config
	signer    atomic.Pointer[ed25519.PrivateKey]
	opened    atomic.Pointer[transport]

	mu     sync.Mutex // held while opening or closing
	closed bool
}

func (w *network) open() (transport, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case w.closed:
		return nil, api.ErrClosed
	case w.config.Offline:
		return nil, api.ErrNoNetwork
	case w.opened.Load() == nil:
		signer := w.signer.Load()
		t, err := openTransport(w.watchingPage(w.config), *signer, linkHandler{w, signer})
		if err != nil {
			return nil, err
		}
		w.opened.Store(&t)
	}
	return *w.opened.Load(), nil
}

func (w *network) close() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.closed = true
	if l := w.opened.Swap(nil); l != nil {
		return (*l).Close()
	}
	return nil
}

// relink replaces the transport with one that has another key. The node calls it, and
// must not wait, since a transport that opens or closes may be waiting for the node.
func (w *network) relink(signer ed25519.PrivateKey) {
	w.signer.Store(&signer)
	go func() {
		w.mu.Lock()
		if old := w.opened.Swap(nil); old != nil {
			_ = (*old).Close() // its links are of no more use
		}
		w.mu.Unlock()
		_, err := w.open()
		w.toNode.post(func(n *node) { n.relinked(err) })
	}()
}

func (w *network) with(f func(transport)) {
	if l := w.opened.Load(); l != nil {
		f(*l)
	}
}

// The node's links.

func (w *network) SendToAll(to []lan.ID, frame []byte) {
	w.with(func(l transport) { l.SendToAll(to, frame) })
}

func (w *network) Keep(peers []lan.Peer)      { w.with(func(l transport) { l.Keep(peers) }) }
func (w *network) Advertise(a *lan.Advert)    { w.with(func(l transport) { l.Advertise(a) }) }
func (w *network) Browse(pace lan.BrowseRate) { w.with(func(l transport) { l.Browse(pace) }) }

func (w *network) tell(f func(*node)) { w.toNode.deliver(f, w.closing) }

// A linkHandler passes on what one transport reports, until the device changes its key.
type linkHandler struct {
	network *network
	signer  *ed25519.PrivateKey // with which the transport was opened
}

func (h linkHandler) tell(f func(*node)) {
	h.network.tell(func(n *node) {
		if h.network.signer.Load() == h.signer {
			f(n)
		}
	})
}

func (h linkHandler) Connected(p lan.Peer)             { h.tell(func(n *node) { n.connected(p) }) }
func (h linkHandler) Disconnected(id lan.ID)           { h.tell(func(n *node) { n.disconnected(id) }) }
func (h linkHandler) Sighted(all []lan.Sighting)       { h.tell(func(n *node) { n.sighted(all) }) }
func (h linkHandler) NoMDNS(err error)                 { h.tell(func(n *node) { n.discovering(err) }) }
func (h linkHandler) Listening(addrs []netip.AddrPort) { h.tell(func(n *node) { n.listening(addrs) }) }

func (h linkHandler) Received(from lan.ID, data []byte) {
	if t, ours := frame.TypeOf(data); ours && t.ForVoters() {
		h.network.toOrderer.deliver(func(o *orderer) { o.receive(from, data) }, h.network.closing)
		return
	}
	h.tell(func(n *node) { n.receive(from, data) })
}
