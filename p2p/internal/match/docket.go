package match

import (
	"bytes"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/errand"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/store"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// No move or call can be left out of the log. One that is not logged soon goes
// to every voter. Each of those passes it to the leader itself, so that an honest
// leader is never blamed for what it was not shown, and signs no time-up
// meanwhile. If it is still not logged, they lose patience with the leader.

const (
	// leaderTime is how long a leader has to log what a device has passed on. It
	// doubles with each leader who has logged nothing, in case the network is slow.
	leaderTime    = 1500 * time.Millisecond
	maxSlowdowns  = 3
	forwardingGap = 40 * time.Millisecond // between voters, so that most need not

	// slowWiFi is the rate, in bytes a second, at which a leader may be working
	// through a step's messages without being thought to leave any out.
	slowWiFi = 500_000

	maxWaste = 1 << 20 // bytes in one reign of entries that count for nothing
	maxInbox = 128     // messages from one device between two advances
)

// A docket is the messages that would count, and that the log still lacks.
type docket struct {
	inbox []arrival
	cases []*pending // in order of arrival

	step    int
	counted int // bytes logged in the step

	reign     reign // to which the cases were sent
	slowdowns int
	waste     int // in the reign
	impatient bool
	shownAt   time.Time // when another's message last went to everyone
}

type arrival struct {
	from    protocol.Key
	message []byte
}

// A pending is a message on the docket.
type pending struct {
	slot    protocol.Slot
	message []byte
	own     bool
	since   time.Time // when it came, or the present leader did
	sentAt  time.Time // zero until that leader has been sent it
	repeats int
}

func (d *docket) receive(from protocol.Key, message []byte) {
	queued := 0
	for _, a := range d.inbox {
		if a.from == from {
			queued++
		}
	}
	if queued < maxInbox && len(message) <= protocol.MaxMessage {
		d.inbox = append(d.inbox, arrival{from, message})
	}
}

func (d *docket) find(slot protocol.Slot) *pending {
	if i := slices.IndexFunc(d.cases, func(p *pending) bool { return p.slot == slot }); i >= 0 {
		return d.cases[i]
	}
	return nil
}

// logged notes an entry of the log, and how many of its bytes counted.
func (d *docket) logged(size, counted int) {
	d.counted, d.waste = d.counted+counted, d.waste+size-counted
	if counted > 0 {
		d.slowdowns = 0
	} else {
		d.waste += 1 << 10 // or a leader could fill the log with crumbs
	}
}

// holdsUp reports whether a message should be logged before time is called.
func (d *docket) holdsUp() bool {
	return slices.ContainsFunc(d.cases, func(p *pending) bool { return p.slot.Kind != protocol.TimeUp })
}

// sortDocket drops the messages that have been logged or gone stale, and takes in
// those that have arrived and would count.
func (m *Match) sortDocket() {
	d := &m.docket
	if step := m.machine.Step().Number; step != d.step {
		d.step, d.counted = step, 0
	}
	d.cases = slices.DeleteFunc(d.cases, func(p *pending) bool { return !m.machine.Wants(p.slot) })
	for _, a := range d.inbox {
		if slices.ContainsFunc(d.cases, func(p *pending) bool { return bytes.Equal(p.message, a.message) }) {
			continue
		}
		if slot, ok := m.machine.Admits(a.message); ok && d.find(slot) == nil {
			d.cases = append(d.cases, &pending{slot: slot, message: a.message, since: m.now()})
		}
	}
	d.inbox, d.impatient = nil, false
}

// post saves whatever the players have just signed, and puts it on the docket.
func (m *Match) post() {
	for _, p := range m.players {
		for _, out := range p.Outbox() {
			if out.Fresh {
				m.errands.Save(store.Put{Bucket: signedBucket, Key: wire.Encode(out.Slot), Value: out.Bytes})
			}
			if m.docket.find(out.Slot) == nil {
				m.docket.cases = append(m.docket.cases, &pending{slot: out.Slot, message: out.Bytes, own: true, since: m.now()})
			}
		}
	}
}

// deliver sends what is due of the docket.
func (m *Match) deliver() {
	d, now := &m.docket, m.now()
	if is := (reign{m.roll.leader, m.reign.term}); is != d.reign {
		d.newReign(is, now)
	}
	if m.leads() {
		return
	}
	backlog := time.Duration(d.counted*(m.voices.Len()-1)) * time.Second / slowWiFi
	patience := leaderTime<<max(d.slowdowns-1, 0) + backlog
	for _, p := range d.cases {
		switch waited := now.Sub(p.sentAt); {
		case p.sentAt.IsZero():
			if p.own || now.Sub(p.since) >= m.forwardingDelay(p.slot.Seat) {
				p.sentAt = now
				m.sendToLeader(p)
			}
		case p.own && waited >= errand.Again<<min(p.repeats, 1)+min(backlog, errand.Again):
			p.sentAt, p.repeats = now, p.repeats+1
			m.sendToAll(p)
		case !p.own && waited >= patience+time.Second && now.Sub(d.shownAt) >= errand.Again:
			// It may have been shown to too few to replace the leader, and enough to stop a time-up.
			p.sentAt, p.repeats, d.shownAt = now, p.repeats+1, now
			m.sendToAll(p)
		}
		allowed := patience
		if p.own {
			allowed += errand.Again
		}
		d.impatient = d.impatient || now.Sub(p.since) >= allowed+m.forwardingDelay(p.slot.Seat)
	}
}

func (d *docket) newReign(r reign, now time.Time) {
	if r.leader != game.NoSeat {
		d.waste = 0
	} else if len(d.cases) > 0 && d.reign.leader != game.NoSeat {
		d.slowdowns = min(d.slowdowns+1, maxSlowdowns+1)
	}
	d.reign = r
	for _, p := range d.cases {
		p.since, p.sentAt, p.repeats = now, time.Time{}, 0
	}
}

// forwardingDelay staggers the voters that pass on one seat's message.
func (m *Match) forwardingDelay(author game.Seat) time.Duration {
	const turns = 8
	own := max(m.voicesOf(m.key).Lowest(), 0)
	return time.Duration((own-author+game.MaxPlayers)%turns) * forwardingGap
}

// sendToLeader falls back on all who may reach the leader, for the device's own message.
func (m *Match) sendToLeader(p *pending) {
	if m.roll.leader == game.NoSeat {
		return
	}
	if leader := m.charter.Members[m.roll.leader].Key; m.company.StatusOf(leader) != nil {
		m.errands.Send(leader, frame.NewIn(m.name, frame.Proposal, p.message))
	} else if p.own {
		m.sendToAll(p)
	}
}

func (m *Match) sendToAll(p *pending) {
	proposal := frame.NewIn(m.name, frame.Proposal, p.message)
	for _, voter := range m.otherVoters() {
		m.errands.Send(voter.Key, proposal)
	}
}

// Impatient returns the term whose leader is not doing its work, or zero.
func (m *Match) Impatient() uint32 {
	if d := &m.docket; m.Playing() && d.reign == m.reign && (d.impatient || d.waste > maxWaste) {
		return m.reign.term
	}
	return 0
}
