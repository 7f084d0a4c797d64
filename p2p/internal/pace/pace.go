// Package pace says how long each step of a game lasts.
package pace

import (
	"time"

	"lupus/game"
	"lupus/protocol"
)

// A Pace sets how long each phase lasts.
type Pace string

// The paces.
const (
	Relaxed Pace = "relaxed"
	Normal  Pace = "normal"
	Brisk   Pace = "brisk"
	Instant Pace = "instant"
)

// Known reports whether p is one of the paces.
func (p Pace) Known() bool {
	_, known := timings[p]
	return known
}

// timing is a pace in seconds.
type timing struct {
	evening, beat, debate, nomination, defence, vote int

	patience int
}

var timings = map[Pace]timing{
	Relaxed: {evening: 90, beat: 20, debate: 300, nomination: 45, defence: 60, vote: 45, patience: 60},
	Normal:  {evening: 60, beat: 15, debate: 180, nomination: 30, defence: 30, vote: 30, patience: 60},
	Brisk:   {evening: 30, beat: 10, debate: 90, nomination: 15, defence: 20, vote: 20, patience: 60},
	Instant: {evening: 10, beat: 10, nomination: 10, vote: 10, patience: 10},
}

const (
	wiseOldManBeat = 10 // he counts to ten
	deviceTime     = 20 // for a move that needs no person
)

// Of returns the pace that a charter sets.
func Of(c *protocol.Charter) Pace { return Pace(c.Pace) }

// Patience returns how long a table waits for a living player whose device is unreachable.
func Patience(c *protocol.Charter) time.Duration {
	return time.Duration(timings[Of(c)].patience) * time.Second
}

// Length returns how long a step lasts, and whether that is worth showing.
func Length(c *protocol.Charter, step protocol.Step) (d time.Duration, shown bool) {
	t := timings[Of(c)]
	if c.WiseOldMan {
		t.beat = wiseOldManBeat
	}
	seconds, shown := map[protocol.Kind]int{
		protocol.Ready: t.evening, protocol.Whisper: t.beat, protocol.Nominate: t.nomination,
		protocol.Defend: t.defence, protocol.Vote: t.vote,
	}[step.Kind]
	switch {
	case IsDebate(step):
		seconds, shown = t.debate, true
	case !shown:
		seconds = deviceTime
	}
	return time.Duration(seconds) * time.Second, shown
}

// IsDebate tells the debate from the steps that may interrupt it.
func IsDebate(step protocol.Step) bool { return step.Phase == game.Debate && step.Kind == 0 }
