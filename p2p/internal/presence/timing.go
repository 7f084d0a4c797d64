package presence

import (
	"time"

	"lupus/p2p/internal/status"
)

// Hearing from others. Each of these grows with the lag of the devices concerned.
const (
	// Silence is how long a connected device may say nothing before it counts as
	// unreachable. It outlasts two keepalives.
	Silence = 12 * time.Second

	// aloneAfter is how long nobody at all may be heard. It is shorter than any one device's
	// silence, so that a device which has lost the Wi-Fi does not first blame the others.
	aloneAfter = status.Every + 2*time.Second

	// settleTime is how long after the last member to answer the next is still expected.
	settleTime = 5 * time.Second

	// longestSettle bounds the whole of that, or one who kept coming and going could hide who is missing.
	longestSettle = 30 * time.Second
)

// statusGap is the least time between statuses or keepalives to one device, however much
// changes and however often it asks. Status requests are as far apart.
const statusGap = 150 * time.Millisecond

// chorusWindow is how much sooner a keepalive to or from a browser goes, when another's has just come. So a table's
// keepalives fall together, and a relay hands a browser them all in a packet or two.
const chorusWindow = 700 * time.Millisecond

// Finding those who are missing.
const (
	// searchFor is how long the search for a lost member is eager. By then it is probably asleep.
	searchFor = 15 * time.Second

	// remindEvery is how often a browser is sent addresses again. It has no other source of them.
	remindEvery = 10 * time.Second

	// dialTurn is how long an address is tried before the next has its turn: enough for a handshake.
	dialTurn = 5 * time.Second
)

// Measuring this device's own lag.
const (
	leastStall   = 250 * time.Millisecond // shorter ones are ordinary
	longestStall = 30 * time.Second       // longer ones are sleep
	stallsLast   = 2 * time.Minute        // before a device counts as quick again
	backlogTime  = time.Second            // to read what has come during a stall
)
