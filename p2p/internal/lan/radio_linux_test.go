package lan

import (
	"net/netip"
	"slices"
	"sync/atomic"
	"testing"

	"golang.org/x/sys/unix"

	"lupus/p2p/lantest"
)

// A loggingRadio records what it is asked for.
type loggingRadio struct {
	hearing atomic.Int32
	bound   atomic.Pointer[string] // the adapter last given with an unconnected socket
}

func (r *loggingRadio) HearMulticast() (stop func()) {
	r.hearing.Add(1)
	return func() { r.hearing.Add(-1) }
}

func (r *loggingRadio) Bind(socket uintptr, adapter string) {
	if _, err := unix.Getpeername(int(socket)); err == unix.ENOTCONN {
		r.bound.Store(&adapter)
	}
}

func TestMulticastIsHeardOnlyWhileNeeded(t *testing.T) {
	r := newRoom(t)
	holds := func(want int32) {
		t.Helper()
		r.await("the multicast lock", func(*record) bool { return r.asked.hearing.Load() == want })
	}
	r.Browse(Eager)
	holds(1)
	r.Advertise(&table)
	holds(2)
	r.Browse(Off)
	holds(1)
	r.Advertise(nil)
	holds(0)
	r.Browse(Slow)
	r.Advertise(&table)
	holds(2)
	r.Close()
	holds(0)
}

func TestDialsAreBoundToTheWiFi(t *testing.T) {
	r := newRoom(t)
	for ip, want := range map[netip.Addr]bool{
		r.there.Addr():                      true,
		netip.MustParseAddr("192.168.78.9"): true, // behind the router
		r.here.Addr():                       false,
	} {
		r.asked.bound.Store(nil)
		if _, err := r.Dial(t.Context(), netip.AddrPortFrom(ip, FirstPort+1)); err == nil {
			t.Fatalf("something listens at %s", ip)
		}
		if got := r.asked.bound.Load(); (got != nil) != want || want && *got != "wlan0" {
			t.Errorf("a dial to %s: bound is %v, want %v", ip, got != nil, want)
		}
	}
}

// The dead listener is what gives the rest away.
func TestAdvertReturnsAfterEverySocketDied(t *testing.T) {
	r := newRoom(t)
	r.Advertise(&table)
	seeker := play(t, r.there, "seek")
	r.awaitLink(idFor(remote), true)
	if err := seeker.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	lantest.KillSockets(t, unix.Getpid())
	r.awaitLink(idFor(remote), false)

	play(t, r.there, "seek")
	r.awaitLink(idFor(remote), true)
}

func TestAddressesInTXT(t *testing.T) {
	here := netStateAt("198.51.100.7/24")
	here.adapters, here.port = append(here.adapters, adapterAt("eth0", "10.0.0.2/8")), FirstPort
	if got := parseAddrs([]string{formatAddrs(here) + ",,junk"}, here.port); !slices.Equal(got, here.addrs()) {
		t.Errorf("got %v, want %v", got, here.addrs())
	}
}
