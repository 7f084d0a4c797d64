package lan

import (
	"context"
	"maps"
	"net/netip"
	"sync"
	"time"
)

// A pacer spaces a browser's dials. Browsers punish a page for WebSockets that
// fail or pile up by delaying its next ones, to whatever address.
type pacer struct {
	mu       sync.Mutex
	next     time.Time // before which no dial starts
	dialling map[netip.AddrPort]bool
	failed   map[netip.AddrPort]backoff
}

type backoff struct {
	length time.Duration
	until  time.Time
}

func newPacer() *pacer {
	return &pacer{dialling: make(map[netip.AddrPort]bool), failed: make(map[netip.AddrPort]backoff)}
}

// do calls dial once it is the turn of addr.
func (p *pacer) do(ctx context.Context, addr netip.AddrPort, dial func() error) error {
	for ctx.Err() == nil {
		if p.begin(addr) {
			err := dial()
			p.finish(addr, err == nil)
			return err
		}
		pause(ctx, jitter(socketGap), nil)
	}
	return ctx.Err()
}

func (p *pacer) begin(addr netip.AddrPort) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	if now.Before(p.next) || now.Before(p.failed[addr].until) || p.dialling[addr] || len(p.dialling) == maxSockets {
		return false
	}
	p.next, p.dialling[addr] = now.Add(socketGap), true
	return true
}

func (p *pacer) finish(addr netip.AddrPort, succeeded bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	length := min(max(2*p.failed[addr].length, firstBackoff), lastBackoff)
	delete(p.dialling, addr)
	delete(p.failed, addr)
	if !succeeded {
		p.failed[addr] = backoff{length, now.Add(length)}
	}
	maps.DeleteFunc(p.failed, func(_ netip.AddrPort, b backoff) bool { return now.Sub(b.until) > time.Minute })
}

// forgive lets every address be tried again at once.
func (p *pacer) forgive() {
	p.mu.Lock()
	defer p.mu.Unlock()
	clear(p.failed)
}

// hasFailed reports whether the last dial of addr failed, and has not been forgiven.
func (p *pacer) hasFailed(addr netip.AddrPort) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	_, failed := p.failed[addr]
	return failed
}
