package presence

import (
	"slices"
	"time"

	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// An Attendance is who was at the table at one moment. It is never changed.
type Attendance struct {
	Now   time.Time
	Me    protocol.Key
	Lag   time.Duration // of this device
	Peers []Peer        // members and observers, in order of key

	// Missing says since when each absent member has been, counting only from when this
	// device was last alone. One that has left has the zero time, which is as good as
	// silent for ever.
	Missing map[protocol.Key]time.Time

	// Arriving are those of the missing who have only just become members.
	Arriving []protocol.Key

	// Alone means that the device hears nobody at its table, though not all have said
	// that they left. It cannot tell whether it is they who are away.
	Alone bool

	// Settling means that it has just come, woken or been alone, and that those who are
	// missing may be about to answer.
	Settling bool
}

// A Peer is another device at the table.
type Peer struct {
	Key     protocol.Key
	Member  bool // or else an observer
	Former  bool // an observer that was a member, and may not know that it no longer is
	Browser bool
	Status  *status.Status
	HeardAt time.Time
	Late    time.Duration // by how much its next word may be, since it or this device is slow
}

// StatusOf returns the status of a peer, or nil if it is not here.
func (a Attendance) StatusOf(k protocol.Key) *status.Status {
	if i := slices.IndexFunc(a.Peers, func(p Peer) bool { return p.Key == k }); i >= 0 {
		return a.Peers[i].Status
	}
	return nil
}

// Present reports whether a device is this one, or a peer.
func (a Attendance) Present(k protocol.Key) bool { return k == a.Me || a.StatusOf(k) != nil }

// Left reports whether a member has said that it is no longer at the table.
func (a Attendance) Left(k protocol.Key) bool {
	since, missing := a.Missing[k]
	return missing && since.IsZero()
}

// Gone reports whether a member has left, or has been silent for so long.
func (a Attendance) Gone(k protocol.Key, silence time.Duration) bool {
	since, missing := a.Missing[k]
	return missing && a.Now.Sub(since) >= silence
}

// Expected reports whether it is too early to tell that a member is away.
func (a Attendance) Expected(k protocol.Key) bool {
	return a.Settling || slices.Contains(a.Arriving, k)
}

// Again returns how long to wait before sending a peer again what it has not been seen
// to get. A slow device is sent less, not more.
func (a Attendance) Again(k protocol.Key) time.Duration {
	if s := a.StatusOf(k); s != nil {
		return effect.Again + 2*(s.Lag.Duration()+a.Lag)
	}
	return effect.Again
}
