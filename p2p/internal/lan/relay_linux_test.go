package lan

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"sync"
	"testing"

	"github.com/libp2p/go-libp2p/core/network"
)

// seat has every device and tab keep all the others.
func seat(devices []*device, tabs ...*tab) {
	var all []Peer
	for _, d := range devices {
		all = append(all, d.peer())
	}
	for _, g := range tabs {
		all = append(all, g.peer())
	}
	for _, d := range devices {
		d.Keep(all)
	}
	for _, g := range tabs {
		g.Keep(all)
	}
}

func (g *tab) tell(to *tab, word string) {
	g.t.Helper()
	to.awaitFrame(g.id, g.Send, []byte(word))
}

func (d *device) circuits() int {
	d.relay.mu.Lock()
	defer d.relay.mu.Unlock()
	return len(d.relay.circuits)
}

// A tap records all that a relay reads from a stream and writes to it.
type tap struct {
	mu    sync.Mutex
	bytes []byte
}

type tappedStream struct {
	network.MuxedStream
	*tap
}

func (t *tap) note(p []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.bytes = append(t.bytes, p...)
}

func (s tappedStream) Read(p []byte) (int, error) {
	n, err := s.MuxedStream.Read(p)
	s.note(p[:n])
	return n, err
}

func (s tappedStream) Write(p []byte) (int, error) {
	s.note(p)
	return s.MuxedStream.Write(p)
}

func TestRelayCarriesWhatItCannotRead(t *testing.T) {
	server, carried := newServer(t), new(tap)
	server.mesh.mu.Lock()
	server.acceptCircuit = func(l *link, s network.MuxedStream) { server.relayFor(l, tappedStream{s, carried}) }
	server.mesh.mu.Unlock()
	a, b := openTab(t, 10, server), openTab(t, 11, server)
	seat([]*device{server}, a, b)
	a.checkPeer(b.peer(), netip.Addr{})

	const secret = "I am the wolf. "
	frame := bytes.Repeat([]byte(secret), MaxFrame/len(secret))
	a.awaitFrame(b.id, b.Send, frame)
	b.awaitFrame(a.id, a.Send, frame)

	carried.mu.Lock()
	defer carried.mu.Unlock()
	if len(carried.bytes) < 2*len(frame) || !bytes.Contains(carried.bytes, []byte("/noise")) {
		t.Fatalf("the tap missed the circuit: it has %d bytes", len(carried.bytes))
	}
	if bytes.Contains(carried.bytes, []byte(secret)) || bytes.Contains(carried.bytes, magic[:]) {
		t.Error("the relay carried plaintext")
	}
	server.with(func(r *record) {
		if len(r.frames) > 0 {
			t.Error("the relay's Handler was given a frame")
		}
	})
}

func TestBrowsersMoveToAnotherRelay(t *testing.T) {
	first := newServer(t)
	a, b := openTab(t, 10, first), openTab(t, 11, first)
	seat([]*device{first}, a, b)
	a.tell(b, "through the first")

	second := openServer(t, 2)
	seat([]*device{first, second}, a, b)
	first.Close()
	a.tell(b, "through the second")
	b.tell(a, "and back")
	a.awaitAddrs(a.config.Origin) // it is still on a network
}

func TestTableOfBrowsersIsMeshed(t *testing.T) {
	server := newServer(t)
	tabs := make([]*tab, 8)
	for i := range tabs {
		tabs[i] = openTab(t, 10+i, server)
	}
	seat([]*device{server}, tabs...)
	for _, g := range tabs {
		g.await("a link to everyone", func(r *record) bool { return len(r.peers) == len(tabs) })
	}
	pairs := len(tabs) * (len(tabs) - 1) / 2
	server.await("one circuit for each pair", func(*record) bool { return server.circuits() == pairs })
}

// askForRelay returns the first thing that comes back on a circuit.
func (g *tab) askForRelay(relay *device, to ID) error {
	stream, err := openCircuit(g.t.Context(), g.linkTo(relay.id), to)
	if err != nil {
		return err
	}
	defer func() { _ = stream.Reset() }()
	_, err = io.ReadFull(stream, make([]byte, 1))
	return err
}

func TestRelayJoinsOnlyBrowsersThatItKeeps(t *testing.T) {
	server := newServer(t)
	installed := openServer(t, 2)
	a, b, stranger := openTab(t, 10, server), openTab(t, 11, server), openTab(t, 12, server)
	seat([]*device{server, installed}, a, b)
	server.awaitLink(installed.id, true)
	a.tell(b, "before")

	for name, c := range map[string]struct {
		from *tab
		to   ID
	}{
		"from a stranger": {stranger, a.id}, "to a stranger": {a, stranger.id}, "to itself": {a, a.id},
		"to the relay": {a, server.id}, "to an installed device": {a, installed.id}, "to nobody": {a, idFor(99)},
	} {
		for range 2 * maxCircuitsPerLink { // so a refusal must free its stream
			if err := c.from.askForRelay(server, c.to); !errors.Is(err, network.ErrReset) {
				t.Fatalf("%s: %v, want a reset", name, err)
			}
		}
	}
	if a.linksTo(stranger.id)+stranger.linksTo(a.id) > 0 || a.linksTo(server.id) != 1 {
		t.Error("asking made a link, or cost one")
	}
	a.tell(b, "after")

	server.Keep([]Peer{a.peer(), b.peer(), stranger.peer()})
	if err := stranger.askForRelay(server, a.id); err != nil {
		t.Errorf("once kept: %v", err)
	}
}

func TestCircuitEndsWhenABrowserIsNoLongerKept(t *testing.T) {
	server := newServer(t)
	a, b := openTab(t, 10, server), openTab(t, 11, server)
	seat([]*device{server}, a, b)
	a.tell(b, "hello")
	server.Keep([]Peer{a.peer()})
	a.awaitLink(b.id, false)
	server.await("its circuits to end", func(*record) bool { return server.circuits() == 0 })
}

func TestRelayHoldsOneCircuitForARouteAndSoManyInAll(t *testing.T) {
	var r relay
	ended := 0
	add := func(i int) bool {
		return r.add(route{to: ID(fmt.Appendf(nil, "%032d", i))}, &circuit{end: func() { ended++ }})
	}
	for i := range maxCircuits {
		add(i)
	}
	if add(maxCircuits) || !add(0) || ended != 1 || len(r.circuits) != maxCircuits {
		t.Errorf("it holds %d circuits, and has ended %d", len(r.circuits), ended)
	}
	other := &circuit{asker: netip.MustParseAddr("10.0.0.2")}
	if !r.add(route{from: ID{1}}, other) || ended != 2 || len(r.circuits) != maxCircuits {
		t.Errorf("once another address has asked, it holds %d circuits, and has ended %d", len(r.circuits), ended)
	}
}
