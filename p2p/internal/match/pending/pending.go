// Package pending holds the messages that would count, and that the log still lacks.
//
// No move or call can be left out of the log. A device sends its own to the leader, and
// if it is not logged soon, to every voter. Each of those passes it to the leader itself,
// so that an honest leader is never blamed for what it was not shown, and signs no
// time-up meanwhile. If it is still not logged, they take the leader for a censor.
//
// On the leader's own device the messages go into the log instead, a batch at a time.
package pending

import (
	"bytes"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/effect"
	"lupus/protocol"
)

const (
	maxInbox = 128 // messages from one device between two calls of [Queue.Sort]

	maxWaste = 1 << 20 // bytes that count for nothing, in one term
	minWaste = 1 << 10 // added for an entry of which nothing counts, or a leader could fill the log with crumbs
)

// A Config is what a queue needs to know of its game.
type Config struct {
	Charter       protocol.Hash
	Voters        int
	NeedsBrowsers bool      // the installed devices alone are no majority
	Seat          game.Seat // under which this device votes, or NoSeat
}

// An Input is all that a queue needs to know at one moment of a game that is being played.
type Input struct {
	Now    time.Time
	Step   protocol.Step
	Needs  int  // the good moves that a joint step still needs
	Behind bool // the table is ahead of this device, which so cannot tell what the log lacks

	Length, Left time.Duration // of the step's countdown

	Leads       bool           // this device does
	Leader      game.Seat      // or NoSeat
	LeaderKey   protocol.Key   // zero unless the leader's device is in reach
	Term        uint32         // the present one
	LogTerm     uint32         // of the log's last entry
	OtherVoters []protocol.Key // in reach

	OwnLag   time.Duration // how long this device is apt to stall
	TableLag time.Duration // and a majority of the table
	Slack    time.Duration // what to allow for any device's stall
}

// Work is what a queue wants done.
type Work struct {
	Effects  effect.List
	Entries  [][]byte      // to propose, as the leader
	Gathers  time.Duration // if positive, there will be entries this soon
	Censored uint32        // the present term if its leader is not doing its work, or zero
}

// A Machine judges messages. It is a [protocol.Machine].
type Machine interface {
	Wants(protocol.Slot) bool
	Admits(raw []byte) (protocol.Slot, bool)
}

// A Queue is one device's pending messages.
type Queue struct {
	config   Config
	inbox    []arrival  // not yet judged
	messages []*message // in order of arrival, and one at most for each slot

	step    int // the number of the present one
	counted int // bytes logged in it
	waste   int // bytes that counted for nothing in the log's last term

	leader    game.Seat // to whom the messages were passed
	term      uint32    // the last that has had a leader
	relayedAt time.Time // when another's message was last shown to everyone

	batcher batcher
}

type arrival struct {
	from protocol.Key
	raw  []byte
}

type message struct {
	slot    protocol.Slot
	raw     []byte
	own     bool
	since   time.Time // when it came, or the term's leader did
	passed  bool      // to the present leader
	shown   bool      // to every voter
	shownAt time.Time // when it last was, or else when it came
}

// New returns an empty queue.
func New(c Config) *Queue { return &Queue{config: c} }

// Receive takes another device's message, for [Queue.Sort] to judge.
func (q *Queue) Receive(from protocol.Key, raw []byte) {
	queued := 0
	for _, a := range q.inbox {
		if a.from == from {
			queued++
		}
	}
	if queued < maxInbox && len(raw) <= protocol.MaxMessage {
		q.inbox = append(q.inbox, arrival{from, raw})
	}
}

// AddOwn takes a message that this device has signed, unless its slot has one.
func (q *Queue) AddOwn(now time.Time, slot protocol.Slot, raw []byte) {
	q.add(now, message{slot: slot, raw: raw, own: true})
}

func (q *Queue) add(now time.Time, m message) {
	if !slices.ContainsFunc(q.messages, func(held *message) bool { return held.slot == m.slot }) {
		m.since, m.shownAt = now, now
		q.messages = append(q.messages, &m)
	}
}

// Logged notes an entry that the machine has had, and how many of its bytes counted.
func (q *Queue) Logged(entry []byte, counted int) {
	q.batcher.logged(entry)
	if len(entry) == 0 { // a term begins
		q.waste = 0
		return
	}
	q.counted += counted
	q.waste += len(entry) - counted
	if counted == 0 {
		q.waste += minWaste
	}
}

// Sort drops the messages that have been logged or gone stale, and takes in those that have
// arrived and would count. The machine must have had the whole log, and be at the given step.
func (q *Queue) Sort(now time.Time, step int, machine Machine) {
	if step != q.step {
		q.step = step
		q.counted = 0
	}
	q.messages = slices.DeleteFunc(q.messages, func(m *message) bool { return !machine.Wants(m.slot) })
	for _, a := range q.inbox {
		if slices.ContainsFunc(q.messages, func(m *message) bool { return bytes.Equal(m.raw, a.raw) }) {
			continue // and spare the check of its signature
		}
		if slot, ok := machine.Admits(a.raw); ok {
			q.add(now, message{slot: slot, raw: a.raw})
		}
	}
	q.inbox = nil
}

// Advance returns what is due.
func (q *Queue) Advance(in Input) Work {
	var w Work
	if !in.Behind {
		q.follow(in)
	}
	if in.Leads {
		w.Entries, w.Gathers = q.batcher.advance(in, q.messages, q.config.NeedsBrowsers)
	} else if !in.Behind {
		w = q.forward(in)
	}
	if q.waste > maxWaste && in.LogTerm == in.Term {
		w.Censored = in.Term
	}
	return w
}

// ForgetProposals says that the leader or the term has changed, so that what this device
// has proposed may never be logged.
func (q *Queue) ForgetProposals() { q.batcher = batcher{} }

// Empty reports whether no message is pending.
func (q *Queue) Empty() bool { return len(q.messages) == 0 }

// LongestWait returns how long the oldest message has been waiting in the present term.
func (q *Queue) LongestWait(now time.Time) time.Duration {
	if q.Empty() {
		return 0
	}
	return now.Sub(q.messages[0].since)
}

// HoldsUp reports whether a message should be logged before time is called.
func (q *Queue) HoldsUp() bool {
	return slices.ContainsFunc(q.messages, func(m *message) bool { return m.slot.Kind != protocol.TimeUp })
}
