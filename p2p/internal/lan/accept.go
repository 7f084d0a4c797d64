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

// accept lets connections in until ln fails.
func (n *Network) accept(ln net.Listener) {
	for {
		raw, err := ln.Accept()
		if err != nil {
			return
		}
		allowed := n.allowIncoming(raw)
		if !allowed {
			raw.Close()
			continue
		}
		conn := newConnection(raw, overTCP)
		expected := n.expects(conn.remote.Addr())
		n.incoming.enter(conn, expected)
		n.running.Go(func() { n.receive(conn, expected) })
	}
}

// allowIncoming reports whether raw comes from the room, by an adapter in use. If so, it
// also counts raw against its address's rate, and refuses it past that.
func (n *Network) allowIncoming(raw net.Conn) bool {
	here, from := n.netState.get(), addrOf(raw.RemoteAddr()).Addr()
	if n.adapter != "" && !here.owns(addrOf(raw.LocalAddr()).Addr()) {
		return false
	}
	if !here.near(from) {
		return false
	}
	return n.incoming.allow(from)
}

// receive tells an installed device from a browser by the first byte it sends.
func (n *Network) receive(conn *connection, expected bool) {
	first, err := firstByte(n.ctx, conn)
	n.incoming.leave(conn)
	var wantsLink bool
	switch {
	case err != nil:
	case first == linkByte:
		wantsLink = true
	case 'A' <= first && first <= 'Z' && n.page != nil: // an HTTP method
		wantsLink = n.page.serve(n.ctx, conn, func(overHTTP *connection) {
			n.running.Go(func() { n.admit(overHTTP, expected) })
		})
	}
	if wantsLink {
		n.admit(conn, expected)
	} else {
		conn.Close()
	}
}

// admit shakes hands on a connection that wants a link.
func (n *Network) admit(conn *connection, expected bool) {
	withinRate := n.handshakes.allow(conn.remote.Addr())
	if !withinRate {
		conn.Close()
		return
	}
	n.handshakes.enter(conn, expected)
	l, err := n.identity.inbound(n.ctx, conn, n.netState.get(), func(ID) bool { return true })
	n.handshakes.leave(conn)
	if err == nil {
		_ = n.adopt(l) // a peer that is turned away sees the link close
	}
}

// firstByte returns the first byte of conn, and leaves it to be read.
func firstByte(ctx context.Context, conn *connection) (byte, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTime)
	defer cancel()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	first := make([]byte, 1)
	_, err := io.ReadFull(conn, first)
	conn.peeked = first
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
