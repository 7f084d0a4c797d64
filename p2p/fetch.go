package p2p

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/protocol"
)

// A fetcher gets committed entries from other devices. That is how a watcher
// follows, and how a voter does when it cannot hear the leader or the quorum has left.
type fetcher struct {
	source     protocol.Key // asked last
	askedAt    time.Time
	answered   bool
	turn       int // which of the devices that have more is asked
	have       uint64
	progressAt time.Time // when the log last grew, or had all that peers have
	grewAt     time.Time // when entries were last offered
}

func (m *match) fetch() {
	f, now := &m.fetcher, m.t.now()
	sources := m.sources()
	if f.have != m.log.Len() || len(sources) == 0 || f.progressAt.IsZero() {
		f.have, f.progressAt = m.log.Len(), now
	}
	if len(sources) == 0 || !m.loaded || m.part.Voter && now.Sub(f.progressAt) < raftGrace && m.leader != game.NoSeat {
		return
	}
	if m.log.Wanted() > m.log.Len() && now.Sub(f.grewAt) > stuckAfter && now.Sub(f.progressAt) > stuckAfter {
		m.log.DropOffered()
		f.turn++
	}
	switch waited := now.Sub(f.askedAt); {
	case waited >= fetchTimeout:
		if !f.answered {
			f.turn++
		}
	case !f.answered || waited < 2*serveGap:
		return
	}
	source := sources[f.turn%len(sources)]
	f.source, f.askedAt, f.answered = source.key, now, false
	m.t.send(source, gameFrame(fetchFrame, m.name, m.log.Wanted()))
}

// sources returns the members that have more of this game than the device has.
func (m *match) sources() []*peer {
	wantsReveals := m.ending.reveals != nil && m.ending.reveals.Missing() != 0 && !m.ending.settled
	if !m.playing() && !wantsReveals {
		return nil
	}
	return slices.DeleteFunc(m.t.company(), func(p *peer) bool {
		s := m.standingOf(p.key)
		movedOn := s == nil && p.status.Sheet.Game > m.sheet.Game
		ahead := s != nil && s.Pair != nil && s.Pair.Index > m.log.Len() && m.playing()
		return !m.t.knows(p.key) || !movedOn && !ahead
	})
}

func (m *match) onExcerpt(from *peer, e excerpt) {
	f := &m.fetcher
	if from.key != f.source || f.answered {
		return
	}
	had := m.log.Wanted()
	m.log.Offer(e.Log)
	m.addReveals(e.Reveals)
	if f.answered = m.log.Wanted() > had; f.answered {
		f.grewAt = m.t.now()
	}
}

func (t *table) onFetch(from *peer, f inGame[uint64]) {
	now := t.now()
	for _, m := range []*match{t.match, t.previous} {
		if m == nil || m.name != f.Charter || now.Sub(from.servedAt) < serveGap {
			continue
		}
		if t.knows(from.key) || t.servings.take(now, guestServings) {
			from.servedAt = now
			t.send(from, gameFrame(excerptFrame, m.name, excerpt{Log: m.log.Excerpt(f.Body), Reveals: m.ending.all()}))
		}
	}
}

// A bucket limits something to a number of times in each second.
type bucket struct {
	since time.Time
	taken int
}

func (b *bucket) take(now time.Time, perSecond int) bool {
	if now.Sub(b.since) >= time.Second {
		*b = bucket{since: now}
	}
	b.taken++
	return b.taken <= perSecond
}
