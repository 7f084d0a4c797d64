package consensus

// Every time here is in ticks, and is for a quick table. On a slow one each wait
// also allows for some stalls, of the length given to [Voter.SetSlack].
const ticksPerSecond = 10

// longAgo is a time before any wait could have begun.
const longAgo = -1 << 20

// saveTicks is how long a commit certificate may wait to share another write.
// It is safe to lose one, since it can be fetched again.
const saveTicks = 3

// Between a leader and its followers.
const (
	heartbeatTicks = 5

	// How long a follower waits for a silent leader, and for one that is busy. Less
	// would lose the leader in a night's burst on a slow Wi-Fi.
	calmSilenceTicks = 3 * heartbeatTicks
	maxSilenceTicks  = 6 * heartbeatTicks

	// pollTicks runs from a follower's answer, so that every fourth heartbeat asks for the next.
	pollTicks = 4*heartbeatTicks - 2

	// In their place, under a browser. Every second heartbeat asks.
	restTicks     = 5 * heartbeatTicks
	restPollTicks = 2*restTicks - heartbeatTicks

	// checkQuorumTicks is how much longer than that a leader goes on without hearing a majority. It stands
	// in for Raft's CheckQuorum, whose fixed periods would need an answer to most heartbeats.
	checkQuorumTicks = maxSilenceTicks + heartbeatTicks

	// resendCommitTicks is how long a commit certificate may be on its way before it counts as lost.
	resendCommitTicks = 10
)

// In an election. [Voter.paced] stretches these.
const (
	// A voter repeats its timeout for as long as it means it. One that is not repeated
	// lapses, so that hiccups far apart do not add up to an election.
	resendTimeoutTicks = 5
	timeoutLifeTicks   = 20

	// turnTicks is how long each candidate has before the next stands, so that votes do not split.
	turnTicks = 3

	// browserSlowdown applies where a majority needs browsers. Their answers may be a
	// second late, and every repeat makes them later.
	browserSlowdown = 4
)

// gatherTicks lets the other timeouts arrive after a term has closed, so that the
// voters agree on who should stand first.
const gatherTicks = 2

// How many stalls each wait allows for.
const (
	oneWayStalls      = 1 // before a message is repeated
	roundTripStalls   = 2 // one at each end
	timeoutLifeStalls = 4
	checkQuorumStalls = 5
)
