package match

import "lupus/p2p/api"

// Presence says who is at the table, and two more things that explain a wait.
type Presence struct {
	api.Presence

	Connecting bool // the device does not know yet who is here
	Overdue    bool // the step should have closed by now
}
