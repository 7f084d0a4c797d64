//go:build !js

package lan

import (
	"net/netip"
	"slices"
	"sync"

	"golang.org/x/time/rate"
)

// A gate bounds the callers at one stage of getting in. Until its handshake
// ends, a caller is known only by its address, so the gate makes a flood cost
// the address it comes from.
type gate struct {
	room int // for callers at once
	rate int // of callers a second from one address

	mu       sync.Mutex
	rates    [256]*rate.Limiter // by an address's last byte, which bounds the table
	expected []*wire            // from the addresses of kept peers
	others   []*wire
}

// allow reports whether from may call again.
func (g *gate) allow(from netip.Addr) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	i := from.As4()[3]
	if g.rates[i] == nil {
		g.rates[i] = perSecond(g.rate)
	}
	return g.rates[i].Allow()
}

// enter counts w as a caller, at another's expense if there is no room.
// Expected callers have room of their own.
func (g *gate) enter(w *wire, expected bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	queue := &g.others
	if expected {
		queue = &g.expected
	}
	*queue = append(*queue, w)
	if len(*queue) > g.room {
		*queue = evict(*queue)
	}
}

func (g *gate) leave(w *wire) {
	g.mu.Lock()
	defer g.mu.Unlock()
	same := func(other *wire) bool { return other == w }
	g.expected, g.others = slices.DeleteFunc(g.expected, same), slices.DeleteFunc(g.others, same)
}
