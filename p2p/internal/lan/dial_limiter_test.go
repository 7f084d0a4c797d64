package lan

import (
	"context"
	"net"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestDialsNeverComeInBursts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var mu sync.Mutex
		var last time.Time
		var all sync.WaitGroup
		p, open, dials := newDialLimiter(), 0, 0
		for i := range 40 {
			all.Go(func() {
				_ = p.do(t.Context(), netip.AddrPortFrom(netip.IPv4Unspecified(), uint16(i/2)), func() error {
					mu.Lock()
					open++
					if open > maxSockets || time.Since(last) < socketGap {
						t.Errorf("a dial came %v after the last, and made %d at once", time.Since(last), open)
					}
					last = time.Now()
					mu.Unlock()
					time.Sleep(socketTime)
					mu.Lock()
					defer mu.Unlock()
					open, dials = open-1, dials+1
					return net.ErrClosed
				})
			})
		}
		all.Wait()
		if dials != 40 {
			t.Errorf("%d of 40 dials had their turn", dials)
		}
	})
}

func TestEachAddressBacksOffAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newDialLimiter()
		check := func(port uint16, outcome error, want time.Duration) {
			t.Helper()
			start := time.Now()
			_ = p.do(context.Background(), netip.AddrPortFrom(netip.IPv4Unspecified(), port), func() error { return outcome })
			if got := time.Since(start); got < want || got > want+3*socketGap {
				t.Errorf("port %d waited %v, want about %v", port, got, want)
			}
		}
		check(1, net.ErrClosed, 0)
		for wait := firstBackoff; wait < 4*lastBackoff; wait *= 2 {
			check(1, net.ErrClosed, min(wait, lastBackoff))
		}
		check(2, nil, 0)
		p.resetBackoff()
		check(1, net.ErrClosed, 0)
		check(1, nil, firstBackoff)
		check(1, nil, 0)
	})
}
