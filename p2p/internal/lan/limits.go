package lan

import "time"

// What all devices must agree on.
const (
	// MaxFrame is the size of the largest frame, in bytes.
	MaxFrame = 256 << 10

	// FirstPort begins the 32 ports that a join code can name. They lie below
	// those that systems hand out to outgoing connections.
	FirstPort = 24680
	portCount = 1 << portBits

	// A link that has sent nothing for idleBeats sends a heartbeat, which devices at
	// one table never need. One that has heard nothing for silentBeats is dead.
	beat        = 2 * time.Second
	idleBeats   = 3
	silentBeats = 6

	// A browser sends nothing while its one thread checks proofs, which on a slow phone
	// can take 20 s. Its links cost it far more to make again. This must stay under circuitStall.
	browserBeats = 20

	// linkPath is where a browser asks for a WebSocket, and maxMessage bounds one
	// message on it. Noise writes at most 64 KiB and a length at a time.
	linkPath   = "/link"
	maxMessage = 65 << 10

	// knockPath is where a browser asks whether a device would link to it.
	knockPath = linkPath + "/knock"

	maxBranches = 64 // circuits that one end of a link may have opened

	maxAddrs = 4 // of one device, from any one source
)

// An allowance is what one link may cost this device.
type allowance struct {
	frame  int // bytes in a frame received
	frames int // frames received a second
	bytes  int // bytes received a second, of any kind
	queue  int // bytes waiting to be sent
}

var (
	keptAllowance     = allowance{frame: MaxFrame, frames: 2000, bytes: 8 << 20, queue: 2 << 20}
	strangerAllowance = allowance{frame: 16 << 10, frames: 50, bytes: 64 << 10, queue: MaxFrame + frameHeader}
)

// What each device may tune.
const (
	burstSeconds = 4 // of any rate may be spent at once

	maxStrangers  = 48
	maxCallers    = 256 // that have yet to send a byte
	callRate      = 64  // a second from one address
	maxHandshakes = 64  // incoming and unfinished
	handshakeRate = 16  // a second from one address, or through the relay from one browser

	maxCircuits   = 768 // enough for a full table of browsers and its watchers
	circuitStall  = 45 * time.Second
	relayStagger  = time.Second
	maxRelayCalls = 4               // that a browser makes at once
	relayCallTurn = 3 * time.Second // after which one that has no answer yet makes way for the next
	circuitShake  = time.Minute     // for a handshake between browsers, either of which may stall at each of its steps

	connectTime   = 2500 * time.Millisecond
	handshakeTime = 10 * time.Second
	flushTime     = time.Second
	surveyEvery   = time.Second

	dialStagger = 100 * time.Millisecond
	firstRedial = 200 * time.Millisecond
	lastRedial  = 1500 * time.Millisecond

	// A browser's dials. Chromium may hold one back for five seconds.
	socketTime   = 8 * time.Second
	socketGap    = 100 * time.Millisecond
	maxSockets   = 6 // being opened at once
	firstBackoff = 250 * time.Millisecond
	lastBackoff  = 4 * time.Second
)
