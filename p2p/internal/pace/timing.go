package pace

import "time"

const (
	// Grace is the time from zero to "time is up", and the least that a resume leaves.
	Grace = 5 * time.Second

	// OverdueBy is how late a step is before it is worth a word on the screen.
	OverdueBy = 2 * Grace

	// PassTime is allowed for handing a shared device to the next person.
	PassTime = 6 * time.Second

	// noteTime is a sharer's turn at dawn.
	noteTime = 6 * time.Second

	// deviceTime is the length of a step whose moves need no person.
	deviceTime = 20 * time.Second
)

// RoundTrip returns how much longer a message takes to be seen in the log, if devices are apt to
// stall for so long. Four stalls lie on its way: the leader's, the followers', the leader's
// again and the sender's.
func RoundTrip(stall time.Duration) time.Duration { return 4 * stall }
