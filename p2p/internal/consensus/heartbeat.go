package consensus

import (
	"lupus/game"
	"lupus/p2p/internal/effect"
)

// A leader that misses a few beats is replaced. But its beats wait behind its
// entries, so before a burst of those it says that it is busy, and has longer.

// Times, in ticks.
const (
	heartbeatTicks   = 5
	calmSilenceTicks = 3 * heartbeatTicks
	maxSilenceTicks  = 6 * heartbeatTicks // a shorter one loses the leader in a night's burst on a slow Wi-Fi

	pollTicks = 4*heartbeatTicks - 2 // from an answer, so that every fourth beat asks for the next

	// aloneTicks is how long a leader goes on without hearing a majority. It stands in
	// for Raft's CheckQuorum, whose fixed periods would need an answer to most beats.
	aloneTicks = pollTicks + maxSilenceTicks + heartbeatTicks
)

// Loads, in bytes.
const (
	tickLoad = effect.SlowWiFi / ticksPerSecond
	maxLoad  = 100 * tickLoad // so that a leader on a fast Wi-Fi is calm again soon
)

// silenceTicks returns how long the leader may say nothing, whatever it has asked for.
func (v *Voter) silenceTicks() int {
	if v.Voters.Browsers.Has(v.elected()) {
		return maxSilenceTicks + 2*v.slack
	}
	return min(calmSilenceTicks+v.busy*heartbeatTicks, maxSilenceTicks) + 2*v.slack
}

// busy returns the beats that the leader needs beyond a calm silence: it allows
// for the time to its next beat, and for twice that which its load may take.
func (r *reign) busy() uint8 {
	needed := min(max(heartbeatTicks+2*r.load/tickLoad, calmSilenceTicks), maxSilenceTicks)
	return uint8((needed - calmSilenceTicks + heartbeatTicks - 1) / heartbeatTicks)
}

// tendReign is a leader's tick. One that is cut off stands down.
func (v *Voter) tendReign(ticks int) {
	r, heard := v.reign, 1
	for s := range v.Voters.Seats.Without(v.Seat).All() {
		if v.ticks-r.followers[s].heardAt < aloneTicks+5*v.slack {
			heard++
		}
	}
	if heard < v.Voters.Quorum {
		v.restartRaft()
		return
	}
	r.load = max(r.load-ticks*tickLoad, 0)
	for range min(ticks, heartbeatTicks) {
		v.drive(v.raft.Tick)
	}
}

// beat sends a follower a heartbeat. It asks for an answer only if the follower
// may lack something, or has not been heard for a while, and has had time to answer the last.
func (v *Voter) beat(to game.Seat) {
	f, kind := &v.reign.followers[to], Heartbeat
	lacks := f.holds < v.log.end().Index || f.certified < v.log.certified
	if (lacks || v.ticks-f.heardAt >= pollTicks) && v.ticks-f.polledAt >= v.slack {
		kind, f.polledAt = Poll, v.ticks
	}
	v.command(to, Message{Kind: kind})
}

// declareLoad has the leader's beats say how busy it is. A follower that would not
// wait long enough for the other letters gets a beat ahead of them all.
func (v *Voter) declareLoad() {
	if v.reign == nil {
		return
	}
	busy, others := v.reign.busy(), v.progress.Messages
	v.progress.Messages = nil
	for to := range v.Voters.Seats.Without(v.Seat).All() {
		if v.reign.followers[to].busy < busy {
			v.command(to, Message{Kind: Heartbeat})
		}
	}
	v.progress.Messages = append(v.progress.Messages, others...)
	for i := range v.progress.Messages {
		if l := &v.progress.Messages[i]; l.Message.IsHeartbeat() {
			l.Message.Busy, v.reign.followers[l.To].busy = busy, busy
		}
	}
}
