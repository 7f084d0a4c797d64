package lan

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// An adapter is one IPv4 address of a network interface.
type adapter struct {
	net.Interface
	prefix netip.Prefix // the address, with its subnet's length
}

// Systems do not say what an interface is for, so its name has to. These are
// prefixes, in lower case.
var (
	wireless = []string{"wl", "wi-fi", "wifi", "swlan", "ap", "softap", "en0"}
	cellular = []string{"rmnet", "ccmni", "pdp_ip", "wwan", "wwp", "seth_", "clat", "v4-", "cellular"}
	tunnels  = []string{"tun", "tap", "utun", "wg", "ppp", "ipsec", "tailscale", "zt", "zerotier", "nordlynx", "openvpn", "awdl", "llw"}
	virtual  = []string{
		"docker", "br-", "virbr", "lxc", "lxd", "incus", "podman", "cni", "flannel", "vmnet", "vboxnet",
		"vmware", "virtualbox", "vethernet (wsl", "vethernet (default",
	}
)

// translated is where a phone on an IPv6-only carrier puts its make-believe
// IPv4 address (RFC 7335).
var translated = netip.MustParsePrefix("192.0.0.0/24")

// shared returns the adapters that others in the room may be on, best first.
func shared(all []adapter) []adapter {
	all = slices.DeleteFunc(all, func(a adapter) bool {
		const live = net.FlagUp | net.FlagRunning
		return a.Flags&(live|net.FlagLoopback|net.FlagPointToPoint) != live ||
			a.prefix.IsSingleIP() || translated.Contains(a.prefix.Addr()) ||
			a.named(cellular) || a.named(tunnels) || a.named(virtual)
	})
	slices.SortStableFunc(all, func(a, b adapter) int { return cmp.Compare(a.rank(), b.rank()) })
	return all[:min(len(all), maxAddrs)]
}

func (a adapter) rank() int {
	switch addr := a.prefix.Addr(); {
	case addr.IsLinkLocalUnicast(): // nobody gave it an address
		return 3
	case a.named(wireless):
		return 0
	case addr.IsPrivate():
		return 1
	default:
		return 2
	}
}

func (a adapter) named(prefixes []string) bool {
	name := strings.ToLower(a.Name)
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

func prefixOf(ip net.IP, mask net.IPMask) netip.Prefix {
	addr, _ := netip.AddrFromSlice(ip.To4())
	ones, bits := mask.Size()
	return netip.PrefixFrom(addr, 32-(bits-ones))
}
