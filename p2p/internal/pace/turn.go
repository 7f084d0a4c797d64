package pace

import (
	"time"

	"lupus/p2p/api"
	"lupus/protocol"
)

// Turn returns how long a sharer has the device for an errand, or zero if only their move ends the turn.
func Turn(c *protocol.Charter, errand api.Errand) time.Duration {
	timers := Of(c).Timers(c.Timers)
	switch {
	case Of(c) == api.Instant:
		return 0
	case errand == api.Vote:
		return seconds(timers[protocol.VoteTimer])
	case errand == api.Pick && c.OnOneDevice():
		return seconds(timers[protocol.BeatTimer]) * 4 / 5
	case errand == api.Pick:
		return seconds(timers[protocol.BeatTimer])
	case errand == api.ReadNote:
		return noteTime
	case c.OnOneDevice():
		return 0
	}
	return Of(c).Evening()
}

// inTurns returns how long a step lasts in which each person has so much time, and sharers have it one
// after another. At a table of one device the countdown waits for them instead.
func inTurns(c *protocol.Charter, step protocol.Step, each time.Duration) time.Duration {
	if step.Turns == 0 || Of(c) == api.Instant || c.OnOneDevice() {
		return each
	}
	return time.Duration(step.Turns) * (PassTime + each)
}

// Picks returns how long the first beat of a game lasts: see [api.Lobby.Picks].
func Picks(c *protocol.Charter) time.Duration {
	most := 0
	for _, seats := range c.Devices() {
		most = max(most, (seats &^ c.Bots()).Len())
	}
	beat := seconds(Of(c).Timers(c.Timers)[protocol.BeatTimer])
	switch {
	case most < 2 || Of(c) == api.Instant:
		return beat
	case c.OnOneDevice():
		return time.Duration(most) * Turn(c, api.Pick)
	}
	return inTurns(c, protocol.Step{Turns: most}, beat)
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }
