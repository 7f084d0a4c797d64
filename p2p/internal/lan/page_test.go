//go:build !js

package lan

import (
	"context"
	"io"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"
)

// The tests in this file run on a [synctest] clock, which moves only while everything waits.

const goodRequest = "GET / HTTP/1.1\r\nHost: 192.168.1.5:24680\r\n\r\n"

func runPageServer(t *testing.T) *pageServer {
	engine := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, 1<<20)) })
	s := newPageServer(engine, "", func() *netState { return netStateAt("192.168.1.5/24") })
	go s.run(t.Context())
	return s
}

// pipeToServer returns a client's end of a connection, and the server's.
func pipeToServer(t *testing.T) (net.Conn, *connection) {
	client, server := net.Pipe()
	t.Cleanup(func() { client.Close() })
	return client, newConnection(addressedPipe{server}, overTCP)
}

func TestSlowClientIsDropped(t *testing.T) {
	for name, c := range map[string]struct {
		behave func(net.Conn)
		limit  time.Duration
	}{
		"a request that trickles": {limit: requestTime, behave: func(conn net.Conn) {
			go func() { _, _ = io.Copy(io.Discard, conn) }() // a socket would have room for the refusal
			for i := range goodRequest {
				if _, err := conn.Write([]byte{goodRequest[i]}); err != nil {
					return
				}
				time.Sleep(time.Second)
			}
		}},
		"a response read slowly": {limit: responseTime, behave: func(conn net.Conn) {
			for _, err := io.WriteString(conn, goodRequest); err == nil; _, err = conn.Read(make([]byte, 100)) {
				time.Sleep(time.Second)
			}
		}},
		"an idle connection": {limit: pageIdleTime, behave: func(conn net.Conn) {
			_, _ = io.WriteString(conn, goodRequest)
			_, _ = io.Copy(io.Discard, conn)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				client, w := pipeToServer(t)
				go c.behave(client)
				start := time.Now()
				if linked := runPageServer(t).serve(t.Context(), w, nil); linked || time.Since(start) != c.limit {
					t.Errorf("dropped after %v, want %v", time.Since(start), c.limit)
				}
				time.Sleep(time.Minute) // for the client to notice
			})
		})
	}
}

func TestSilentConnectionIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, w := pipeToServer(t)
		start := time.Now()
		if _, err := firstByte(context.Background(), w); err == nil || time.Since(start) != requestTime {
			t.Errorf("after %v: %v", time.Since(start), err)
		}
	})
}

func TestSlowClientsCannotKeepANewOneOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := runPageServer(t)
		var conns []*connection
		var client net.Conn
		for range maxPageConns + 1 {
			conn, w := pipeToServer(t)
			client, conns = conn, append(conns, w)
			go s.serve(t.Context(), w, nil)
			synctest.Wait()
		}
		_, _ = io.WriteString(client, goodRequest)
		if _, err := client.Read(make([]byte, 1)); err != nil || !conns[0].closed() || conns[1].closed() {
			t.Errorf("the oldest did not make way alone: %v", err)
		}
	})
}
