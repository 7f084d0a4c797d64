package api

import (
	"reflect"
	"time"
)

// jitter is a change in a deadline that nobody could see.
const jitter = 50 * time.Millisecond

// KeepDeadlines gives a fresh snapshot the last one's deadlines where they differ only by jitter.
// A deadline is worked out anew on every tick, and a real clock never gives the same one twice.
func (s *Snapshot) KeepDeadlines(last *Snapshot) {
	if is, was := s.game(), last.game(); is != nil && was != nil {
		is.Clock.steady(was.Clock)
		is.Scenes.steady(was.Scenes)
		is.Presence.Patience.steady(was.Presence.Patience)
		is.Presence.GiveUpIn.steady(was.Presence.GiveUpIn)
	}
}

// Equal reports whether two snapshots show the same.
func (s *Snapshot) Equal(other *Snapshot) bool { return reflect.DeepEqual(s, other) }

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
