package lan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"syscall"
)

// Why an address or a join code leads nowhere.
var (
	ErrNoNetwork    = errors.New("this device is on no local network")
	ErrOtherNetwork = errors.New("that is on another network than this device")
)

// Dial connects to whichever device listens at addr, and returns once Send can
// reach it. That device is a stranger until it is kept.
func (n *Network) Dial(ctx context.Context, addr netip.AddrPort) (Peer, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(n.ctx, cancel)()

	var id ID
	err := n.dial(ctx, addr, func(found ID) bool {
		id = found
		return n.linkTo(id) == nil
	})
	// The link may be an older one, or one that the peer dialled meanwhile.
	if l := n.linkTo(id); l != nil {
		return l.peer.clone(), nil
	}
	return Peer{}, fmt.Errorf("dial %s: %w", addr, cmp.Or(ctx.Err(), err, net.ErrClosed))
}

// dial links to the device at addr, if that proves to be wanted.
func (n *Network) dial(ctx context.Context, addr netip.AddrPort, wanted func(ID) bool) error {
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
	l, err := n.identity.call(ctx, newWire(conn), here, wanted)
	if err != nil {
		return err
	}
	return n.adopt(l)
}

// steer points a socket at the adapter that leads to ip. Left alone it may follow
// a VPN, or the mobile data that a phone prefers to a Wi-Fi with no internet.
func (n *Network) steer(socket syscall.RawConn, here *site, ip netip.Addr) error {
	if here.owns(ip) {
		return tune(socket, "")
	}
	device := here.facing(ip)
	return errors.Join(
		socket.Control(func(fd uintptr) { n.radio.Bind(fd, cmp.Or(device, here.adapters[0].Name)) }),
		tune(socket, device),
	)
}
