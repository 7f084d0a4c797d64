package lan

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"testing"
	"time"

	"github.com/coder/websocket"

	"lupus/p2p/lantest"
)

const pageText = "a page"

var testPage = http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, pageText) })

// openServer opens an installed device that serves browsers.
func openServer(t *testing.T, seed int) *device {
	t.Helper()
	return openWith(t, seed, Config{Page: testPage})
}

// newServer opens the first such device, on a Wi-Fi of its own.
func newServer(t *testing.T) *device {
	t.Helper()
	lantest.New(t, 0).Join()
	return openServer(t, local)
}

func (d *device) addr() netip.AddrPort { return d.netState.get().addrs()[0] }

// A tab is a Tab and its recorder.
type tab struct {
	*Tab
	*recorder
}

// openTab opens a page of the server's, and waits for its link.
func openTab(t *testing.T, seed int, server *device) *tab {
	t.Helper()
	return openTabWith(t, seed, server, noHurdle)
}

func noHurdle(context.Context) error { return nil }

// openTabWith is openTab for a browser whose every WebSocket must first get past a hurdle.
func openTabWith(t *testing.T, seed int, server *device, hurdle func(context.Context) error) *tab {
	t.Helper()
	g := openPage(t, seed, "http://"+server.addr().String(), TabConfig{Origin: server.addr()}, hurdle)
	g.awaitLink(server.id, true)
	server.awaitLink(g.id, true)
	return g
}

// openPage opens a Tab whose requests have the given Origin header.
func openPage(t *testing.T, seed int, origin string, config TabConfig, hurdle func(context.Context) error) *tab {
	t.Helper()
	g := &tab{recorder: newRecorder(t, seed)}
	connect := func(ctx context.Context, addr netip.AddrPort) (net.Conn, error) {
		if err := hurdle(ctx); err != nil {
			return nil, err
		}
		return dialAsBrowser(ctx, addr, origin)
	}
	config.Version, config.Connect, config.Post = table.Version, connect, postAsBrowser(t, origin)
	var err error
	g.Tab, err = OpenTab(keyOf(seed), g.recorder, config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { g.Close() })
	return g
}

func (g *tab) peer() Peer { return Peer{ID: g.id, Browser: true} }

// A testSocket stands in for the browser's WebSocket.
type testSocket struct {
	net.Conn
	tcp net.Conn
}

func (s testSocket) LocalAddr() net.Addr  { return s.tcp.LocalAddr() }
func (s testSocket) RemoteAddr() net.Addr { return s.tcp.RemoteAddr() }
func (s testSocket) Close() error         { return errors.Join(s.tcp.Close(), s.Conn.Close()) }

func dialAsBrowser(ctx context.Context, addr netip.AddrPort, origin string) (net.Conn, error) {
	tcp, err := new(net.Dialer).DialContext(ctx, "tcp4", addr.String())
	if err != nil {
		return nil, err
	}
	socket, _, err := websocket.Dial(ctx, "ws://"+addr.String()+linkPath, &websocket.DialOptions{
		HTTPHeader: http.Header{"Origin": {origin}},
		HTTPClient: &http.Client{Transport: &http.Transport{
			DialContext: func(context.Context, string, string) (net.Conn, error) { return tcp, nil },
		}},
	})
	if err != nil {
		tcp.Close()
		return nil, err
	}
	return testSocket{websocket.NetConn(context.Background(), socket, websocket.MessageBinary), tcp}, nil
}

func postAsBrowser(t *testing.T, origin string) Post {
	client := &http.Client{Transport: &http.Transport{MaxConnsPerHost: 6}}
	t.Cleanup(client.CloseIdleConnections)
	return func(ctx context.Context, url string, body []byte) ([]byte, error) {
		r, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
		if err != nil {
			return nil, err
		}
		r.Header.Set("Origin", origin)
		response, err := client.Do(r)
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		if response.StatusCode/100 != 2 || response.Header.Get("Access-Control-Allow-Origin") != origin {
			return nil, errors.New(response.Status)
		}
		return io.ReadAll(response.Body)
	}
}

// awaitOrigin waits until the tab has sighted a device as its origin.
func (g *tab) awaitOrigin(server *device) {
	g.t.Helper()
	peer := server.peer()
	peer.From = server.addr().Addr()
	g.awaitSightings(Sighting{peer, Advert{Version: table.Version}})
}

func TestTabLinksToItsOriginUnasked(t *testing.T) {
	server := newServer(t)
	g := openTab(t, 10, server)
	g.checkPeer(server.peer(), server.addr().Addr())
	server.checkPeer(g.peer(), server.addr().Addr())
	g.awaitAddrs(server.addr())
	g.awaitOrigin(server)

	g.Keep(nil) // which must not cost the origin its allowance
	server.Keep([]Peer{g.peer()})
	largest := bytes.Repeat([]byte{7}, MaxFrame)
	g.awaitFrame(server.id, server.Send, largest)
	server.awaitFrame(g.id, g.Send, largest)
	if links := g.linksTo(server.id); links != 1 {
		t.Errorf("it took %d links", links)
	}
}

func TestTabWaitsForItsOriginToReturn(t *testing.T) {
	server := newServer(t)
	g := openTab(t, 10, server)
	server.Close()
	g.awaitAddrs()

	// Even under another key, as after its state was deleted.
	server = openServer(t, 3)
	g.awaitOrigin(server)
	g.awaitAddrs(server.addr())
}

func TestReloadedTabReplacesItsLink(t *testing.T) {
	server := newServer(t)
	frozen := openTab(t, 10, server)
	frozen.limiter.mu.Lock()
	frozen.limiter.next = time.Now().Add(time.Hour) // it keeps its link, and dials no more
	frozen.limiter.mu.Unlock()
	reloaded := openTab(t, 10, server)
	reloaded.awaitFrame(server.id, server.Send, []byte("welcome back"))
	frozen.awaitLink(server.id, false)
}

func TestTabDialsAfreshOnlyAfterALongAbsence(t *testing.T) {
	server := newServer(t)
	g := openTab(t, 10, server)
	first := g.linkTo(server.id)
	absent := func(d time.Duration) {
		// The second tick shows that the first has had its effect.
		for _, since := range []time.Duration{d, 0} {
			then := time.Now().Add(-since).UnixMilli()
			g.awake.Store(then)
			g.await("the clock to be read", func(*record) bool { return g.awake.Load() != then })
		}
	}
	absent(7 * time.Second)
	if first.conn.closed() {
		t.Fatal("a stall ended the link")
	}
	absent(time.Hour)
	if !first.conn.closed() {
		t.Error("the link outlasted an hour's sleep")
	}
	g.awaitFrame(server.id, server.Send, []byte("welcome back"))
}

func TestTabDialsOnlyWhereLupusMayBe(t *testing.T) {
	tab, err := OpenTab(keyOf(10), mute{}, TabConfig{
		Origin: netip.MustParseAddrPort("192.168.77.1:24680"),
		Connect: func(context.Context, netip.AddrPort) (net.Conn, error) {
			return nil, net.ErrClosed
		},
		Post: func(context.Context, string, []byte) ([]byte, error) { return nil, net.ErrClosed },
	})
	if err != nil {
		t.Fatal(err)
	}
	defer tab.Close()
	for addr, want := range map[string]error{
		"10.0.0.2:24711": net.ErrClosed, "10.0.0.2:24712": ErrOtherNetwork, "192.168.77.1:80": ErrOtherNetwork,
		"127.0.0.1:24680": ErrOtherNetwork, "203.0.113.9:24680": ErrOtherNetwork,
	} {
		if _, err := tab.Dial(t.Context(), netip.MustParseAddrPort(addr)); !errors.Is(err, want) {
			t.Errorf("%s: %v, want %v", addr, err, want)
		}
	}
}

func TestInChromium(t *testing.T) {
	browser := lantest.NewChromium(t, "^TestBrowserTabs")
	server := openWith(t, local, Config{Adapter: "lo", Page: browser})
	server.Keep([]Peer{{ID: idFor(10)}, {ID: idFor(11)}})
	browser.Run("http://" + server.addr().String())
}
