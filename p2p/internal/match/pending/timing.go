package pending

import "time"

// How long a device waits for its leader. Each wait grows at a slow table.
const (
	// leaderTime is how long a leader has to log what a device has passed on.
	leaderTime = 1500 * time.Millisecond

	// forwardingGap lies between the voters that pass on one message, so that most need not.
	forwardingGap = 40 * time.Millisecond

	// relayAfter is how much longer than that a voter waits before it shows everyone
	// another's message. By then those who hold it too will have lost patience.
	relayAfter = time.Second

	// browserTime is what a step may take longer where a majority needs browsers,
	// which acknowledge nothing while they work on a proof.
	browserTime = 4 * time.Second
)

// How long a leader waits.
const (
	// gatherFor is the time for more messages to join an entry.
	gatherFor = 50 * time.Millisecond

	// gatherLong takes its place for messages that all devices send at once, and nobody sees.
	gatherLong = 250 * time.Millisecond

	// gatherAmongBrowsers takes the place of that where a majority needs browsers, whose moves come further apart.
	gatherAmongBrowsers = 800 * time.Millisecond

	// proposeAgainAfter is the time for a batch to be logged. Raft may drop a proposal silently.
	proposeAgainAfter = 10 * time.Second
)
