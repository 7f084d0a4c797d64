package match

import (
	"time"

	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/presence"
)

// A desertion times how long k voters have been at later games, with nothing
// of this one coming to the device.
type desertion struct {
	since time.Time // zero if they are not
}

func (d *desertion) watch(s situation) {
	switch {
	case s.state != Playing || s.replaying || !s.deserted():
		d.since = time.Time{}
	case d.since.IsZero() || s.fetchedAt.After(d.since):
		d.since = s.now()
	}
}

// lapsed reports whether it has lasted so long that none of them can still have the game.
func (d *desertion) lapsed(c presence.Attendance) bool {
	return !d.since.IsZero() && c.Now.Sub(d.since) >= lapsesAfter+pace.RoundTrip(c.Lag)
}
