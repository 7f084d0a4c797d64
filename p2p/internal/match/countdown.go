package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/refusal"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

const (
	// Grace is the time from zero to "time is up", and the least that a resume leaves.
	Grace = 5 * time.Second

	driftsAfter = time.Second // a countdown that has stood still for longer asks its peers
)

// A countdown is the device's own clock for a step. Devices exchange only time
// remaining, never the time of day, so their clocks need not agree.
type countdown struct {
	step, round  int
	length, left time.Duration // left goes on below zero
	shown        bool
	running      bool
	at           time.Time     // when left was worked out
	idle         time.Duration // for which it has stood still, other than by a pause
	ran          time.Duration // since the step opened or the device woke
	synced       bool          // it has run from the step's start, or has taken its peers' word
	paused       bool

	missing game.Seats    // unreachable, and holding up the step
	waited  time.Duration // for them
	goOn    bool          // the person has had enough of waiting

	interrupted *countdown // of the last shown step, in case a seat's move reopens it
}

// CountdownFor returns the countdown, which must be synced, as a device should take
// it. One that the table is waiting for is told the time that its return will leave.
func (m *Match) CountdownFor(k protocol.Key) *status.Countdown {
	c := &m.clock
	r := &status.Countdown{Step: c.step, Round: c.round, Left: c.left, Running: c.running}
	for s := range c.missing.All() {
		if m.machine.Holder(s) == k {
			r.Left = c.reprieved()
		}
	}
	return r
}

// reprieved returns the time left, made long enough for a person to move.
func (c *countdown) reprieved() time.Duration { return max(c.left, min(Grace, c.length)) }

// keepTime brings the countdown up to now. It runs only while the device is
// caught up, has a leader and is not paused.
func (m *Match) keepTime() {
	c, step, now := &m.clock, m.machine.Step(), m.now()
	if elapsed := now.Sub(c.at); c.running && elapsed < Grace {
		c.left, c.ran, c.idle = c.left-elapsed, c.ran+elapsed, 0
		if c.missing != 0 {
			c.waited += elapsed
		}
	} else if !c.paused && !c.at.IsZero() {
		c.idle += elapsed // without a leader, or frozen
		if elapsed >= Grace {
			c.ran = 0
		}
	}
	c.at = now
	c.synced = c.synced && c.idle < driftsAfter

	if step.Began != c.step {
		m.startCountdown(step)
	}
	if step.Round != c.round || c.paused {
		c.left, c.waited, c.goOn = c.reprieved(), min(c.waited, pace.Patience(m.charter)-Grace), false
	}
	c.round, c.paused = step.Round, step.PausedBy != game.NoSeat
	c.running = m.Playing() && !c.paused && !m.Behind() && m.roll.leader != game.NoSeat
	if !c.synced || !m.part.Voter {
		m.takePeersTime()
	}

	if returned := c.missing & step.Waiting & m.roll.reachable; returned != 0 {
		c.left = c.reprieved()
	}
	c.missing = step.Waiting &^ m.roll.reachable
	if step.Kind.Joint() || c.missing != step.Waiting && c.left > 0 {
		c.missing = 0
	}
}

func (m *Match) startCountdown(step protocol.Step) {
	c := &m.clock
	last := c.interrupted
	if c.shown {
		last = new(*c)
		last.interrupted = nil
	}
	length, shown := pace.Length(m.charter, step)
	*c = countdown{
		step: step.Began, round: step.Round, length: length, left: length, shown: shown,
		at: c.at, idle: c.idle, synced: c.running && c.idle < driftsAfter && c.step > 0, interrupted: last,
	}
	if last != nil && last.step == c.step {
		c.left = last.reprieved()
	}
}

// takePeersTime sets the countdown to the median of the voters that have run
// theirs. If none has, as when all have restarted, it trusts its own once
// that has run for long enough to have heard them.
func (m *Match) takePeersTime() {
	c := &m.clock
	var lefts []time.Duration
	for _, p := range m.otherVoters() {
		if r := p.Status.Clock; r != nil && r.Step == c.step && r.Round == c.round {
			left := min(max(r.Left, -time.Hour), c.length)
			if r.Running && c.running {
				left -= c.at.Sub(p.HeardAt)
			}
			lefts = append(lefts, left)
		}
	}
	switch {
	case len(lefts) > 0 && (c.running || c.paused):
		slices.Sort(lefts)
		c.left, c.idle, c.synced = lefts[len(lefts)/2], 0, true
	case c.running && c.ran > status.Every:
		c.idle, c.synced = 0, true
	}
}

// actOnTime makes the device's moves at zero, and calls time on the others.
func (m *Match) actOnTime() {
	c, step := &m.clock, m.machine.Step()
	if me := m.me(); m.config.Practice && me != nil && me.recalled && me.bot == nil {
		me.recalled = false
		me.Call(protocol.Pause) // nobody else is waiting, so let the person find their feet
	}
	if !c.running {
		return
	}
	logged := true // are the device's own moves
	for _, p := range m.players {
		if c.left <= 0 {
			_ = p.Move() // it may have none
		}
		logged = logged && (!p.Seated() || !step.Waiting.Has(p.Seat()))
	}
	if logged && m.timeIsUp(step) {
		for _, p := range m.players {
			p.TimeUp(c.missing)
		}
	}
}

func (m *Match) timeIsUp(step protocol.Step) bool {
	c := &m.clock
	overtime, onlyMissing := c.left <= -Grace, c.missing != 0 && c.missing == step.Waiting
	patienceOver := c.goOn || c.waited >= pace.Patience(m.charter)
	v := m.machine.View()
	switch {
	case pace.IsDebate(step):
		return c.left <= 0
	case c.missing&v.Board.Alive != 0:
		return patienceOver && (overtime || onlyMissing)
	default:
		return overtime || onlyMissing && patienceOver
	}
}

// GoOn votes to stop waiting for [Presence.Missing].
func (m *Match) GoOn() error {
	if m.clock.missing == 0 || m.clock.paused || !m.part.Voter {
		return refusal.ErrNotNow
	}
	m.clock.goOn = true
	return nil
}

// shownClock returns a countdown for a front end.
func (c *countdown) shownClock(length, left time.Duration) Clock {
	if !c.running {
		return Clock{Length: length, Stopped: max(left, 0)}
	}
	return Clock{Length: length, Deadline: c.at.Add(left)}
}

// Synced reports whether the countdown is worth telling to others.
func (m *Match) Synced() bool { return m.clock.synced }
