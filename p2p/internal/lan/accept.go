//go:build !js

package lan

import (
	"context"
	"io"
	"net"
	"net/netip"
)

// linkByte opens every link: it is the length of libp2p's "/multistream/1.0.0\n".
const linkByte = 19

// accept lets connections in until d fails.
func (n *Network) accept(d net.Listener) {
	for {
		conn, err := d.Accept()
		if err != nil {
			return
		}
		if !n.welcomes(conn) {
			conn.Close()
			continue
		}
		w := newWire(conn, overTCP)
		expected := n.expects(w.remote.Addr())
		n.callers.enter(w, expected)
		n.running.Go(func() { n.receive(w, expected) })
	}
}

func (n *Network) welcomes(conn net.Conn) bool {
	here, from := n.site.get(), addrOf(conn.RemoteAddr()).Addr()
	if n.adapter != "" && !here.owns(addrOf(conn.LocalAddr()).Addr()) {
		return false
	}
	return here.near(from) && n.callers.allow(from)
}

// receive tells an installed device from a browser by the first byte it sends.
func (n *Network) receive(w *wire, expected bool) {
	first, err := firstByte(n.ctx, w)
	n.callers.leave(w)
	var wantsLink bool
	switch {
	case err != nil:
	case first == linkByte:
		wantsLink = true
	case 'A' <= first && first <= 'Z' && n.page != nil: // an HTTP method
		wantsLink = n.page.serve(n.ctx, w, func(polled *wire) {
			n.running.Go(func() { n.admit(polled, expected) })
		})
	}
	if wantsLink {
		n.admit(w, expected)
	} else {
		w.Close()
	}
}

// admit shakes hands with a caller that wants a link.
func (n *Network) admit(w *wire, expected bool) {
	if !n.handshakes.allow(w.remote.Addr()) {
		w.Close()
		return
	}
	n.handshakes.enter(w, expected)
	l, err := n.identity.answer(n.ctx, w, n.site.get(), func(ID) bool { return true })
	n.handshakes.leave(w)
	if err == nil {
		_ = n.adopt(l) // a caller who is turned away sees the link close
	}
}

// firstByte returns the first byte of w, and leaves it to be read.
func firstByte(ctx context.Context, w *wire) (byte, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTime)
	defer cancel()
	defer context.AfterFunc(ctx, func() { w.Close() })()
	first := make([]byte, 1)
	_, err := io.ReadFull(w, first)
	w.peeked = first
	return first[0], err
}

// expects reports whether a kept peer is known to be at ip.
func (m *mesh) expects(ip netip.Addr) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, c := range m.contacts {
		for addr := range c.diallers {
			if addr.Addr() == ip {
				return true
			}
		}
	}
	return false
}
