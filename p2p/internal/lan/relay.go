//go:build !js

package lan

import (
	"bytes"
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/libp2p/go-libp2p/core/network"
	"golang.org/x/crypto/chacha20poly1305"
)

// A relay holds the circuits that an installed device carries.
type relay struct {
	mu       sync.Mutex
	circuits map[route]*circuit // at most maxCircuits
}

// A route names a circuit by the browser that asked for it and the one asked for.
type route struct{ from, to ID }

type circuit struct {
	end   context.CancelFunc
	asker netip.Addr
}

// takeCircuit relays a browser's stream. One from an installed device is
// a circuit that it relays to this one.
func (n *Network) takeCircuit(from *link, stream network.MuxedStream) {
	if from.peer.Browser {
		n.relayFor(from, stream)
		return
	}
	allowed := from.conn.kept()
	if allowed {
		allowed = from.circuitRate.Allow()
	}
	if !allowed {
		_ = stream.Reset()
		return
	}
	n.acceptRelayed(from, stream)
}

// mayJoin reports whether a browser may have a circuit to a peer. An installed
// one need not be kept, since it may be waiting for that browser to seat it.
func mayJoin(from, to *link) bool {
	if !to.peer.Browser {
		return from.conn.kept() && from.conn.public
	}
	return from.conn.kept() && to.conn.kept() && to.conn.medium == fromBrowser
}

// relayFor joins a browser's stream to the peer that it names, if it may.
// A refusal is the stream's reset, and gives no reason.
func (n *Network) relayFor(from *link, near network.MuxedStream) {
	defer func() { _ = near.Reset() }()
	if !from.conn.kept() {
		return
	}
	id, err := farEnd(near)
	to := n.linkTo(id)
	if err != nil || to == nil || to == from || !mayJoin(from, to) {
		return
	}
	withinRate := from.circuitRate.Allow()
	if !withinRate {
		return
	}

	ctx, end := context.WithCancel(n.ctx)
	defer end()
	r, c := route{from.peer.ID, id}, &circuit{end, from.peer.From}
	added := n.relay.add(r, c)
	if !added {
		return
	}
	defer n.relay.remove(r, c)
	far, err := openCircuit(ctx, to, from.peer.ID)
	if err != nil {
		return
	}
	defer func() { _ = far.Reset() }()

	allowed := func() bool { return mayJoin(from, to) }
	copyOneWay := func(dst, src network.MuxedStream) {
		defer end()
		pump(dst, src, allowed)
	}
	n.running.Go(func() { copyOneWay(far, near) })
	n.running.Go(func() { copyOneWay(near, far) })
	<-ctx.Done()
}

// copyParcel passes a browser's parcel to those that it names, and has a circuit to. Each copy
// counts towards its rate.
func (n *Network) copyParcel(from *link, parcel []byte) error {
	if from.conn.medium != fromBrowser || len(parcel) == 0 || len(parcel) <= 1+int(parcel[0])*addressSize {
		return errFrameKind
	}
	addresses, sealed := parcel[1:][:int(parcel[0])*addressSize], parcel[1+int(parcel[0])*addressSize:]
	if len(sealed) > maxParcel+chacha20poly1305.Overhead {
		return errFrameSize
	}
	framed := appendFrame(nil, parcelFrame, slices.Concat(from.peer.ID[:], sealed))
	for id, circuits := range n.relay.circuitsOf(from.peer.ID) {
		to := n.linkTo(id)
		if to == nil || !to.peer.Browser || !mayJoin(from, to) || !names(addresses, id) {
			continue
		}
		if err := from.conn.meter.Load().byteRate.WaitN(from.conn.ctx, len(framed)); err != nil {
			return err
		}
		queued := to.sendCopy(from.peer.ID, framed)
		if !queued {
			for _, c := range circuits {
				c.end() // or its claim would wait in vain
			}
		}
	}
	return nil
}

func names(addresses []byte, id ID) bool {
	for address := range slices.Chunk(addresses, addressSize) {
		if bytes.HasPrefix(id[:], address) {
			return true
		}
	}
	return false
}

// circuitsOf returns a browser's circuits, by their other end.
func (r *relay) circuitsOf(id ID) map[ID][]*circuit {
	r.mu.Lock()
	defer r.mu.Unlock()
	all := map[ID][]*circuit{}
	for at, c := range r.circuits {
		switch id {
		case at.from:
			all[at.to] = append(all[at.to], c)
		case at.to:
			all[at.from] = append(all[at.from], c)
		}
	}
	return all
}

// add makes c the one circuit of its route, if there is room, so that no browser
// can use up another's streams.
func (r *relay) add(at route, c *circuit) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch old := r.circuits[at]; {
	case old != nil:
		old.end()
	case len(r.circuits) == maxCircuits:
		madeRoom := r.makeRoom(c.asker)
		if !madeRoom {
			return false
		}
	case r.circuits == nil:
		r.circuits = make(map[route]*circuit)
	}
	r.circuits[at] = c
	return true
}

// makeRoom ends a circuit of the address that has asked for the most, if that has more than
// the asker. Otherwise one phone with many keys could fill the relay.
func (r *relay) makeRoom(asker netip.Addr) bool {
	counts := map[netip.Addr]int{}
	var surplus route
	most := 0
	for at, c := range r.circuits {
		counts[c.asker]++
		if counts[c.asker] > most {
			surplus = at
			most = counts[c.asker]
		}
	}
	if most <= counts[asker]+1 {
		return false
	}
	r.circuits[surplus].end()
	delete(r.circuits, surplus)
	return true
}

func (r *relay) remove(at route, c *circuit) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.circuits[at] == c {
		delete(r.circuits, at)
	}
}

// pump copies one way along a circuit, until it fails, stalls or is no longer allowed.
func pump(dst, src network.MuxedStream, allowed func() bool) {
	buffer := make([]byte, 4<<10)
	for {
		if err := src.SetReadDeadline(time.Now().Add(circuitStall)); err != nil {
			return
		}
		n, err := src.Read(buffer)
		ended := n == 0 && err != nil
		if ended || !allowed() {
			return
		}
		if err := dst.SetWriteDeadline(time.Now().Add(circuitStall)); err != nil {
			return
		}
		if _, err := dst.Write(buffer[:n]); err != nil {
			return
		}
	}
}
