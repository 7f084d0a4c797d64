package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/match/countdown"
	"lupus/p2p/internal/match/ending"
	"lupus/p2p/internal/match/pending"
	"lupus/p2p/internal/pace"
)

// This file tells a situation to the parts that are packages, each in its own terms.

func countdownInput(s situation, skipping bool) countdown.Input {
	in := countdown.Input{
		Now: s.now(), Step: s.machine.Step(),
		MayRun: s.state == Playing && !s.behind() && !s.stalled(), Skipping: skipping,
		Alive: s.alive(), Reachable: s.membership.reachable,
		OwnLag: s.attendance.Lag, TableLag: s.membership.lag,
		Scenes: func() time.Duration { return pace.Scenes(s.charter, s.machine.View()) },
	}
	in.Length, in.Shown = pace.Length(s.charter, in.Step, s.night())
	for seat := range s.seats().All() {
		if s.attendance.Left(s.machine.Holder(seat)) {
			in.Left = in.Left.With(seat)
		}
	}
	for _, p := range s.attendance.Peers {
		in.Peers = append(in.Peers, countdown.Peer{
			Clock: p.Status.Clock, HeardAt: p.HeardAt, Lag: p.Status.Lag.Duration(),
			Votes: s.castBy(p).Len(), Awaited: s.playedBy(p, in.Step.Waiting),
		})
	}
	return in
}

func pendingInput(s situation, logTerm uint32) pending.Input {
	in := pending.Input{
		Now: s.now(), Step: s.machine.Step(), Needs: s.machine.Needs(), Behind: s.behind(),
		Length: s.clock.Length, Left: s.clock.Left,
		Leads: s.charter.SeatsOf(s.key).Has(s.leadership.leader), Leader: s.membership.leader,
		Term: s.leadership.term, LogTerm: logTerm,
		OwnLag: s.attendance.Lag, TableLag: s.membership.lag, Slack: s.slack(),
	}
	if in.Leader != game.NoSeat {
		if k := s.charter.Members[in.Leader].Key; s.attendance.StatusOf(k) != nil {
			in.LeaderKey = k
		}
	}
	for _, p := range s.otherVoters() {
		in.OtherVoters = append(in.OtherVoters, p.Key)
	}
	return in
}

func endingInput(s situation, l log, guesses *guessBook) ending.Input {
	in := ending.Input{Now: s.now(), TableLag: s.membership.lag}
	for _, p := range s.attendance.Peers {
		if standing := s.standingIn(p.Status); standing != nil {
			peer := ending.Peer{Key: p.Key, Reveals: standing.Reveals, Ahead: l.Lacks(standing.Head), Again: s.attendance.Again(p.Key)}
			peer.OtherGuesses = !guesses.agreesWith(standing.Guessed)
			in.Peers = append(in.Peers, peer)
		}
	}
	for _, k := range s.devices(nil) {
		if i := slices.IndexFunc(in.Peers, func(p ending.Peer) bool { return p.Key == k }); i >= 0 {
			in.Players = append(in.Players, in.Peers[i])
		} else if since := s.attendance.Missing[k]; since.After(in.LostAt) {
			in.LostAt = since
		}
	}
	return in
}
