package match

import (
	"bytes"
	"slices"
	"time"

	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

const (
	gatherFor  = 50 * time.Millisecond  // messages into one entry
	gatherLong = 250 * time.Millisecond // those that all devices send at once, and nobody sees
	landsAfter = 10 * time.Second       // at the latest; Raft may drop a proposal silently
)

// A gate is the leader's door to the log. It lets the docket in a batch at a time,
// in few entries: each costs a packet, a write and a certificate on every device.
type gate struct {
	flying [][]byte // proposed, and not yet applied
	flewAt time.Time
}

func (g *gate) landed(entry []byte) {
	g.flying = slices.DeleteFunc(g.flying, func(e []byte) bool { return bytes.Equal(e, entry) })
}

func (m *Match) leads() bool { return m.charter.SeatsOf(m.key).Has(m.reign.leader) }

// lead does the leader's work, and returns how soon there is more.
func (m *Match) lead() time.Duration {
	g, now := &m.gate, m.now()
	if !m.leads() || !m.Playing() || len(m.docket.cases) == 0 || len(g.flying) > 0 && now.Sub(g.flewAt) < landsAfter+roundTrip*m.Slack() {
		return Tick
	}
	batch, complete := m.nextBatch()
	if wait := m.gatherTime() + m.roll.lag/2 - now.Sub(m.docket.cases[0].since); !complete && wait > 0 {
		return wait
	}
	g.flying, g.flewAt = pack(batch), now
	m.entries = append(m.entries, g.flying...)
	return Tick
}

// gatherTime returns how long the docket may wait for the rest of its step.
func (m *Match) gatherTime() time.Duration {
	size := 0
	for _, p := range m.docket.cases {
		k := p.slot.Kind
		size += len(p.message)
		if !k.Joint() && k != protocol.Choose && k != protocol.Whisper || size > certlog.MaxEntry/2 {
			return gatherFor
		}
	}
	return gatherLong
}

// nextBatch returns the messages to log, and whether they are all that the step
// waits for. Of a joint step it takes no more moves than could count, and time-ups
// come last, so that they cut nothing off.
func (m *Match) nextBatch() (batch [][]byte, complete bool) {
	step := m.machine.Step()
	needed := step.Waiting.Len()
	if step.Kind.Joint() {
		needed = m.machine.Needs()
	}
	var timeUps [][]byte
	moves := 0
	for _, p := range m.docket.cases {
		switch {
		case p.slot.Kind == protocol.TimeUp:
			timeUps = append(timeUps, p.message)
		case p.slot.Kind != step.Kind:
			batch = append(batch, p.message)
		case !step.Kind.Joint() || moves < needed:
			batch, moves = append(batch, p.message), moves+1
		}
	}
	return append(batch, timeUps...), moves > 0 && moves >= needed
}

// pack returns as few entries as will hold some messages.
func pack(messages [][]byte) (entries [][]byte) {
	const overhead = 3 // CBOR's, for the list and for each message
	for len(messages) > 0 {
		n, size := 0, overhead
		for ; n < len(messages) && size+overhead+len(messages[n]) <= certlog.MaxEntry; n++ {
			size += overhead + len(messages[n])
		}
		entries, messages = append(entries, wire.Encode(messages[:n])), messages[n:]
	}
	return entries
}
