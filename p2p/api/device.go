// Package api is what a front end and a device say to each other. A [Snapshot] goes
// up, and a [Command] comes down. The front ends and the parts of a device all
// import it, and it imports none of them.
package api

import "context"

// A Device is one phone or laptop, as a front end has it. Its methods are safe for
// concurrent use. All but Snapshot and Changed may wait for a proof or a write.
type Device interface {
	// Snapshot returns what to show.
	Snapshot() Snapshot
	// Changed signals that the snapshot has changed since the last signal was
	// taken. A running [Clock] is no change.
	Changed() <-chan struct{}

	// Do carries out a command. Its effect on this device is in the snapshot by the
	// time it returns. Ending ctx stops the wait for a table to answer.
	Do(ctx context.Context, c Command) error

	// PastRecord returns the record of one of the snapshot's past games.
	PastRecord(id string) ([]byte, error)
	// Log returns the last of the device's log, for a bug report. It holds no secret.
	Log() ([]byte, error)

	// Close stops the device without leaving its table.
	Close() error
}
