package match

import (
	"time"

	"lupus/game"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

// An Excerpt answers a fetch, or brings an ending unasked.
type Excerpt struct {
	_       struct{} `cbor:",toarray"`
	Log     []byte
	Reveals [][]byte
}

// A fetcher gets committed entries from other devices. That is how a watcher
// follows, and how a voter does when it cannot hear the leader or the majority has left.
type fetcher struct {
	turn     int          // which of the sources is asked
	source   protocol.Key // asked last
	askedAt  time.Time
	answered bool
	usefulAt time.Time // when an answer last brought something

	// The log must reach the length that the sources had a while ago. Merely growing
	// will not do, or the leader could keep a voter behind on a trickle.
	goal   uint64    // zero if they had no more
	goalAt time.Time // when the log last had all that they had before
}

// fetchWork is what a fetcher wants done, in this order.
type fetchWork struct {
	stuck bool          // nothing that was fetched lately has been of use
	ask   *protocol.Key // for what follows the log's end, or nil
}

// advance takes the devices that have more, and whether the device's own log has been loaded.
func (f *fetcher) advance(s situation, sources []presence.Peer, loaded bool) (w fetchWork) {
	f.setGoal(s, sources)
	now, slack := s.now(), 2*s.lag()
	sinceGoal, sinceUseful, sinceAsked := now.Sub(f.goalAt), now.Sub(f.usefulAt), now.Sub(f.askedAt)

	diskMayBring := !loaded && s.state != GivenUp
	hearsLeader := s.voter && s.leadership.leader != game.NoSeat
	raftMayBring := hearsLeader && sinceGoal < raftGrace+slack && sinceUseful > raftGrace
	if len(sources) == 0 || diskMayBring || raftMayBring {
		return w
	}
	w.stuck = min(sinceUseful, sinceGoal) > stuckAfter && sinceAsked >= fetchTimeout

	wait := fetchTimeout + slack
	if f.answered {
		wait = fetchGap
	}
	if sinceAsked >= wait {
		f.turn++ // or one source could keep this device waiting on a trickle
		f.source = sources[f.turn%len(sources)].Key
		f.askedAt = now
		f.answered = false
		w.ask = new(f.source)
	}
	return w
}

func (f *fetcher) setGoal(s situation, sources []presence.Peer) {
	reached := f.goal > 0 && s.logLength >= f.goal
	if reached || len(sources) == 0 || f.goalAt.IsZero() {
		f.goal = 0
		f.goalAt = s.now()
	}
	if f.goal > 0 {
		return
	}
	for _, p := range sources {
		if standing := s.standingIn(p.Status); standing != nil && standing.Head.Length > s.logLength {
			f.goal = max(f.goal, standing.Head.Length)
		}
	}
}

// receive gives a log the entries of an excerpt.
func (f *fetcher) receive(now time.Time, from protocol.Key, reply []byte, l log) {
	asked := from == f.source && !f.answered
	useful := l.Take(reply, asked)
	if useful {
		f.answered = f.answered || asked
		f.usefulAt = now
	}
}

// sourcesOf returns the peers that may have something of the game that the device wants.
func sourcesOf(s situation, l log, wantsReveals bool) (sources []presence.Peer) {
	for _, p := range s.attendance.Peers {
		standing := s.standingIn(p.Status)
		ahead := standing != nil && l.Lacks(standing.Head)
		movedOn := standing == nil && s.hasLaterLobby(p.Status)
		isSource := false
		switch s.state {
		case Playing:
			isSource = p.Member && (ahead || movedOn)
		case GivenUp: // it still wants an ending, if there was one after all
			isSource = ahead && standing.Reveals != nil
		case Owing: // a log that differs would show a split, before it is too late
			isSource = p.Member && (ahead || movedOn && wantsReveals)
		case Auditing:
			isSource = p.Member && movedOn && wantsReveals
		}
		if isSource {
			sources = append(sources, p)
		}
	}
	return sources
}
