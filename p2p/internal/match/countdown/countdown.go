// Package countdown is a device's own clock for each step of a game, and its
// judgement of when the step's time is up.
//
// A countdown starts at the step's full length, also on a device that has just come
// back. Devices exchange only time remaining, never the time of day, so their clocks
// need not agree.
//
// The scenes before a step are part of its countdown: it starts that much above its full
// length. So they stop for a pause, and a device that comes back finds its place in them.
package countdown

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// maxReprieves is how often in a step a seat's return gives it time to move.
const maxReprieves = 3

// An Input is all that a countdown needs to know at one moment.
type Input struct {
	Now    time.Time
	Step   protocol.Step
	Length time.Duration // of the step
	Shown  bool          // the length is worth showing

	// Scenes returns how long the scenes before the step last. It is asked once, as a step that is shown begins.
	Scenes func() time.Duration

	MayRun   bool // the game is being played, the device has caught up, and there is a leader
	Skipping bool // the step is at zero: a practice game is being skipped, or the last turn of a beat is over
	Held     bool // the step's own time does not start yet, though its scenes play

	Alive     game.Seats
	Reachable game.Seats // whose moves are made on a device that is here
	Left      game.Seats // whose device has said that it is no longer at the table

	OwnLag   time.Duration // how long this device is apt to stall
	TableLag time.Duration // and a majority of the table
	Peers    []Peer
}

// A Peer is another device at the table.
type Peer struct {
	Clock   *status.Countdown // as it showed at HeardAt, or nil
	HeardAt time.Time
	Lag     time.Duration
	Votes   int        // that it has on time
	Awaited game.Seats // the seats that it plays, and that the step waits for
}

// A Countdown times one step after another.
type Countdown struct {
	quorum   int           // the votes that close a step
	patience time.Duration // for a living player whose device is unreachable

	at     time.Time     // of the last input
	idle   time.Duration // for which it has stood still, other than by a pause; zero once it runs
	ran    time.Duration // since it last stood still
	total  time.Duration // that it has run, in all steps
	hasRun bool          // in any step

	step        timer
	interrupted *timer // of the last step that was shown, in case a seat's move reopens it
}

// A timer is the part of a countdown that starts afresh with each step.
type timer struct {
	began, round int // as in [protocol.Step]
	length       time.Duration
	scenes       time.Duration
	left         time.Duration // at most scenes+length; it goes on below zero
	shown        bool
	running      bool // never while paused
	paused       bool
	held         bool

	missing   game.Seats    // unreachable, and holding up the step
	waited    time.Duration // for them
	goOn      bool          // the person has had enough of waiting
	reprieves [game.MaxPlayers]int
}

// New returns the countdown of a game.
func New(quorum int, patience time.Duration) *Countdown {
	return &Countdown{quorum: quorum, patience: patience}
}

// Advance brings the countdown up to an input.
func (c *Countdown) Advance(in Input) {
	c.passTime(in)
	c.followStep(in)
	c.keepUpWithPeers(in.Peers)
	c.keepUpWithScenes(in.Peers)
	c.followMissing(in)
}

// passTime counts the time since the last input. A slow device's stalls are time
// that has passed for its person too. A longer gap is sleep, and does not count.
func (c *Countdown) passTime(in Input) {
	t, elapsed := &c.step, in.Now.Sub(c.at)
	if t.running && elapsed < pace.Grace+in.OwnLag {
		t.left -= elapsed
		c.ran += elapsed
		c.total += elapsed
		c.idle = 0
		c.hasRun = true
		if t.missing != 0 {
			t.waited += elapsed
		}
	} else {
		c.ran = 0
		if !t.paused && !c.at.IsZero() {
			c.idle += elapsed // without a leader, or frozen
		}
	}
	c.at = in.Now
}

// followStep takes up a new step, an added minute, a pause or a resume.
func (c *Countdown) followStep(in Input) {
	t := &c.step
	if in.Step.Began != t.began {
		c.start(in)
	}
	if added := in.Length - t.length; added > 0 && pace.IsDebate(in.Step) {
		t.length = in.Length
		t.left = max(t.left, 0) + added
	}
	if in.Step.Round != t.round || t.paused {
		t.left = t.reprieved()
		t.waited = min(t.waited, c.patience-pace.Grace)
		t.goOn = false
	}
	if in.Skipping {
		t.left = min(t.left, 0)
	}
	if in.Held {
		t.left = max(t.left, t.length)
	}
	t.held = in.Held
	t.round = in.Step.Round
	t.paused = in.Step.PausedBy != game.NoSeat
	t.running = in.MayRun && !t.paused
}

// start times another step. One that has been reopened goes on where it was interrupted.
func (c *Countdown) start(in Input) {
	if c.step.shown {
		c.interrupted = new(c.step)
	}
	c.step = timer{began: in.Step.Began, round: in.Step.Round, length: in.Length, left: in.Length, shown: in.Shown}
	restartedAlone := c.quorum == 1 && !c.hasRun // so nobody can say how far the scenes had come
	if in.Shown && !restartedAlone {
		c.step.scenes = in.Scenes()
		c.step.left += c.step.scenes
	}
	if last := c.interrupted; last != nil && last.began == in.Step.Began {
		c.step.left = last.reprieved() + max(in.Length-last.length, 0)
	}
}

// scenesLeft returns how long it is until the step's own time starts.
func (t *timer) scenesLeft() time.Duration { return max(t.left-t.length, 0) }

// reprieved returns the time left, made long enough for a person to move.
func (t *timer) reprieved() time.Duration { return max(t.left, min(pace.Grace, t.length)) }

// keepUpWithPeers shortens the countdown to the kth shortest of the other voters',
// since those k could close the step anyway. Fewer cannot touch it, and nothing
// takes away the last moments that a resume or a return has given.
func (c *Countdown) keepUpWithPeers(peers []Peer) {
	var lefts []time.Duration
	for _, p := range peers {
		if left, known := c.leftOn(p); known {
			lefts = append(lefts, slices.Repeat([]time.Duration{left}, p.Votes)...)
		}
	}
	if len(lefts) < c.quorum || c.step.left <= pace.Grace {
		return
	}
	slices.Sort(lefts)
	if kth := lefts[c.quorum-1]; kth < c.step.left-tolerance {
		c.step.left = kth
	}
}

// keepUpWithScenes passes over the scenes that every other voter has already played, even if
// those are fewer than k. That takes none of the step's own time away.
func (c *Countdown) keepUpWithScenes(peers []Peer) {
	var lefts []time.Duration
	for _, p := range peers {
		if p.Votes == 0 {
			continue
		}
		left, known := c.leftOn(p)
		if !known {
			return
		}
		lefts = append(lefts, left)
	}
	if len(lefts) == 0 {
		return
	}
	if longest := max(slices.Max(lefts), c.step.length); longest < c.step.left-tolerance {
		c.step.left = longest
	}
}

// leftOn returns the most that a peer's countdown can show for the present step: it is
// taken to have run only while this one has.
func (c *Countdown) leftOn(p Peer) (left time.Duration, known bool) {
	if p.Clock == nil || p.Clock.Step != c.step.began || p.Clock.Round != c.step.round {
		return 0, false
	}
	left = min(max(p.Clock.Left, -maxPastZero), c.step.scenes+c.step.length)
	if p.Clock.Running {
		left -= min(c.at.Sub(p.HeardAt), c.ran)
	}
	return left, true
}

// followMissing gives those who have come back time to move, and notes who holds up the step now.
func (c *Countdown) followMissing(in Input) {
	t, waiting := &c.step, in.Step.Waiting
	for seat := range (t.missing & waiting & in.Reachable).All() {
		t.reprieves[seat]++
		if t.reprieves[seat] <= maxReprieves {
			t.left = t.reprieved()
		}
	}
	t.missing = waiting &^ in.Reachable
	othersHaveTime := t.missing != waiting && t.left > 0
	if othersHaveTime || t.scenesLeft() > 0 || in.Step.Kind.Joint() { // any majority can close a joint step
		t.missing = 0
	}
}

// GoOn stops waiting for the missing, and reports whether there was such a wait.
func (c *Countdown) GoOn() bool {
	if c.step.missing == 0 || c.step.paused {
		return false
	}
	c.step.goOn = true
	return true
}
