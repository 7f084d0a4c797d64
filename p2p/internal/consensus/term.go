package consensus

import (
	"lupus/game"
	"lupus/p2p/internal/certlog"
)

// A term rises only with proof: a warrant that closes the one before, or a
// mandate. So no voter can depose a leader by itself, or use up the terms.

// elected returns whom the present term's mandate names, or [game.NoSeat].
func (v *Voter) elected() game.Seat {
	if m := v.state.Mandate; m != nil && m.Statement.Term == v.state.Term {
		return m.Statement.Candidate
	}
	return game.NoSeat
}

// closed reports whether k voters have given up on the present term.
func (v *Voter) closed() bool {
	return v.state.Warrant != nil && uint32(v.state.Warrant.Statement) == v.state.Term
}

// leader returns who is at work on the log, as far as this voter can tell.
func (v *Voter) leader() game.Seat {
	switch elected := v.elected(); {
	case v.reign != nil:
		return v.Seat
	case elected == game.NoSeat || elected == v.Seat || v.closed() || v.ticks-v.heardAt >= v.silenceTicks():
		return game.NoSeat
	case v.election.doubts[elected] != nil: // it has resigned
		return game.NoSeat
	default:
		return elected
	}
}

// hearProofs takes a warrant and a mandate from anyone. Either may be nil.
func (v *Voter) hearProofs(w *certlog.TimeoutCert, m *certlog.LeaderCert) {
	if m != nil && (v.state.Mandate == nil || m.Statement != v.state.Mandate.Statement) && m.Valid(v.Voters) {
		v.progress.LeaderCerts = append(v.progress.LeaderCerts, m)
		news := m.Statement.Term > v.state.Term || m.Statement.Term == v.state.Term && v.elected() == game.NoSeat
		if news && v.Voters.Seats.Has(m.Statement.Candidate) {
			v.enter(m.Statement.Term)
			v.install(m)
		}
	}
	if w != nil && (uint32(w.Statement) > v.state.Term || uint32(w.Statement) == v.state.Term && !v.closed()) && w.Valid(v.Voters) {
		v.enter(uint32(w.Statement))
		v.close(w)
	}
}

// enter moves the voter up to a term, as a follower of nobody.
func (v *Voter) enter(term uint32) {
	if term != v.state.Term {
		v.open(term)
		v.restartRaft()
	}
}

// open begins a later term, without telling Raft.
func (v *Voter) open(term uint32) {
	v.strike()
	v.state.Term, v.heardAt, v.busy, v.reign, v.mustSave = term, v.ticks, 0, nil, true
	v.election.begin()
}

// install takes the present term's mandate.
func (v *Voter) install(m *certlog.LeaderCert) {
	v.state.Mandate, v.heardAt, v.mustSave = m, v.ticks, true
	v.election.failures = 0
}

// close takes the warrant against the present term. From now on the voter's log
// stands still, so that an election can settle on the best one.
func (v *Voter) close(w *certlog.TimeoutCert) {
	v.state.Warrant, v.mustSave = w, true
	v.election.closedAt = v.ticks
	v.restartRaft()
	v.strike()
	v.doubt()
}

// tellNews shows a voter that its term is over, unless it has just been shown.
func (v *Voter) tellNews(to game.Seat) {
	if e := &v.election; v.ticks >= e.newsDue[to] {
		e.newsDue[to] = v.ticks + v.paced(heartbeatTicks, 2)
		v.send(to, Message{Kind: TermProof, TimeoutCert: v.state.Warrant, LeaderCert: v.state.Mandate})
	}
}
