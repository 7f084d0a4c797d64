//go:build !js

package lan

import (
	"net"
	"net/netip"
	"testing"
	"testing/synctest"
)

// A fakeConn is a connection from 10.0.0.host, with nothing behind it.
type fakeConn struct {
	net.Conn
	host byte
}

func (c fakeConn) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv4(10, 0, 0, c.host)} }
func (fakeConn) Close() error           { return nil }

func TestFloodCostsItsOwnAddress(t *testing.T) {
	a := admission{capacity: maxHandshakes, perAddress: handshakeRate}
	connect := func(host byte, expected bool) *connection {
		w := newConnection(fakeConn{host: host}, overTCP)
		a.enter(w, expected)
		return w
	}
	friend, newcomer, flooder := connect(1, true), connect(2, false), connect(3, false)
	for range 2 * maxHandshakes {
		connect(3, false)
	}
	if friend.closed() || newcomer.closed() || !flooder.closed() || len(a.others) != maxHandshakes {
		t.Error("a flood from one address did not fall on that address alone")
	}
	for host := range byte(2 * maxHandshakes) {
		connect(10+host, false)
	}
	if friend.closed() || !newcomer.closed() {
		t.Error("a flood from many addresses did not fall on the oldest unexpected connection")
	}
}

func TestHandshakesAreRationedByAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := admission{capacity: maxHandshakes, perAddress: handshakeRate}
		allowed := 0
		for a.allow(netip.MustParseAddr("10.0.0.3")) {
			allowed++
		}
		if other := a.allow(netip.MustParseAddr("10.0.0.4")); allowed != handshakeRate*burstSeconds || !other {
			t.Errorf("allowed %d from one address, and then %v from another", allowed, other)
		}
	})
}
