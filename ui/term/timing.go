package term

import "time"

// At a table.
const (
	// tickEvery is often enough for a countdown in seconds to skip none.
	tickEvery = 250 * time.Millisecond

	// sleptAfter is a gap between two ticks that no busy machine leaves. The machine
	// has been asleep, and its sockets may be dead.
	sleptAfter = 5 * time.Second

	// lastWordsFor is how long the program stays to say who has won: enough for two languages.
	lastWordsFor = 8 * time.Second
)

// How long a secret stays on show. It is the same for every role, so that it gives none away.
const (
	showCardFor = 20 * time.Second // enough for a card's rules and all that it has learned
	showNoteFor = 6 * time.Second  // enough for two sentences
	showPickFor = 2 * time.Second  // enough for a name
)

// remindAt is when a countdown is printed where there is no status line: few
// enough times not to bury the game.
var remindAt = []time.Duration{time.Minute, 30 * time.Second, 5 * time.Second}

// While looking for a table.
const (
	lookEvery      = time.Second // long enough for a second table to answer as well
	hintAfterLooks = 5           // by when mDNS would have found any that it can
)

// For a long job.
const (
	progressAfter = 300 * time.Millisecond // a job that is over by then shows nothing
	progressEvery = 100 * time.Millisecond // as fast as a figure can be read
)
