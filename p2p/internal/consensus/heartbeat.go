package consensus

import (
	"lupus/game"
	"lupus/p2p/internal/effect"
)

// A leader that misses a few heartbeats is replaced. But its heartbeats wait behind its
// entries, so before a burst of those it says that it is busy, and is given longer.

// Loads, in bytes.
const (
	loadPerTick = effect.SlowWiFi / ticksPerSecond
	maxLoad     = 100 * loadPerTick // so that a leader on a fast Wi-Fi is calm again soon
)

// silenceTicks returns how long the leader may say nothing, whatever it has asked for.
func (v *Voter) silenceTicks() int {
	ticks := min(calmSilenceTicks+v.leaderBusy*heartbeatTicks, maxSilenceTicks)
	if v.Voters.Browsers.Has(v.state.elected()) {
		ticks = restTicks + maxSilenceTicks // it cannot warn that it is about to check proofs
	}
	return ticks + roundTripStalls*v.slack
}

// busy returns the heartbeats that the leader needs beyond a calm silence. It allows
// for the time to its next heartbeat, and for twice that which its load may take.
func (l *leadership) busy() uint8 {
	needed := heartbeatTicks + 2*l.load/loadPerTick
	extra := min(max(needed, calmSilenceTicks), maxSilenceTicks) - calmSilenceTicks
	return uint8((extra + heartbeatTicks - 1) / heartbeatTicks) // rounded up
}

// tickLeader has Raft send the heartbeats that are due. A leader that is cut off stands down.
func (v *Voter) tickLeader(ticks int) {
	l := v.leadership
	heard := 1 // itself
	for s := range v.others().All() {
		if v.now-l.followers[s].heardAt < l.quietTicks()+checkQuorumTicks+checkQuorumStalls*v.slack {
			heard++
		}
	}
	if heard < v.Voters.Quorum {
		v.restartRaft()
		return
	}
	l.load = max(l.load-ticks*loadPerTick, 0)
	for range min(ticks, heartbeatTicks) { // one heartbeat makes up for any stall
		v.driveRaft(v.raft.Tick)
	}
}

// quietTicks returns how long the leader lets a follower say nothing, before it asks for an answer.
func (l *leadership) quietTicks() int {
	if l.rests {
		return restPollTicks
	}
	return pollTicks
}

// sendHeartbeat asks for an answer only where one would tell the leader something.
func (v *Voter) sendHeartbeat(to game.Seat) {
	f := &v.leadership.followers[to]
	behind := f.match < v.log.end().Index || f.committed < v.log.committed
	if v.leadership.rests && v.now/restTicks == f.beatAt/restTicks {
		return
	}
	f.beatAt = v.now
	quiet := v.now-f.heardAt >= v.leadership.quietTicks()
	hadTimeToAnswer := v.now-f.polledAt >= oneWayStalls*v.slack
	kind := Heartbeat
	if (behind || quiet) && hadTimeToAnswer {
		kind = Poll
		f.polledAt = v.now
	}
	v.sendAsLeader(to, Message{Kind: kind})
}

// announceLoad has the leader's heartbeats say how busy it is. A follower that would not
// wait long enough for the other messages gets a heartbeat ahead of them all.
func (v *Voter) announceLoad() {
	l := v.leadership
	if l == nil || l.rests { // a browser is always waited for as long
		return
	}
	busy := l.busy()
	queued := v.ready.Messages
	v.ready.Messages = nil
	for to := range v.others().All() {
		if l.followers[to].toldBusy < busy {
			v.sendAsLeader(to, Message{Kind: Heartbeat})
		}
	}
	v.ready.Messages = append(v.ready.Messages, queued...)
	for i := range v.ready.Messages {
		if out := &v.ready.Messages[i]; out.Message.IsHeartbeat() {
			out.Message.Busy = busy
			l.followers[out.To].toldBusy = busy
		}
	}
}
