package api

import (
	"reflect"
	"time"
)

// jitter is a change in a deadline that nobody could see.
const jitter = 50 * time.Millisecond

// Repeats reports whether a fresh snapshot shows nothing new, after giving it the
// last one's deadlines where they differ only by jitter. A deadline is worked
// out anew on every tick, and a real clock never gives the same one twice.
func (s *Snapshot) Repeats(last *Snapshot) bool {
	if is, was := s.game(), last.game(); is != nil && was != nil {
		is.Clock.steady(was.Clock)
		is.Presence.Patience.steady(was.Presence.Patience)
		is.Presence.GiveUpIn.steady(was.Presence.GiveUpIn)
	}
	return reflect.DeepEqual(s, last)
}

func (s *Snapshot) game() *Game {
	if s == nil || s.Table == nil {
		return nil
	}
	return s.Table.Game
}

func (c *Clock) steady(was Clock) {
	if c.Deadline.Sub(was.Deadline).Abs() < jitter {
		c.Deadline = was.Deadline
	}
}
