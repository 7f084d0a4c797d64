//go:build !js

package lan

import (
	"net"
	"net/netip"
	"slices"
	"testing"
)

func adapterAt(name, prefix string) adapter {
	return adapter{Interface: net.Interface{Name: name, Flags: net.FlagUp | net.FlagRunning}, prefix: netip.MustParsePrefix(prefix)}
}

func TestOnlySharedAdaptersAreUsed(t *testing.T) {
	unplugged, loopback, vpn := adapterAt("eth1", "10.0.1.2/24"), adapterAt("lo", "127.0.0.1/8"), adapterAt("corp", "10.0.2.2/24")
	unplugged.Flags &^= net.FlagRunning
	loopback.Flags |= net.FlagLoopback
	vpn.Flags |= net.FlagPointToPoint
	var got []string
	for _, a := range shared([]adapter{
		unplugged, loopback, vpn,
		adapterAt("eth2", "169.254.3.4/16"),
		adapterAt("rmnet_data0", "10.9.8.7/30"),
		adapterAt("pdp_ip0", "10.9.8.7/24"),
		adapterAt("en2", "192.0.0.2/27"),
		adapterAt("mesh", "100.64.0.1/32"),
		adapterAt("tap0", "10.8.0.2/24"),
		adapterAt("docker0", "172.17.0.1/16"),
		adapterAt("vEthernet (WSL)", "172.18.0.1/20"),
		adapterAt("eth0", "198.51.100.7/24"),
		adapterAt("vEthernet (External)", "10.0.0.2/24"),
		adapterAt("Wi-Fi", "192.168.1.5/24"),
	}) {
		got = append(got, a.Name)
	}
	if want := []string{"Wi-Fi", "vEthernet (External)", "eth0", "eth2", "docker0", "vEthernet (WSL)"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatTheSystemSaysOfAnAdapterRanksIt(t *testing.T) {
	box, cable, hotspot := adapterAt("Ethernet 2", "192.168.56.1/24"), adapterAt("Ethernet", "10.0.0.2/24"), adapterAt("Local Area Connection* 2", "192.168.137.1/24")
	box.kind, cable.kind, hotspot.kind = "VirtualBox Host-Only Ethernet Adapter", "Realtek PCIe GbE Family Controller", "wifi"
	if got := shared([]adapter{box, cable, hotspot}); got[0].Name != hotspot.Name || got[1].Name != cable.Name || got[2].Name != box.Name {
		t.Errorf("got %v", got)
	}
}

func TestTheDefaultRouteOutweighsAVirtualName(t *testing.T) {
	box, virtualMachine := adapterAt("Ethernet 2", "192.168.56.1/24"), adapterAt("Ethernet", "10.0.0.2/24")
	box.kind, virtualMachine.kind, virtualMachine.routed = "VirtualBox Host-Only Ethernet Adapter", "VMware Accelerated Adapter", true
	if got := shared([]adapter{box, virtualMachine}); got[0].Name != virtualMachine.Name {
		t.Errorf("got %v", got)
	}
}

func TestOnlyNearAddressesArePlausible(t *testing.T) {
	here := netStateAt("198.51.100.7/24")
	for text, want := range map[string]bool{
		"198.51.100.9:1": true, "192.168.1.1:1": true, "192.168.1.1:0": false,
		"203.0.113.9:1": false, "127.0.0.1:1": false, "0.0.0.0:1": false,
		"169.254.1.1:1": false, "224.0.0.251:1": false, "[fd00::1]:1": false,
	} {
		addr := netip.MustParseAddrPort(text)
		if got := here.plausible([]netip.AddrPort{addr, addr}); (len(got) == 1) != want {
			t.Errorf("%s twice gives %v", addr, got)
		}
	}
}
