//go:build !js

package lan

import (
	"net/netip"
	"slices"
	"sync"

	"golang.org/x/time/rate"
)

// An admission bounds the connections at one stage of getting in. Until its handshake
// ends, a connection is known only by its address, so a flood is made to cost the
// address that it comes from.
type admission struct {
	capacity   int // of each list below
	perAddress int // new connections a second

	mu       sync.Mutex
	rates    [256]*rate.Limiter // by an address's last byte, which bounds the table
	expected []*connection      // from the addresses of kept peers
	others   []*connection
}

// allow counts a new connection against its address's rate, and reports whether it is within that.
func (a *admission) allow(from netip.Addr) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	i := from.As4()[3]
	if a.rates[i] == nil {
		a.rates[i] = perSecond(a.perAddress)
	}
	return a.rates[i].Allow()
}

// enter adds conn, and closes another if there is no room. Expected connections
// have room of their own.
func (a *admission) enter(conn *connection, expected bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	list := &a.others
	if expected {
		list = &a.expected
	}
	*list = append(*list, conn)
	if len(*list) > a.capacity {
		*list = evict(*list)
	}
}

func (a *admission) leave(conn *connection) {
	a.mu.Lock()
	defer a.mu.Unlock()
	same := func(other *connection) bool { return other == conn }
	a.expected = slices.DeleteFunc(a.expected, same)
	a.others = slices.DeleteFunc(a.others, same)
}
