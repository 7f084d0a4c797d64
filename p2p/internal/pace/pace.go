// Package pace says how long each step of a game lasts.
package pace

import (
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

const deviceTime = 20 // for a move that needs no person

// Of returns the pace that a charter sets.
func Of(c *protocol.Charter) api.Pace { return api.Pace(c.Pace) }

// Patience returns how long a table waits for a living player whose device is unreachable.
func Patience(c *protocol.Charter) time.Duration {
	return Of(c).Patience()
}

// Length returns how long a step lasts, and whether that is worth showing.
func Length(c *protocol.Charter, step protocol.Step) (d time.Duration, shown bool) {
	t := Of(c).Timers(c.Timers)
	seconds, shown := map[protocol.Kind]int{
		protocol.Ready: int(Of(c).Evening().Seconds()), protocol.Whisper: t[protocol.BeatTimer],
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
