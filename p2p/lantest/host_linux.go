package lantest

import (
	"encoding/json"
	"fmt"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A Host is one device on a [WiFi].
type Host struct {
	wifi      *WiFi
	namespace string
	port      string // its end of the bridge
	addr      netip.Addr
	launcher  []string // what Command runs a program through
}

// Command prepares a program to run on the host. The process is the program's
// own, so signals reach it, and it is killed when the test ends or dies.
func (h *Host) Command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(h.wifi.t.Context(), "nsenter", enter(h.namespace, slices.Concat(h.launcher, []string{name}, args))...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

// Addr returns the host's address.
func (h *Host) Addr() netip.Addr { return h.addr }

// Readdress replaces the host's address with 192.168.77.number.
func (h *Host) Readdress(number int) {
	h.wifi.t.Helper()
	h.addr = netip.AddrFrom4([4]byte{192, 168, 77, byte(number)})
	h.ip("address flush dev wlan0 scope global", fmt.Sprintf("address add %s/24 dev wlan0", h.addr))
}

// Assign gives the host another address, such as 10.1.2.3/24.
func (h *Host) Assign(prefix string) {
	h.wifi.t.Helper()
	h.ip("address add " + prefix + " dev wlan0")
}

// Unassign takes an address away.
func (h *Host) Unassign(prefix string) {
	h.wifi.t.Helper()
	h.ip("address delete " + prefix + " dev wlan0")
}

// Listen opens a TCP port on the host, for a server in the test's own process.
func (h *Host) Listen(addr string) (l net.Listener) {
	h.wifi.t.Helper()
	namespace, err := os.Open("/run/netns/" + h.namespace)
	if err != nil {
		h.wifi.t.Fatal(err)
	}
	defer namespace.Close()
	err = within(namespace, func() (err error) {
		l, err = net.Listen("tcp4", addr)
		return err
	})
	if err != nil {
		h.wifi.t.Fatal(err)
	}
	return l
}

// within runs a function in a network namespace, and then takes its thread back. The
// thread must not be left to end, since that would kill every process that it has started.
func within(namespace *os.File, do func() error) error {
	runtime.LockOSThread()
	home, err := os.Open("/proc/thread-self/ns/net")
	if err == nil {
		defer home.Close()
		err = unix.Setns(int(namespace.Fd()), unix.CLONE_NEWNET)
	}
	if err != nil {
		runtime.UnlockOSThread()
		return err
	}
	result := do()
	if err := unix.Setns(int(home.Fd()), unix.CLONE_NEWNET); err != nil {
		return err // the thread stays locked, so that nothing else runs in the wrong namespace
	}
	runtime.UnlockOSThread()
	return result
}

// Down turns the host's Wi-Fi off.
func (h *Host) Down() {
	h.wifi.t.Helper()
	h.ip("link set wlan0 down")
}

// Up turns the host's Wi-Fi on.
func (h *Host) Up() {
	h.wifi.t.Helper()
	h.ip("link set wlan0 up")
	// A busy kernel reports the carrier up to a second later.
	for h.link("wlan0").OperState != "UP" {
		time.Sleep(10 * time.Millisecond)
	}
}

// Drop loses the given share of the packets that reach the host, at random.
func (h *Host) Drop(percent int) {
	h.wifi.t.Helper()
	h.discard(fmt.Sprint("numgen random mod 100 offset 1 <= ", percent))
}

// BlockMulticast keeps multicast from reaching the host.
func (h *Host) BlockMulticast() {
	h.wifi.t.Helper()
	h.discard("ip daddr 224.0.0.0/4")
	h.discard("ip6 daddr ff00::/8")
}

// RefuseIncoming makes the host ignore TCP connections that it did not open.
func (h *Host) RefuseIncoming() {
	h.wifi.t.Helper()
	h.discard("tcp flags & (syn | ack) == syn")
}

// Mend undoes Drop, BlockMulticast and RefuseIncoming.
func (h *Host) Mend() {
	h.wifi.t.Helper()
	h.wifi.in(h.namespace, "", "nft", "flush", "ruleset")
}

// Shape limits the host to the given kilobits a second in each direction, and
// has it send packets of a real Wi-Fi's size.
func (h *Host) Shape(kbit int) {
	h.wifi.t.Helper()
	h.ip("link set wlan0 gso_max_segs 1")
	const qdisc = "qdisc replace dev %s root tbf rate %dkbit burst 16kb latency 200ms"
	h.wifi.in(h.namespace, fmt.Sprintf(qdisc, "wlan0", kbit), "tc", "-batch", "-")
	h.wifi.in(h.wifi.air, fmt.Sprintf(qdisc, h.port, kbit), "tc", "-batch", "-")
}

// Sent returns how many bytes the host has put on the Wi-Fi, headers included.
func (h *Host) Sent() int {
	h.wifi.t.Helper()
	return h.link("wlan0").Stats64.TX.Bytes
}

// Received is as Sent, for the bytes that it has taken off.
func (h *Host) Received() int {
	h.wifi.t.Helper()
	return h.link("wlan0").Stats64.RX.Bytes
}

// StartVPN gives the host a tunnel that leads nowhere and holds the default route.
func (h *Host) StartVPN() {
	h.wifi.t.Helper()
	h.ip(
		"link add tun0 up mtu 1200 type veth peer name far mtu 1200", // too small for IPv6 and its chatter
		"link set far up",
		"address add 10.8.0.2/24 dev tun0",
		"route add default via 10.8.0.1 dev tun0",
	)
}

// Tunnelled returns how many bytes the host has sent into the tunnel of StartVPN.
func (h *Host) Tunnelled() int {
	h.wifi.t.Helper()
	return h.link("tun0").Stats64.TX.Bytes
}

// A link is what ip says of an interface.
type link struct {
	OperState string
	Stats64   struct{ TX, RX struct{ Bytes int } }
}

func (h *Host) link(name string) link {
	h.wifi.t.Helper()
	var links [1]link
	out := h.wifi.in(h.namespace, "", "ip", "-json", "-stats", "link", "show", name)
	if err := json.Unmarshal(out, &links); err != nil {
		h.wifi.t.Fatalf("read %s's state: %v", name, err)
	}
	return links[0]
}

func (h *Host) ip(commands ...string) {
	h.wifi.t.Helper()
	h.wifi.ip(h.namespace, commands...)
}

func (h *Host) discard(match string) {
	h.wifi.t.Helper()
	const rules = `table inet faults {
		chain input {
			type filter hook input priority 0;
			iifname "wlan0" %s drop
		}
	}
	`
	h.wifi.in(h.namespace, fmt.Sprintf(rules, match), "nft", "-f", "-")
}
