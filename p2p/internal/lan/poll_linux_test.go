package lan

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func failAtOnce(context.Context) error { return net.ErrClosed }

func hang(ctx context.Context) error {
	<-ctx.Done()
	return ctx.Err()
}

func (g *tab) polls(server *device) bool {
	l := g.linkTo(server.id)
	if l == nil {
		return true
	}
	_, overHTTP := l.conn.Conn.(*pollClient)
	return overHTTP
}

func TestTabsWithNoWebSocketsTalkOverHTTP(t *testing.T) {
	server := newServer(t)
	a, b := openTabWith(t, 10, server, failAtOnce), openTabWith(t, 11, server, hang)
	seat([]*device{server}, a, b)
	server.checkPeer(a.peer(), server.addr().Addr())
	largest := bytes.Repeat([]byte{7}, MaxFrame)
	b.awaitFrame(a.id, a.Send, largest)
	a.awaitFrame(b.id, b.Send, largest)
	server.checkServes(a)

	other := openServer(t, 3)
	if _, err := a.Dial(t.Context(), other.addr()); err != nil {
		t.Errorf("a device that did not serve the page: %v", err)
	}

	a.Close()
	b.Close()
	server.await("the tickets to be forgotten", func(*record) bool {
		server.page.polls.mu.Lock()
		defer server.page.polls.mu.Unlock()
		return len(server.page.polls.links) == 0
	})
}

func TestTabLeavesHTTPOnceAWebSocketOpens(t *testing.T) {
	server := newServer(t)
	slow, mended := make(chan struct{}), atomic.Bool{}
	late := openTabWith(t, 10, server, func(ctx context.Context) error {
		sleep(ctx, time.Hour, slow)
		return ctx.Err()
	})
	failing := openTabWith(t, 11, server, func(context.Context) error {
		if mended.Load() {
			return nil
		}
		return net.ErrClosed
	})
	seat([]*device{server}, late, failing)
	if !late.polls(server) || !failing.polls(server) {
		t.Fatal("a link began on a WebSocket")
	}
	close(slow)
	mended.Store(true)
	server.await("both to have WebSockets", func(*record) bool { return !late.polls(server) && !failing.polls(server) })
	late.awaitFrame(failing.id, failing.Send, []byte("still there"))
}

func TestPollingIsOnlyForTheRoom(t *testing.T) {
	server := newServer(t)
	g, own := openTabWith(t, 10, server, failAtOnce), server.addr().String()
	ticket, err := postAsBrowser(t, "http://"+own)(t.Context(), "http://"+own+openPath, nil)
	if err != nil {
		t.Fatal(err)
	}
	send := fmt.Sprintf("%s?ticket=%s&turn=", sendPath, ticket)
	for _, c := range []struct {
		method, path, host, origin string
		size, want                 int
	}{
		{"POST", openPath, own, "http://10.1.2.3:24711", 0, http.StatusOK},
		{"POST", openPath, "example.com:24680", "http://" + own, 0, http.StatusMisdirectedRequest},
		{"POST", openPath, own, "", 0, http.StatusForbidden},
		{"POST", openPath, own, "http://example.com:24680", 0, http.StatusForbidden},
		{"POST", send + "0", own, "null", 1, http.StatusForbidden},
		{"GET", openPath, own, "http://" + own, 0, http.StatusMethodNotAllowed},
		{"POST", openPath, own, "http://" + own, 1, http.StatusRequestEntityTooLarge},
		{"POST", send + "0", own, "http://" + own, maxMessage + 1, http.StatusRequestEntityTooLarge},
		{"POST", pollPath + "?ticket=guess", own, "http://" + own, 0, http.StatusGone},
		{"POST", send + "-1", own, "http://" + own, 1, http.StatusGone},
	} {
		r, _ := http.NewRequest(c.method, "http://"+own+c.path, bytes.NewReader(make([]byte, c.size)))
		r.Host, r.Close = c.host, true
		r.Header.Set("Origin", c.origin)
		r.Header.Set("Expect", "100-continue") // or a refusal could cut the body short, and the answer be lost
		response, err := http.DefaultClient.Do(r)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if response.StatusCode != c.want {
			t.Errorf("%+v: %d", c, response.StatusCode)
		}
	}
	server.checkServes(g)
}

func TestBatchesAreReadInOrderAndOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := &pollServer{batchPipe: newBatchPipe(netip.AddrPort{}, netip.AddrPort{})}
		defer p.Close()
		for _, turn := range []uint64{2, 0, 2, 0, 1, 3} {
			go func() { _ = p.giveInOrder(t.Context(), turn, fmt.Append(nil, turn)) }()
		}
		got := make([]byte, 4)
		if _, err := io.ReadFull(p, got); err != nil || string(got) != "0123" {
			t.Errorf("read %q: %v", got, err)
		}
	})
}

func TestABrowserThatStopsPollingSlowsItsSender(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newBatchPipe(netip.AddrPort{}, netip.AddrPort{})
		defer s.Close()
		_ = s.SetWriteDeadline(time.Now().Add(time.Minute))
		if n, err := s.Write(make([]byte, 2*maxWaiting)); err == nil || n > maxWaiting {
			t.Errorf("it took %d bytes: %v", n, err)
		}
	})
}
