//go:build !js

package p2p

import "lupus/p2p/internal/awake"

// A sleepGuard keeps a laptop from sleeping while others may be counting on it: in a
// lobby, a game or an audit, with a seat or without. It belongs to the node's goroutine.
type sleepGuard struct {
	lock *awake.Lock // nil unless the device is to ask
}

func newSleepGuard(c Config, n *node) sleepGuard {
	if !c.StayAwake || c.Offline {
		return sleepGuard{}
	}
	return sleepGuard{awake.New(n.log)}
}

func (g sleepGuard) follow(n *node) { g.set(n.shared() && !n.halted) }

func (g sleepGuard) end() { g.set(false) }

func (g sleepGuard) set(held bool) {
	if g.lock != nil {
		g.lock.Set(held)
	}
}
