//go:build !js

package lan

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// ErrNoAdapter means that no adapter with an IPv4 address has the name asked for.
var ErrNoAdapter = errors.New("no such network adapter")

// localhost is all that a device listens on when it keeps to loopback.
var localhost = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// What an interface is for, by how its name or its kind begins, in lower case.
var (
	wireless = []string{"wl", "wi-fi", "wifi", "swlan", "ap", "softap", "en0"}
	cellular = []string{"rmnet", "ccmni", "pdp_ip", "wwan", "wwp", "seth_", "clat", "v4-", "cellular"}
	tunnels  = []string{"tun", "tap", "utun", "wg", "wireguard", "ppp", "ipsec", "tailscale", "zt", "zerotier", "nordlynx", "openvpn", "awdl", "llw"}
	virtual  = []string{
		"docker", "br-", "virbr", "lxc", "lxd", "incus", "podman", "cni", "flannel", "vmnet", "vboxnet",
		"vmware", "virtualbox", "vethernet (wsl", "vethernet (default",
	}
)

// translated is where a phone on an IPv6-only carrier puts its make-believe
// IPv4 address (RFC 7335).
var translated = netip.MustParsePrefix("192.0.0.0/24")

// live are the flags of an adapter that can be used.
const live = net.FlagUp | net.FlagRunning

// CheckAdapter fails with [ErrNoAdapter], and the names to choose from, unless
// the name is empty or an adapter's.
func CheckAdapter(name string) error {
	if name == "" {
		return nil
	}
	all, err := listAdapters()
	if err != nil {
		return fmt.Errorf("list the network adapters: %w", err)
	}
	var choices []string
	for _, a := range all {
		if a.answersTo(name) {
			return nil
		}
		choices = append(choices, fmt.Sprintf("%s (%s)", a.Name, a.prefix.Addr()))
	}
	return fmt.Errorf("%w as %q: this device has %s", ErrNoAdapter, name, cmp.Or(strings.Join(choices, ", "), "none"))
}

// netStateOf returns the state with the adapter of the given name, whatever its kind,
// or with no name the shared ones.
func netStateOf(all []adapter, name string, port uint16) *netState {
	s := &netState{port: port}
	if name == "" {
		s.adapters = shared(slices.Clone(all))
	} else {
		s.adapters = slices.DeleteFunc(slices.Clone(all), func(a adapter) bool { return a.Flags&live != live || !a.answersTo(name) })
	}
	s.adapters = s.adapters[:min(len(s.adapters), maxAddrs)]
	for _, a := range s.adapters {
		if !slices.Contains(s.shadowed, a.Name) && slices.ContainsFunc(all, a.rivals) {
			s.shadowed = append(s.shadowed, a.Name)
		}
	}
	return s
}

// rivals reports whether the system may send a's packets out of b, which need not even be plugged in.
func (a adapter) rivals(b adapter) bool {
	return b.Index != a.Index && b.Flags&net.FlagUp != 0 && !b.prefix.IsSingleIP() && b.prefix.Overlaps(a.prefix)
}

// answersTo lets "lo" stand for loopback on every system, and for one address of it.
func (a adapter) answersTo(name string) bool {
	if a.Flags&net.FlagLoopback != 0 {
		return a.prefix.Addr() == localhost && (name == a.Name || name == "lo")
	}
	return name == a.Name
}

// shared returns the adapters that others in the room may be on, best first. A
// tunnel is one only if there is no other, since adverts should not go down it.
func shared(all []adapter) []adapter {
	all = slices.DeleteFunc(all, func(a adapter) bool {
		noNeighbours := a.Flags&(net.FlagLoopback|net.FlagPointToPoint) != 0 || a.prefix.IsSingleIP()
		mobileData := a.is(cellular) || translated.Contains(a.prefix.Addr())
		return a.Flags&live != live || noNeighbours || mobileData
	})
	if slices.ContainsFunc(all, func(a adapter) bool { return !a.is(tunnels) }) {
		all = slices.DeleteFunc(all, func(a adapter) bool { return a.is(tunnels) })
	}
	slices.SortStableFunc(all, func(a, b adapter) int { return cmp.Compare(a.rank(), b.rank()) })
	return all
}

// rank puts Wi-Fi before the default route: phones are on Wi-Fi, and a party's may lead nowhere.
func (a adapter) rank() int {
	switch addr := a.prefix.Addr(); {
	case a.hostOnly():
		return 5
	case addr.IsLinkLocalUnicast(): // nobody gave it an address
		return 4
	case a.is(wireless):
		return 0
	case a.routed:
		return 1
	case addr.IsPrivate():
		return 2
	default:
		return 3
	}
}

// hostOnly reports whether a leads only to containers and virtual machines. It goes by
// a name only where the system has said nothing.
func (a adapter) hostOnly() bool {
	if a.routed || a.direction == outward {
		return false
	}
	return a.direction == inward || a.is(virtual)
}

func (a adapter) is(prefixes []string) bool {
	name, kind := strings.ToLower(a.Name), strings.ToLower(a.kind)
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) || strings.HasPrefix(kind, prefix) })
}

func prefixOf(ip net.IP, mask net.IPMask) netip.Prefix {
	addr, _ := netip.AddrFromSlice(ip.To4())
	ones, bits := mask.Size()
	return netip.PrefixFrom(addr, 32-(bits-ones))
}
