package lan

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"sync/atomic"

	"golang.org/x/time/rate"
)

// A medium is what a link runs over.
type medium int

const (
	overTCP     medium = iota
	fromBrowser        // a WebSocket or HTTP requests, at the installed end
	toInstalled        // the same, at the browser's end
	overRelay          // a circuit, which a browser has asked for
)

// carriesCircuits reports whether circuits may run beside the link's own stream.
func (m medium) carriesCircuits() bool { return m != overRelay }

// A connection is a [net.Conn] held to an allowance. It counts bytes beneath HTTP,
// Noise and yamux, so junk aimed at those is slowed like any other. Closing it
// never blocks, and brings down everything built on it.
type connection struct {
	net.Conn
	remote netip.AddrPort
	serial uint64 // larger for a newer connection
	meter  atomic.Pointer[meter]
	peeked []byte // to be read again

	// These are settled before the handshake.
	medium  medium
	carrier *link    // of a circuit; otherwise nil
	public  bool     // it was opened by a page from [Config.PublicOrigin]
	payload net.Conn // what Noise runs over: the connection itself, or a WebSocket within it

	ctx    context.Context // ends at Close
	cancel context.CancelFunc
}

// A meter is an allowance and how much of it is left.
type meter struct {
	allowance
	kept                bool
	byteRate, frameRate *rate.Limiter
}

var errTooFast = errors.New("too many frames")

var connectionCount atomic.Uint64

func newConnection(raw net.Conn, m medium) *connection {
	c := &connection{Conn: raw, remote: addrOf(raw.RemoteAddr()), serial: connectionCount.Add(1), medium: m}
	c.payload = c
	c.ctx, c.cancel = context.WithCancel(context.Background())
	c.setKept(false)
	return c
}

// setKept gives the connection a kept peer's allowance, or a stranger's.
func (c *connection) setKept(kept bool) {
	if m := c.meter.Load(); m != nil && m.kept == kept {
		return
	}
	a := strangerAllowance
	if kept {
		a = keptAllowance
	}
	c.meter.Store(&meter{a, kept, perSecond(a.bytes), perSecond(a.frames)})
}

func (c *connection) kept() bool { return c.meter.Load().kept }

// chargeFrame counts a frame received. A kept peer that sends too fast is made to
// wait, and a stranger gets an error.
func (c *connection) chargeFrame() error {
	m := c.meter.Load()
	withinRate := m.frameRate.Allow()
	switch {
	case withinRate:
		return nil
	case m.kept:
		return m.frameRate.Wait(c.ctx)
	default:
		return errTooFast
	}
}

func (c *connection) Read(p []byte) (int, error) {
	if n := copy(p, c.peeked); n > 0 {
		c.peeked = nil
		return n, nil
	}
	n, err := c.Conn.Read(p[:min(len(p), strangerAllowance.bytes)])
	if err != nil {
		return n, err
	}
	return n, c.meter.Load().byteRate.WaitN(c.ctx, n)
}

func (c *connection) Close() error {
	c.cancel()
	return c.Conn.Close()
}

func (c *connection) closed() bool { return c.ctx.Err() != nil }

func perSecond(n int) *rate.Limiter { return rate.NewLimiter(rate.Limit(n), n*burstSeconds) }

func addrOf(addr net.Addr) netip.AddrPort {
	tcp := addr.(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(tcp.Addr().Unmap(), tcp.Port())
}
