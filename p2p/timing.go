package p2p

import "time"

// Joining a table.
const (
	// joinTimeout is for one device to answer. It outlasts that device's restart.
	joinTimeout = 10 * time.Second

	// sitTimeout is for its table to answer, which may be a room of slow phones.
	sitTimeout = 30 * time.Second

	// redialEvery spaces the tries at each address of a join code. The likeliest has the first round to itself.
	redialEvery = 500 * time.Millisecond

	// dialStagger keeps the other addresses from all being tried at once.
	dialStagger = 25 * time.Millisecond

	// unheardAfter is long enough for a slow browser to have dialled an installed newcomer.
	unheardAfter = 15 * time.Second
)

// readingTime is how long a device with no seat shows an ending, if the next game is not its players'.
const readingTime = time.Minute

// staleAfter is how long a saved lobby or finished game is resumed: an evening, and not the next.
const staleAfter = 12 * time.Hour
