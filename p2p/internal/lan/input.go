//go:build !js

package lan

import "time"

// awaitInput has nothing to wait for where sockets are read on threads of their own.
func awaitInput() {}

// awaitOutput gives the other streams of a link a moment to write, and longer if it has only just sent something.
func awaitOutput(lastSent time.Time) { time.Sleep(max(joinTime, joinGap-time.Since(lastSent))) }
