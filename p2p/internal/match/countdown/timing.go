package countdown

import "time"

const (
	// NoticeAfter is the shortest wait that is worth a word on the screen. A link that
	// is being made or remade takes less.
	NoticeAfter = time.Second

	// tolerance is by how much two devices' countdowns may differ without one being set.
	tolerance = 250 * time.Millisecond

	// maxPastZero bounds what a peer may claim, so that sums cannot overflow.
	maxPastZero = time.Hour
)
