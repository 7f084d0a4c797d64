//go:build !js

package lan

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"syscall"
)

// dialTCP links to the device at addr, if that proves to be wanted.
func (n *Network) dialTCP(ctx context.Context, addr netip.AddrPort, wanted func(ID) bool) (err error) {
	here := n.netState.get()
	switch {
	case len(here.adapters) == 0:
		return ErrNoNetwork
	case !here.near(addr.Addr()):
		return ErrOtherNetwork
	}
	for _, exit := range n.exits(here, addr.Addr()) {
		dialer := net.Dialer{
			Timeout:   connectTime,
			KeepAlive: -1,
			Control: func(_, _ string, socket syscall.RawConn) error {
				if here.owns(addr.Addr()) {
					return tune(socket, "")
				}
				// Left alone, a phone prefers mobile data to a Wi-Fi with no internet.
				bind := func(fd uintptr) { n.radio.Bind(fd, cmp.Or(exit, here.adapters[0].Name)) }
				return errors.Join(socket.Control(bind), tune(socket, exit))
			},
		}
		var raw *net.TCPConn
		raw, err = dialer.DialTCP(ctx, "tcp4", netip.AddrPort{}, addr)
		if err == nil {
			return n.linkOver(ctx, newConnection(raw, overTCP), wanted)
		}
	}
	return err
}

// exits returns the adapters by which to try ip: those that face it, the narrowest
// subnet first, and then "" for the system's own route, which may be a VPN's.
func (n *Network) exits(here *netState, ip netip.Addr) (names []string) {
	switch {
	case here.owns(ip):
		return []string{""}
	case n.adapter != "":
		return []string{here.adapters[0].Name}
	}
	facing := slices.DeleteFunc(slices.Clone(here.adapters), func(a adapter) bool { return !a.prefix.Contains(ip) })
	slices.SortStableFunc(facing, func(a, b adapter) int { return b.prefix.Bits() - a.prefix.Bits() })
	for _, a := range facing {
		names = append(names, a.Name)
	}
	return append(slices.Compact(names), "")
}
