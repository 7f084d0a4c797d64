package p2p

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/raftlog"
	"lupus/p2p/internal/store"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A courier remembers what the device has sent towards the leader. Raft drops
// proposals silently, so each is sent again until it is logged or stale.
type courier struct {
	leader game.Seat
	sentAt map[protocol.Slot]time.Time
	relay  int // counts the tries through other devices
}

// post saves whatever the players have just signed, and then sends what is due.
func (m *match) post() {
	var outbox []protocol.Outgoing
	var fresh []store.Put
	for _, p := range m.players {
		for _, out := range p.Outbox() {
			outbox = append(outbox, out)
			if out.Fresh {
				fresh = append(fresh, store.Put{Bucket: signedBucket, Key: wire.Encode(out.Slot), Value: out.Bytes})
			}
		}
	}
	if len(fresh) > 0 && !m.t.save(fresh...) || m.roll.leader == game.NoSeat {
		return
	}

	c, now := &m.courier, m.t.now()
	sentAt := make(map[protocol.Slot]time.Time, len(outbox))
	for _, out := range outbox {
		last, sent := c.sentAt[out.Slot]
		if !sent || c.leader != m.roll.leader || now.Sub(last) >= repeatEvery {
			m.route(proposal{Message: out.Bytes})
			last = now
		}
		sentAt[out.Slot] = last
	}
	c.leader, c.sentAt = m.roll.leader, sentAt
}

func (m *match) leads() bool { return m.sheet.charter.SeatsOf(m.t.key).Has(m.leader) }

// route sends a proposal to the leader or, once, to a voter that may reach it.
func (m *match) route(p proposal) {
	if m.leads() {
		if len(m.gate.inbox) < maxProposals {
			m.gate.inbox = append(m.gate.inbox, p.Message)
		}
		return
	}
	if m.roll.leader == game.NoSeat {
		return
	}
	next := m.t.peer(m.sheet.Places[m.roll.leader].Member.Key)
	if voters := m.otherVoters(); next == nil && !p.Relayed && len(voters) > 0 {
		m.courier.relay++
		next = voters[m.courier.relay%len(voters)]
	}
	if next != nil {
		m.t.send(next, gameFrame(proposalFrame, m.name, p))
	}
}

func (m *match) otherVoters() []*peer {
	return slices.DeleteFunc(m.t.company(), func(p *peer) bool {
		s := m.standingOf(p.key)
		return s == nil || s.Pair == nil || m.sheet.charter.SeatsOf(p.key) == 0
	})
}

func (m *match) onProposal(_ *peer, p proposal) {
	if len(p.Message) <= protocol.MaxMessage && (m.leads() || !p.Relayed) {
		m.route(proposal{Message: p.Message, Relayed: true})
	}
}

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
func (m *match) lead() time.Duration {
	g, step, now := &m.gate, m.machine.Step(), m.t.now()
	if !m.leads() || !m.playing() {
		*g = gate{}
		return tickEvery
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
	return tickEvery
}

// movesNeeded returns how many moves the gate lets pass in a step.
func (m *match) movesNeeded(step protocol.Step) int {
	if !step.Kind.Joint() {
		return len(m.sheet.Places)
	}
	needed := m.sheet.charter.Quorum()
	for _, f := range m.machine.Faults() {
		if f.Step == step.Number {
			needed++
		}
	}
	return needed
}

// propose hands messages to Raft, in as few entries as will hold them.
func (m *match) propose(messages [][]byte) {
	const overhead = 3 // CBOR's, for the list and for each message
	for len(messages) > 0 {
		n, size := 0, overhead
		for ; n < len(messages) && size+overhead+len(messages[n]) <= raftlog.MaxEntry; n++ {
			size += overhead + len(messages[n])
		}
		entry := wire.Encode(messages[:n])
		m.t.order(func(o *orderer) { o.propose(m.name, entry) })
		messages = messages[n:]
	}
}
