package lantest

import (
	"errors"
	"net"
	"net/netip"
	"os"
	"syscall"
	"testing"
	"time"
)

// knockVar makes the test binary connect to an address and exit.
const knockVar = "LANTEST_KNOCK"

func TestMain(m *testing.M) {
	Isolate()
	if addr := os.Getenv(knockVar); addr != "" {
		if _, err := net.DialTimeout("tcp4", addr, 500*time.Millisecond); err != nil {
			os.Exit(1)
		}
		return
	}
	os.Exit(m.Run())
}

func TestFaultsCutAndMend(t *testing.T) {
	wifi := New(t, 1)
	self, other := wifi.Join(), wifi.Host(1)
	listener, err := net.Listen("tcp4", ":7000")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	knock := func() bool {
		cmd := other.Command(os.Args[0])
		cmd.Env = append(os.Environ(), knockVar+"="+netip.AddrPortFrom(self.Addr(), 7000).String())
		return cmd.Run() == nil
	}
	reaches := func(when string) {
		for range 40 {
			if knock() {
				return
			}
		}
		t.Fatalf("no connection %s", when)
	}

	reaches("at the start")
	for _, fault := range []struct {
		name       string
		make, undo func()
	}{
		{"partition", func() { wifi.Partition(1) }, wifi.Heal},
		{"link down", other.Down, other.Up},
		{"total loss", func() { self.Drop(100) }, self.Mend},
		{"firewall", self.RefuseIncoming, self.Mend},
	} {
		fault.make()
		if knock() {
			t.Errorf("connected despite %s", fault.name)
		}
		fault.undo()
		reaches("after " + fault.name)
	}

	sent := other.Sent()
	self.Readdress(99)
	other.Shape(1000)
	reaches("at a new address")
	if other.Sent() <= sent {
		t.Error("no bytes were counted")
	}
}

func TestIsolationLeavesOnlyLoopback(t *testing.T) {
	require(t)
	interfaces, err := net.Interfaces()
	if err != nil {
		t.Fatal(err)
	}
	for _, iface := range interfaces {
		if up := iface.Flags&net.FlagUp != 0; up != (iface.Name == "lo") {
			t.Errorf("%s has flags %v", iface.Name, iface.Flags)
		}
	}
}

func TestTmpfsFills(t *testing.T) {
	if err := os.WriteFile(Tmpfs(t, 64<<10)+"/file", make([]byte, 128<<10), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("got %v, want ENOSPC", err)
	}
}
