package pending

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/pace"
	"lupus/protocol"
)

// follow has the messages passed to a new leader. Its time starts only with a new
// term, so it gains none by coming and going.
func (q *Queue) follow(in Input) {
	newTerm := in.Leader != game.NoSeat && in.Term != q.term
	for _, m := range q.messages {
		if newTerm || in.Leader != q.leader {
			m.passed = false
		}
		if newTerm {
			m.since = in.Now
		}
	}
	q.leader = in.Leader
	if newTerm {
		q.term = in.Term
	}
}

// A schedule says how long a message waits for each of three things.
type schedule struct {
	pass  time.Duration // to be passed to the leader
	show  time.Duration // to be shown to every voter, since it came or last was
	blame time.Duration // for the leader to be taken for a censor
}

// forward does a follower's work.
func (q *Queue) forward(in Input) (w Work) {
	backlog := q.backlog(in.Step)
	for _, m := range q.messages {
		after, waited := q.scheduleOf(m, in, backlog), in.Now.Sub(m.since)
		if !m.passed && waited >= after.pass {
			w.Effects.Add(q.pass(m, in))
		}
		if m.shown && in.Leader == game.NoSeat {
			m.shownAt = in.Now // repeats would only slow the election
		}
		// Another's message may have been shown to too few to replace the leader, and to
		// enough to stop a time-up. It takes only one such to mend that, so they are rationed.
		mayShow := m.own || in.Now.Sub(q.relayedAt) >= repeatAfter(in)
		if mayShow && in.Now.Sub(m.shownAt) >= after.show {
			w.Effects.Add(q.show(m, in))
		}
		if waited >= after.blame && q.term == in.Term {
			w.Censored = in.Term
		}
	}
	return w
}

// repeatAfter returns the time for what was sent to be seen in the log.
func repeatAfter(in Input) time.Duration { return effect.Again + pace.RoundTrip(in.Slack) }

func (q *Queue) scheduleOf(m *message, in Input, backlog time.Duration) (after schedule) {
	delay := backlog + pace.RoundTrip(in.Slack) // that is not the leader's fault
	patience := leaderTime + delay
	if in.Left <= pace.Grace {
		// All must see the message before they call time, and they allow only this much for a slow device.
		delay = min(backlog, effect.Again) + min(pace.RoundTrip(in.OwnLag), pace.RoundTrip(in.TableLag)+in.Length)
	}
	// A leader has its time from when most voters have passed the message on.
	if m.own {
		after = schedule{pass: 0, show: effect.Again + delay, blame: effect.Again + patience}
	} else {
		turn := q.forwardingTurn(m.slot.Seat, in.TableLag)
		after = schedule{pass: turn, show: patience + relayAfter, blame: turn + patience}
	}
	if m.shown {
		after.show += repeatAfter(in)
	}
	return after
}

// forwardingTurn staggers the voters that pass on one seat's message.
func (q *Queue) forwardingTurn(author game.Seat, lag time.Duration) time.Duration {
	const turns = 8
	turn := (max(q.config.Seat, 0) - author + game.MaxPlayers) % turns
	return time.Duration(turn) * (forwardingGap + lag/2)
}

// backlog returns how long a slow Wi-Fi and slow phones take over the step's moves, once
// the leader has begun to log them. Those to come are taken to be as large as this device's.
// Browsers are slow from the start of a step in which they all make proofs.
func (q *Queue) backlog(step protocol.Step) time.Duration {
	size := q.counted
	allProve := q.config.NeedsBrowsers && unseen(step.Kind)
	if size == 0 && !allProve {
		return 0
	}
	if i := slices.IndexFunc(q.messages, func(m *message) bool { return m.own && m.slot.Kind == step.Kind }); i >= 0 {
		size += step.Waiting.Len() * len(q.messages[i].raw)
	}
	carrying := time.Duration(size*(q.config.Voters-1)) * time.Second / effect.SlowWiFi
	if q.config.NeedsBrowsers {
		return carrying + browserTime
	}
	return carrying
}

// pass sends a message to the leader. If that is out of reach, the device's own
// message goes to all who may reach it.
func (q *Queue) pass(m *message, in Input) effect.List {
	m.passed = true
	switch {
	case in.LeaderKey != protocol.Key{}:
		return q.send(m, in.LeaderKey)
	case in.Leader != game.NoSeat && m.own:
		return q.send(m, in.OtherVoters...)
	}
	return effect.List{}
}

// show sends a message to every voter.
func (q *Queue) show(m *message, in Input) effect.List {
	m.shown = true
	m.shownAt = in.Now
	if !m.own {
		q.relayedAt = in.Now
	}
	return q.send(m, in.OtherVoters...)
}

func (q *Queue) send(m *message, to ...protocol.Key) (effects effect.List) {
	proposal := frame.NewIn(q.config.Charter, frame.Proposal, m.raw)
	for _, k := range to {
		effects.Send(k, proposal)
	}
	return effects
}
