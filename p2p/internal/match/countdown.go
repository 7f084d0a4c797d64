package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

const (
	// Grace is the time from zero to "time is up", and the least that a resume leaves.
	Grace = 5 * time.Second

	driftsAfter  = time.Second            // a countdown that has stood still for longer is worth a word
	slack        = 250 * time.Millisecond // by which clocks may differ without being set
	maxReprieves = 3                      // for one seat's returns in a step
)

// A countdown is the device's own clock for a step. It starts at the step's full
// length, also on a device that has just come back. Devices exchange only time
// remaining, never the time of day, so their clocks need not agree.
type countdown struct {
	step, round  int
	length, left time.Duration // left goes on below zero
	shown        bool
	running      bool
	paused       bool
	at           time.Time     // when left was worked out
	idle         time.Duration // for which it has stood still, other than by a pause
	ran          time.Duration // since it last stood still

	missing   game.Seats    // unreachable, and holding up the step
	waited    time.Duration // for them
	goOn      bool          // the person has had enough of waiting
	reprieves [game.MaxPlayers]int

	interrupted *countdown // of the last shown step, in case a seat's move reopens it
}

// CountdownFor returns the countdown as a device should take it. One that the table
// is waiting for is told the time that its return will leave.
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
	// A slow device's stalls are time that has passed for its person too. A longer gap is sleep.
	if elapsed := now.Sub(c.at); c.running && elapsed < Grace+m.company.Lag {
		c.left, c.ran, c.idle = c.left-elapsed, c.ran+elapsed, 0
		if c.missing != 0 {
			c.waited += elapsed
		}
	} else {
		c.ran = 0
		if !c.paused && !c.at.IsZero() {
			c.idle += elapsed // without a leader, or frozen
		}
	}
	c.at = now

	if step.Began != c.step {
		m.startCountdown(step)
	}
	if length, _ := pace.Length(m.charter, step); pace.IsDebate(step) && length > c.length {
		c.length, c.left = length, max(c.left, 0)+length-c.length // the table has added a minute
	}
	if step.Round != c.round || c.paused {
		c.left, c.waited, c.goOn = c.reprieved(), min(c.waited, pace.Patience(m.charter)-Grace), false
	}
	if m.skipping {
		c.left = min(c.left, 0)
	}
	c.round, c.paused = step.Round, step.PausedBy != game.NoSeat
	c.running = m.Playing() && !c.paused && !m.Behind() && m.roll.leader != game.NoSeat
	m.keepUpWithPeers()

	for s := range (c.missing & step.Waiting & m.roll.reachable).All() {
		c.reprieves[s]++
		if c.reprieves[s] <= maxReprieves {
			c.left = c.reprieved()
		}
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
		at: c.at, idle: c.idle, ran: c.ran, interrupted: last,
	}
	if last != nil && last.step == c.step {
		c.left = last.reprieved() + max(length-last.length, 0)
	}
}

// leftOn returns what a peer's countdown shows for the present step, at the least
// favourable to this device's reckoning: it is taken to have run only while this one has.
func (c *countdown) leftOn(p presence.Peer) (left time.Duration, known bool) {
	r := p.Status.Clock
	if r == nil || r.Step != c.step || r.Round != c.round {
		return 0, false
	}
	left = min(max(r.Left, -time.Hour), c.length)
	if r.Running {
		left -= min(c.at.Sub(p.HeardAt), c.ran)
	}
	return left, true
}

// keepUpWithPeers shortens the countdown to the kth shortest of the other voters',
// since those k could close the step anyway. Fewer cannot touch it, and nothing
// takes away the last moments that a resume or a return has given.
func (m *Match) keepUpWithPeers() {
	c, k := &m.clock, m.bench.Quorum
	var lefts []time.Duration
	for _, p := range m.otherVoters() {
		if left, known := c.leftOn(p); known {
			lefts = append(lefts, slices.Repeat([]time.Duration{left}, m.voicesOf(p.Key).Len())...)
		}
	}
	slices.Sort(lefts)
	if len(lefts) >= k && c.left > Grace && lefts[k-1] < c.left-slack {
		c.left = lefts[k-1]
	}
}

// overtime returns how far past zero the countdown is, beyond the time that a move
// takes to reach the log at this table.
func (m *Match) overtime() time.Duration { return -m.clock.left - Grace - roundTrip*m.roll.lag }

// awaitsSlowerClock reports whether the step waits for a player who is here, and whose own
// countdown has not run out or whose device is slow. A lie can at most double the step.
func (m *Match) awaitsSlowerClock() bool {
	c := &m.clock
	return m.overtime() < c.length && slices.ContainsFunc(m.company.Peers, func(p presence.Peer) bool {
		if m.awaitedAt(p) == 0 {
			return false
		}
		slowness := roundTrip * p.Status.Lag.Duration()
		left, known := c.leftOn(p)
		return known && left > -effect.Again-slowness || slowness > 0 && c.left > -Grace-slowness
	})
}

// awaitsSilent reports whether the step waits for a living player who has not been heard
// since zero, and is not yet unreachable. A few seconds will show which way it goes.
func (m *Match) awaitsSilent(step protocol.Step) bool {
	c := &m.clock
	inTime := m.overtime() < max(c.length, Grace)
	return inTime && !step.Kind.Joint() && slices.ContainsFunc(m.company.Peers, func(p presence.Peer) bool {
		return c.at.Sub(p.HeardAt) > -c.left && m.awaitedAt(p)&m.roll.reachable&m.machine.View().Board.Alive != 0
	})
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
	if logged && !m.docket.holdsUp() && m.timeIsUp(step) && !m.awaitsSlowerClock() && !m.awaitsSilent(step) {
		for _, p := range m.players {
			p.TimeUp(c.missing)
		}
	}
}

func (m *Match) timeIsUp(step protocol.Step) bool {
	c := &m.clock
	overtime, onlyMissing := m.overtime() >= 0, c.missing != 0 && c.missing == step.Waiting
	patienceOver := c.goOn || c.waited >= pace.Patience(m.charter)
	v := m.machine.View()
	switch {
	case pace.IsDebate(step):
		return c.left <= 0
	case step.Phase == game.Dealing && m.haveLeft(step.Waiting):
		return true
	case c.missing&v.Board.Alive != 0:
		return patienceOver && (overtime || onlyMissing)
	default:
		return overtime || onlyMissing && (patienceOver || c.left <= 0) // a ghost gets only her ordinary time
	}
}

// haveLeft reports whether there are some seats, and their devices have all left the table.
func (m *Match) haveLeft(seats game.Seats) bool {
	return seats != 0 && !slices.ContainsFunc(seats.List(), func(s game.Seat) bool { return !m.company.Left(m.machine.Holder(s)) })
}

// GoOn votes to stop waiting for [Presence.Missing].
func (m *Match) GoOn() error {
	if m.clock.missing == 0 || m.clock.paused || !m.part.Voter {
		return api.ErrNotNow
	}
	m.clock.goOn = true
	return nil
}

// shownClock returns a countdown for a front end.
func (c *countdown) shownClock(length, left time.Duration) api.Clock {
	if !c.running {
		return api.Clock{Length: length, Stopped: max(left, 0)}
	}
	return api.Clock{Length: length, Deadline: c.at.Add(left)}
}
