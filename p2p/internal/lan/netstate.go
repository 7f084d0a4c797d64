package lan

import (
	"net"
	"net/netip"
	"slices"
)

// An adapter is one IPv4 address of a network interface.
type adapter struct {
	net.Interface
	prefix    netip.Prefix // the address, with its subnet's length
	kind      string       // what the system says of it, where a name says nothing
	routed    bool         // it has a default route
	direction direction
}

// A direction is where the system says that a bridge's ports lead. Zero is unknown.
type direction int

const (
	inward direction = iota + 1 // only to this machine's containers and virtual machines
	outward
)

// A netState is this device's adapters and port at one moment. It never changes.
type netState struct {
	adapters []adapter // best first; at most maxAddrs
	shadowed []string  // those of them whose subnet another interface also has a route to
	port     uint16    // zero while nothing is listening
}

// addrs returns the addresses at which the device listens.
func (s *netState) addrs() []netip.AddrPort {
	if s.port == 0 {
		return nil
	}
	var addrs []netip.AddrPort
	for _, a := range s.adapters {
		addrs = append(addrs, netip.AddrPortFrom(a.prefix.Addr(), s.port))
	}
	return addrs
}

// faces reports whether ip is in one of the device's subnets.
func (s *netState) faces(ip netip.Addr) bool {
	return slices.ContainsFunc(s.adapters, func(a adapter) bool { return a.prefix.Contains(ip) })
}

// near reports whether ip may be in the room. It is what stops a peer from
// aiming this device at the internet or at its loopback services. Private
// addresses pass even beyond our subnets, since some homes route between two.
// A device that keeps to loopback has only that for its room.
func (s *netState) near(ip netip.Addr) bool {
	if s.loopback() {
		return s.faces(ip)
	}
	return len(s.adapters) > 0 && ip.Is4() && (ip.IsPrivate() || s.faces(ip))
}

func (s *netState) loopback() bool {
	return len(s.adapters) > 0 && s.adapters[0].prefix.Addr().IsLoopback()
}

// mayBeLupus reports whether a device in the room could be listening at addr.
func (s *netState) mayBeLupus(addr netip.AddrPort) bool {
	return ourPort(addr.Port()) && s.near(addr.Addr())
}

func ourPort(port uint16) bool { return port-FirstPort < portCount }

// plausible returns the first few distinct addresses that may be in the room.
func (s *netState) plausible(addrs []netip.AddrPort) []netip.AddrPort {
	return firstFew(addrs, func(addr netip.AddrPort) bool { return addr.Port() != 0 && s.near(addr.Addr()) })
}

func firstFew(addrs []netip.AddrPort, wanted func(netip.AddrPort) bool) []netip.AddrPort {
	var few []netip.AddrPort
	for _, addr := range addrs {
		if len(few) < maxAddrs && wanted(addr) && !slices.Contains(few, addr) {
			few = append(few, addr)
		}
	}
	return few
}
