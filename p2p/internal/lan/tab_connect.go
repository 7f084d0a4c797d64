package lan

import (
	"context"
	"net"
	"net/netip"
	"sync"
	"time"
)

// This file is how a browser gets a connection to an installed device: by a
// WebSocket if it can, and otherwise by HTTP until it can.

// A pendingSocket is a WebSocket on its way. It outlasts the dial that began it, so
// that a slow one is of use to the next.
type pendingSocket struct {
	socket chan net.Conn // whoever receives it must close it
	failed chan struct{} // closed if nobody will
}

// pendingSockets holds at most one for each address.
type pendingSockets struct {
	mu sync.Mutex
	at map[netip.AddrPort]*pendingSocket
}

// openSocket begins to open a WebSocket, unless one is pending.
func (t *Tab) openSocket(addr netip.AddrPort) *pendingSocket {
	t.pendingSockets.mu.Lock()
	defer t.pendingSockets.mu.Unlock()
	if pending := t.pendingSockets.at[addr]; pending != nil {
		return pending
	}
	pending := &pendingSocket{make(chan net.Conn), make(chan struct{})}
	t.pendingSockets.at[addr] = pending
	go func() {
		taken := t.offerSocket(addr, pending.socket)
		t.pendingSockets.mu.Lock()
		defer t.pendingSockets.mu.Unlock()
		delete(t.pendingSockets.at, addr)
		if !taken {
			close(pending.failed)
		}
	}()
	return pending
}

// offerSocket opens a WebSocket, and reports whether anyone has taken it.
func (t *Tab) offerSocket(addr netip.AddrPort, taker chan<- net.Conn) (taken bool) {
	ctx, cancel := context.WithTimeout(t.ctx, socketLife)
	defer cancel()
	conn, err := t.config.Connect(ctx, addr)
	if err != nil {
		return false
	}
	select {
	case taker <- conn:
		return true
	case <-time.After(handshakeTime): // the other end has given up
	case <-t.ctx.Done():
	}
	conn.Close()
	return false
}

// connect returns a WebSocket, or else a [pollClient].
func (t *Tab) connect(ctx context.Context, addr netip.AddrPort) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, socketTime)
	defer cancel()
	pending := t.openSocket(addr)
	var ticket []byte
	answered := make(chan error, 1)
	go func() {
		sleep(ctx, socketLead, pending.failed)
		err := ctx.Err()
		if err == nil {
			ticket, err = t.config.Post(ctx, "http://"+addr.String()+openPath, nil)
		}
		answered <- err
	}()
	select {
	case conn := <-pending.socket:
		return conn, nil
	case err := <-answered:
		if err != nil {
			return nil, err
		}
		return newPollClient(t.config.Post, addr, string(ticket)), nil
	}
}

// switchToSocket keeps trying to replace a link over HTTP, for as long as that lasts.
// The old link ends only once a WebSocket has carried a whole handshake.
func (t *Tab) switchToSocket(old *connection) {
	samePeer := func(found ID) bool {
		l := t.linkTo(found)
		return l != nil && l.conn == old
	}
	for wait := firstSocketRetry; !old.closed(); wait = min(2*wait, lastSocketRetry) {
		pending := t.openSocket(old.remote)
		select {
		case conn := <-pending.socket:
			_ = t.linkOver(t.ctx, newConnection(conn, toInstalled), samePeer) // a failure leaves the old link
		case <-pending.failed:
		case <-old.ctx.Done():
		}
		sleep(old.ctx, wait, nil)
	}
}
