package countdown

import (
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

const (
	tick     = 100 * time.Millisecond
	length   = 30 * time.Second
	patience = time.Minute
	quorum   = 3
)

var everyone = game.AllSeats(5)

// A rig is a countdown, and the input that a test changes as it goes.
type rig struct {
	*Countdown
	t  *testing.T
	in Input

	silent bool // the peers are no longer heard
}

// atVote returns a countdown that has just started on a vote, which waits for seat 1.
func atVote(t *testing.T) *rig {
	r := &rig{Countdown: New(quorum, patience), t: t, in: Input{
		Now:    time.Unix(1000, 0),
		Step:   protocol.Step{Number: 7, Began: 7, Kind: protocol.Vote, Waiting: game.SeatsOf(1), PausedBy: game.NoSeat},
		Length: length, Shown: true, MayRun: true, Alive: everyone, Reachable: everyone,
		Scenes: func() time.Duration { return 0 },
	}}
	r.jump(0)
	return r
}

func atDebate(t *testing.T) *rig {
	r := atVote(t)
	r.in.Step = protocol.Step{Number: 8, Began: 8, Phase: game.Debate, PausedBy: game.NoSeat}
	r.jump(0)
	return r
}

// jump advances once, after some time.
func (r *rig) jump(d time.Duration) {
	r.in.Now = r.in.Now.Add(d)
	for i := range r.in.Peers {
		if !r.silent {
			r.in.Peers[i].HeardAt = r.in.Now
		}
	}
	r.Advance(r.in)
}

// run takes up any change to the input at once, and then advances at every tick.
func (r *rig) run(d time.Duration) {
	r.jump(0)
	for range d / tick {
		r.jump(tick)
	}
}

func (r *rig) wantLeft(when string, want time.Duration) {
	r.t.Helper()
	if left := r.Read().Left; left != want {
		r.t.Errorf("%s, %v are left, not %v", when, left, want)
	}
}

// untilTimeUp returns how long it is until the device calls time.
func (r *rig) untilTimeUp() time.Duration {
	start := r.in.Now
	r.jump(0)
	for !r.Due(r.in).TimeUp && r.in.Now.Sub(start) < time.Hour {
		r.jump(tick)
	}
	return r.in.Now.Sub(start)
}

func (r *rig) lose(seat game.Seat) { r.in.Reachable = r.in.Reachable.Without(seat) }

// showing returns a voter whose countdown stands at some time in the rig's first step.
func showing(left time.Duration) Peer {
	return Peer{Clock: &status.Countdown{Step: 7, Left: left}, Votes: 1}
}

func TestMovesAreDueAtZero(t *testing.T) {
	r := atVote(t)
	r.run(length - tick)
	if due := r.Due(r.in); due != (Due{}) {
		t.Errorf("before zero, %+v is due", due)
	}
	r.run(tick)
	if due := r.Due(r.in); due != (Due{Move: true}) {
		t.Errorf("at zero, %+v is due", due)
	}
	r.in.MayRun = false
	r.run(tick)
	if due := r.Due(r.in); due != (Due{}) {
		t.Errorf("with no leader, %+v is due", due)
	}
}

func TestWhenTimeIsUp(t *testing.T) {
	awaited := func(p Peer) []Peer {
		p.Awaited = game.SeatsOf(1)
		return []Peer{p}
	}
	for name, c := range map[string]struct {
		arrange func(*rig)
		want    time.Duration
	}{
		"a grace after zero":                     {func(*rig) {}, length + pace.Grace},
		"later at a slow table":                  {func(r *rig) { r.in.TableLag = time.Second }, length + pace.Grace + 4*time.Second},
		"later for a slow player":                {func(r *rig) { r.in.Peers = awaited(Peer{Lag: 2 * time.Second}) }, length + pace.Grace + 8*time.Second},
		"not for a slow bystander":               {func(r *rig) { r.in.Peers = []Peer{{Lag: 2 * time.Second}} }, length + pace.Grace},
		"not for a clock that has run out":       {func(r *rig) { r.in.Peers = awaited(showing(-effect.Again)) }, length + pace.Grace},
		"a lying clock doubles the step at most": {func(r *rig) { r.in.Peers = awaited(showing(time.Hour)) }, 2*length + pace.Grace},
		"and so does a silence": {func(r *rig) {
			r.in.Peers = awaited(Peer{HeardAt: r.in.Now})
			r.silent = true
		}, 2*length + pace.Grace},
		"but not a ghost's": {func(r *rig) {
			r.in.Peers = awaited(Peer{HeardAt: r.in.Now})
			r.silent = true
			r.in.Alive = everyone.Without(1)
		}, length + pace.Grace},
		"a missing player has the table's patience": {func(r *rig) { r.lose(1) }, patience},
		"counted from zero if others are awaited too": {func(r *rig) {
			r.lose(1)
			r.in.Step.Waiting = game.SeatsOf(1, 2)
		}, length + patience},
		"a missing ghost has only the step": {func(r *rig) {
			r.lose(1)
			r.in.Alive = everyone.Without(1)
		}, length},
		"a joint step misses nobody": {func(r *rig) {
			r.lose(1)
			r.in.Step.Kind = protocol.Open
		}, length + pace.Grace},
		"a deal does not wait for one who has left": {func(r *rig) {
			r.in.Step.Phase = game.Dealing
			r.in.Left = game.SeatsOf(1)
		}, 0},
		"skipping leaves only the grace": {func(r *rig) { r.in.Skipping = true }, pace.Grace},
	} {
		r := atVote(t)
		r.in.Step.Phase = game.Nomination
		c.arrange(r)
		if got := r.untilTimeUp(); got != c.want {
			t.Errorf("%s: after %v, not %v", name, got, c.want)
		}
	}
}

func TestADebateEndsAtZeroAndGrowsByAMinute(t *testing.T) {
	r := atDebate(t)
	if got := r.untilTimeUp(); got != length {
		t.Errorf("it ends after %v", got)
	}
	r.run(2 * time.Second)
	r.in.Length += time.Minute
	r.in.Step.Round++
	r.run(0)
	r.wantLeft("with a minute added after zero", time.Minute)
}

func TestAStallCountsButSleepDoesNot(t *testing.T) {
	r := atVote(t)
	r.jump(pace.Grace - tick)
	r.wantLeft("after a stall", length-pace.Grace+tick)

	r = atVote(t)
	r.jump(time.Minute)
	r.wantLeft("after sleep", length)

	r = atVote(t)
	r.in.OwnLag = 10 * time.Second
	r.jump(12 * time.Second)
	r.wantLeft("after a slow device's long stall", length-12*time.Second)
}

func TestItStandsStillWithoutALeaderAndSaysSo(t *testing.T) {
	r := atVote(t)
	r.in.MayRun = false
	r.run(pace.OverdueBy - tick)
	if clock := r.Clock(7); clock.Running() || clock.Stopped != length || r.Read().Overdue {
		t.Errorf("it shows %+v, and reads %+v", clock, r.Read())
	}
	r.run(tick)
	if !r.Read().Overdue {
		t.Error("it is never overdue")
	}
	r.in.MayRun = true
	r.run(tick)
	if got := r.Read(); got.Overdue || got.Idle != 0 || !got.Running {
		t.Errorf("with a leader again, it reads %+v", got)
	}
}

func TestAResumeLeavesTimeToMove(t *testing.T) {
	for pauseAt, want := range map[time.Duration]time.Duration{20 * time.Second: 20 * time.Second, time.Second: pace.Grace} {
		r := atVote(t)
		r.run(length - pauseAt)
		r.in.Step.PausedBy = 2
		r.in.Step.Round++
		r.run(time.Minute)
		if r.Read().Overdue {
			t.Error("a pause is overdue")
		}
		r.in.Step.PausedBy = game.NoSeat
		r.run(0)
		r.wantLeft("after the resume", want)
	}
}

func TestAReopenedStepGoesOnWhereItWas(t *testing.T) {
	r := atVote(t)
	r.run(10 * time.Second)
	vote := r.in.Step
	r.in.Step = protocol.Step{Number: 8, Began: 8, Kind: protocol.Open, PausedBy: game.NoSeat}
	r.in.Shown = false
	r.run(3 * time.Second)
	if clock := r.Clock(8); clock.Length != 0 {
		t.Errorf("a step of devices shows %+v", clock)
	}
	vote.Number = 9
	r.in.Step = vote
	r.in.Shown = true
	r.run(0)
	r.wantLeft("back in the vote", length-10*time.Second)
}

func TestOnlyAMajorityCanShortenIt(t *testing.T) {
	early := showing(10 * time.Second)
	otherStep := Peer{Clock: &status.Countdown{Step: 6}, Votes: 1}
	watcher := Peer{Clock: early.Clock}
	near := showing(length - tolerance)
	for name, c := range map[string]struct {
		peers []Peer
		want  time.Duration
	}{
		"k voters":            {[]Peer{showing(0), early, showing(12 * time.Second), showing(length)}, 12 * time.Second},
		"one with k votes":    {[]Peer{{Clock: early.Clock, Votes: quorum}}, 10 * time.Second},
		"one too few":         {[]Peer{early, early}, length},
		"and a watcher":       {[]Peer{early, early, watcher}, length},
		"and one elsewhere":   {[]Peer{early, early, otherStep}, length},
		"k that nearly agree": {[]Peer{near, near, near}, length},
	} {
		r := atVote(t)
		r.in.Peers = c.peers
		r.run(0)
		r.wantLeft("with "+name, c.want)
	}

	r := atVote(t)
	r.run(length - pace.Grace)
	r.in.Peers = []Peer{showing(0), showing(0), showing(0)}
	r.run(0)
	r.wantLeft("in the last moments", pace.Grace)
}

func TestAReturnGivesTimeToMoveButNotForEver(t *testing.T) {
	r := atVote(t)
	r.run(length)
	for returns := range maxReprieves + 1 {
		r.lose(1)
		r.run(pace.Grace)
		if toHim, toOthers := r.Status(game.SeatsOf(1)), r.Status(game.SeatsOf(2)); toHim.Left != pace.Grace || toOthers.Left > 0 {
			t.Errorf("the missing is told %v, and others %v", toHim.Left, toOthers.Left)
		}
		r.in.Reachable = everyone
		r.run(0)
		if reprieved := r.Read().Left == pace.Grace; reprieved != (returns < maxReprieves) {
			t.Errorf("after %d earlier returns, %v are left", returns, r.Read().Left)
		}
	}
}

func TestThePersonCanGoOnWithoutTheMissing(t *testing.T) {
	r := atVote(t)
	went := r.GoOn()
	if went {
		t.Error("with nobody missing")
	}
	r.lose(1)
	r.run(NoticeAfter - tick)
	if missing, _ := r.Awaited(everyone); missing != 0 {
		t.Error("a short wait is shown")
	}
	r.run(tick)
	if missing, clock := r.Awaited(everyone); missing != game.SeatsOf(1) || clock.Left(r.in.Now) != patience-NoticeAfter {
		t.Errorf("it waits for %v, with %+v", missing.List(), clock)
	}
	if _, clock := r.Awaited(everyone.Without(1)); clock.Left(r.in.Now) != length-NoticeAfter {
		t.Errorf("it waits for a ghost with %+v", clock)
	}
	went = r.GoOn()
	if due := r.Due(r.in); !went || due != (Due{TimeUp: true, Without: game.SeatsOf(1)}) {
		t.Errorf("going on: %v, and %+v is due", went, due)
	}

	r.in.Step.Round++ // a pause and a resume void the votes
	r.run(0)
	if r.Due(r.in).TimeUp {
		t.Error("the wish outlasts a pause")
	}
}

const scenes = 12 * time.Second

// atScenes returns a countdown whose second step has just begun, with scenes before it.
func atScenes(t *testing.T) *rig {
	r := atVote(t)
	r.run(tick)
	r.in.Scenes = func() time.Duration { return scenes }
	r.in.Step.Began = 8
	r.jump(0)
	return r
}

func inScenes(left time.Duration) Peer {
	return Peer{Clock: &status.Countdown{Step: 8, Left: length + left}, Votes: 1}
}

func TestNoCountdownRunsDuringAScene(t *testing.T) {
	r := atScenes(t)
	r.lose(1)
	r.run(scenes - tick)
	if left, scene := r.Clock(8).Left(r.in.Now), r.Scenes(8).Left(r.in.Now); left != length || scene != tick || r.Read().Missing != 0 {
		t.Errorf("%v of the step and %v of the scenes are left, and it reads %+v", left, scene, r.Read())
	}
	r.in.Reachable = everyone
	r.run(tick)
	if got := r.untilTimeUp(); got != length+pace.Grace || r.Scenes(8).Length != 0 {
		t.Errorf("time is up %v after the scenes", got)
	}
}

func TestAPauseStopsAScene(t *testing.T) {
	r := atScenes(t)
	r.in.Step.PausedBy = 2
	r.run(time.Minute)
	if scene, clock := r.Scenes(8), r.Clock(8); scene.Stopped != scenes || clock.Stopped != length {
		t.Errorf("it shows %+v and %+v", scene, clock)
	}
}

func TestADeviceThatWasAwayReplaysNoScene(t *testing.T) {
	elsewhere := Peer{Clock: &status.Countdown{Step: 7}, Votes: 1}
	for name, c := range map[string]struct {
		peers []Peer
		want  time.Duration
	}{
		"k voters in the scenes":           {[]Peer{inScenes(time.Second), inScenes(time.Second), inScenes(time.Second)}, length + time.Second},
		"fewer, in the scenes":             {[]Peer{inScenes(time.Second), inScenes(2 * time.Second), {}}, length + 2*time.Second},
		"fewer, past them":                 {[]Peer{inScenes(-10 * time.Second)}, length},
		"one who lies":                     {[]Peer{inScenes(-length), inScenes(scenes)}, length + scenes},
		"one who lies before others speak": {[]Peer{inScenes(-length), elsewhere}, length + scenes},
	} {
		r := atScenes(t)
		r.in.Peers = c.peers
		r.run(0)
		r.wantLeft("with "+name, c.want)
	}

	alone := atScenes(t)
	alone.Countdown = New(1, patience)
	alone.run(0)
	alone.wantLeft("restarted with no other device", length)
}
