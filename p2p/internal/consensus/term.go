package consensus

import (
	"lupus/game"
	"lupus/p2p/internal/certlog"
)

// A term rises only with proof: a timeout certificate that closes the one before, or
// a leader certificate. So no voter can depose a leader by itself, or use up the terms.

// leader returns who is at work on the log, as far as this voter can tell, or [game.NoSeat].
func (v *Voter) leader() game.Seat {
	if v.leadership != nil {
		return v.Seat
	}
	elected := v.state.elected()
	if elected == game.NoSeat || v.state.closed() {
		return game.NoSeat
	}
	resigned := elected == v.Seat || v.election.timeouts[elected] != nil
	silent := v.now-v.heardAt >= v.silenceTicks()
	if resigned || silent {
		return game.NoSeat
	}
	return elected
}

// hearLeaderCert takes a certificate from anyone. It may be nil.
func (v *Voter) hearLeaderCert(cert *certlog.LeaderCert) {
	if cert == nil {
		return
	}
	vote := cert.Statement
	known := v.state.LeaderCert != nil && vote == v.state.LeaderCert.Statement
	if known || !cert.Valid(v.Voters) {
		return
	}
	v.ready.LeaderCerts = append(v.ready.LeaderCerts, cert)
	isNews := vote.Term > v.state.Term || vote.Term == v.state.Term && v.state.elected() == game.NoSeat
	if isNews && v.Voters.Seats.Has(vote.Candidate) {
		v.enterTerm(vote.Term)
		v.installLeader(cert)
	}
}

// hearTimeoutCert takes a certificate from anyone. It may be nil.
func (v *Voter) hearTimeoutCert(cert *certlog.TimeoutCert) {
	if cert == nil {
		return
	}
	term := uint32(cert.Statement)
	isNews := term > v.state.Term || term == v.state.Term && !v.state.closed()
	if isNews && cert.Valid(v.Voters) {
		v.enterTerm(term)
		v.closeTerm(cert)
	}
}

// enterTerm moves the voter up to a term, as a follower of nobody, unless it is there already.
func (v *Voter) enterTerm(term uint32) {
	if term != v.state.Term {
		v.setTerm(term)
		v.restartRaft()
	}
}

// setTerm begins a later term, without telling Raft.
func (v *Voter) setTerm(term uint32) {
	v.election.countTerm(&v.state)
	v.election.round = round{}
	v.state.Term = term
	v.mustSave = true
	v.leadership = nil
	v.heardAt = v.now
	v.leaderBusy = 0
}

// installLeader takes the present term's leader certificate.
func (v *Voter) installLeader(cert *certlog.LeaderCert) {
	v.state.LeaderCert = cert
	v.mustSave = true
	v.heardAt = v.now
	v.election.failures = 0
}

// closeTerm takes the present term's timeout certificate. From now on the voter's log
// stands still, so that an election can settle on the best one.
func (v *Voter) closeTerm(cert *certlog.TimeoutCert) {
	v.state.TimeoutCert = cert
	v.mustSave = true
	v.restartRaft()
	v.election.closedAt = v.now
	v.election.countTerm(&v.state)
	v.sendTimeout() // which tells the others where this log ends
}

// sendTermProof shows a voter that its term is over, unless it has just been shown.
func (v *Voter) sendTermProof(to game.Seat) {
	if v.now < v.election.nextProofAt[to] {
		return
	}
	v.election.nextProofAt[to] = v.now + v.paced(heartbeatTicks, roundTripStalls)
	v.send(to, Message{Kind: TermProof, TimeoutCert: v.state.TimeoutCert, LeaderCert: v.state.LeaderCert})
}
