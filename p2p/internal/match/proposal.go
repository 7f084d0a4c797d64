package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/errand"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/store"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

const (
	maxProposals = 512                   // waiting for the leader's attention
	gatherFor    = 50 * time.Millisecond // proposals into one entry
)

// A Proposal is a signed message on its way to the leader.
type Proposal struct {
	_       struct{} `cbor:",toarray"`
	Message []byte
	Relayed bool
}

// A courier remembers what the device has sent towards the leader. Raft drops
// proposals silently, so each is sent again until it is logged or stale.
type courier struct {
	leader game.Seat
	sentAt map[protocol.Slot]time.Time
	relay  int // counts the tries through other devices
}

// post saves whatever the players have just signed, and then sends what is due.
func (m *Match) post() {
	var outbox []protocol.Outgoing
	for _, p := range m.players {
		for _, out := range p.Outbox() {
			outbox = append(outbox, out)
			if out.Fresh {
				m.errands.Save(store.Put{Bucket: signedBucket, Key: wire.Encode(out.Slot), Value: out.Bytes})
			}
		}
	}
	if m.roll.leader == game.NoSeat {
		return
	}

	c, now := &m.courier, m.now()
	sentAt := make(map[protocol.Slot]time.Time, len(outbox))
	for _, out := range outbox {
		last, sent := c.sentAt[out.Slot]
		if !sent || c.leader != m.roll.leader || now.Sub(last) >= errand.Again {
			m.route(Proposal{Message: out.Bytes})
			last = now
		}
		sentAt[out.Slot] = last
	}
	c.leader, c.sentAt = m.roll.leader, sentAt
}

func (m *Match) leads() bool { return m.charter.SeatsOf(m.key).Has(m.leader) }

// route sends a proposal to the leader or, once, to a voter that may reach it.
func (m *Match) route(p Proposal) {
	if m.leads() {
		if len(m.gate.inbox) < maxProposals {
			m.gate.inbox = append(m.gate.inbox, p.Message)
		}
		return
	}
	if m.roll.leader == game.NoSeat {
		return
	}
	next := m.charter.Members[m.roll.leader].Key
	if m.company.StatusOf(next) == nil {
		voters := m.otherVoters()
		if p.Relayed || len(voters) == 0 {
			return
		}
		m.courier.relay++
		next = voters[m.courier.relay%len(voters)].Key
	}
	m.errands.Send(next, frame.NewIn(m.name, frame.Proposal, p))
}

func (m *Match) otherVoters() []presence.Peer {
	return slices.DeleteFunc(slices.Clone(m.company.Peers), func(p presence.Peer) bool {
		s := m.standingOf(p.Key)
		return s == nil || s.Pair == nil || m.charter.SeatsOf(p.Key) == 0
	})
}

func (m *Match) onProposal(p Proposal) {
	if len(p.Message) <= protocol.MaxMessage && (m.leads() || !p.Relayed) {
		m.route(Proposal{Message: p.Message, Relayed: true})
	}
}
