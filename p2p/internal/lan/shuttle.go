package lan

import (
	"bytes"
	"context"
	"net"
	"net/netip"
	"sync"
	"time"
)

// Where a browser's WebSockets do not work, its link runs over plain HTTP. Every
// request is a POST, since only that is sure to name its origin.
const (
	openPath = linkPath + "/open" // answers with a ticket, which the other two must show
	sendPath = linkPath + "/send" // its body is the browser's next bytes, and its turn says where they go
	pollPath = linkPath + "/poll" // answers with the device's next bytes, once there are any

	maxWaiting = 1 << 20 // bytes at one end that no request has taken yet
)

// A shuttle is one end of a connection whose bytes travel in batches. What is
// written to it waits for take, and what is given to it can be read.
type shuttle struct {
	net.Conn
	far           net.Conn // the other side of the same pipe
	local, remote netip.AddrPort

	ctx    context.Context // ends at Close
	cancel context.CancelFunc

	written, taken chan struct{}

	mu      sync.Mutex
	waiting bytes.Buffer
}

func newShuttle(local, remote netip.AddrPort) *shuttle {
	s := &shuttle{local: local, remote: remote, written: make(chan struct{}, 1), taken: make(chan struct{}, 1)}
	s.Conn, s.far = net.Pipe()
	s.ctx, s.cancel = context.WithCancel(context.Background())
	go s.gather()
	return s
}

// gather lets writes return before they are taken, so that one batch carries many.
func (s *shuttle) gather() {
	part := make([]byte, 4<<10)
	for {
		n, err := s.far.Read(part)
		if err != nil {
			return
		}
		s.mu.Lock()
		s.waiting.Write(part[:n])
		s.mu.Unlock()
		nudge(s.written)
		for s.ctx.Err() == nil && s.backlog()+len(part) > maxWaiting {
			pause(s.ctx, time.Hour, s.taken)
		}
	}
}

func (s *shuttle) backlog() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.waiting.Len()
}

// take waits for the next batch, of at most maxMessage bytes.
func (s *shuttle) take(ctx context.Context) ([]byte, error) {
	for {
		s.mu.Lock()
		batch := bytes.Clone(s.waiting.Next(maxMessage))
		s.mu.Unlock()
		if len(batch) > 0 {
			nudge(s.taken)
			return batch, nil
		}
		select {
		case <-s.written:
		case <-s.ctx.Done():
			return nil, net.ErrClosed
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// give returns once all of a batch has been read.
func (s *shuttle) give(batch []byte) error {
	_, err := s.far.Write(batch)
	return err
}

func (s *shuttle) Close() error {
	s.cancel()
	return s.Conn.Close()
}

func (s *shuttle) LocalAddr() net.Addr  { return net.TCPAddrFromAddrPort(s.local) }
func (s *shuttle) RemoteAddr() net.Addr { return net.TCPAddrFromAddrPort(s.remote) }
