package p2p

import (
	"crypto/ed25519"
	"net/netip"
	"sync"
	"sync/atomic"

	"lupus/p2p/internal/lan"
)

// A network joins a device to its [lan.Network], which it opens on first need:
// a device that only practises never has a socket.
type network struct {
	device  *Device
	signer  ed25519.PrivateKey
	offline bool
	radio   Radio
	lan     atomic.Pointer[lan.Network] // nil until opened

	mu     sync.Mutex // held while opening or closing
	closed bool
}

func (w *network) open() (*lan.Network, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case w.closed:
		return nil, ErrClosed
	case w.offline:
		return nil, ErrNoNetwork
	case w.lan.Load() == nil:
		opened, err := lan.Open(w.signer, w, w.radio)
		if err != nil {
			return nil, err
		}
		w.lan.Store(opened)
	}
	return w.lan.Load(), nil
}

func (w *network) close() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.closed = true
	if l := w.lan.Swap(nil); l != nil {
		return l.Close()
	}
	return nil
}

func (w *network) with(f func(*lan.Network)) {
	if l := w.lan.Load(); l != nil {
		f(l)
	}
}

// The node's links.

func (w *network) Send(to lan.ID, frame []byte) { w.with(func(l *lan.Network) { l.Send(to, frame) }) }
func (w *network) Keep(peers []lan.Peer)        { w.with(func(l *lan.Network) { l.Keep(peers) }) }
func (w *network) Advertise(a *lan.Advert)      { w.with(func(l *lan.Network) { l.Advertise(a) }) }
func (w *network) Browse(pace lan.Pace)         { w.with(func(l *lan.Network) { l.Browse(pace) }) }

// The network's handler.

func (w *network) tell(f func(*node)) { w.device.toNode.deliver(f, w.device.closing) }

func (w *network) Connected(p lan.Peer)             { w.tell(func(n *node) { n.connected(p) }) }
func (w *network) Disconnected(id lan.ID)           { w.tell(func(n *node) { n.disconnected(id) }) }
func (w *network) Sighted(all []lan.Sighting)       { w.tell(func(n *node) { n.sightings = all }) }
func (w *network) Listening(addrs []netip.AddrPort) { w.tell(func(n *node) { n.addrs = addrs }) }

func (w *network) Received(from lan.ID, frame []byte) {
	if kind, ours := typeOf(frame); ours && kind == raftFrame {
		w.device.toOrderer.deliver(func(o *orderer) { o.receive(from, frame) }, w.device.closing)
		return
	}
	w.tell(func(n *node) { n.receive(from, frame) })
}
