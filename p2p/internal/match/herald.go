package match

import (
	"time"

	"lupus/game"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

const (
	headEvery = time.Second
	openFor   = headEvery // a step, before every voter is told of it; by then the head shows it
)

// A herald says how far the log has got. A voter that hears the leader has the
// log from there, and needs the others' heads only in case it is being starved.
type herald struct {
	head   *status.Head // nil until the log is loaded
	headAt time.Time

	stage stage
	began uint64    // the log's length when that was first seen
	dueAt time.Time // when every voter is to hear of it; zero once that has come
	due   uint64    // the length that every voter should have been told of
}

// A stage is what a countdown depends on.
type stage struct {
	step, round int
	paused      bool
}

// renewHead brings up to date what the device says of its log: about once a
// second, and at once at the end, when the quorum is about to go home.
func (m *Match) renewHead() {
	h := &m.herald
	stale := h.head == nil || h.head.Length < m.log.Len()
	if m.loaded && stale && (m.now().Sub(h.headAt) >= headEvery+m.roll.lag || !m.Playing()) {
		h.head, h.headAt = new(m.log.Head()), m.now()
	}
}

// noteStage makes news of a stage that lasts, since it may be waiting for a starved
// voter. Only a new step puts the news off, or a cheat could by pausing and resuming.
func (m *Match) noteStage() {
	h, step, now := &m.herald, m.machine.Step(), m.now()
	if is := (stage{step.Number, step.Round, step.PausedBy != game.NoSeat}); is != h.stage {
		if is.step != h.stage.step || h.dueAt.IsZero() {
			h.dueAt = now.Add(openFor + m.roll.lag)
		}
		h.stage, h.began = is, m.applied
	}
	if !h.dueAt.IsZero() && !now.Before(h.dueAt) {
		h.due, h.dueAt = h.began, time.Time{}
	}
}

// OwesHead reports whether a device that was told an earlier head needs the present one now.
func (m *Match) OwesHead(to protocol.Key, told status.Head) bool {
	s := m.standingOf(to)
	switch {
	case !m.Playing() || m.format1 != nil: // in format 1, only heads show a split
		return true
	case s == nil || !s.Voter || s.Leader == game.NoSeat || s.Leader != m.reign.leader:
		return true
	case s.Reveals != nil: // it sends the ending from the head that it knows
		return true
	}
	return told.Length < m.herald.due
}
