package lan

import (
	"bytes"
	"crypto/ed25519"
	"fmt"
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

func keyOf(seed int) ed25519.PrivateKey {
	return ed25519.NewKeyFromSeed(fmt.Appendf(nil, "%032d", seed))
}
func idFor(seed int) ID { return ID(keyOf(seed).Public().(ed25519.PublicKey)) }

func listeningOn(h *lantest.Host) netip.AddrPort { return netip.AddrPortFrom(h.Addr(), FirstPort) }

// A device is a Network, with a Handler that records and checks what it hears.
type device struct {
	*Network
	t     *testing.T
	id    ID
	asked loggingRadio

	mu    sync.Mutex
	heard record
	hold  chan struct{} // if not nil, Received waits for it
}

type record struct {
	peers     map[ID]Peer // connected now
	links     map[ID]int  // connected ever
	frames    map[ID][][]byte
	sightings []Sighting
	addrs     []netip.AddrPort
}

func open(t *testing.T, seed int) *device {
	t.Helper()
	d := &device{t: t, id: idFor(seed), heard: record{peers: map[ID]Peer{}, links: map[ID]int{}, frames: map[ID][][]byte{}}}
	var err error
	if d.Network, err = Open(keyOf(seed), d, Config{Radio: &d.asked}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		d.Close()
		if len(d.heard.peers) > 0 {
			t.Error("a peer was not Disconnected by Close")
		}
	})
	return d
}

func (d *device) with(do func(r *record)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	do(&d.heard)
}

func (r *record) linked(id ID) bool {
	_, ok := r.peers[id]
	return ok
}

func (d *device) Connected(p Peer) {
	d.with(func(r *record) {
		if r.linked(p.ID) {
			d.t.Error("Connected twice")
		}
		r.peers[p.ID] = p
		r.links[p.ID]++
	})
}

func (d *device) Disconnected(id ID) {
	d.with(func(r *record) {
		if !r.linked(id) {
			d.t.Error("Disconnected twice")
		}
		delete(r.peers, id)
	})
}

func (d *device) Received(from ID, frame []byte) {
	var hold chan struct{}
	d.with(func(r *record) {
		if !r.linked(from) {
			d.t.Error("Received while not Connected")
		}
		r.frames[from], hold = append(r.frames[from], frame), d.hold
	})
	if hold != nil {
		<-hold
	}
}

func (d *device) Sighted(all []Sighting)           { d.with(func(r *record) { r.sightings = all }) }
func (d *device) Listening(addrs []netip.AddrPort) { d.with(func(r *record) { r.addrs = addrs }) }

func (d *device) peer() Peer { return Peer{ID: d.id, Addrs: d.site.get().addrs()} }

func (d *device) linksTo(id ID) (n int) {
	d.with(func(r *record) { n = r.links[id] })
	return n
}

// await polls until ok. Its patience is only there to end a test that is stuck.
func (d *device) await(what string, ok func(r *record) bool) {
	d.t.Helper()
	for range 3000 {
		var done bool
		if d.with(func(r *record) { done = ok(r) }); done {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
	d.t.Fatalf("gave up waiting for %s", what)
}

func (d *device) awaitLink(id ID, up bool) {
	d.t.Helper()
	d.await(fmt.Sprintf("a link to be up=%v", up), func(r *record) bool { return r.linked(id) == up })
}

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
