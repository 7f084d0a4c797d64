package p2p

import (
	"bytes"
	"fmt"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// promises are what a storm remembers, in order to check that they are kept.
type promises struct {
	heads     map[logPlace]protocol.Hash
	signed    map[signedSlot][]byte
	unlogged  []sending // by honest phones
	logged    map[signedSlot]bool
	read      map[*match.Match]uint64     // entries that logged accounts for
	steps     map[protocol.Hash]*stepSeen // by charter: the latest
	steppedAt time.Time
	revealed  map[*phone]bool
	courses   map[*phone]*course
}

func newPromises() promises {
	return promises{
		heads: map[logPlace]protocol.Hash{}, signed: map[signedSlot][]byte{}, logged: map[signedSlot]bool{},
		read:  map[*match.Match]uint64{},
		steps: map[protocol.Hash]*stepSeen{}, revealed: map[*phone]bool{}, courses: map[*phone]*course{},
	}
}

type logPlace struct {
	charter protocol.Hash
	index   uint64
}

type signedSlot struct {
	charter protocol.Hash
	slot    protocol.Slot
}

type stepSeen struct {
	protocol.Step
	at time.Time
}

type sending struct {
	signedSlot
	at      time.Time
	awaited bool // the step could not close without it, but by time-ups
}

// calm reports whether every link has worked, and every clock run, since well before some time.
func (s *storm) calm(since time.Time) bool {
	return s.raging == 0 && s.calmSince.Add(20*time.Second).Before(since)
}

// checkFrame fails the test if an honest device ever sends two messages for one slot.
func (s *storm) checkFrame(from, _ *phone, data []byte) bool {
	p, ok := inGame[[]byte](frame.Proposal, data)
	m := from.match()
	if !ok || s.isCheat(from) || m == nil || m.Name() != p.Charter {
		return true
	}
	key := signedSlot{p.Charter, slotOf(p.Body)}
	if m.Machine().Holder(key.slot.Seat) != from.node.key {
		return true // it is passing on another's
	}
	if before := s.signed[key]; before == nil {
		step := m.Machine().Step()
		awaited := key.slot.Kind == step.Kind && !step.Kind.Joint() && step.Waiting.Has(key.slot.Seat)
		s.signed[key], s.unlogged = p.Body, append(s.unlogged, sending{key, s.now, awaited})
	} else if !bytes.Equal(before, p.Body) {
		s.t.Fatalf("two messages for %+v", key.slot)
	}
	return true
}

// checkPhone fails the test if an honest phone breaks a promise, or sees one broken.
func (s *storm) checkPhone(p *phone) {
	m := p.match()
	if s.cheat != nil && !s.isCheat(p) && !p.disk.failed {
		s.checkCourse(p)
	}
	if !s.isCheat(p) {
		s.company.check(p)
	}
	if m != nil && p.disk.failed && p.disk.lands && hasRevealed(m) {
		s.revealed[p] = true // it has decided to, and sends its share once it restarts
	}
	if m == nil || p.disk.failed {
		return
	}
	if p == s.thief && m.Seated() {
		s.t.Fatal("the cheat's second key has been given a seat")
	}
	if s.isCheat(p) {
		s.cheatLed = s.cheatLed || p.leads()
		return
	}
	if p.node.halted {
		s.t.Fatalf("%s has stopped: %v", p.name, p.node.trouble)
	}
	s.checkBlame(p, m)
	s.checkReveal(p, m)
	if s.cheat == nil { // or else the log may fork, for as long as it takes to name the cheat
		at := logPlace{m.Name(), m.Applied()}
		if head, known := s.heads[at]; known && head != m.Machine().Head() {
			s.t.Fatalf("%s disagrees after %d entries", p.name, m.Applied())
		}
		s.heads[at] = m.Machine().Head()
	}
	if m.Split() == nil {
		s.follow(m)
		s.checkClock(p, m)
	}
}

func (s *storm) checkBlame(p *phone, m *match.Match) {
	owner := func(seat game.Seat) *phone {
		return s.phones[slices.IndexFunc(s.phones, func(q *phone) bool { return protocol.Key(q.id) == m.Machine().Charter().Members[seat].Key })]
	}
	for _, f := range m.Machine().Faults() {
		if q := owner(f.Seat); !s.isCheat(q) && (f.Offence != protocol.MissedDeal || !s.touched[q]) {
			s.t.Fatalf("%s blames an honest seat: %v", p.name, f)
		}
	}
	if split := m.Split(); split != nil && (split.Cheats.Len() != 1 || !s.isCheat(owner(split.Cheats.Lowest()))) {
		s.t.Fatalf("%s shows the split %+v", p.name, split)
	}
}

func hasRevealed(m *match.Match) bool { return m.Result() != nil && m.State() != match.Owing }

func (s *storm) checkReveal(p *phone, m *match.Match) {
	if !hasRevealed(m) || s.revealed[p] {
		return
	}
	s.revealed[p] = true
	for _, q := range s.honest() {
		other, link := q.match(), s.wires[[2]*phone{p, q}]
		if link != nil && link.to != q.app {
			continue // q has restarted, and p has yet to find that out
		}
		if other != nil && other.Name() == m.Name() && other.Seated() && other.State() == match.Playing && !other.Behind() && p.reaches(q) && p.node.roster.Present(q.node.key) {
			s.t.Fatalf("%s reveals while %s plays on", p.name, q.name)
		}
	}
}

// checkClock fails the test if a countdown is shorter than the time that has really passed allows.
func (s *storm) checkClock(p *phone, m *match.Match) {
	seen, clock := s.steps[m.Name()], m.Clock()
	endsWithItsTurns := m.Machine().Charter().OnOneDevice() && m.Machine().Step().Kind == protocol.Whisper
	if seen != nil && m.Machine().Step().Began == seen.Number && clock.Length > 0 && !endsWithItsTurns {
		if left := clock.Left(p.node.now()); left < clock.Length-s.now.Sub(seen.at)-time.Second {
			s.t.Fatalf("%s shows %v of %v after %v", p.name, left, clock.Length, s.now.Sub(seen.at))
		}
	}
}

// follow keeps up with the phone that is furthest on, and checks that no message has been lost.
func (s *storm) follow(m *match.Match) {
	seen, step := s.steps[m.Name()], m.Machine().Step()
	if seen == nil {
		seen = &stepSeen{}
		s.steps[m.Name()] = seen
	}
	if s.read[m] == m.Applied() && step.Number <= seen.Number && len(s.unlogged) == 0 {
		return
	}
	for ; s.read[m] < m.Applied(); s.read[m]++ {
		messages, _ := wire.Decode[[][]byte](m.Entry(s.read[m]))
		each(messages, func(raw []byte) { s.logged[signedSlot{m.Name(), slotOf(raw)}] = true })
	}
	s.unlogged = slices.DeleteFunc(slices.Clone(s.unlogged), func(u sending) bool {
		switch open := m.Machine().Wants(u.slot); {
		case u.charter != m.Name() || step.Number < u.slot.Step || m.Behind():
			return false
		case s.logged[u.signedSlot] || !s.calm(u.at) || !s.calm(seen.at):
			return true
		case !open && (u.awaited || !u.slot.Kind.Joint() && u.slot.Kind != protocol.TimeUp && step.Number > u.slot.Step && s.closedByTime(m, u)):
			s.t.Fatalf("%+v is lost, %v after it was sent", u.slot, s.now.Sub(u.at))
		case open && s.now.Sub(u.at) > 30*time.Second && s.voters(m) >= m.Machine().Charter().Quorum():
			s.await(0, fmt.Sprintf("the logging of %+v", u.slot), func() bool { return false })
		case !open && step.Number > u.slot.Step:
			return true
		}
		return false
	})
	if step.Number > seen.Number {
		seen.Step, seen.at, s.steppedAt = step, s.now, s.now
		s.onStep(m, step)
	}
}

// closedByTime reports whether honest devices called time on a step well after a
// call was sent in it. Any other call that a step leaves behind is made again in the next.
func (s *storm) closedByTime(m *match.Match, call sending) bool {
	return slices.ContainsFunc(s.unlogged, func(u sending) bool {
		return u.slot.Kind == protocol.TimeUp && u.charter == m.Name() && u.slot.Step == call.slot.Step &&
			u.slot.Round == call.slot.Round && u.at.Sub(call.at) > pace.Grace && s.logged[u.signedSlot]
	})
}
