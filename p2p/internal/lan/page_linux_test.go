package lan

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"lupus/p2p/lantest"
)

func connectTo(t *testing.T, addr netip.AddrPort) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp4", addr.String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	return conn
}

// request returns the status with which a request is answered, or 0 for a hang-up.
func request(conn net.Conn, path, host string, headers ...string) int {
	fmt.Fprintf(conn, "GET %s HTTP/1.1\r\nHost: %s\r\n%s\r\n", path, host, strings.Join(append(headers, ""), "\r\n"))
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return 0
	}
	return response.StatusCode
}

var upgrade = []string{"Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13", "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="}

// from returns the headers with which a page asks for a WebSocket.
func from(origin string) []string { return append([]string{"Origin: " + origin}, upgrade...) }

func TestPageAndLinkAreOnlyForTheRoom(t *testing.T) {
	server := newServer(t)
	g, own := openTab(t, 10, server), server.addr().String()
	for _, c := range []struct {
		path, host string
		headers    []string
		want       int
	}{
		{"/", own, nil, http.StatusOK},
		{"/", "example.com:24680", nil, http.StatusMisdirectedRequest},
		{"/", "localhost:24680", nil, http.StatusMisdirectedRequest},
		{"/", "192.168.77.200:24680", nil, http.StatusMisdirectedRequest},
		{"/", server.addr().Addr().String(), nil, http.StatusMisdirectedRequest},
		{"/", own, []string{"Origin: http://example.com"}, http.StatusForbidden},
		{"/", own, []string{"Transfer-Encoding: chunked\r\n\r\n0"}, http.StatusRequestEntityTooLarge},
		{"/", own, []string{"Cookie: " + strings.Repeat("a", maxHeader+8<<10)}, http.StatusRequestHeaderFieldsTooLarge},
		{linkPath, own, from("http://" + own), http.StatusSwitchingProtocols},
		{linkPath, own, from("http://10.1.2.3:24711"), http.StatusSwitchingProtocols},
		{linkPath, "example.com:24680", from("http://" + own), http.StatusMisdirectedRequest},
		{linkPath, own, upgrade, http.StatusForbidden},
		{linkPath, own, from("null"), http.StatusForbidden},
		{linkPath, own, from("http://example.com:24680"), http.StatusForbidden},
		{linkPath, own, from("http://10.1.2.3:24680.example.com"), http.StatusForbidden},
		{linkPath, own, from("http://203.0.113.9:24680"), http.StatusForbidden},
		{linkPath, own, from("http://10.1.2.3:8080"), http.StatusForbidden},
		{linkPath, own, from("https://" + own), http.StatusForbidden},
	} {
		if got := request(connectTo(t, server.addr()), c.path, c.host, c.headers...); got != c.want {
			t.Errorf("%s at %s with %.40q: %d, want %d", c.path, c.host, c.headers, got, c.want)
		}
	}
	server.checkServes(g)
}

// checkServes fails unless a tab's first link still works.
func (d *device) checkServes(g *tab) {
	d.t.Helper()
	g.awaitFrame(d.id, d.Send, []byte("still there"))
	if links := d.linksTo(g.id); links != 1 {
		d.t.Errorf("the tab needed %d links", links)
	}
}

func TestDeviceWithNoPageHangsUpOnABrowser(t *testing.T) {
	lantest.New(t, 0).Join()
	addr := open(t, local).addr()
	if got := request(connectTo(t, addr), "/", addr.String()); got != 0 {
		t.Errorf("it answered %d", got)
	}
}

func TestTwoDozenBrowsersLoadThePageAtOnce(t *testing.T) {
	server := newServer(t)
	conns := make([]net.Conn, 24*6)
	for i := range conns {
		conns[i] = connectTo(t, server.addr())
	}
	for range 2 { // the second time on connections that have been kept open
		for i, conn := range conns {
			if got := request(conn, "/", server.addr().String()); got != http.StatusOK {
				t.Fatalf("connection %d: %d", i, got)
			}
		}
	}
}

// A gatherer can save up what a link writes, and send it as one message whose
// size is all that is wrong with it.
type gatherer struct {
	net.Conn
	gather  atomic.Bool
	message []byte
}

func (g *gatherer) Write(p []byte) (int, error) {
	if !g.gather.Load() {
		return g.Conn.Write(p)
	}
	g.message = append(g.message, p...)
	if len(g.message) < 3*maxMessage/2 {
		return len(p), nil
	}
	_, err := g.Conn.Write(g.message)
	g.message = nil
	return len(p), err
}

func TestOversizedMessageEndsItsWebSocket(t *testing.T) {
	server := newServer(t)
	g := openTab(t, 10, server)
	conn, err := dialAsBrowser(t.Context(), server.addr(), "http://"+server.addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	w := newConnection(&gatherer{Conn: conn}, toInstalled)
	me, err := newIdentity(keyOf(11))
	if err != nil {
		t.Fatal(err)
	}
	l, err := me.outbound(t.Context(), w, server.netState.get(), func(ID) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	defer l.session.Close()
	server.Keep([]Peer{{ID: me.id}})
	server.awaitLink(me.id, true)

	w.Conn.(*gatherer).gather.Store(true)
	for range 2 * maxMessage / 1000 {
		l.send(plainFrame, bytes.Repeat([]byte{1}, 1000))
	}
	_ = l.flush() // the server may hang up at any time
	server.awaitLink(me.id, false)
	server.with(func(r *record) {
		if got := len(r.frames[me.id]); got == 0 || got > maxMessage/1000 {
			t.Errorf("%d frames of 1,000 bytes were taken from the message", got)
		}
	})
	server.checkServes(g)
}

func TestOversizedFrameEndsABrowsersLink(t *testing.T) {
	server := newServer(t)
	g, stranger := openTab(t, 10, server), openTab(t, 11, server)
	stranger.Send(server.id, make([]byte, strangerAllowance.frame+1))
	server.await("the link to be replaced", func(r *record) bool { return r.links[stranger.id] > 1 })
	server.with(func(r *record) {
		if len(r.frames[stranger.id]) > 0 {
			t.Error("the frame was delivered")
		}
	})
	server.checkServes(g)
}

func TestLoopbackAdapterKeepsToItself(t *testing.T) {
	wifi := lantest.New(t, 0)
	host := wifi.Join()
	server := openWith(t, local, Config{Adapter: "lo", Page: testPage})
	server.Advertise(&table)
	server.Browse(Eager)
	server.awaitAddrs(netip.AddrPortFrom(localhost, FirstPort))
	a, b := openTab(t, 10, server), openTab(t, 11, server)
	seat([]*device{server}, a, b)
	a.tell(b, "hello")

	if _, err := net.Dial("tcp4", listeningOn(host).String()); err == nil {
		t.Error("it listens on the Wi-Fi")
	}
	if _, err := server.Dial(t.Context(), listeningOn(host)); !errors.Is(err, ErrOtherNetwork) {
		t.Errorf("dialling the Wi-Fi: %v", err)
	}
	if sockets, err := os.ReadFile("/proc/thread-self/net/udp"); err != nil || bytes.Count(sockets, []byte("\n")) > 1 {
		t.Errorf("it has a socket for mDNS: %v\n%s", err, sockets)
	}
}

func TestNamedAdapterIsTheOnlyOne(t *testing.T) {
	host := lantest.New(t, 0).Join()
	host.StartVPN()
	defer func() { _ = host.Command("ip", "link", "delete", "tun0").Run() }()
	server := openWith(t, local, Config{Adapter: "tun0", Page: testPage})
	own := netip.MustParseAddrPort("10.8.0.2:24680")
	server.awaitAddrs(own)
	if got := request(connectTo(t, own), "/", own.String()); got != http.StatusOK {
		t.Errorf("on its adapter it answered %d", got)
	}
	if got := request(connectTo(t, listeningOn(host)), "/", own.String()); got != 0 {
		t.Errorf("on the Wi-Fi it answered %d", got)
	}

	err := CheckAdapter("eth9")
	if !errors.Is(err, ErrNoAdapter) || !strings.Contains(err.Error(), "tun0 (10.8.0.2)") || CheckAdapter("tun0") != nil {
		t.Errorf("an unknown adapter: %v", err)
	}
}
