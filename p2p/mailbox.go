package p2p

import "sync"

// A mailbox queues work for the goroutine that owns a T.
//
// The network delivers to it, and waits when it is full. The device's two
// goroutines post to each other's, and never wait, so they cannot deadlock.
type mailbox[T any] struct {
	delivered chan func(T)
	wake      chan struct{}

	mu     sync.Mutex
	posted []func(T)
}

// maxDelivered bounds the frames that wait in a mailbox.
const maxDelivered = 128

func newMailbox[T any]() *mailbox[T] {
	return &mailbox[T]{delivered: make(chan func(T), maxDelivered), wake: make(chan struct{}, 1)}
}

func (m *mailbox[T]) deliver(f func(T), closing <-chan struct{}) {
	select {
	case m.delivered <- f:
		signal(m.wake)
	case <-closing:
	}
}

func (m *mailbox[T]) post(f func(T)) {
	m.mu.Lock()
	m.posted = append(m.posted, f)
	m.mu.Unlock()
	signal(m.wake)
}

// run does the work that is waiting. What was posted before a delivery is done
// by the time run returns from that delivery's batch. It returns how much there was.
func (m *mailbox[T]) run(owner T) int {
	delivered := len(m.delivered)
	for range delivered {
		(<-m.delivered)(owner)
	}
	m.mu.Lock()
	posted := m.posted
	m.posted = nil
	m.mu.Unlock()
	for _, f := range posted {
		f(owner)
	}
	return delivered + len(posted)
}

// signal makes a channel of capacity one ready, if it is not.
func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
