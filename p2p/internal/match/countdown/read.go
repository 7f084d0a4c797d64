package countdown

import (
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/status"
)

// A Reading is a countdown as the last input left it.
type Reading struct {
	Length  time.Duration
	Left    time.Duration // above Length during the scenes, and below zero once the step is late
	Running bool
	Ran     time.Duration // in all steps so far
	Idle    time.Duration // for which it has stood still, other than by a pause
	Missing game.Seats    // unreachable, and holding up the step
	Overdue bool          // the step should have closed long ago
}

// Read returns where the countdown stands.
func (c *Countdown) Read() Reading {
	t := &c.step
	late := max(c.idle, -t.left)
	if !t.shown { // devices need next to none of a step's time
		late = max(late, t.length-t.left)
	}
	return Reading{
		Length: t.length, Left: t.left, Running: t.running, Ran: c.total, Idle: c.idle, Missing: t.missing,
		Overdue: !t.paused && late >= pace.OverdueBy,
	}
}

// Status returns what to tell the device that holds some seats. One that the table
// is waiting for is told the time that its return will leave.
func (c *Countdown) Status(holds game.Seats) *status.Countdown {
	t := &c.step
	told := &status.Countdown{Step: t.began, Round: t.round, Left: t.left, Running: t.running}
	if t.missing&holds != 0 {
		told.Left = t.reprieved()
	}
	return told
}

// Clock returns what a screen shows for the step that began at some number.
func (c *Countdown) Clock(began int) api.Clock {
	if !c.step.shown || c.step.began != began {
		return api.Clock{}
	}
	if c.step.held {
		return api.Clock{Length: c.step.length, Stopped: c.step.length}
	}
	return c.Beside(c.step.length, c.step.left)
}

// Scenes returns the countdown of the scenes before the step that began at some number, while they play.
func (c *Countdown) Scenes(began int) api.Clock {
	if c.step.scenesLeft() == 0 || c.step.began != began {
		return api.Clock{}
	}
	return c.Beside(c.step.scenes, c.step.scenesLeft())
}

// Awaited returns the missing seats, if the wait for them is worth showing, and the time
// until the device votes to go on without them.
func (c *Countdown) Awaited(alive game.Seats) (game.Seats, api.Clock) {
	t := &c.step
	worthShowing := t.waited >= NoticeAfter || t.paused
	if t.missing == 0 || !worthShowing {
		return 0, api.Clock{}
	}
	patienceLeft := c.patience - t.waited
	if onlyGhosts := t.missing&alive == 0; onlyGhosts && t.left < patienceLeft {
		return t.missing, c.Beside(t.length, t.left)
	}
	return t.missing, c.Beside(c.patience, patienceLeft)
}

// Beside returns a clock with so much left, which runs when the countdown does.
func (c *Countdown) Beside(length, left time.Duration) api.Clock {
	if !c.step.running {
		return api.Clock{Length: length, Stopped: min(max(left, 0), length)}
	}
	return api.Clock{Length: length, Deadline: c.at.Add(left)}
}
