package p2p

import (
	"time"

	"lupus/p2p/internal/consensus"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/match"
	"lupus/protocol"
)

// A slow phone has one thread. While it works it hears nothing, and what it has made
// leaves only when it is done.

// What the page's engine takes on a laptop's core. They add up to the figures in
// docs/internals/performance.md: about 1 s for a night of 24, and 6% of a core at rest.
const (
	advanceCost   = 4 * time.Millisecond
	frameCost     = 400 * time.Microsecond // sent or received
	signatureCost = time.Millisecond
	handshakeCost = 20 * time.Millisecond
	checkingCost  = 3500 * time.Nanosecond // for each byte of a step, when it closes
	provingCost   = 15 * time.Microsecond  // for each byte of the device's own message
)

// A speed says how slow a phone is. The zero value takes no time at all.
type speed struct {
	times        int           // as slow as the page on a laptop
	stall, burst time.Duration // it stands still for the one, and runs for the other, in turn
	phase        time.Duration
}

// An effort is the work that an app has yet to pay for in time.
type effort struct {
	cost      time.Duration
	busyUntil time.Time
	outbox    []func()

	match     *match.Match
	read      uint64 // entries accounted for
	unchecked int    // bytes of them
	step      int
	proved    map[protocol.Slot]bool
}

func (p *phone) busy() bool {
	if s := p.speed; s.stall > 0 && (time.Duration(p.room.now.UnixNano())+s.phase)%(s.stall+s.burst) >= s.burst {
		return true
	}
	return p.room.now.Before(p.effort.busyUntil)
}

// costOf returns the work of taking a frame in.
func (p *phone) costOf(data []byte) time.Duration {
	if p.speed.times == 0 {
		return 0
	}
	signatures := 0
	switch t, _ := frame.TypeOf(data); t {
	case frame.Proposal, frame.LobbyState, frame.Reveals:
		signatures = 2
	case frame.Excerpt:
		signatures = 1 + len(data)/200
	case frame.Raft:
		m, _ := inGame[consensus.Message](frame.Raft, data)
		signatures = 1 + len(m.Body.Entries)
		if m.Body.Signers != nil || m.Body.TimeoutCert != nil || m.Body.LeaderCert != nil {
			signatures += len(data) / 64
		}
	}
	return frameCost + time.Duration(min(signatures, 100))*signatureCost
}

// holdsBack keeps a slow phone's frame until the work that made it is paid for.
func (p *phone) holdsBack(to lan.ID, data []byte) bool {
	if p.speed.times == 0 {
		return false
	}
	e := &p.effort
	e.cost += frameCost
	e.outbox = append(e.outbox, func() { p.transmit(to, data) })
	if m, ok := inGame[[]byte](frame.Proposal, data); ok && e.match != nil {
		if slot := slotOf(m.Body); !e.proved[slot] && e.match.Machine().Holder(slot.Seat) == p.node.key {
			e.proved[slot] = true
			e.cost += time.Duration(len(m.Body)) * provingCost
		}
	}
	return true
}

// payFor makes a slow phone busy for as long as its last batch of work would take.
func (p *phone) payFor(advances int) {
	a, e := p.app, &p.effort
	if p.speed.times == 0 {
		e.cost = 0
		return
	}
	e.cost += time.Duration(advances)*advanceCost + e.checking(p.match())
	taken, outbox := e.cost*time.Duration(p.speed.times), e.outbox
	e.cost, e.outbox, e.busyUntil = 0, nil, p.room.now.Add(taken)
	if taken == 0 {
		return
	}
	p.room.after(taken, func() {
		if p.app == a {
			each(outbox, func(send func()) { send() })
			p.work()
		}
	})
}

// checking returns the work of the proofs that a match has just checked. A step's are
// checked when it closes, and the shuffles after the last of them.
func (e *effort) checking(m *match.Match) time.Duration {
	if m == nil {
		return 0
	}
	if m != e.match {
		e.match, e.read, e.unchecked, e.proved = m, 0, 0, map[protocol.Slot]bool{}
	}
	for ; e.read < m.Applied(); e.read++ {
		e.unchecked += len(m.Entry(e.read))
	}
	step := m.Machine().Step()
	if step.Number == e.step || step.Kind == protocol.Shuffle {
		return 0
	}
	bytes := e.unchecked
	e.step, e.unchecked = step.Number, 0
	return time.Duration(bytes) * checkingCost
}
