package match

import (
	"maps"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

const (
	raftGrace     = time.Second // for Raft to deliver what peers already have
	fetchTimeout  = time.Second
	stuckAfter    = 5 * time.Second       // on offered entries that nobody confirms
	serveGap      = 50 * time.Millisecond // between excerpts for one device
	guestServings = 20                    // excerpts a second, divided among the guests that ask
)

// An Excerpt answers a fetch, or brings an ending unasked.
type Excerpt struct {
	_       struct{} `cbor:",toarray"`
	Log     []byte
	Reveals [][]byte
}

// A fetcher gets committed entries from other devices. That is how a watcher
// follows, and how a voter does when it cannot hear the leader or the quorum has left.
type fetcher struct {
	source     protocol.Key // asked last
	askedAt    time.Time
	answered   bool
	turn       int       // which of the devices that have more is asked
	goal       uint64    // the length that peers had at progressAt
	progressAt time.Time // when the log last had all that they had before
	usefulAt   time.Time // when an answer last brought something
}

func (m *Match) fetch() {
	f, now := &m.fetcher, m.now()
	sources := m.sources()
	if m.log.Len() >= f.goal && f.goal > 0 || len(sources) == 0 || f.progressAt.IsZero() {
		f.goal, f.progressAt = 0, now
	}
	if f.goal == 0 {
		f.goal = m.longestLog(sources) // merely growing will not do, or the leader could keep it behind on a trickle
	}
	slack := 2 * max(m.roll.lag, m.company.Lag)
	raftMayBring := m.part.Voter && m.reign.leader != game.NoSeat && now.Sub(f.progressAt) < raftGrace+slack && now.Sub(f.usefulAt) > raftGrace
	if len(sources) == 0 || !m.loaded && m.givenUp == nil || raftMayBring {
		return
	}
	if now.Sub(f.usefulAt) > stuckAfter && now.Sub(f.progressAt) > stuckAfter && now.Sub(f.askedAt) >= fetchTimeout {
		if m.format1 != nil {
			m.format1.DropUnconfirmed()
		}
	}
	if waited := now.Sub(f.askedAt); waited < fetchTimeout+slack && (!f.answered || waited < 2*serveGap) {
		return
	}
	// Each is asked in turn, or one could keep this device waiting on a trickle.
	f.turn++
	source := sources[f.turn%len(sources)]
	f.source, f.askedAt, f.answered = source.Key, now, false
	m.effects.Send(source.Key, frame.NewIn(m.name, frame.Fetch, m.log.Request()))
}

func (m *Match) longestLog(peers []presence.Peer) (length uint64) {
	for _, p := range peers {
		if s := m.standingOf(p.Key); s != nil && s.Head.Length > m.log.Len() {
			length = max(length, s.Head.Length)
		}
	}
	return length
}

// sources returns the members that have more of this game than the device has.
func (m *Match) sources() []presence.Peer {
	if m.givenUp != nil { // it still wants an ending, if there was one after all
		return slices.DeleteFunc(slices.Clone(m.company.Peers), func(p presence.Peer) bool {
			s := m.standingOf(p.Key)
			return s == nil || s.Reveals == nil || !m.log.Lacks(s.Head)
		})
	}
	if !m.Playing() && !m.Ending() {
		return nil
	}
	wantsReveals := m.ending.reveals != nil && m.ending.reveals.Missing() != 0
	return slices.DeleteFunc(slices.Clone(m.company.Peers), func(p presence.Peer) bool {
		s := m.standingOf(p.Key)
		movedOn := s == nil && p.Status.Lobby.Game > m.config.Number && (m.Playing() || wantsReveals)
		ahead := s != nil && m.log.Lacks(s.Head) && (m.Playing() || m.Owing())
		return !p.Member || !movedOn && !ahead
	})
}

func (m *Match) onExcerpt(from protocol.Key, e Excerpt) {
	f := &m.fetcher
	asked := from == f.source && !f.answered
	if m.log.Take(e.Log, asked) {
		f.answered, f.usefulAt = f.answered || asked, m.now()
	}
	m.addReveals(e.Reveals)
}

// Serve answers a member's or a guest's fetch, if it is for this game.
func (m *Match) Serve(now time.Time, to protocol.Key, member bool, fetch []byte) {
	request, ok := frame.BodyIn[[]byte](m.name, fetch)
	if ok && m.serving.Pass(to, now, serveGap) && (member || m.servings.take(to, now)) {
		m.effects.Send(to, frame.NewIn(m.name, frame.Excerpt, Excerpt{Log: m.log.Answer(request), Reveals: m.ending.all()}))
	}
}

// servings counts the excerpts of each guest that has asked lately.
type servings map[protocol.Key]*bucket

// take gives each of those guests an equal part, so that none can use up another's.
func (s servings) take(guest protocol.Key, now time.Time) bool {
	maps.DeleteFunc(s, func(_ protocol.Key, b *bucket) bool { return now.Sub(b.since) >= 2*time.Second })
	if s[guest] == nil {
		s[guest] = &bucket{}
	}
	return s[guest].take(now, max(guestServings/len(s), 1))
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
