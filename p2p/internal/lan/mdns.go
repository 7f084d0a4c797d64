//go:build !js

package lan

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/grandcat/zeroconf"
)

const (
	service = "_lupus._tcp"
	domain  = "local."
)

// mdns is discovery by multicast DNS on the device's own sockets.
type mdns struct{}

func (mdns) publish(here *netState, txt []string) (stop func(), err error) {
	if err := tryPort(); err != nil {
		return nil, err
	}
	name := instanceName()
	server, err := zeroconf.RegisterProxy(name, service, domain, int(here.port), name, here.ips(), txt, interfaces(here))
	if err != nil {
		return nil, err
	}
	guardServer(server, here)
	settled := time.After(settleTime)
	return func() {
		<-settled
		server.Shutdown()
	}, nil
}

// tryPort fails if another program keeps mDNS's port to itself. A zeroconf server
// would only log that, and go on over IPv6, where nobody asks.
func tryPort() error {
	socket, err := net.ListenPacket("udp4", "224.0.0.0:5353")
	if err != nil {
		return err
	}
	return socket.Close()
}

// search makes a resolver each time, because one stops asking at its first
// answer and reports an instance only once.
func (mdns) search(ctx context.Context, here *netState, found func(txt []string, addrs []netip.AddrPort)) error {
	if len(here.adapters) == 0 {
		return nil // given no interfaces, zeroconf would use them all
	}
	resolver, err := zeroconf.NewResolver(zeroconf.SelectIPTraffic(zeroconf.IPv4), zeroconf.SelectIfaces(interfaces(here)))
	if err != nil {
		return err
	}
	guardResolver(resolver, here)

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	entries := make(chan *zeroconf.ServiceEntry)
	// Browse closes entries even when it fails, and hangs unless they are drained.
	_ = resolver.Browse(ctx, service, domain, entries)
	records := 0
	for entry := range entries {
		records += 1 + len(entry.AddrIPv4) + len(entry.AddrIPv6)
		if records > maxRecords {
			cancel()
			continue
		}
		var addrs []netip.AddrPort
		for _, ip := range entry.AddrIPv4 {
			if addr, ok := netip.AddrFromSlice(ip.To4()); ok {
				addrs = append(addrs, netip.AddrPortFrom(addr, uint16(entry.Port)))
			}
		}
		found(entry.Text, addrs)
	}
	return nil
}

func interfaces(here *netState) []net.Interface {
	var list []net.Interface
	for _, a := range here.adapters {
		if !slices.ContainsFunc(list, func(iface net.Interface) bool { return iface.Index == a.Index }) {
			list = append(list, a.Interface)
		}
	}
	return list
}
