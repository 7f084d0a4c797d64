package ending

import (
	"time"

	"lupus/p2p/internal/presence"
)

// How long a device waits. Each wait grows at a slow table.
const (
	// pushAfter is the time for the leader to bring the ending to the others, before this device does.
	pushAfter = time.Second / 2

	// RevealAfter is the time for every device in reach to have the ending too. One that
	// has been silent for so long is out of reach.
	RevealAfter = presence.Silence

	// AuditAfter is the time, from its own, for missing reveals to come.
	AuditAfter = 15 * time.Second

	// settleAfter is the time, from then too, for its peers to hold the same reveals.
	settleAfter = 30 * time.Second
)
