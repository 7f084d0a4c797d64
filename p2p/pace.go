package p2p

import (
	"time"

	"lupus/game"
	"lupus/protocol"
)

// timing is a pace in seconds.
type timing struct {
	evening, beat, debate, nomination, defence, vote int

	patience int // for a living player whose device is unreachable
}

var timings = map[Pace]timing{
	Relaxed: {evening: 90, beat: 20, debate: 300, nomination: 45, defence: 60, vote: 45, patience: 60},
	Normal:  {evening: 60, beat: 15, debate: 180, nomination: 30, defence: 30, vote: 30, patience: 60},
	Brisk:   {evening: 30, beat: 10, debate: 90, nomination: 15, defence: 20, vote: 20, patience: 60},
	Instant: {evening: 10, beat: 10, nomination: 10, vote: 10, patience: 10},
}

const (
	wiseOldManBeat = 10 // he counts to ten
	deviceTime     = 20 // for a move that needs no person

	grace       = 5 * time.Second // from zero to "time is up", and the least that a resume leaves
	driftsAfter = time.Second     // a countdown that has stood still for longer asks its peers
)

func (m *match) pace() Pace { return Pace(m.sheet.charter.Pace) }

func (m *match) patience() time.Duration {
	return time.Duration(timings[m.pace()].patience) * time.Second
}

// length returns how long a step lasts, and whether that is worth showing.
func (m *match) length(step protocol.Step) (d time.Duration, shown bool) {
	t := timings[m.pace()]
	if m.sheet.charter.WiseOldMan {
		t.beat = wiseOldManBeat
	}
	seconds, shown := map[protocol.Kind]int{
		protocol.Ready: t.evening, protocol.Whisper: t.beat, protocol.Nominate: t.nomination,
		protocol.Defend: t.defence, protocol.Vote: t.vote,
	}[step.Kind]
	switch {
	case isDebate(step):
		seconds, shown = t.debate, true
	case !shown:
		seconds = deviceTime
	}
	return time.Duration(seconds) * time.Second, shown
}

// isDebate tells the debate from the steps that may interrupt it.
func isDebate(step protocol.Step) bool { return step.Phase == game.Debate && step.Kind == 0 }
