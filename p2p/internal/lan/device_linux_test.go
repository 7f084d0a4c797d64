package lan

import (
	"bytes"
	"io"
	"log"
	"net/netip"
	"os"
	"os/exec"
	"slices"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"lupus/p2p/lantest"
)

// roleVar makes the test binary play a part on another host, named by its value.
const roleVar = "LAN_TEST_ROLE"

func TestMain(m *testing.M) {
	lantest.Isolate()
	log.SetOutput(io.Discard) // zeroconf's remarks about IPv6
	if role := os.Getenv(roleVar); role != "" {
		map[string]func(){"echo": echo, "seek": seek, "flood": flood, "babble": babble}[role]()
		return
	}
	// zeroconf cannot stop its announcer, which sleeps a few seconds and exits.
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/grandcat/zeroconf.(*Server).probe"))
}

// The test's own device and the one that echoes, as seeds of their keys.
const local, remote = 1, 2

var table = Advert{Version: 7, Table: [16]byte{1, 2, 3}}

func listeningOn(h *lantest.Host) netip.AddrPort { return netip.AddrPortFrom(h.Addr(), FirstPort) }

// A device is a Network and its recorder.
type device struct {
	*Network
	*recorder
	asked loggingRadio
}

func open(t *testing.T, seed int) *device {
	t.Helper()
	return openWith(t, seed, Config{})
}

func openWith(t *testing.T, seed int, c Config) *device {
	t.Helper()
	d := &device{recorder: newRecorder(t, seed)}
	c.Radio = &d.asked
	var err error
	d.Network, err = Open(keyOf(seed), d.recorder, c)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { d.Close() })
	return d
}

func (d *device) peer() Peer { return Peer{ID: d.id, Addrs: d.netState.get().addrs()} }

// ping sends word to the remote device until it comes back.
func (d *device) ping(word string) {
	d.t.Helper()
	id := idFor(remote)
	d.await("the echo of "+word, func(r *record) bool {
		d.Send(id, []byte(word))
		return slices.ContainsFunc(r.frames[id], func(frame []byte) bool { return bytes.Equal(frame, []byte(word)) })
	})
}

// play starts a role on another host.
func play(t *testing.T, h *lantest.Host, role string, args ...string) *exec.Cmd {
	t.Helper()
	cmd := h.Command(os.Args[0], args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), roleVar+"="+role), os.Stderr
	return start(t, cmd)
}

func start(t *testing.T, cmd *exec.Cmd) *exec.Cmd {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // it is killed
	return cmd
}

// mute is a Handler that ignores everything.
type mute struct{}

func (mute) Connected(Peer)             {}
func (mute) Disconnected(ID)            {}
func (mute) Received(ID, []byte)        {}
func (mute) Sighted([]Sighting)         {}
func (mute) NoMDNS(error)               {}
func (mute) Listening([]netip.AddrPort) {}

type echoer struct {
	mute
	network func() *Network
}

func (e echoer) Received(from ID, frame []byte) { e.network().Send(from, frame) }

// echo is the remote device. It advertises, keeps the local one at the addresses
// in its arguments, and sends every frame back.
func echo() {
	opened := make(chan *Network, 1)
	n, err := Open(keyOf(remote), echoer{network: sync.OnceValue(func() *Network { return <-opened })}, Config{})
	if err != nil {
		panic(err)
	}
	opened <- n
	peer := Peer{ID: idFor(local)}
	for _, arg := range os.Args[1:] {
		peer.Addrs = append(peer.Addrs, netip.MustParseAddrPort(arg))
	}
	n.Keep([]Peer{peer})
	n.Advertise(&table)
	time.Sleep(5 * time.Minute)
}

// seek is a remote device that can reach the local one only by its advert.
func seek() {
	n, err := Open(keyOf(remote), mute{}, Config{})
	if err != nil {
		panic(err)
	}
	n.Keep([]Peer{{ID: idFor(local)}})
	n.Browse(Eager)
	time.Sleep(5 * time.Minute)
}

func (w *recorder) linksTo(id ID) (n int) {
	w.with(func(r *record) { n = r.links[id] })
	return n
}
