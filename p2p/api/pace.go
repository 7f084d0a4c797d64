package api

import (
	"cmp"
	"time"

	"lupus/protocol"
)

// A Pace sets how long each phase lasts.
type Pace string

// The paces.
const (
	Relaxed Pace = "relaxed"
	Normal  Pace = "normal"
	Brisk   Pace = "brisk"
	Instant Pace = "instant" // for bots: no debate, and beats end once all have picked
)

// Paces returns every pace, slowest first.
func Paces() []Pace { return []Pace{Relaxed, Normal, Brisk, Instant} }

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

// Evening returns how long the players have to read their cards.
func (p Pace) Evening() time.Duration { return time.Duration(timings[p].evening) * time.Second }

// Patience returns how long a table waits for a living player whose device is unreachable.
func (p Pace) Patience() time.Duration { return time.Duration(timings[p].patience) * time.Second }

// Timers returns those that are set, and the pace's in place of the rest.
func (p Pace) Timers(set protocol.Timers) protocol.Timers {
	timers := timings[p].timers
	for t := range timers {
		timers[t] = cmp.Or(set[t], timers[t])
	}
	return timers
}
