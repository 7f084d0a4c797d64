package match

import (
	"time"

	"lupus/game"
	"lupus/p2p/internal/raftlog"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A gate is the leader's door to the log. It lets in only what would count, each
// slot once, and gathers it into few entries: every entry costs a packet and a
// write on every device.
type gate struct {
	inbox [][]byte

	step   int
	passed map[protocol.Slot]bool
	moved  game.Seats // whose moves have passed
	held   []heldMove // past the first k of a joint step, in case one of those is bad

	batch   [][]byte
	batchAt time.Time
}

type heldMove struct {
	seat game.Seat
	raw  []byte
}

// lead does the leader's work, and returns how soon there is more.
func (m *Match) lead() time.Duration {
	g, step, now := &m.gate, m.machine.Step(), m.now()
	if !m.leads() || !m.Playing() {
		*g = gate{}
		return Tick
	}
	if g.step != step.Number {
		*g = gate{inbox: g.inbox, step: step.Number, passed: map[protocol.Slot]bool{}}
	}
	if len(g.batch) == 0 {
		g.batchAt = now
	}
	for _, raw := range g.inbox {
		slot, ok := m.machine.Admits(raw)
		if !ok || g.passed[slot] {
			continue
		}
		g.passed[slot] = true
		if slot.Kind == step.Kind {
			g.held = append(g.held, heldMove{slot.Seat, raw})
		} else {
			g.batch = append(g.batch, raw)
		}
	}
	g.inbox = nil

	enough := m.movesNeeded(step)
	for ; len(g.held) > 0 && g.moved.Len() < enough; g.held = g.held[1:] {
		g.moved, g.batch = g.moved.With(g.held[0].seat), append(g.batch, g.held[0].raw)
	}
	complete := g.moved != 0 && (g.moved.Len() == enough || step.Waiting&^g.moved == 0)
	if wait := gatherFor - now.Sub(g.batchAt); len(g.batch) > 0 && !complete && wait > 0 {
		return wait
	}
	m.propose(g.batch)
	g.batch = nil
	return Tick
}

// movesNeeded returns how many moves the gate lets pass in a step.
func (m *Match) movesNeeded(step protocol.Step) int {
	if !step.Kind.Joint() {
		return len(m.charter.Members)
	}
	needed := m.charter.Quorum()
	for _, f := range m.machine.Faults() {
		if f.Step == step.Number {
			needed++
		}
	}
	return needed
}

// propose hands messages to Raft, in as few entries as will hold them.
func (m *Match) propose(messages [][]byte) {
	const overhead = 3 // CBOR's, for the list and for each message
	for len(messages) > 0 {
		n, size := 0, overhead
		for ; n < len(messages) && size+overhead+len(messages[n]) <= raftlog.MaxEntry; n++ {
			size += overhead + len(messages[n])
		}
		m.entries = append(m.entries, wire.Encode(messages[:n]))
		messages = messages[n:]
	}
}
