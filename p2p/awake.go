//go:build !js

package p2p

import "lupus/p2p/internal/awake"

// A vigil keeps a laptop from sleeping while others may be counting on it: in a
// lobby, a game or an audit, with a seat or without. It belongs to the node's goroutine.
type vigil struct {
	lock *awake.Lock // nil unless the device is to ask
}

func newVigil(c Config, n *node) vigil {
	if !c.StayAwake || c.Offline {
		return vigil{}
	}
	return vigil{awake.New(n.log)}
}

func (v vigil) follow(n *node) { v.set(n.shared() && !n.halted) }

func (v vigil) end() { v.set(false) }

func (v vigil) set(held bool) {
	if v.lock != nil {
		v.lock.Set(held)
	}
}
