//go:build js

package engine

import "sync"

// chores are what other goroutines and the page have left for the model's. Adding one never blocks.
type chores struct {
	added chan struct{}

	mu   sync.Mutex
	list []func()
}

func newChores() *chores { return &chores{added: make(chan struct{}, 1)} }

func (c *chores) add(f func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.list = append(c.list, f)
	select {
	case c.added <- struct{}{}:
	default:
	}
}

// wait takes all that have been added since it last did.
func (c *chores) wait() (list []func()) {
	<-c.added
	c.mu.Lock()
	defer c.mu.Unlock()
	list, c.list = c.list, nil
	return list
}
