package presence

import (
	"slices"
	"time"

	"lupus/p2p/internal/status"
)

// A slow phone stands still while it checks a proof, and hears and says nothing
// meanwhile. Every device measures how long it does, and tells the others: that is
// its lag. Waits grow with it, so that a slow table is not taken for a broken one.

// maxStalls is how many are remembered.
const maxStalls = 64

type stall struct {
	length  time.Duration
	endedAt time.Time
}

// A stopwatch measures how late a device is for its own work.
type stopwatch struct {
	dueAt  time.Time
	wokeAt time.Time // after a stall that was longer than usual
	stalls []stall   // longest first
}

// Begin notes that the device's next batch of work starts.
func (r *Roster) Begin(now time.Time) {
	w := &r.stopwatch
	w.stalls = slices.DeleteFunc(w.stalls, func(s stall) bool { return now.Sub(s.endedAt) >= stallsLast })
	if w.dueAt.IsZero() {
		return
	}
	late := now.Sub(w.dueAt)
	if late >= backlogTime+r.Lag() {
		w.wokeAt = now
	}
	if late >= Silence+r.Lag() {
		r.table.unsettle(now)
	}
	if leastStall <= late && late <= longestStall {
		w.stalls = append(w.stalls, stall{late, now})
		slices.SortStableFunc(w.stalls, func(a, b stall) int { return int((b.length - a.length).Milliseconds()) })
		w.stalls = w.stalls[:min(len(w.stalls), maxStalls)]
	}
}

// Expect says when the next batch is due, if nothing happens first.
func (r *Roster) Expect(at time.Time) { r.stopwatch.dueAt = at }

// Woke says that the app was in the background, so its last stalls were no slowness.
func (r *Roster) Woke() { r.stopwatch.stalls = nil }

// Lag returns how long this device is apt to stand still. It is the second longest
// of its recent stalls, since a single one may be a locked screen.
func (r *Roster) Lag() time.Duration {
	if stalls := r.stopwatch.stalls; len(stalls) > 1 {
		return min(stalls[1].length, status.MaxLag)
	}
	return 0
}

// lateness returns how much later than usual a connected device's next word may be heard.
// Its next stall may be twice the last, and this device may stand still too.
func (r *Roster) lateness(l *link) time.Duration { return 2*l.status.Lag.Duration() + r.Lag() }
