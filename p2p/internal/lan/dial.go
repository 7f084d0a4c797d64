//go:build !js

package lan

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/netip"
	"syscall"
)

// dialTCP links to the device at addr, if that proves to be wanted.
func (n *Network) dialTCP(ctx context.Context, addr netip.AddrPort, wanted func(ID) bool) error {
	here := n.site.get()
	switch {
	case len(here.adapters) == 0:
		return ErrNoNetwork
	case !here.near(addr.Addr()):
		return ErrOtherNetwork
	}
	dialer := net.Dialer{
		Timeout:   connectTime,
		KeepAlive: -1,
		Control:   func(_, _ string, socket syscall.RawConn) error { return n.steer(socket, here, addr.Addr()) },
	}
	conn, err := dialer.DialTCP(ctx, "tcp4", netip.AddrPort{}, addr)
	if err != nil {
		return err
	}
	return n.call(ctx, newWire(conn, overTCP), wanted)
}

// steer points a socket at the adapter that leads to ip. Left alone it may follow
// a VPN, or the mobile data that a phone prefers to a Wi-Fi with no internet.
func (n *Network) steer(socket syscall.RawConn, here *site, ip netip.Addr) error {
	if here.owns(ip) {
		return tune(socket, "")
	}
	device := here.facing(ip)
	if n.adapter != "" {
		device = here.adapters[0].Name
	}
	return errors.Join(
		socket.Control(func(fd uintptr) { n.radio.Bind(fd, cmp.Or(device, here.adapters[0].Name)) }),
		tune(socket, device),
	)
}
