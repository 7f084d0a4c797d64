//go:build !js

package lan

import (
	"net"
	"net/netip"
	"testing"
	"testing/synctest"
)

// A caller is a connection from 10.0.0.host, with nothing behind it.
type caller struct {
	net.Conn
	host byte
}

func (c caller) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv4(10, 0, 0, c.host)} }
func (caller) Close() error           { return nil }

func TestFloodCostsItsOwnAddress(t *testing.T) {
	g := gate{room: maxHandshakes, rate: handshakeRate}
	knock := func(host byte, expected bool) *wire {
		w := newWire(caller{host: host}, overTCP)
		g.enter(w, expected)
		return w
	}
	friend, newcomer, flooder := knock(1, true), knock(2, false), knock(3, false)
	for range 2 * maxHandshakes {
		knock(3, false)
	}
	if friend.closed() || newcomer.closed() || !flooder.closed() || len(g.others) != maxHandshakes {
		t.Error("a flood from one address did not fall on that address alone")
	}
	for host := range byte(2 * maxHandshakes) {
		knock(10+host, false)
	}
	if friend.closed() || !newcomer.closed() {
		t.Error("a flood from many addresses did not fall on the oldest unexpected caller")
	}
}

func TestHandshakesAreRationedByAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := gate{room: maxHandshakes, rate: handshakeRate}
		allowed := 0
		for g.allow(netip.MustParseAddr("10.0.0.3")) {
			allowed++
		}
		if other := g.allow(netip.MustParseAddr("10.0.0.4")); allowed != handshakeRate*burstSeconds || !other {
			t.Errorf("allowed %d from one address, and then %v from another", allowed, other)
		}
	})
}
