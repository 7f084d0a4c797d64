package api

import (
	"testing"
	"time"
)

func TestARunningClockIsNoChange(t *testing.T) {
	now := time.Now()
	until := func(deadline time.Time) *Snapshot {
		clock := Clock{Length: time.Minute, Deadline: deadline}
		return &Snapshot{Table: &Table{Game: &Game{Clock: clock, Presence: Presence{Patience: clock}}}}
	}
	for name, c := range map[string]struct {
		deadline time.Time
		repeats  bool
	}{
		"a little later":   {now.Add(40), true},
		"a little earlier": {now.Add(-time.Millisecond), true},
		"a second later":   {now.Add(time.Second), false},
		"stopped":          {time.Time{}, false},
	} {
		fresh, last := until(c.deadline), until(now)
		fresh.KeepDeadlines(last)
		if got := fresh.Equal(last); got != c.repeats {
			t.Errorf("%s: repeats is %t", name, got)
		}
	}
}
