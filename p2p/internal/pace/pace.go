// Package pace says how long each step of a game lasts.
package pace

import (
	"cmp"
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
	timers            protocol.Timers // debate, beat, nomination, defence, vote
	evening, patience int
}

var timings = map[Pace]timing{
	Relaxed: {timers: protocol.Timers{300, 20, 45, 60, 45}, evening: 90, patience: 60},
	Normal:  {timers: protocol.Timers{180, 15, 30, 30, 30}, evening: 60, patience: 60},
	Brisk:   {timers: protocol.Timers{90, 10, 15, 20, 20}, evening: 30, patience: 60},
	Instant: {timers: protocol.Timers{0, 10, 10, 0, 10}, evening: 10, patience: 10},
}

const deviceTime = 20 // for a move that needs no person

// Of returns the pace that a charter sets.
func Of(c *protocol.Charter) Pace { return Pace(c.Pace) }

// Patience returns how long a table waits for a living player whose device is unreachable.
func Patience(c *protocol.Charter) time.Duration {
	return time.Duration(timings[Of(c)].patience) * time.Second
}

// Timers returns those that are set, and the pace's in place of the rest.
func Timers(p Pace, set protocol.Timers) protocol.Timers {
	timers := timings[p].timers
	for t := range timers {
		timers[t] = cmp.Or(set[t], timers[t])
	}
	return timers
}

// Length returns how long a step lasts, and whether that is worth showing.
func Length(c *protocol.Charter, step protocol.Step) (d time.Duration, shown bool) {
	t := Timers(Of(c), c.Timers)
	seconds, shown := map[protocol.Kind]int{
		protocol.Ready: timings[Of(c)].evening, protocol.Whisper: t[protocol.BeatTimer],
		protocol.Nominate: t[protocol.NominationTimer], protocol.Shoot: t[protocol.NominationTimer],
		protocol.Defend: t[protocol.DefenceTimer], protocol.Vote: t[protocol.VoteTimer],
	}[step.Kind]
	switch {
	case IsDebate(step):
		seconds, shown = t[protocol.DebateTimer]+60*step.Minutes, true
	case !shown:
		seconds = deviceTime
	}
	return time.Duration(seconds) * time.Second, shown
}

// IsDebate tells the debate from the steps that may interrupt it.
func IsDebate(step protocol.Step) bool { return step.Phase == game.Debate && step.Kind == 0 }
