package script

import (
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// sceneTimes are long enough to say a scene's line in one language, and to take it in.
// A brisk table has half of that, so a slow voice may be overtaken there.
var sceneTimes = map[Kind]time.Duration{
	Nightfall: 5 * time.Second,
	Call:      4 * time.Second,
	Dawn:      4 * time.Second,
	Quiet:     4 * time.Second,
	Death:     5 * time.Second,
	Left:      4 * time.Second,
	Shown:     5 * time.Second,
	Together:  5 * time.Second,
	Grief:     5 * time.Second,
	Shot:      4 * time.Second,
	Held:      4 * time.Second,
	Suspects:  6 * time.Second,
	Votes:     3 * time.Second, // before the first is turned
	Lynch:     5 * time.Second,
	Spared:    4 * time.Second,
	Pardoned:  6 * time.Second,
	Victory:   6 * time.Second,
}

const (
	// voteTime is how long each vote has to itself as it turns over. At a large table
	// they share allVotesTime.
	voteTime     = 900 * time.Millisecond
	allVotesTime = 9 * time.Second

	// warnFrom is when the debate's end is announced, and warnUntil when that is no longer true.
	warnFrom  = 10 * time.Second
	warnUntil = 5 * time.Second
)

// A Tempo is what a table has agreed to that makes scenes longer or shorter.
type Tempo struct {
	Pace  api.Pace
	Voice protocol.Voice
}

// LeadIn returns how long the scenes before the present countdown, or before the end, last.
func (t Tempo) LeadIn(b *game.Board, now game.Phase) time.Duration {
	return t.total(Of(b, now).leadIn())
}

func (t Tempo) total(scenes Script) (d time.Duration) {
	for _, c := range scenes {
		d += t.length(c)
	}
	return d
}

func (t Tempo) length(c Cue) time.Duration {
	return t.lineTime(c) + time.Duration(len(c.Ballots()))*t.voteTime(c)
}

// lineTime is the part of a scene in which its line is said. The Wise Old Man says his only once.
func (t Tempo) lineTime(c Cue) time.Duration {
	d := t.paced(sceneTimes[c.Kind])
	if t.Voice == protocol.BothVoices && c.Kind != Call {
		return 2 * d
	}
	return d
}

func (t Tempo) voteTime(c Cue) time.Duration {
	return t.paced(min(voteTime, allVotesTime/time.Duration(max(len(c.Ballots()), 1))))
}

func (t Tempo) paced(d time.Duration) time.Duration {
	switch t.Pace {
	case api.Instant:
		return 0
	case api.Brisk:
		return d / 2
	default:
		return d
	}
}
