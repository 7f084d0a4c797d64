package lan

import (
	"bytes"
	"crypto/sha256"
	"slices"
	"testing"

	"golang.org/x/crypto/chacha20poly1305"
)

// meshed returns a relay and three browsers that reach each other through it. It hands each parcel to relay.
func meshed(t *testing.T, relay func(server *device, from *link, parcel []byte) error) (server *device, a, b, c *tab) {
	server = newServer(t)
	server.mesh.mu.Lock()
	server.acceptParcel = func(from *link, parcel []byte) error { return relay(server, from, parcel) }
	server.mesh.mu.Unlock()
	a, b, c = openTab(t, 10, server), openTab(t, 11, server), openTab(t, 12, server)
	seat([]*device{server}, a, b, c)
	for _, g := range []*tab{a, b, c} {
		g.await("a link to everyone", func(r *record) bool { return len(r.peers) == 3 })
	}
	server.await("one circuit for each pair", func(*record) bool { return server.circuits() == 3 })
	a.tell(b, "settled")
	a.tell(c, "settled")
	return server, a, b, c
}

func honestly(server *device, from *link, parcel []byte) error {
	return server.copyParcel(from, parcel)
}

// expectFrames waits for the last of some frames, and checks that no others have come from a peer.
func (w *recorder) expectFrames(from ID, want ...[]byte) {
	w.t.Helper()
	var got [][]byte
	w.await("the last frame", func(r *record) bool {
		got = slices.DeleteFunc(slices.Clone(r.frames[from]), func(f []byte) bool { return string(f) == "settled" })
		return len(got) > 0 && bytes.Equal(got[len(got)-1], want[len(want)-1])
	})
	if !slices.EqualFunc(got, want, bytes.Equal) {
		w.t.Errorf("%d frames have come, and not the %d that were sent", len(got), len(want))
	}
}

func TestAFrameForManyIsUploadedOnceUnreadAndKeepsItsPlace(t *testing.T) {
	uploads := new(tap)
	server, a, b, c := meshed(t, func(server *device, from *link, parcel []byte) error {
		uploads.note(parcel)
		return server.copyParcel(from, parcel)
	})
	const secret = "I am the wolf. "
	large, largest := bytes.Repeat([]byte(secret), 2000), make([]byte, MaxFrame)
	frames := [][]byte{[]byte("before"), large, []byte("between"), large[:MinParcel], largest, []byte("after")}
	for _, frame := range frames {
		a.SendToAll([]ID{b.id, c.id, server.id, idFor(99)}, frame)
	}
	for _, w := range []*recorder{b.recorder, c.recorder, server.recorder} {
		w.expectFrames(a.id, frames...)
	}
	uploads.mu.Lock()
	defer uploads.mu.Unlock()
	if extra := len(uploads.bytes) - len(large) - MinParcel; extra < 0 || extra > 100 || bytes.Contains(uploads.bytes, []byte(secret)) {
		t.Errorf("the relay was sent %d bytes of parcels, or could read them", len(uploads.bytes))
	}
}

func TestARelayGainsNothingByAlteringOrRepeatingAParcel(t *testing.T) {
	_, a, b, c := meshed(t, func(server *device, from *link, parcel []byte) error {
		altered := slices.Clone(parcel)
		altered[len(altered)/2]++
		for _, p := range [][]byte{altered, parcel, parcel} {
			if err := server.copyParcel(from, p); err != nil {
				return err
			}
		}
		return nil
	})
	first, second := bytes.Repeat([]byte{1}, 1000), bytes.Repeat([]byte{2}, 1000)
	a.SendToAll([]ID{b.id, c.id}, first)
	a.SendToAll([]ID{b.id, c.id}, second)
	b.expectFrames(a.id, first, second)
}

func TestARecipientWhoLendsTheRelayItsKeyCannotForgeAParcel(t *testing.T) {
	sealed, claim := sealParcel([]byte("a true frame"))
	cipher, _ := chacha20poly1305.New(claim[:chacha20poly1305.KeySize])
	var s shelf
	s.add(idFor(1), cipher.Seal(nil, onlyNonce, []byte("a false frame"), nil))
	s.add(idFor(2), sealed)
	if got, _ := s.take(idFor(1), [32]byte(claim[chacha20poly1305.KeySize:])); got != nil {
		t.Error("the claim has found a parcel")
	}
}

func TestARelayCopiesOnlyToThoseNamed(t *testing.T) {
	server, a, b, c := meshed(t, honestly)
	sealed, _ := sealParcel(make([]byte, MinParcel))
	a.linkTo(server.id).send(parcelFrame, slices.Concat([]byte{1}, b.id[:addressSize], sealed))
	shelved := func(g *tab) int {
		s := &g.linkTo(server.id).unclaimed
		s.mu.Lock()
		defer s.mu.Unlock()
		return len(s.parcels)
	}
	b.await("the parcel", func(*record) bool { return shelved(b) == 1 })
	c.awaitFrame(server.id, server.Send, []byte("and nothing before it"))
	if shelved(c) != 0 {
		t.Error("it has gone to another too")
	}
}

func TestAMisplacedParcelOrClaimEndsOnlyItsLink(t *testing.T) {
	server, a, b, c := meshed(t, honestly)
	for name, bad := range map[string]struct {
		from  *mesh
		to    ID
		kind  kind
		frame []byte
	}{
		"an empty parcel":       {a.mesh, server.id, parcelFrame, nil},
		"too few addresses":     {a.mesh, server.id, parcelFrame, []byte{200, 1, 2, 3}},
		"too large to copy":     {a.mesh, server.id, parcelFrame, make([]byte, MaxFrame)},
		"a claim to the relay":  {a.mesh, server.id, claimFrame, make([]byte, claimSize)},
		"a parcel on a circuit": {a.mesh, b.id, parcelFrame, make([]byte, 100)},
		"a short claim":         {a.mesh, b.id, claimFrame, make([]byte, claimSize-1)},
		"a parcel of no sender": {server.mesh, a.id, parcelFrame, make([]byte, 5)},
		"a kind that is none":   {a.mesh, server.id, claimFrame + 1, nil},
	} {
		a.tell(b, name)
		l := bad.from.linkTo(bad.to)
		l.send(bad.kind, bad.frame)
		a.await("the end of the link after "+name, func(*record) bool { return l.conn.closed() })
	}
	b.tell(c, "as before")
}

func TestOneSendersParcelsCrowdOutNoOthers(t *testing.T) {
	greedy, modest, parcel := idFor(1), idFor(2), make([]byte, 64<<10)
	l, copies := &link{queued: make(chan struct{}, 1)}, 0
	for l.sendCopy(greedy, parcel) && copies < 100 {
		copies++
	}
	if copies != maxCopying/len(parcel) || !l.sendCopy(modest, parcel) {
		t.Errorf("a relay holds %d of one sender's, or none of another's", copies)
	}

	var s shelf
	s.add(modest, []byte("first"))
	for range 2 * maxUnclaimed / len(parcel) {
		s.add(greedy, parcel)
	}
	total, _ := s.costs()
	if kept, _ := s.take(modest, sha256.Sum256([]byte("first"))); kept == nil || total > maxUnclaimed {
		t.Errorf("a browser holds %d bytes, and of the other's %q", total, kept)
	}
}
