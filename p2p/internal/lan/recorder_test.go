package lan

import (
	"bytes"
	"crypto/ed25519"
	"fmt"
	"net/netip"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"
)

func keyOf(seed int) ed25519.PrivateKey {
	return ed25519.NewKeyFromSeed(fmt.Appendf(nil, "%032d", seed))
}
func idFor(seed int) ID { return ID(keyOf(seed).Public().(ed25519.PublicKey)) }

// A recorder is a Handler that records and checks what it hears.
type recorder struct {
	t  *testing.T
	id ID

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

func newRecorder(t *testing.T, seed int) *recorder {
	w := &recorder{t: t, id: idFor(seed), heard: record{peers: map[ID]Peer{}, links: map[ID]int{}, frames: map[ID][][]byte{}}}
	t.Cleanup(func() {
		if len(w.heard.peers) > 0 {
			t.Error("a peer was not Disconnected by Close")
		}
	})
	return w
}

func (w *recorder) with(do func(r *record)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	do(&w.heard)
}

func (r *record) linked(id ID) bool {
	_, ok := r.peers[id]
	return ok
}

func (w *recorder) Connected(p Peer) {
	w.with(func(r *record) {
		if r.linked(p.ID) {
			w.t.Error("Connected twice")
		}
		r.peers[p.ID] = p
		r.links[p.ID]++
	})
}

func (w *recorder) Disconnected(id ID) {
	w.with(func(r *record) {
		if !r.linked(id) {
			w.t.Error("Disconnected twice")
		}
		delete(r.peers, id)
	})
}

func (w *recorder) Received(from ID, frame []byte) {
	var hold chan struct{}
	w.with(func(r *record) {
		if !r.linked(from) {
			w.t.Error("Received while not Connected")
		}
		r.frames[from], hold = append(r.frames[from], frame), w.hold
	})
	if hold != nil {
		<-hold
	}
}

func (w *recorder) Sighted(all []Sighting) { w.with(func(r *record) { r.sightings = all }) }
func (*recorder) NoMDNS(error)             {}

func (w *recorder) Listening(addrs []netip.AddrPort) { w.with(func(r *record) { r.addrs = addrs }) }

// await polls until ok. Its patience is only there to end a test that is stuck.
func (w *recorder) await(what string, ok func(r *record) bool) {
	w.t.Helper()
	for range 3000 {
		var done bool
		w.with(func(r *record) { done = ok(r) })
		if done {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
	w.t.Fatalf("gave up waiting for %s", what)
}

func (w *recorder) awaitLink(id ID, up bool) {
	w.t.Helper()
	w.await(fmt.Sprintf("a link to be up=%v", up), func(r *record) bool { return r.linked(id) == up })
}

// awaitFrame sends a frame until it has come.
func (w *recorder) awaitFrame(from ID, send func(ID, []byte), frame []byte) {
	w.t.Helper()
	w.await("a frame", func(r *record) bool {
		if slices.ContainsFunc(r.frames[from], func(f []byte) bool { return bytes.Equal(f, frame) }) {
			return true
		}
		send(w.id, frame)
		return false
	})
}

// checkPeer checks all that the Handler is told of a peer. A link through a relay comes from no address.
func (w *recorder) checkPeer(want Peer, from netip.Addr) {
	w.t.Helper()
	want.From = from
	w.awaitLink(want.ID, true)
	w.with(func(r *record) {
		got := r.peers[want.ID]
		if !reflect.DeepEqual(got, want) {
			w.t.Errorf("connected to %v, want %v", got, want)
		}
	})
}
