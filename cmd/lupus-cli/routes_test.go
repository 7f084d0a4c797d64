//go:build linux

package main

import (
	"bufio"
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"lupus/p2p/lantest"
)

func shell(t *testing.T, h *lantest.Host, script string) string {
	t.Helper()
	out, err := h.Command("bash", "-ec", script).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, out)
	}
	return string(out)
}

// What a device's set-up is made of. Its link to the room starts as wlan0, with no address.
const helpers = `
	ip address flush dev wlan0
	at() { ip address add "$1" dev "${2:-wlan0}"; }
	called() { ip link set wlan0 down; ip link set wlan0 name "$1"; ip link set "$1" up; }
	deadEnd() { ip link add "$1" up type veth peer name "to-$1"; ip link set "to-$1" up; at "$2" "$1"; }
	idle() { ip link add "$1" up type veth peer name "to-$1"; at "$2" "$1"; }
	strict() { echo 1 >/proc/sys/net/ipv4/conf/all/rp_filter; }
`

// Each is an odd device, and a plain one that it should be able to play with.
var topologies = []struct {
	name, addr  string
	odd, plain  string
	router      string // empty on one link
	noOtherApps bool   // plain TCP does not get out of the odd device
}{
	{name: "the Wi-Fi leads to nobody", addr: "192.168.77.1",
		odd: "called eth0; at 192.168.77.1/24 eth0; deadEnd wlan0 10.5.5.100/24", plain: "at 192.168.77.2/24"},
	{name: "a bridge with a container's name", addr: "192.168.77.1",
		odd:   "ip link add br-lan up type bridge; ip link set wlan0 master br-lan; at 192.168.77.1/24 br-lan; deadEnd eth1 10.5.5.100/24",
		plain: "at 192.168.77.2/24"},
	{name: "an idle bridge on the same subnet", addr: "172.17.5.1", noOtherApps: true,
		odd: "idle docker0 172.17.0.1/16; at 172.17.5.1/16", plain: "at 172.17.5.2/16"},
	{name: "a wider subnet that leads to nobody", addr: "10.0.1.1",
		odd: "called eth0; at 10.0.1.1/24 eth0; deadEnd wlan0 10.9.9.9/8; strict", plain: "at 10.0.1.2/24; strict"},
	{name: "a wide subnet", addr: "10.200.7.8", odd: "at 10.200.7.8/8", plain: "at 10.1.2.3/8"},
	{name: "public addresses", addr: "198.51.100.7", odd: "at 198.51.100.7/24", plain: "at 198.51.100.9/24"},
	{name: "a mesh behind a provider's box", addr: "10.0.0.21", router: "at 10.0.0.1/24; at 192.168.68.1/24",
		odd:   "at 10.0.0.21/24; ip route add default via 10.0.0.1; strict",
		plain: "at 192.168.68.22/24; ip route add default via 192.168.68.1; strict"},
	{name: "a route that beats a subnet", addr: "192.168.1.5", router: "at 192.168.1.1/24; at 10.3.0.1/24",
		odd:   "called eth0; at 192.168.1.5/24 eth0; deadEnd wlan0 10.9.9.9/8; ip route add 10.3.0.0/24 via 192.168.1.1; strict",
		plain: "at 10.3.0.22/24; ip route add default via 10.3.0.1"},
}

func TestJoiningWorksWhereverTCPDoes(t *testing.T) {
	for _, top := range topologies {
		t.Run(top.name, func(t *testing.T) {
			t.Parallel()
			wifi := lantest.New(t, 3)
			odd, plain := wifi.Host(1), wifi.Host(2)
			shell(t, odd, helpers+top.odd)
			shell(t, plain, helpers+top.plain)
			shell(t, wifi.Host(3), helpers+"echo 1 >/proc/sys/net/ipv4/ip_forward; "+top.router)
			time.Sleep(1100 * time.Millisecond) // the kernel reports a carrier up to a second late
			for _, pair := range [][2]*lantest.Host{{odd, plain}, {plain, odd}} {
				host := launch(t, pair[0], "host", "--bot", "--players", "8")
				table := host.await("table")
				for _, other := range table.Others {
					if strings.Contains(other.URL, "/"+top.addr+":") {
						table.Code, table.URL = other.Code, other.URL
					}
				}
				guests := []*process{launch(t, pair[1], "join", table.Code, "--bot")}
				if top.router == "" {
					guests = append(guests, launch(t, pair[1], "join", "--bot"))
				}
				for len(host.await("seated").Names) <= len(guests) {
				}
				if pair[1] == plain || !top.noOtherApps {
					fetchPage(t, pair[1], table.URL)
				}
				for _, p := range append(guests, host) {
					_ = p.cmd.Process.Kill()
					<-p.done
				}
			}
		})
	}
}

func fetchPage(t *testing.T, from *lantest.Host, address string) {
	t.Helper()
	u, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	request := fmt.Sprintf(`exec 3<>/dev/tcp/%s/%s; printf 'GET %s HTTP/1.0\r\nHost: %s\r\n\r\n' >&3; head -n 1 <&3`, u.Hostname(), u.Port(), u.Path, u.Host)
	if status := shell(t, from, request); !strings.Contains(status, " 200 ") {
		t.Errorf("%s answers %q", address, status)
	}
}

func TestAFirewallIsNamed(t *testing.T) {
	t.Parallel()
	wifi := lantest.New(t, 2)
	wifi.Host(1).RefuseIncoming()
	code := launch(t, wifi.Host(1), "host", "--bot").await("table").Code
	byCode, list := launch(t, wifi.Host(2), "join", code, "--bot"), launch(t, wifi.Host(2), "list", "--wait", "8s")
	byCode.fails(exitFailed, "firewall")
	list.exits(exitOK)
	if !strings.Contains(list.stderr.String(), "A table is nearby, but does not answer") {
		t.Errorf("list says %q", &list.stderr)
	}
}

func TestAProgramThatHoldsMDNSIsNamed(t *testing.T) {
	t.Parallel()
	wifi := lantest.New(t, 2)
	hog := wifi.Host(1).Command("perl", "-MIO::Socket", "-e", `$s = IO::Socket::INET->new(Proto => "udp", LocalPort => 5353) or die; $| = 1; print "\n"; sleep`)
	ready, _ := hog.StdoutPipe()
	if err := hog.Start(); err != nil || !bufio.NewScanner(ready).Scan() {
		t.Fatalf("the port is not held: %v", err)
	}
	t.Cleanup(func() { _ = hog.Wait() }) // it is killed
	host := launch(t, wifi.Host(1), "host", "--name", "Sora")
	launch(t, wifi.Host(2), "join", host.await("table").Code, "--bot").await("seated")
	list := launch(t, wifi.Host(1), "list")
	list.exits(exitOK)
	host.enter("leave")
	host.exits(exitOK)
	for _, p := range []*process{host, list} {
		if said := strings.Join(strings.Fields(p.stderr.String()), " "); !strings.Contains(said, "port 5353. Use the join code") || strings.Contains(said, "zeroconf") {
			t.Errorf("it says %q", said)
		}
	}
}

func TestACodeOutlastsItsHostsRestart(t *testing.T) {
	t.Parallel()
	wifi, data := lantest.New(t, 2), t.TempDir()
	host := launch(t, wifi.Host(1), "host", "--bot", "--data", data)
	code := host.await("table").Code
	_ = host.cmd.Process.Kill()
	<-host.done
	guest := launch(t, wifi.Host(2), "join", code, "--bot")
	time.Sleep(time.Second)
	launch(t, wifi.Host(1), "host", "--bot", "--data", data)
	guest.await("seated")
}
