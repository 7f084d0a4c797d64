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

// usable returns the adapter of the given name, whatever its kind, or with no
// name the shared ones. To a player, being unable to list the adapters is the
// same as having none.
func usable(name string) []adapter {
	all, _ := listAdapters()
	if name == "" {
		return shared(all)
	}
	all = slices.DeleteFunc(all, func(a adapter) bool { return a.Flags&live != live || !a.answersTo(name) })
	return all[:min(len(all), maxAddrs)]
}

// answersTo lets "lo" stand for loopback on every system, and for one address of it.
func (a adapter) answersTo(name string) bool {
	if a.Flags&net.FlagLoopback != 0 {
		return a.prefix.Addr() == localhost && (name == a.Name || name == "lo")
	}
	return name == a.Name
}

// shared returns the adapters that others in the room may be on, best first.
func shared(all []adapter) []adapter {
	all = slices.DeleteFunc(all, func(a adapter) bool {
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
