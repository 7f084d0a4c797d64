package match

import (
	"time"

	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// The times of a step are in package pace. The countdown, the pending messages and the ending have their own.

// How often a match wants to advance.
const (
	Tick     = 100 * time.Millisecond
	RestTick = 500 * time.Millisecond // in its place during a debate, and in a lobby, to spare batteries
)

// Who is here.
const (
	// overdueAfter is how long a living player whom the step waits for may say nothing.
	// The table should know of a sleeper sooner than it gives up on a link.
	overdueAfter = status.Every + 3*time.Second

	// missedKeepalive is how much later another device must have been heard, to show that one has missed its turn.
	missedKeepalive = status.Every + time.Second/2

	// mistrustLeaderFor is how long a stalled game ignores a leader with no majority in sight.
	mistrustLeaderFor = 15 * time.Second

	// GiveUpAfter is how long fewer than k voters must have been in reach, before a person may give up.
	GiveUpAfter = time.Minute

	// lapsesAfter is long enough to have asked several of those who have moved on for the log.
	lapsesAfter = 10 * time.Second
)

// What elections that follow one another add to every wait.
const (
	firstBackoff = time.Second
	maxBackoff   = 30 * time.Second
	calmAfter    = 30 * time.Second // with one leader, before the backoff halves
)

// Telling others of the log.
const (
	headEvery = time.Second // at most, so that a burst of entries costs one status
	openFor   = headEvery   // a step, before every voter is told of it; by then the head shows it
)

// Fetching the log.
const (
	raftGrace    = time.Second           // for Raft to deliver what peers already have
	fetchTimeout = time.Second           // for an answer, before another device is asked
	stuckAfter   = 5 * time.Second       // of fetching in vain
	serveGap     = 50 * time.Millisecond // between excerpts for one device
	fetchGap     = 2 * serveGap          // between requests, so that none comes too soon to be served
	askingFor    = 2 * time.Second       // after its last request, an observer keeps its part of the excerpts
)

// The numbers of seat requests.
const (
	// drawGap is the least time between two requests that get this device's shares, and
	// so between two numbers that cheats can try with its help. Keys cost nothing, so it
	// holds for all askers together. They take turns, and none waits for another twice.
	drawGap = time.Second

	// checkGap lies between two checks of one device's shares, each of which costs a proof.
	// It spaces out the checks of its boasts too.
	checkGap = time.Second
)

// A shared device's codes.
const (
	lookLasts = 30 * time.Second // for which a code uncovers
	codeRest  = 30 * time.Second // between tries, after a few wrong ones
)

// NoticeLasts is long enough to read that a vote was late.
const NoticeLasts = 20 * time.Second

// thinking is how long a bot takes over a move, so that people can follow. Its
// night picks wait for the end of the beat, as everyone's do.
var thinking = map[protocol.Kind]time.Duration{
	protocol.Ready:    5 * time.Second,
	protocol.Nominate: 1200 * time.Millisecond,
	protocol.Defend:   3 * time.Second,
	protocol.Shoot:    3 * time.Second,
	protocol.Vote:     2 * time.Second,
}
