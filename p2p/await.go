package p2p

import (
	"cmp"
	"context"
	"slices"
	"time"

	"lupus/p2p/api"
)

// A waiter is a caller of the device that is waiting for its node.
type waiter struct {
	// check is asked after each batch of the node's, once that is saved and in the snapshot.
	check  func(*node) (done bool, err error)
	gone   <-chan struct{} // closed if the caller has stopped waiting
	answer chan error      // with room for the one answer
}

// onNode runs f on the node's goroutine, and returns once its effect is saved and in the snapshot.
func (d *Device) onNode(f func(*node) error) error {
	var err error
	w := waiter{check: func(*node) (bool, error) { return true, err }, answer: make(chan error, 1)}
	d.toNode.post(func(n *node) {
		if !n.halted {
			err = f(n)
		}
		d.waiters = append(d.waiters, w)
	})
	select {
	case answer := <-w.answer:
		return answer
	case <-d.closing:
		return api.ErrClosed
	}
}

// await returns once check is done. If that takes longer than limit, there has been no answer.
func (d *Device) await(ctx context.Context, limit time.Duration, check func(*node) (done bool, err error)) error {
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	w := waiter{check: check, gone: limited.Done(), answer: make(chan error, 1)}
	d.toNode.post(func(*node) { d.waiters = append(d.waiters, w) })
	select {
	case answer := <-w.answer:
		return answer
	case <-limited.Done():
		return cmp.Or(ctx.Err(), api.ErrNoAnswer)
	case <-d.closing:
		return api.ErrClosed
	}
}

// answerWaiters answers those who need wait no longer, and forgets them.
func (d *Device) answerWaiters(n *node) {
	d.waiters = slices.DeleteFunc(d.waiters, func(w waiter) bool { return w.settle(n) })
}

// settle answers a waiter if it can, and reports whether it has stopped waiting.
func (w waiter) settle(n *node) bool {
	select {
	case <-w.gone:
		return true
	default:
	}
	if n.halted {
		w.answer <- n.trouble // what it asked for could not be saved
		return true
	}
	done, err := w.check(n)
	if done {
		w.answer <- err
	}
	return done
}
