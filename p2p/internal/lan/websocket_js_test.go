package lan

import (
	"bytes"
	"net/netip"
	"runtime"
	"syscall/js"
	"testing"
	"time"
)

// The tests in this file are run by TestInChromium, whose device keeps tabs 10 and 11.

func pageOrigin() netip.AddrPort {
	return netip.MustParseAddrPort(js.Global().Get("location").Get("host").String())
}

func openRealTab(t *testing.T, seed int) (*Tab, *witness) {
	w := newWitness(t, seed)
	tab, err := OpenTab(keyOf(seed), w, TabConfig{Origin: pageOrigin(), Connect: ConnectSocket})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { tab.Close() })
	return tab, w
}

func TestBrowserTabsTalkThroughTheRelayAndOutlastABusyThread(t *testing.T) {
	a, heardByA := openRealTab(t, 10)
	b, heardByB := openRealTab(t, 11)
	a.Keep([]Peer{{ID: heardByB.id}})
	heardByB.checkPeer(Peer{ID: heardByA.id, Browser: true})
	b.Keep([]Peer{{ID: heardByA.id}})
	heardByB.awaitFrame(heardByA.id, a.Send, bytes.Repeat([]byte{7}, MaxFrame))

	// Goroutines and timers take turns meanwhile, but the browser gets none.
	for end := time.Now().Add((silentBeats + 1) * beat); time.Now().Before(end); {
		runtime.Gosched()
	}
	heardByA.awaitFrame(heardByB.id, b.Send, []byte("done"))
	heardByA.with(func(r *record) {
		for id, links := range r.links {
			if links != 1 {
				t.Errorf("it took %d links to %x", links, id[:4])
			}
		}
	})
}

func TestBrowserTabsHearOfAClosedPort(t *testing.T) {
	if conn, err := ConnectSocket(t.Context(), netip.AddrPortFrom(pageOrigin().Addr(), FirstPort+portCount-1)); err == nil {
		t.Errorf("connected to %v", conn.RemoteAddr())
	}
}
