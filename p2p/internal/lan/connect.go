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

const (
	socketLead = 2 * time.Second // that a WebSocket has before HTTP is tried beside it
	socketLife = time.Minute     // after which one that has yet to open is abandoned

	// The pauses between tries at a WebSocket, while a link is on HTTP.
	firstUpgrade = 2 * time.Second
	lastUpgrade  = 2 * time.Minute
)

// An opening is a WebSocket on its way. It outlasts the dial that began it, so
// that a slow one is of use to the next.
type opening struct {
	socket chan net.Conn // whoever receives it must close it
	failed chan struct{} // closed if nobody will
}

// openings holds at most one for each address.
type openings struct {
	mu sync.Mutex
	at map[netip.AddrPort]*opening
}

// openSocket begins an opening, unless there is one.
func (t *Tab) openSocket(addr netip.AddrPort) *opening {
	t.openings.mu.Lock()
	defer t.openings.mu.Unlock()
	if o := t.openings.at[addr]; o != nil {
		return o
	}
	o := &opening{make(chan net.Conn), make(chan struct{})}
	t.openings.at[addr] = o
	go func() {
		taken := t.offerSocket(addr, o.socket)
		t.openings.mu.Lock()
		defer t.openings.mu.Unlock()
		delete(t.openings.at, addr)
		if !taken {
			close(o.failed)
		}
	}()
	return o
}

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

// connect returns a WebSocket, or else a [poller].
func (t *Tab) connect(ctx context.Context, addr netip.AddrPort) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, socketTime)
	defer cancel()
	o := t.openSocket(addr)
	var ticket []byte
	answered := make(chan error, 1)
	go func() {
		pause(ctx, socketLead, o.failed)
		err := ctx.Err()
		if err == nil {
			ticket, err = t.config.Post(ctx, "http://"+addr.String()+openPath, nil)
		}
		answered <- err
	}()
	select {
	case conn := <-o.socket:
		return conn, nil
	case err := <-answered:
		if err != nil {
			return nil, err
		}
		return newPoller(t.config.Post, addr, string(ticket)), nil
	}
}

// upgrade keeps trying to replace a link over HTTP, for as long as that lasts.
// The old link ends only once a WebSocket has carried a whole handshake.
func (t *Tab) upgrade(old *wire) {
	samePeer := func(found ID) bool {
		l := t.linkTo(found)
		return l != nil && l.wire == old
	}
	for wait := firstUpgrade; !old.closed(); wait = min(2*wait, lastUpgrade) {
		o := t.openSocket(old.remote)
		select {
		case conn := <-o.socket:
			_ = t.call(t.ctx, newWire(conn, toInstalled), samePeer) // a failure leaves the old link
		case <-o.failed:
		case <-old.ctx.Done():
		}
		pause(old.ctx, wait, nil)
	}
}
