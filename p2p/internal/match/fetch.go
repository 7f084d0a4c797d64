package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/chain"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

const (
	raftGrace     = time.Second // for Raft to deliver what peers already have
	fetchTimeout  = time.Second
	stuckAfter    = 5 * time.Second       // on offered entries that nobody confirms
	serveGap      = 50 * time.Millisecond // between excerpts for one device
	guestServings = 20                    // excerpts a second, for all guests together
)

// An Excerpt answers a fetch, whose body is the number of entries held.
type Excerpt struct {
	_       struct{} `cbor:",toarray"`
	Log     chain.Excerpt
	Reveals [][]byte
}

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

func (m *Match) fetch() {
	f, now := &m.fetcher, m.now()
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
	f.source, f.askedAt, f.answered = source.Key, now, false
	m.errands.Send(source.Key, frame.NewIn(m.name, frame.Fetch, m.log.Wanted()))
}

// sources returns the members that have more of this game than the device has.
func (m *Match) sources() []presence.Peer {
	wantsReveals := m.ending.reveals != nil && m.ending.reveals.Missing() != 0 && !m.ending.settled
	if !m.Playing() && !wantsReveals {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(m.company.Peers), func(p presence.Peer) bool {
		s := m.standingOf(p.Key)
		movedOn := s == nil && p.Status.Sheet.Game > m.config.Number
		ahead := s != nil && s.Pair != nil && s.Pair.Index > m.log.Len() && m.Playing()
		return !p.Member || !movedOn && !ahead
	})
}

func (m *Match) onExcerpt(from protocol.Key, e Excerpt) {
	f := &m.fetcher
	if from != f.source || f.answered {
		return
	}
	had := m.log.Wanted()
	m.log.Offer(e.Log)
	m.addReveals(e.Reveals)
	if f.answered = m.log.Wanted() > had; f.answered {
		f.grewAt = m.now()
	}
}

// Serve answers a member's or a guest's fetch, if it is for this game.
func (m *Match) Serve(now time.Time, to protocol.Key, member bool, fetch []byte) {
	from, ok := frame.BodyIn[uint64](m.name, fetch)
	if ok && m.serving.Pass(to, now, serveGap) && (member || m.servings.take(now, guestServings)) {
		m.errands.Send(to, frame.NewIn(m.name, frame.Excerpt, Excerpt{Log: m.log.Excerpt(from), Reveals: m.ending.all()}))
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
