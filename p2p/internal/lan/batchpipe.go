package lan

import (
	"bytes"
	"context"
	"net"
	"net/netip"
	"sync"
)

// A batchPipe is either end of a link over HTTP, whose bytes travel in batches. What
// is written to it waits for take, and what is given to it can be read.
type batchPipe struct {
	net.Conn
	far           net.Conn // the other side of the same pipe
	local, remote netip.AddrPort

	ctx    context.Context // ends at Close
	cancel context.CancelFunc

	written, taken chan struct{}

	mu      sync.Mutex
	waiting bytes.Buffer // at most maxWaiting
}

func newBatchPipe(local, remote netip.AddrPort) *batchPipe {
	p := &batchPipe{local: local, remote: remote, written: make(chan struct{}, 1), taken: make(chan struct{}, 1)}
	p.Conn, p.far = net.Pipe()
	p.ctx, p.cancel = context.WithCancel(context.Background())
	go p.gather()
	return p
}

// gather lets writes return before they are taken, so that one batch carries many.
func (p *batchPipe) gather() {
	part := make([]byte, 4<<10)
	for {
		n, err := p.far.Read(part)
		if err != nil {
			return
		}
		p.mu.Lock()
		p.waiting.Write(part[:n])
		p.mu.Unlock()
		nudge(p.written)
		for p.ctx.Err() == nil && p.backlog()+len(part) > maxWaiting {
			select {
			case <-p.taken:
			case <-p.ctx.Done():
			}
		}
	}
}

func (p *batchPipe) backlog() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.waiting.Len()
}

// take waits for the next batch, of at most maxMessage bytes.
func (p *batchPipe) take(ctx context.Context) ([]byte, error) {
	for {
		p.mu.Lock()
		batch := bytes.Clone(p.waiting.Next(maxMessage))
		p.mu.Unlock()
		if len(batch) > 0 {
			nudge(p.taken)
			return batch, nil
		}
		select {
		case <-p.written:
		case <-p.ctx.Done():
			return nil, net.ErrClosed
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// give returns once all of a batch has been read.
func (p *batchPipe) give(batch []byte) error {
	_, err := p.far.Write(batch)
	return err
}

func (p *batchPipe) Close() error {
	p.cancel()
	return p.Conn.Close()
}

func (p *batchPipe) LocalAddr() net.Addr  { return net.TCPAddrFromAddrPort(p.local) }
func (p *batchPipe) RemoteAddr() net.Addr { return net.TCPAddrFromAddrPort(p.remote) }
