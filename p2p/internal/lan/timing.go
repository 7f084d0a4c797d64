package lan

import "time"

// Silence on a link. All devices must agree on these.
const (
	// A link that has sent nothing for pingAfter sends a ping, which is an empty frame.
	// Devices at one table send their keepalives sooner, and so never need one.
	pingAfter = 6 * time.Second

	// A link that has heard nothing for silentPeriods is dead. That leaves a lost ping as
	// long again to be resent. Silence is counted period by period, so that a stall of
	// this device, however long, uses up only one.
	silencePeriod = 2 * time.Second
	silentPeriods = 6

	// A browser sends nothing while its one thread checks proofs, which on a slow phone
	// can take 20 s. Its links also cost it far more to make again.
	browserPeriods = 20
	browserSilence = browserPeriods * silencePeriod

	// circuitStall is how long a read or a write may wait on a circuit. It must be over
	// browserSilence, or a relay would give up before the browsers do.
	circuitStall = 45 * time.Second
)

// An installed device holds a small write to a browser for joinTime, so that others can join it. In a burst
// they leave joinGap apart.
const (
	joinTime = 2 * time.Millisecond
	joinGap  = 25 * time.Millisecond
)

// Making and ending a link.
const (
	// connectTime lets TCP resend a lost SYN, and yet soon frees a dial of a dead address.
	connectTime = 2500 * time.Millisecond
	// handshakeTime bounds how long an unproved peer holds one of the few places.
	handshakeTime = 10 * time.Second
	// circuitHandshakeTime is longer, since either browser may stall at each step.
	circuitHandshakeTime = time.Minute
	// flushTime is how long Close waits for last frames, and so for a peer that has gone.
	flushTime = time.Second

	// Two dials that cross cost a link, so one end starts this much later.
	dialStagger  = 100 * time.Millisecond
	relayStagger = time.Second

	// The wait between dials doubles, but stays short: a phone that wakes should be found at once.
	firstRedial = 200 * time.Millisecond
	lastRedial  = 1500 * time.Millisecond

	// surveyEvery is how often the adapters are listed. Not every system tells of a change.
	surveyEvery = time.Second
)

// A browser's dials.
const (
	// socketTime bounds one dial. Chromium may hold a WebSocket back for five seconds.
	socketTime = 8 * time.Second
	// socketLead is a WebSocket's head start over HTTP, which makes a worse link.
	socketLead = 2 * time.Second
	// socketLife is when one that has yet to open is abandoned. Until then a later dial can use it.
	socketLife = time.Minute

	// Browsers delay a page's WebSockets when many are opened, or fail. So dials are
	// spaced, and the wait for an address doubles with each failure until it is forgotten.
	socketGap     = 100 * time.Millisecond
	firstBackoff  = 250 * time.Millisecond
	lastBackoff   = 4 * time.Second
	forgetBackoff = time.Minute

	// Likewise between tries at a WebSocket, while a link is on HTTP and there is no hurry.
	firstSocketRetry = 2 * time.Second
	lastSocketRetry  = 2 * time.Minute

	// relayDialTurn is when a dial through the relays that has no answer yet makes way for the next.
	relayDialTurn = 3 * time.Second

	// sendOverlap is how long a batch over HTTP waits for the answer to the one before. A
	// browser that is checking proofs hears no answers, and its pings must leave all the same.
	sendOverlap = time.Second

	// clockEvery is how soon a tab notices that its phone has slept.
	clockEvery = time.Second
)

// The page's server. Each keeps a slow client from holding its place for ever.
const (
	requestTime  = 10 * time.Second
	responseTime = 5 * time.Minute // enough for the engine, to a full table on a poor Wi-Fi
	pageIdleTime = 30 * time.Second
)

// Discovery.
const (
	// The length of a round of browsing, at each [BrowseRate]. Every advertiser answers every round.
	eagerRound = time.Second
	slowRound  = 8 * time.Second

	// missedRounds may pass before a sighting is forgotten, since Wi-Fi often loses multicast.
	missedRounds = 4

	// settleTime is how long a zeroconf server needs to start its goroutines.
	// Shutting it down sooner races with them.
	settleTime = 250 * time.Millisecond
)
