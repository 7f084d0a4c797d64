// Package effect is how the parts of a device act on the world. They have no
// disk and no network: each lists what to save and send, and the device takes
// the list after a batch of events.
package effect

import (
	"time"

	"lupus/p2p/internal/store"
	"lupus/protocol"
)

// Again is how long a part waits before it repeats what has not been seen to arrive.
const Again = 2 * time.Second

// SlowWiFi is the rate, in bytes a second, of the slowest network on which no
// leader is to be blamed for how long its frames take.
const SlowWiFi = 500_000

// A List is a part's effects. Nothing on it may be sent until all of it is saved.
type List struct {
	Saves    []store.Put
	Outgoing []Outgoing
}

// An Outgoing is a frame and the device that it is for. It may be lost.
type Outgoing struct {
	To    protocol.Key
	Frame []byte
}

// Save adds changes to the store.
func (l *List) Save(puts ...store.Put) { l.Saves = append(l.Saves, puts...) }

// Send adds a frame.
func (l *List) Send(to protocol.Key, frame []byte) {
	l.Outgoing = append(l.Outgoing, Outgoing{to, frame})
}

// Add appends another list.
func (l *List) Add(more List) {
	l.Saves = append(l.Saves, more.Saves...)
	l.Outgoing = append(l.Outgoing, more.Outgoing...)
}

// Take returns the list and empties it.
func (l *List) Take() List {
	taken := *l
	*l = List{}
	return taken
}

// A Throttle spaces out one kind of frame to each device. The zero value lets
// the first to every device go at once.
type Throttle struct {
	due map[protocol.Key]time.Time
}

// Pass reports whether a frame may go now, and if so holds back the next for a while.
func (t *Throttle) Pass(to protocol.Key, now time.Time, while time.Duration) bool {
	if now.Before(t.due[to]) {
		return false
	}
	t.Hold(to, now, while)
	return true
}

// Hold holds back frames to a device for a while.
func (t *Throttle) Hold(to protocol.Key, now time.Time, while time.Duration) {
	if t.due == nil {
		t.due = map[protocol.Key]time.Time{}
	}
	for k, due := range t.due {
		if !now.Before(due) {
			delete(t.due, k)
		}
	}
	t.due[to] = now.Add(while)
}
