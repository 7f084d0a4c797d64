package p2p

import (
	"errors"

	"lupus/p2p/api"
	"lupus/p2p/internal/store"
)

// storeError returns err as this package's callers know it.
func storeError(err error) error {
	for theirs, ours := range map[error]error{
		store.ErrInUse: api.ErrInUse, store.ErrDamaged: api.ErrDamaged, store.ErrDiskFull: api.ErrDiskFull, store.ErrNewer: api.ErrNewerData,
		store.ErrOtherTab: api.ErrOtherTab, store.ErrUnavailable: api.ErrNoStorage,
	} {
		if errors.Is(err, theirs) {
			return causedError{err, ours}
		}
	}
	return err
}

// A causedError reads as its cause, which has the details, and is also one of
// this package's errors.
type causedError struct{ cause, kind error }

func (e causedError) Error() string   { return e.cause.Error() }
func (e causedError) Unwrap() []error { return []error{e.cause, e.kind} }
