package lan

import (
	"context"
	"maps"
	"net/netip"
	"sync"
	"time"
)

// A dialLimiter spaces a browser's dials. Browsers punish a page for WebSockets that
// fail or pile up by delaying its next ones, to whatever address.
type dialLimiter struct {
	mu       sync.Mutex
	next     time.Time // before which no dial starts
	dialling map[netip.AddrPort]bool
	failed   map[netip.AddrPort]backoff
}

type backoff struct {
	length time.Duration
	until  time.Time
}

func newDialLimiter() *dialLimiter {
	return &dialLimiter{dialling: make(map[netip.AddrPort]bool), failed: make(map[netip.AddrPort]backoff)}
}

// do calls dial once it is the turn of addr.
func (d *dialLimiter) do(ctx context.Context, addr netip.AddrPort, dial func() error) error {
	for ctx.Err() == nil {
		began := d.begin(addr)
		if began {
			err := dial()
			d.finish(addr, err == nil)
			return err
		}
		sleep(ctx, jitter(socketGap), nil)
	}
	return ctx.Err()
}

func (d *dialLimiter) begin(addr netip.AddrPort) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	now := time.Now()
	tooSoon := now.Before(d.next) || now.Before(d.failed[addr].until)
	tooMany := d.dialling[addr] || len(d.dialling) == maxSockets
	if tooSoon || tooMany {
		return false
	}
	d.next = now.Add(socketGap)
	d.dialling[addr] = true
	return true
}

func (d *dialLimiter) finish(addr netip.AddrPort, succeeded bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	now := time.Now()
	length := min(max(2*d.failed[addr].length, firstBackoff), lastBackoff)
	delete(d.dialling, addr)
	delete(d.failed, addr)
	if !succeeded {
		d.failed[addr] = backoff{length, now.Add(length)}
	}
	maps.DeleteFunc(d.failed, func(_ netip.AddrPort, b backoff) bool { return now.Sub(b.until) > forgetBackoff })
}

// resetBackoff lets every address be tried again at once.
func (d *dialLimiter) resetBackoff() {
	d.mu.Lock()
	defer d.mu.Unlock()
	clear(d.failed)
}

// hasFailed reports whether the last dial of addr failed, since the backoff was reset.
func (d *dialLimiter) hasFailed(addr netip.AddrPort) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	_, failed := d.failed[addr]
	return failed
}
