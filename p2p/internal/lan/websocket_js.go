package lan

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"sync"
	"syscall/js"
	"time"
)

// maxUnread bounds the bytes that a WebSocket holds. A browser cannot slow a sender
// down, but yamux's windows keep an honest one below this.
const maxUnread = 24 << 20

// A socket is the browser's WebSocket, as a connection. The wrapper in package
// websocket will not do here: it cannot abandon a dial, and its Close waits for the peer.
type socket struct {
	ws       js.Value
	remote   netip.AddrPort
	listener js.Func
	arrived  chan struct{}
	closed   chan struct{}
	closing  sync.Once

	mu     sync.Mutex
	unread bytes.Buffer
}

// The first two values of a WebSocket's readyState.
const socketConnecting, socketOpen = 0, 1

// normalClosure is the code with which a WebSocket closes when nothing is wrong.
const normalClosure = 1000

var socketEvents = []string{"message", "close"} // a close follows every error

// ConnectSocket is [TabConfig.Connect] in a browser. An installed device speaks
// first, so a socket counts as open only once it has carried something.
func ConnectSocket(ctx context.Context, addr netip.AddrPort) (net.Conn, error) {
	ws, err := newWebSocket("ws://" + addr.String() + linkPath)
	if err != nil {
		return nil, err
	}
	s := &socket{ws: ws, remote: addr, arrived: make(chan struct{}, 1), closed: make(chan struct{})}
	s.listener = js.FuncOf(func(_ js.Value, args []js.Value) any {
		s.hear(args[0])
		return nil
	})
	ws.Set("binaryType", "arraybuffer")
	for _, event := range socketEvents {
		ws.Call("addEventListener", event, s.listener)
	}
	select {
	case <-s.arrived:
		return s, nil
	case <-s.closed:
		return nil, net.ErrClosed // a page is not told why
	case <-ctx.Done():
		s.Close()
		return nil, ctx.Err()
	}
}

// newWebSocket fails where the browser forbids the address outright.
func newWebSocket(url string) (ws js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("open %s: %v", url, thrown)
		}
	}()
	return js.Global().Get("WebSocket").New(url), nil
}

// hear runs on the browser's event loop, and so must not wait.
func (s *socket) hear(event js.Value) {
	switch event.Get("type").String() {
	case "message":
		taken := s.take(event.Get("data"))
		if !taken {
			s.Close()
		}
	default:
		s.Close()
	}
}

// take queues a message, unless it is text or too much.
func (s *socket) take(data js.Value) bool {
	if data.Type() != js.TypeObject {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	size := data.Get("byteLength").Int()
	if size > maxMessage || s.unread.Len()+size > maxUnread {
		return false
	}
	s.unread.Grow(size)
	message := s.unread.AvailableBuffer()[:size]
	js.CopyBytesToGo(message, js.Global().Get("Uint8Array").New(data))
	s.unread.Write(message)
	nudge(s.arrived)
	return true
}

func (s *socket) Read(p []byte) (int, error) {
	for ended := false; ; {
		s.mu.Lock()
		n, err := s.unread.Read(p)
		s.mu.Unlock()
		if !errors.Is(err, io.EOF) || ended {
			return n, err
		}
		select {
		case <-s.arrived:
		case <-s.closed:
			ended = true
		}
	}
}

// Write never waits: the browser queues what it is given.
func (s *socket) Write(p []byte) (int, error) {
	if s.ws.Get("readyState").Int() != socketOpen {
		return 0, net.ErrClosed
	}
	s.ws.Call("send", toArray(p))
	return len(p), nil
}

func (s *socket) Close() error {
	s.closing.Do(func() {
		for _, event := range socketEvents {
			s.ws.Call("removeEventListener", event, s.listener)
		}
		s.listener.Release()
		if s.ws.Get("readyState").Int() == socketConnecting {
			// To close it now could break all of Safari's WebSockets until that restarts.
			s.ws.Set("onopen", s.ws.Get("close").Call("bind", s.ws, normalClosure, ""))
		} else {
			s.ws.Call("close")
		}
		close(s.closed)
	})
	return nil
}

func (s *socket) RemoteAddr() net.Addr { return net.TCPAddrFromAddrPort(s.remote) }
func (*socket) LocalAddr() net.Addr    { return &net.TCPAddr{IP: net.IPv4zero} }

// A socket needs no deadlines. Writes never wait, and a handshake or a link that
// hears nothing closes its connection.

func (*socket) SetDeadline(time.Time) error      { return nil }
func (*socket) SetReadDeadline(time.Time) error  { return nil }
func (*socket) SetWriteDeadline(time.Time) error { return nil }
