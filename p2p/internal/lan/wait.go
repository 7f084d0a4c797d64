package lan

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"
)

// latest holds a value that goroutines follow. They may miss values that come
// and go, but never the last.
type latest[T comparable] struct {
	mu      sync.Mutex
	value   T
	changed chan struct{}
}

func (l *latest[T]) get() T {
	value, _ := l.follow()
	return value
}

// follow returns the value and a channel that closes when it is out of date.
func (l *latest[T]) follow() (T, <-chan struct{}) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.changed == nil {
		l.changed = make(chan struct{})
	}
	return l.value, l.changed
}

func (l *latest[T]) set(value T) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if value != l.value && l.changed != nil {
		close(l.changed)
		l.changed = nil
	}
	l.value = value
}

// nudge wakes the reader of a channel with room for one, without blocking.
func nudge(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// sleep waits for d, or until ctx ends or wake closes.
func sleep(ctx context.Context, d time.Duration, wake <-chan struct{}) {
	select {
	case <-time.After(d):
	case <-wake:
	case <-ctx.Done():
	}
}

// jitter lengthens d by up to a third, to keep devices out of step.
func jitter(d time.Duration) time.Duration { return d + rand.N(d/3) }
