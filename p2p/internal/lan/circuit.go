package lan

import (
	"context"
	"io"
	"net"
	"time"

	"github.com/libp2p/go-libp2p/core/network"
)

// A circuit joins two browsers: it is a further stream on each one's link to an
// installed device, which copies between the two. Each stream starts with the ID
// of the browser at the far end. After that the browsers shake hands as any two
// devices do, so the relay can neither read what they say nor pose as either.
//
// A page from a public site may also have a circuit to an installed device, since
// not every device admits that site.

// openCircuit starts a stream on l that names the far end.
func openCircuit(ctx context.Context, l *link, far ID) (network.MuxedStream, error) {
	ctx, cancel := context.WithTimeout(ctx, handshakeTime)
	defer cancel()
	stream, err := l.session.OpenStream(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := stream.Write(far[:]); err != nil {
		_ = stream.Reset()
		return nil, err
	}
	return stream, nil
}

// farEnd reads the name with which the peer has started a stream.
func farEnd(stream network.MuxedStream) (far ID, err error) {
	if err := stream.SetReadDeadline(time.Now().Add(handshakeTime)); err != nil {
		return ID{}, err
	}
	if _, err := io.ReadFull(stream, far[:]); err != nil {
		return ID{}, err
	}
	return far, stream.SetReadDeadline(time.Time{})
}

// acceptRelayed links to a browser that has dialled this device through a relay.
func (m *mesh) acceptRelayed(relay *link, stream network.MuxedStream) {
	conn := circuitConnection(relay, stream)
	dialler, err := farEnd(stream)
	if err != nil {
		conn.Close()
		return
	}
	l, err := m.identity.inbound(m.ctx, conn, m.netState.get(), func(found ID) bool { return found == dialler })
	if err == nil {
		_ = m.adopt(l) // a peer that is turned away sees the link close
	}
}

// A circuitEnd is either end's stream of a circuit, as a connection. It has the
// addresses of the link that carries it.
type circuitEnd struct {
	network.MuxedStream
	carrier *connection
}

func circuitConnection(carrier *link, stream network.MuxedStream) *connection {
	conn := newConnection(circuitEnd{stream, carrier.conn}, overRelay)
	conn.carrier = carrier
	return conn
}

func (c circuitEnd) LocalAddr() net.Addr  { return c.carrier.LocalAddr() }
func (c circuitEnd) RemoteAddr() net.Addr { return c.carrier.RemoteAddr() }

// Close does not wait, though a reset must queue behind all that the carrier has to send.
func (c circuitEnd) Close() error {
	go func() { _ = c.Reset() }()
	return nil
}
