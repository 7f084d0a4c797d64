package p2p

import (
	"time"

	"lupus/p2p/internal/match"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// A table spends most of an evening in lobbies and debates, where nothing happens but
// keepalives. To advance and build a snapshot for each would be most of a browser's work there.

// rest is what a node knows of whether it may put off advancing.
type rest struct {
	resting  bool // the last advance asked for a [match.RestTick]
	routines int  // events since [node.stirredBy] was last asked, that told nothing new
}

// stirredBy reports whether a batch of so many events calls for an advance, before the next is due anyway.
func (n *node) stirredBy(events int) bool {
	routines := n.rest.routines
	n.rest.routines = 0
	return !n.rest.resting || events > routines
}

// noteIfRoutine counts a keepalive, before it is heard, if it only says that a member is still
// where it was. A clock in it is reckoned from when it came, however late that is looked at.
func (n *node) noteIfRoutine(from protocol.Key, is status.Status) {
	if !n.shared() || !n.roster.IsMember(from) {
		return
	}
	was := n.session.attendance.StatusOf(from)
	if was == nil || was.Stamp != is.Stamp || was.Lag != is.Lag {
		return
	}
	if was.Game == nil || is.Game != nil && was.Game.Head == is.Game.Head {
		n.rest.routines++
	}
}

// pause returns how long to wait for the next advance, given what the match has asked for.
// In a lobby only a status that had to be held back cannot wait: its timeouts are of seconds.
func (n *node) pause(asked time.Duration) time.Duration {
	state := n.lobbyState()
	gathering := state != nil && !state.Started() && (n.session.match == nil || n.session.match.State() == match.Settled)
	if gathering && asked == match.Tick && !n.roster.HoldsBack() {
		asked = match.RestTick
	}
	n.rest.resting = asked == match.RestTick
	return asked
}
