package lan

import (
	"context"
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

// branches reports whether circuits may run beside the link's own stream.
func (m medium) branches() bool { return m != overRelay }

// A wire is a connection held to an allowance. It counts bytes beneath HTTP,
// Noise and yamux, so junk aimed at those is slowed like any other. Closing it
// never blocks, and brings down everything built on it.
type wire struct {
	net.Conn
	remote netip.AddrPort
	serial uint64 // larger for a newer wire
	meter  atomic.Pointer[meter]
	peeked []byte // to be read again

	// These are settled before the handshake.
	medium  medium
	public  bool     // it was opened by a page from [Config.PublicOrigin]
	payload net.Conn // what Noise runs over: the wire itself, or a WebSocket within it

	ctx    context.Context // ends at Close
	cancel context.CancelFunc
}

// A meter is an allowance and how much of it is left.
type meter struct {
	allowance
	kept                bool
	byteRate, frameRate *rate.Limiter
}

var wireCount atomic.Uint64

func newWire(conn net.Conn, m medium) *wire {
	w := &wire{Conn: conn, remote: addrOf(conn.RemoteAddr()), serial: wireCount.Add(1), medium: m}
	w.payload = w
	w.ctx, w.cancel = context.WithCancel(context.Background())
	w.trust(false)
	return w
}

// trust gives the wire a kept peer's allowance, or a stranger's.
func (w *wire) trust(kept bool) {
	if m := w.meter.Load(); m != nil && m.kept == kept {
		return
	}
	a := strangerAllowance
	if kept {
		a = keptAllowance
	}
	w.meter.Store(&meter{a, kept, perSecond(a.bytes), perSecond(a.frames)})
}

func (w *wire) Read(p []byte) (int, error) {
	if n := copy(p, w.peeked); n > 0 {
		w.peeked = nil
		return n, nil
	}
	n, err := w.Conn.Read(p[:min(len(p), strangerAllowance.bytes)])
	if err != nil {
		return n, err
	}
	return n, w.meter.Load().byteRate.WaitN(w.ctx, n)
}

func (w *wire) Close() error {
	w.cancel()
	return w.Conn.Close()
}

func (w *wire) closed() bool { return w.ctx.Err() != nil }

func perSecond(n int) *rate.Limiter { return rate.NewLimiter(rate.Limit(n), n*burstSeconds) }

func addrOf(addr net.Addr) netip.AddrPort {
	tcp := addr.(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(tcp.Addr().Unmap(), tcp.Port())
}
