package match

import (
	"time"

	"lupus/game"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/status"
)

// A headAnnouncer says how far the log has got. A voter that hears the leader has the
// log from there, and needs the others' heads only in case it is being starved.
type headAnnouncer struct {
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

func (h *headAnnouncer) advance(s situation, r *replica) {
	if r.loaded {
		h.renew(s, r.log)
	}
	h.noteStage(s, r.applied)
}

// renew brings up to date what the device says of its log: about once a
// second, and at once at the end, when the majority is about to go home.
func (h *headAnnouncer) renew(s situation, l log) {
	stale := h.head == nil || h.head.Length < l.Len()
	due := s.now().Sub(h.headAt) >= headEvery+s.membership.lag || s.state != Playing
	if stale && due {
		h.head = new(l.Head())
		h.headAt = s.now()
	}
}

// noteStage makes news of a stage that lasts, since it may be waiting for a starved
// voter. Only a new step puts the news off, or a cheat could by pausing and resuming.
func (h *headAnnouncer) noteStage(s situation, applied uint64) {
	step := s.machine.Step()
	if is := (stage{step.Number, step.Round, step.PausedBy != game.NoSeat}); is != h.stage {
		if is.step != h.stage.step || h.dueAt.IsZero() {
			h.dueAt = s.now().Add(openFor + s.membership.lag)
		}
		h.stage = is
		h.began = applied
	}
	if !h.dueAt.IsZero() && !s.now().Before(h.dueAt) {
		h.due = h.began
		h.dueAt = time.Time{}
	}
}

// owes reports whether a peer, whose standing may be nil, needs a later head than it was told.
func (h *headAnnouncer) owes(peer *status.Standing, told status.Head, leader game.Seat) bool {
	hearsLeader := peer != nil && peer.Voter && peer.Leader != game.NoSeat && peer.Leader == leader
	if !hearsLeader {
		return true
	}
	hasEnding := peer.Reveals != nil // which it sends on from the head that it knows
	return hasEnding || told.Length < h.due
}

// A splitAnnouncer passes on any proof of a split, even one that has come too late to stop this device.
type splitAnnouncer struct {
	pieces  int // that the proof had at the last advance
	sending effect.Throttle
}

// advance returns what to send, and whether the proof has changed and so should be saved.
func (a *splitAnnouncer) advance(s situation, l log) (effects effect.List, isNew bool) {
	proof, pieces := l.Proof()
	isNew = pieces != a.pieces
	a.pieces = pieces
	for _, p := range s.attendance.Peers {
		standing := s.standingIn(p.Status)
		if pieces == 0 || standing == nil || standing.Split == pieces {
			continue
		}
		due := a.sending.Pass(p.Key, s.now(), effect.Again)
		if due {
			effects.Send(p.Key, frame.NewIn(s.name, frame.Split, proof))
		}
	}
	return effects, isNew
}
