package lan

import (
	"bytes"
	"errors"
	"net"
	"net/netip"
	"reflect"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"lupus/p2p/lantest"
)

// The devices in this file are copies on one host.

// pair returns two devices with one link, which each keeps or not.
func pair(t *testing.T, kept bool) (a, b *device) {
	lantest.New(t, 0).Join()
	a, b = open(t, 1), open(t, 2)
	want := b.peer()
	want.From = want.Addrs[0].Addr()
	if got, err := a.Dial(t.Context(), want.Addrs[0]); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("Dial = %v, %v; want %v", got, err, want)
	}
	b.awaitLink(a.id, true)
	if kept {
		a.Keep([]Peer{{ID: b.id}})
		b.Keep([]Peer{{ID: a.id}})
	}
	return a, b
}

func (d *device) awaitFrames(from ID, want [][]byte) {
	d.t.Helper()
	d.await("frames", func(r *record) bool { return len(r.frames[from]) >= len(want) })
	d.with(func(r *record) {
		if !reflect.DeepEqual(r.frames[from], want) {
			d.t.Error("other frames arrived than were sent")
		}
	})
}

func TestFramesArriveInOrderAndCloseFlushes(t *testing.T) {
	a, b := pair(t, true)
	a.Send(b.id, nil)
	a.Send(b.id, make([]byte, MaxFrame+1))
	a.Send(idFor(99), []byte("to nobody"))
	var want [][]byte
	for size := 1; size <= MaxFrame; size *= 2 {
		want = append(want, bytes.Repeat([]byte{byte(len(want))}, size))
		a.Send(b.id, want[len(want)-1])
	}
	b.awaitFrames(a.id, want)

	a.Send(b.id, []byte("goodbye"))
	a.Close()
	b.awaitFrames(a.id, append(want, []byte("goodbye")))
	b.awaitLink(a.id, false)
}

func TestCrossingDialsSettleOnAFullMesh(t *testing.T) {
	lantest.New(t, 0).Join()
	var devices []*device
	var peers []Peer
	for seed := range 8 {
		devices = append(devices, open(t, seed))
		peers = append(peers, devices[seed].peer())
	}
	for _, d := range devices {
		d.Keep(peers)
	}
	for _, d := range devices {
		d.await("a frame from every peer", func(r *record) bool {
			for _, other := range devices {
				other.Send(d.id, []byte("hello"))
			}
			return len(r.frames) == len(devices)-1 && len(r.peers) == len(devices)-1
		})
	}
}

func TestBothEndsPreferTheSameLink(t *testing.T) {
	a, b := pair(t, false)
	for range 10 {
		// Two more links, dialled from both ends at once.
		errs := make(chan error)
		for from, to := range map[*device]*device{a: b, b: a} {
			go func() { errs <- from.dial(t.Context(), to.peer().Addrs[0], func(ID) bool { return true }) }()
		}
		if first, second := <-errs, <-errs; first != nil && second != nil {
			t.Fatal(first, second)
		}
		// Neither keeps the other, so had they disagreed no link would be left.
		a.await("one link", func(*record) bool {
			ab, ba := a.linkTo(b.id), b.linkTo(a.id)
			return ab != nil && ba != nil && ab.serial == ba.serial
		})
	}
}

// Otherwise the kernel doubles its wait after each loss, and soon outwaits a link's patience.
func TestLostPingIsResentAtASteadyRate(t *testing.T) {
	a, b := pair(t, true)
	for end, l := range map[string]*link{"dialling": a.linkTo(b.id), "answering": b.linkTo(a.id)} {
		socket, err := l.conn.Conn.(*net.TCPConn).SyscallConn()
		if err != nil {
			t.Fatal(err)
		}
		var linear int
		if err := socket.Control(func(fd uintptr) {
			linear, _ = unix.GetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_THIN_LINEAR_TIMEOUTS)
		}); err != nil || linear != 1 {
			t.Errorf("the %s end backs off: linear timeouts are %d, %v", end, linear, err)
		}
	}
}

func TestBlockedHandlerIsNotSilence(t *testing.T) {
	a, b := pair(t, true)
	hold := make(chan struct{})
	b.with(func(*record) { b.hold = hold })
	const offered = 64
	for range offered {
		a.Send(b.id, make([]byte, MaxFrame))
	}
	time.Sleep((silentPeriods + 1) * silencePeriod)
	close(hold)
	b.await("the queue to drain", func(r *record) bool {
		a.Send(b.id, []byte("last"))
		frames := r.frames[a.id]
		return len(frames) > 0 && string(frames[len(frames)-1]) == "last"
	})
	b.with(func(r *record) {
		if got, most := len(bytes.Join(r.frames[a.id], nil)), 3*keptAllowance.queue; got > most || r.links[a.id] != 1 {
			t.Errorf("%d bytes came over %d links, want at most %d over one", got, r.links[a.id], most)
		}
	})
}

func TestStrangerPastItsAllowanceIsDropped(t *testing.T) {
	for name, abuse := range map[string]struct{ frames, size int }{
		"large frame": {1, strangerAllowance.frame + 1},
		"many frames": {40_000, 1},
	} {
		t.Run(name, func(t *testing.T) {
			a, b := pair(t, false)
			largest := make([]byte, strangerAllowance.frame)
			a.Send(b.id, largest)
			b.awaitFrames(a.id, [][]byte{largest})
			for range abuse.frames {
				a.Send(b.id, make([]byte, abuse.size))
			}
			b.awaitLink(a.id, false)
			b.with(func(r *record) {
				if len(r.frames[a.id]) > abuse.frames {
					t.Error("every frame was delivered")
				}
			})
		})
	}
}

func TestOldestStrangerMakesRoom(t *testing.T) {
	friend, host := pair(t, true)
	for i := range maxStrangers + 1 {
		l, err := intrude(t.Context(), 100+i, host.peer().Addrs[0])
		if err != nil {
			t.Fatal(err)
		}
		defer l.session.Close()
		go l.write(nil)
		host.awaitLink(idFor(100+i), true)
	}
	host.awaitLink(idFor(100), false)
	host.with(func(r *record) {
		if len(r.peers) != maxStrangers+1 || r.links[friend.id] != 1 || !r.linked(friend.id) {
			t.Errorf("%d peers are left, and the kept one had %d links", len(r.peers), r.links[friend.id])
		}
	})
}

func TestDialRefusals(t *testing.T) {
	a, b := pair(t, false)
	for addr, want := range map[string]error{
		a.peer().Addrs[0].String(): errSelf,
		"127.0.0.1:24681":          ErrOtherNetwork,
		"203.0.113.9:24680":        ErrOtherNetwork,
		"[::1]:24681":              ErrOtherNetwork,
	} {
		if _, err := a.Dial(t.Context(), netip.MustParseAddrPort(addr)); !errors.Is(err, want) {
			t.Errorf("Dial(%s): got %v, want %v", addr, err, want)
		}
	}
	if got, err := a.Dial(t.Context(), b.peer().Addrs[0]); err != nil || got.ID != b.id || b.linksTo(a.id) != 1 {
		t.Errorf("a second Dial gave %v, %v, or replaced the link", got, err)
	}
}

func TestStaleHintDisturbsNobody(t *testing.T) {
	lantest.New(t, 0).Join()
	a, b, bystander := open(t, 1), open(t, 2), open(t, 3)
	a.Keep([]Peer{{ID: b.id, Addrs: append(bystander.peer().Addrs, b.peer().Addrs...)}})
	a.awaitLink(b.id, true)
	if a.linksTo(bystander.id)+bystander.linksTo(a.id) != 0 {
		t.Error("linked to the device that had taken the address")
	}
}

func TestListenerComesBack(t *testing.T) {
	lantest.New(t, 0).Join()
	a, b := open(t, 1), open(t, 2)
	before := b.netState.get()
	killListener(t, before.port)
	a.Keep([]Peer{b.peer()})
	a.awaitLink(b.id, true)

	reopened := b.netState.get()
	b.Refresh()
	b.await("a new netState", func(*record) bool { return b.netState.get() != reopened })
	if !b.netState.get().equal(before) {
		t.Errorf("moved from %v to %v", before.addrs(), b.netState.get().addrs())
	}
}

// killListener does to a listening socket what suspension does on a phone.
func killListener(t *testing.T, port uint16) {
	for fd := range 1024 {
		addr, _ := unix.Getsockname(fd)
		listening, _ := unix.GetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_ACCEPTCONN)
		if inet, ok := addr.(*unix.SockaddrInet4); ok && listening == 1 && inet.Port == int(port) {
			if err := unix.Shutdown(fd, unix.SHUT_RDWR); err != nil {
				t.Fatal(err)
			}
			return
		}
	}
	t.Fatalf("nothing listens on port %d", port)
}
