package lan

import (
	"bytes"
	"context"
	"net"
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

func openRealTab(t *testing.T, seed int, connect func(context.Context, netip.AddrPort) (net.Conn, error)) (*Tab, *recorder) {
	w := newRecorder(t, seed)
	tab, err := OpenTab(keyOf(seed), w, TabConfig{Origin: pageOrigin(), Connect: connect, Post: Fetch})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { tab.Close() })
	return tab, w
}

func TestBrowserTabsTalkThroughTheRelayAndOutlastABusyThread(t *testing.T) {
	a, heardByA := openRealTab(t, 10, ConnectSocket)
	b, heardByB := openRealTab(t, 11, func(context.Context, netip.AddrPort) (net.Conn, error) { return nil, net.ErrClosed }) // so it polls
	a.Keep([]Peer{{ID: heardByB.id}})
	heardByB.checkPeer(Peer{ID: heardByA.id, Browser: true}, netip.Addr{})
	b.Keep([]Peer{{ID: heardByA.id}})
	heardByB.awaitFrame(heardByA.id, a.Send, bytes.Repeat([]byte{7}, MaxFrame))

	// Goroutines and timers take turns meanwhile, but the browser gets none.
	for end := time.Now().Add((silentPeriods + 1) * silencePeriod); time.Now().Before(end); {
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

func TestBrowserTabsCloseAnAbandonedSocketOnlyOnceItOpens(t *testing.T) {
	closedIn := make(chan int, 1)
	report := js.FuncOf(func(_ js.Value, args []js.Value) any {
		closedIn <- args[0].Int()
		return nil
	})
	defer report.Release()
	defer js.Global().Set("WebSocket", js.Global().Get("WebSocket"))
	js.Global().Get("Function").New("report", `WebSocket = class extends WebSocket {
		close(...why) { const state = this.readyState; super.close(...why); report(state); }
	}`).Invoke(report)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ConnectSocket(ctx, pageOrigin()); err == nil {
		t.Fatal("a dial that was called off connected")
	}
	if state := <-closedIn; state != socketOpen {
		t.Errorf("it was closed in state %d", state)
	}
}
