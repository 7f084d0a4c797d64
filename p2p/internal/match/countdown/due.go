package countdown

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/pace"
)

// Due is what a countdown asks of the device's players.
type Due struct {
	Move    bool       // make their moves as they stand
	TimeUp  bool       // vote to close the step, once those are in the log
	Without game.Seats // with that vote, not to wait for these seats again
}

// Due returns what is to be done about the input that the countdown has just advanced to.
func (c *Countdown) Due(in Input) Due {
	if !c.step.running {
		return Due{}
	}
	return Due{
		Move:    c.step.left <= 0,
		TimeUp:  c.timeIsUp(in) && !c.awaitsSlowerClock(in) && !c.awaitsSilent(in),
		Without: c.step.missing,
	}
}

// overtime returns how far past zero the countdown is, beyond the time that a move
// takes to reach the log at this table.
func (c *Countdown) overtime(in Input) time.Duration {
	return -c.step.left - pace.Grace - pace.RoundTrip(in.TableLag)
}

// timeIsUp judges by this device's clock alone.
func (c *Countdown) timeIsUp(in Input) bool {
	t, waiting := &c.step, in.Step.Waiting
	overtime := c.overtime(in) >= 0
	onlyMissing := t.missing != 0 && t.missing == waiting
	patienceOver := t.goOn || t.waited >= c.patience
	allHaveLeft := waiting != 0 && waiting&^in.Left == 0
	switch {
	case pace.IsDebate(in.Step):
		return t.left <= 0
	case in.Step.Phase == game.Dealing && allHaveLeft:
		return true
	case t.missing&in.Alive != 0:
		return patienceOver && (overtime || onlyMissing)
	case onlyMissing:
		return patienceOver || t.left <= 0 // a ghost gets only her ordinary time
	}
	return overtime
}

// awaitsSlowerClock reports whether the step waits for a player who is here, and whose own
// countdown has not run out or whose device is slow. A lie can at most double the step.
func (c *Countdown) awaitsSlowerClock(in Input) bool {
	if c.overtime(in) >= c.step.length {
		return false
	}
	return slices.ContainsFunc(in.Peers, func(p Peer) bool {
		slowness := pace.RoundTrip(p.Lag)
		left, known := c.leftOn(p)
		hasTime := known && left > -effect.Again-slowness
		isSlow := slowness > 0 && c.step.left > -pace.Grace-slowness
		return p.Awaited != 0 && (hasTime || isSlow)
	})
}

// awaitsSilent reports whether the step waits for a living player who has not been heard
// since zero, and is not yet unreachable. A few seconds will show which way it goes.
func (c *Countdown) awaitsSilent(in Input) bool {
	if in.Step.Kind.Joint() || c.overtime(in) >= max(c.step.length, pace.Grace) {
		return false
	}
	zero := c.at.Add(c.step.left)
	return slices.ContainsFunc(in.Peers, func(p Peer) bool {
		return p.HeardAt.Before(zero) && p.Awaited&in.Reachable&in.Alive != 0
	})
}
