// Package pace says how long each step of a game lasts.
package pace

import (
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/script"
	"lupus/protocol"
)

// Of returns the pace that a charter sets.
func Of(c *protocol.Charter) api.Pace { return api.Pace(c.Pace) }

// Length returns how long a step lasts once so many nights have fallen, and whether that is worth showing.
func Length(c *protocol.Charter, step protocol.Step, night int) (d time.Duration, shown bool) {
	timers := Of(c).Timers(c.Timers)
	if IsDebate(step) {
		return seconds(timers[protocol.DebateTimer]) + time.Duration(step.Minutes)*time.Minute, true
	}
	switch step.Kind {
	case protocol.Ready:
		if night == 0 {
			return inTurns(c, step, Of(c).Evening()), true
		}
		return Of(c).Evening(), true
	case protocol.Whisper:
		return inTurns(c, step, seconds(timers[protocol.BeatTimer])), true
	case protocol.Nominate, protocol.Shoot:
		return seconds(timers[protocol.NominationTimer]), true
	case protocol.Defend:
		return seconds(timers[protocol.DefenceTimer]), true
	case protocol.Vote:
		return inTurns(c, step, seconds(timers[protocol.VoteTimer])), true
	}
	return deviceTime, false
}

// Scenes returns how long the scenes before the present step last.
func Scenes(c *protocol.Charter, v game.View) time.Duration {
	return script.Tempo{Pace: Of(c), Voice: c.Telling.Voice}.LeadIn(&v.Board, v.Phase)
}

// IsDebate tells the debate from the steps that may interrupt it.
func IsDebate(step protocol.Step) bool { return step.Phase == game.Debate && step.Kind == 0 }
