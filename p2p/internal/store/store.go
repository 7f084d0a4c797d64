// Package store keeps a device's keys, secrets and log in one private file, or in
// a browser's IndexedDB, and offers an in-memory twin of it for simulations.
//
// A device that forgets what it signed may sign again, so the file is trusted
// whole or not at all: [Open] checks its pages, every value and the sum of their
// checksums, and neither repairs nor replaces a file that fails.
package store

import "errors"

// The failures a person can act on. Errors wrap them and name the path.
var (
	ErrInUse    = errors.New("in use by another copy of Lupus")
	ErrDamaged  = errors.New("the saved state is damaged")
	ErrDiskFull = errors.New("the disk is full")
	ErrNewer    = errors.New("saved by a newer version of Lupus")

	ErrOtherTab    = errors.New("a newer tab has taken over")
	ErrUnavailable = errors.New("this browser keeps nothing for the page")
)

// A Put is one change. A nil Value deletes the key, and a nil Key drops the
// whole bucket. Empty slices that are not nil are ordinary keys and values.
type Put struct {
	Bucket     string
	Key, Value []byte
}

// A Store maps keys to values in named buckets. It is safe for concurrent use
// and shares no slice with its caller.
type Store interface {
	// Write applies all the puts in order, or none, and syncs before it returns.
	Write(puts ...Put) error
	// Get returns the key's value, or nil if there is none.
	Get(bucket string, key []byte) ([]byte, error)
	// Scan calls each, in key order, on a snapshot of the bucket, and returns
	// its first error. each may use the Store.
	Scan(bucket string, each func(key, value []byte) error) error
	Close() error
}

// A Contested store is one that a later opener takes over, as a browser's newer
// tab does. From then on every call fails with [ErrOtherTab].
type Contested interface {
	Store
	// Lost closes soon after that, even if the store is not used.
	Lost() <-chan struct{}
	// Check fails as any call would. It closes Lost, if the news was missed.
	Check() error
}

type pair struct{ key, value []byte }

func visit(pairs []pair, each func(key, value []byte) error) error {
	for _, p := range pairs {
		if err := each(p.key, p.value); err != nil {
			return err
		}
	}
	return nil
}
