package lan

import (
	"context"
	"errors"
	"net/http"
	"net/netip"
	"testing"
)

const publicOrigin = "https://example.org"

// newPublicServer opens a device that admits a site, on a Wi-Fi of its own, and one that admits none.
func newPublicServer(t *testing.T) (admits, plain *device) {
	t.Helper()
	plain = newServer(t)
	return openWith(t, 2, Config{Page: testPage, PublicOrigin: publicOrigin}), plain
}

// comeFromSite opens a page of the site's, and dials a device as if by its code.
func comeFromSite(t *testing.T, seed int, server *device, hurdle func(context.Context) error) *tab {
	t.Helper()
	g := openPage(t, seed, publicOrigin, TabConfig{Public: true}, hurdle)
	if _, err := g.Dial(t.Context(), server.addr()); err != nil {
		t.Fatal(err)
	}
	return g
}

func noWebSocket(context.Context) error { return errors.ErrUnsupported }

func TestOnlyTheOneSiteIsAdmittedAndOnlyToLink(t *testing.T) {
	admits, plain := newPublicServer(t)
	check := func(d *device, path string, headers []string, want int) {
		t.Helper()
		if got := request(connectTo(t, d.addr()), path, d.addr().String(), headers...); got != want {
			t.Errorf("%s with %.40q: %d, want %d", path, headers, got, want)
		}
	}
	check(admits, linkPath, from(publicOrigin), http.StatusSwitchingProtocols)
	check(admits, knockPath, from(publicOrigin), http.StatusNoContent)
	check(admits, "/", from(publicOrigin), http.StatusForbidden)
	for _, path := range []string{linkPath, knockPath, openPath, sendPath, pollPath} {
		check(plain, path, from(publicOrigin), http.StatusForbidden)
		check(plain, path, upgrade, http.StatusForbidden)
		for _, other := range []string{
			"https://example.com", "http://example.org", "https://example.org:8443", "https://www.example.org", "https://example.org.example.com", "null",
		} {
			check(admits, path, from(other), http.StatusForbidden)
		}
	}
}

func TestAPageFromASiteHoldsTheLastDeviceThatItFound(t *testing.T) {
	first, plain := newPublicServer(t)
	second := openWith(t, 3, Config{Page: testPage, PublicOrigin: publicOrigin})
	g := comeFromSite(t, 10, first, noHurdle)
	sights := func(d *device) {
		t.Helper()
		g.await("the device to be sighted", func(r *record) bool { return len(r.sightings) == 1 && r.sightings[0].Peer.ID == d.id })
		g.awaitAddrs(d.addr())
	}
	sights(first)
	if _, err := g.Dial(t.Context(), plain.addr()); err == nil || g.origin.get() != first.addr() {
		t.Errorf("a device with no site was dialled: %v", err)
	}
	if _, err := g.Dial(t.Context(), netip.AddrPortFrom(first.addr().Addr(), 80)); !errors.Is(err, ErrOtherNetwork) {
		t.Errorf("another port was dialled: %v", err)
	}
	if _, err := g.Dial(t.Context(), second.addr()); err != nil {
		t.Fatal(err)
	}
	sights(second)
}

func TestAPageFromASiteReachesADeviceThatAdmitsNoneThroughOneThatDoes(t *testing.T) {
	relay, plain := newPublicServer(t)
	for i, hurdle := range []func(context.Context) error{noHurdle, noWebSocket} {
		g := comeFromSite(t, 10+i, relay, hurdle)
		seat([]*device{relay, plain}, g)
		g.checkPeer(plain.peer(), netip.Addr{})
		plain.checkPeer(g.peer(), netip.Addr{})
		plain.awaitFrame(g.id, g.Send, []byte("there"))
		g.awaitFrame(plain.id, plain.Send, []byte("and back"))
	}
}

func TestAnInstalledDeviceTakesNoCircuitThatAStrangerRelays(t *testing.T) {
	relay, plain := newPublicServer(t)
	g := comeFromSite(t, 10, relay, noHurdle)
	relay.Keep([]Peer{g.peer(), plain.peer()})
	relay.awaitLink(plain.id, true)
	if err := g.askForRelay(relay, plain.id); err == nil {
		t.Error("it answered")
	}
	plain.Keep([]Peer{relay.peer()})
	if err := g.askForRelay(relay, plain.id); err != nil {
		t.Errorf("once it keeps the relay: %v", err)
	}
}
