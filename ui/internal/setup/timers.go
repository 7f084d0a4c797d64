package setup

import (
	"cmp"

	"lupus/p2p/api"
	"lupus/protocol"
)

// Pace returns the table's pace.
func (t Table) Pace() api.Pace { return cmp.Or(t.Settings.Pace, api.Normal) }

// Pace chooses the length of every timer that has not been set by itself.
func Pace(p api.Pace) Edit { return func(t *Table) { t.Settings.Pace = p } }

// Uses reports whether a timer ever runs at the table. A quick day has no defences.
func (t Table) Uses(timer protocol.Timer) bool {
	return timer != protocol.DefenceTimer || !t.Settings.QuickDay
}

// Seconds returns the length of a timer, whether it is set or follows the pace.
func (t Table) Seconds(timer protocol.Timer) int { return t.Settings.Lengths()[timer] }

// Timer fixes the length of one timer. With 0 it follows the pace again.
func Timer(timer protocol.Timer, seconds int) Edit {
	return func(t *Table) { t.Settings.Timers[timer] = seconds }
}

// Shorter returns the edit to the next round length down, or nil if that is too short.
func (t Table) Shorter(timer protocol.Timer) Edit {
	steps := (t.Seconds(timer) - 1) / stride(timer)
	return timerIfInRange(timer, steps*stride(timer))
}

// Longer returns the edit to the next round length up, or nil if that is too long.
func (t Table) Longer(timer protocol.Timer) Edit {
	steps := t.Seconds(timer)/stride(timer) + 1
	return timerIfInRange(timer, steps*stride(timer))
}

// stride returns the seconds between two round lengths of a timer.
func stride(timer protocol.Timer) int {
	if timer == protocol.DebateTimer {
		return 30
	}
	return 5
}

func timerIfInRange(timer protocol.Timer, seconds int) Edit {
	if timer.Check(seconds) != nil {
		return nil
	}
	return Timer(timer, seconds)
}

// UsualNumbers returns the edit by which the wolves follow the size again, and
// every timer the pace. It is nil if they all do.
func (t Table) UsualNumbers() Edit {
	if t.Settings.Wolves == 0 && t.Settings.Timers == (protocol.Timers{}) {
		return nil
	}
	return func(t *Table) {
		t.Settings.Wolves = 0
		t.Settings.Timers = protocol.Timers{}
	}
}
