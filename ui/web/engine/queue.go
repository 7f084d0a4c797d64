//go:build js

package engine

import "sync"

// A queue holds the work that other goroutines and the page have left for the model's. Adding one never blocks.
type queue struct {
	added chan struct{}

	mu   sync.Mutex
	list []func()
}

func newQueue() *queue { return &queue{added: make(chan struct{}, 1)} }

func (q *queue) add(f func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.list = append(q.list, f)
	select {
	case q.added <- struct{}{}:
	default:
	}
}

// wait takes all that has been added since it last did.
func (q *queue) wait() (list []func()) {
	<-q.added
	q.mu.Lock()
	defer q.mu.Unlock()
	list, q.list = q.list, nil
	return list
}
