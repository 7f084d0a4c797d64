package match

import (
	"bytes"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/effect"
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
	// leaderTime is how long a leader has to log what a device has passed on, at a quick table.
	leaderTime    = 1500 * time.Millisecond
	forwardingGap = 40 * time.Millisecond // between voters, so that most need not

	// browserTime is what a step may take longer where a majority needs browsers,
	// which acknowledge nothing while they work on a proof.
	browserTime = 4 * time.Second

	maxWaste = 1 << 20 // bytes in one term of entries that count for nothing
	maxInbox = 128     // messages from one device between two advances
)

// A docket is the messages that would count, and that the log still lacks.
type docket struct {
	inbox []arrival
	cases []*pending // in order of arrival

	step    int
	counted int // bytes logged in the step

	leader    game.Seat // to whom the cases were sent
	term      uint32    // the last that has had a leader
	waste     int       // in the log's last term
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
	since   time.Time // when it came, or the term's leader did
	passed  bool      // to the leader
	shownAt time.Time // when it came, or last went to everyone
	shown   bool
}

func (d *docket) add(p pending, now time.Time) {
	p.since, p.shownAt = now, now
	d.cases = append(d.cases, &p)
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
	switch {
	case counted > 0:
	case size == 0: // a term begins
		d.waste = 0
	default:
		d.waste += 1 << 10 // or a leader could fill the log with crumbs
	}
}

// longestWait returns how long the oldest message has been waiting under the present leader.
func (d *docket) longestWait(now time.Time) time.Duration {
	if len(d.cases) == 0 {
		return 0
	}
	return now.Sub(d.cases[0].since)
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
			d.add(pending{slot: slot, message: a.message}, m.now())
		}
	}
	d.inbox, d.impatient = nil, false
}

// post saves whatever the players have just signed, and puts it on the docket.
func (m *Match) post() {
	for _, p := range m.players {
		for _, out := range p.Outbox() {
			if out.Fresh {
				m.effects.Save(store.Put{Bucket: signedBucket, Key: wire.Encode(out.Slot), Value: out.Bytes})
			}
			if m.docket.find(out.Slot) == nil {
				m.docket.add(pending{slot: out.Slot, message: out.Bytes, own: true}, m.now())
			}
		}
	}
}

// deliver sends what is due of the docket.
func (m *Match) deliver() {
	d, now := &m.docket, m.now()
	d.follow(m.roll.leader, m.reign.term, now)
	if m.leads() {
		return
	}
	backlog := m.backlog()
	respite := backlog + roundTrip*m.Slack()
	patience := leaderTime + respite
	if m.clock.left <= Grace {
		// All must see the message before they call time, and they allow this much for a slow device.
		respite = min(backlog, effect.Again) + min(roundTrip*m.company.Lag, roundTrip*m.roll.lag+m.clock.length)
	}
	for _, p := range d.cases {
		// A leader has its time from when most voters have passed the message on.
		passAt, showAfter, allowed := m.forwardingDelay(p.slot.Seat), patience+time.Second, patience
		if p.own {
			passAt, showAfter, allowed = 0, effect.Again+respite, patience+effect.Again
		}
		if p.shown {
			showAfter += effect.Again + roundTrip*m.Slack()
		}
		if p.shown && m.roll.leader == game.NoSeat {
			p.shownAt = now // repeats would only slow the election
		}
		waited := now.Sub(p.since)
		if !p.passed && waited >= passAt {
			p.passed = true
			m.sendToLeader(p)
		}
		// Another's message may have been shown to too few to replace the leader,
		// and to enough to stop a time-up. One such is all it takes.
		if now.Sub(p.shownAt) >= showAfter && (p.own || now.Sub(d.shownAt) >= effect.Again+roundTrip*m.Slack()) {
			p.shown, p.shownAt = true, now
			if !p.own {
				d.shownAt = now
			}
			m.sendToAll(p)
		}
		d.impatient = d.impatient || waited >= passAt+allowed
	}
}

// backlog returns how long a slow Wi-Fi and slow phones take over the step's moves, once
// the leader has begun to log them. Those to come are taken to be as large as this device's.
func (m *Match) backlog() time.Duration {
	d, step := &m.docket, m.machine.Step()
	size := d.counted
	if i := slices.IndexFunc(d.cases, func(p *pending) bool { return p.own && p.slot.Kind == step.Kind }); i >= 0 && size > 0 {
		size += step.Waiting.Len() * len(d.cases[i].message)
	}
	carrying := time.Duration(size*(m.bench.Seats.Len()-1)) * time.Second / effect.SlowWiFi
	if size > 0 && m.bench.NeedsBrowsers() {
		return carrying + browserTime
	}
	return carrying
}

// follow has the cases passed to a new leader. Its time starts only with a new
// term, so it gains none by coming and going.
func (d *docket) follow(leader game.Seat, term uint32, now time.Time) {
	newTerm := leader != game.NoSeat && term != d.term
	for _, p := range d.cases {
		p.passed = p.passed && leader == d.leader && !newTerm
		if newTerm {
			p.since = now
		}
	}
	d.leader = leader
	if newTerm {
		d.term = term
	}
}

// forwardingDelay staggers the voters that pass on one seat's message.
func (m *Match) forwardingDelay(author game.Seat) time.Duration {
	const turns = 8
	own := max(m.voicesOf(m.key).Lowest(), 0)
	return time.Duration((own-author+game.MaxPlayers)%turns) * (forwardingGap + m.roll.lag/2)
}

// sendToLeader falls back on all who may reach the leader, for the device's own message.
func (m *Match) sendToLeader(p *pending) {
	if m.roll.leader == game.NoSeat {
		return
	}
	if leader := m.charter.Members[m.roll.leader].Key; m.company.StatusOf(leader) != nil {
		m.effects.Send(leader, frame.NewIn(m.name, frame.Proposal, p.message))
	} else if p.own {
		m.sendToAll(p)
	}
}

func (m *Match) sendToAll(p *pending) {
	proposal := frame.NewIn(m.name, frame.Proposal, p.message)
	for _, voter := range m.otherVoters() {
		m.effects.Send(voter.Key, proposal)
	}
}

// impatient returns the term whose leader is not doing its work, or zero.
func (m *Match) impatient() uint32 {
	d := &m.docket
	wasteful := d.waste > maxWaste && !m.replaying() && m.log.Head().Term == m.reign.term
	if m.Playing() && (d.impatient && d.term == m.reign.term || wasteful) {
		return m.reign.term
	}
	return 0
}
