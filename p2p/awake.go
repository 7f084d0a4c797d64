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

func (v sleepGuard) follow(n *node) { v.set(n.shared() && !n.halted) }

func (v sleepGuard) end() { v.set(false) }

func (v sleepGuard) set(held bool) {
	if v.lock != nil {
		v.lock.Set(held)
	}
}
