package consensus

import (
	"cmp"
	"slices"

	pb "go.etcd.io/raft/v3/raftpb"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/protocol"
)

// An election has three stages:
//
//  1. A voter that has no leader, or a bad one, sends everyone a timeout.
//  2. Any k timeouts make a certificate, which closes the term.
//  3. Those whose logs could win request votes in turn, starting with whoever has
//     held the fewest terms. Voters may differ on who that is, so after a few
//     failures they go by the term's number instead.

const (
	minTurns    = 3 // in an election; each failure adds one
	maxFailures = 5 // that make an election longer
	rotateAfter = 2 // failures
)

// An election is what a voter knows towards choosing leaders. None of it is saved.
type election struct {
	termsHeld   [game.MaxPlayers]int // past terms that each voter has led, or had this one's vote for
	failures    int                  // terms in a row that have had no leader; at most maxFailures
	nextProofAt [game.MaxPlayers]int // before which each voter is sent no other TermProof

	round
}

// A round is the part of an election that belongs to the present term.
type round struct {
	timeouts [game.MaxPlayers]*timeout      // the last from each voter; every signature is checked
	closedAt int                            // meaningless until the term is closed
	counted  bool                           // the term is in termsHeld and failures
	requests [game.MaxPlayers]*certlog.Vote // the votes that candidates want, for the next term
	votes    certlog.Signers                // for this voter; empty unless it is a candidate
}

// A timeout is one voter's, for the present term.
type timeout struct {
	signature protocol.Signature
	logEnd    certlog.Position // as the sender claims
	heardAt   int
}

// countTerm holds the present term, which is over, against whoever had it.
func (e *election) countTerm(s *hardState) {
	if e.counted {
		return
	}
	e.counted = true
	if leader := s.elected(); leader != game.NoSeat {
		e.termsHeld[leader]++
		return
	}
	if s.Term > certlog.Origin.Term {
		e.failures = min(e.failures+1, maxFailures)
	}
	if s.Voted != nil && s.Voted.Term == s.Term {
		e.termsHeld[s.Voted.Candidate]++
	}
}

// paced stretches one of an election's times for browsers, and allows for so many stalls.
// It leaves out the backoff, which a restart clears: a voter without one would give up on
// each term long before those with a large one had voted in it.
func (v *Voter) paced(ticks, stalls int) int {
	if v.Voters.NeedsBrowsers() {
		ticks *= browserSlowdown
	}
	return ticks + stalls*v.lag
}

// turnLength returns the ticks that each candidate has before the next. Each failure
// makes it longer, in case the network is slow.
func (v *Voter) turnLength() int { return v.paced(turnTicks*(1+v.election.failures), roundTripStalls) }

// electionLength returns the ticks after which an election has failed.
func (v *Voter) electionLength() int { return v.turnLength() * (minTurns + v.election.failures) }

// wantsNewTerm reports whether the voter should be sending timeouts.
func (v *Voter) wantsNewTerm() bool {
	switch {
	case v.state.closed() || v.state.Term == certlog.Origin.Term:
		return true
	case v.state.elected() == game.NoSeat:
		return v.now-v.heardAt >= v.electionLength()
	}
	censored := v.leadership == nil && v.censoredTerm == v.state.Term
	return censored || v.leader() == game.NoSeat
}

func (v *Voter) tickElection() {
	own := v.election.timeouts[v.Seat]
	sentLately := own != nil && v.now-own.heardAt < v.paced(resendTimeoutTicks, oneWayStalls)
	if v.wantsNewTerm() && !sentLately {
		v.sendTimeout()
	}
	if v.state.closed() {
		v.considerRequests()
	}
	if v.state.closed() { // still, since to vote is to enter the next term
		v.considerCampaign()
	}
}

// sendTimeout tells everyone that this voter gives up on the present term.
func (v *Voter) sendTimeout() {
	signature := certlog.Sign(v.Voters, v.Signer, certlog.Timeout(v.state.Term))
	m := Message{Kind: Timeout, At: v.log.end(), Signature: &signature}
	v.broadcast(m)
	v.countTimeout(v.Seat, m)
}

func (v *Voter) hearTimeout(from game.Seat, m Message) {
	if m.Signature == nil {
		return
	}
	earlier := v.election.timeouts[from]
	checked := earlier != nil && earlier.signature == *m.Signature
	if !checked && !certlog.SignedBy(v.Voters, from, certlog.Timeout(m.Term), *m.Signature) {
		return
	}
	if earlier != nil && v.state.closed() {
		v.sendTermProof(from) // it may be out of reach of the others who have timed out
	}
	v.countTimeout(from, m)
}

// countTimeout notes a checked timeout, and closes the term if it is the kth.
func (v *Voter) countTimeout(from game.Seat, m Message) {
	v.election.timeouts[from] = &timeout{signature: *m.Signature, logEnd: m.At, heardAt: v.now}
	timedOut := v.timedOut()
	if v.state.closed() || len(timedOut) < v.Voters.Quorum {
		return
	}
	cert := &certlog.TimeoutCert{Statement: certlog.Timeout(v.state.Term)}
	for _, s := range timedOut[:v.Voters.Quorum] {
		cert.Signers = cert.Signers.With(s, v.election.timeouts[s].signature)
	}
	v.closeTerm(cert)
}

// timedOut returns the voters whose timeouts for the present term have not lapsed.
func (v *Voter) timedOut() (seats []game.Seat) {
	life := v.paced(timeoutLifeTicks, timeoutLifeStalls)
	for _, s := range v.Order {
		if t := v.election.timeouts[s]; t != nil && v.now-t.heardAt < life {
			seats = append(seats, s)
		}
	}
	return seats
}

// candidates returns those who have timed out and whose logs k could vote for, in
// the order of their turns.
func (v *Voter) candidates() (seats []game.Seat) {
	timeouts, timedOut := &v.election.timeouts, v.timedOut()
	for _, s := range timedOut {
		backers := 0
		for _, other := range timedOut {
			if timeouts[other].logEnd.Compare(timeouts[s].logEnd) <= 0 {
				backers++
			}
		}
		if backers >= v.Voters.Quorum {
			seats = append(seats, s)
		}
	}
	slices.SortStableFunc(seats, func(a, b game.Seat) int { return cmp.Compare(v.rank(a), v.rank(b)) })
	return seats
}

// rank is lower for a voter who should rather lead the next term. Nobody is before zero.
func (v *Voter) rank(s game.Seat) int {
	if v.election.failures < rotateAfter {
		return v.election.termsHeld[s]
	}
	rotation := int(v.state.Term % uint32(len(v.Order)))
	return (slices.Index(v.Order, s) + rotation) % len(v.Order)
}

// considerCampaign campaigns once it is this voter's turn. If it has none and nobody
// else has asked for its vote in time, it gives up on the next term too.
func (v *Voter) considerCampaign() {
	waited := v.now - v.election.closedAt - gatherTicks
	if waited < 0 {
		return
	}
	turn := slices.Index(v.candidates(), v.Seat)
	switch {
	case turn >= 0 && waited >= turn*v.turnLength():
		v.campaign()
	case waited >= v.electionLength():
		v.enterTerm(v.state.Term + 1)
		v.sendTimeout()
	}
}

// campaign enters the next term as a candidate.
func (v *Voter) campaign() {
	v.setTerm(v.state.Term + 1) // Raft's Campaign raises its own term
	vote := &certlog.Vote{Term: v.state.Term, Candidate: v.Seat, Last: v.log.last().Ack}
	v.broadcast(Message{Kind: RequestVote, Vote: vote, TimeoutCert: v.state.TimeoutCert})
	signature := v.castVote(vote)
	v.countVote(v.Seat, signature)
	v.driveRaft(func() { _ = v.raft.Campaign() })
}

// castVote records and signs the vote of a term that has just been entered.
func (v *Voter) castVote(vote *certlog.Vote) protocol.Signature {
	v.state.Voted = vote
	v.mustSave = true
	return certlog.Sign(v.Voters, v.Signer, *vote)
}

func (v *Voter) hearRequestVote(from game.Seat, vote *certlog.Vote) {
	if vote == nil || vote.Candidate != from {
		return
	}
	if v.state.closed() && vote.Term == v.state.Term+1 {
		v.election.requests[from] = vote
		v.considerRequests()
	}
}

// considerRequests votes for a candidate whose log is as good as this one, once
// those who rank before it have had their turns. A voter only ever votes as it
// enters a term, so it votes once in each.
func (v *Voter) considerRequests() {
	candidates := v.candidates()
	for _, s := range v.Order {
		vote := v.election.requests[s]
		if vote == nil {
			continue
		}
		upToDate := vote.Last.At.Compare(v.log.end()) >= 0
		possible := vote.Last.At.Term < vote.Term
		turn := 0
		for turn < len(candidates) && v.rank(candidates[turn]) < v.rank(s) {
			turn++
		}
		itsTurn := v.rank(s) == 0 || v.now-v.election.closedAt >= gatherTicks+turn*v.turnLength()
		if upToDate && possible && itsTurn {
			v.enterTerm(vote.Term)
			signature := v.castVote(vote)
			v.send(s, Message{Kind: Vote, Signature: &signature})
			return
		}
	}
}

func (v *Voter) hearVote(from game.Seat, sig *protocol.Signature) {
	campaigned := v.election.votes.Seats.Has(v.Seat)
	gaveUp := v.election.timeouts[v.Seat] != nil
	stillCandidate := campaigned && !gaveUp && v.state.elected() == game.NoSeat
	if sig != nil && stillCandidate && certlog.SignedBy(v.Voters, from, *v.state.Voted, *sig) {
		v.countVote(from, *sig)
		v.stepRaft(from, pb.MsgVoteResp, &pb.Message{})
	}
}

// countVote notes a checked vote for this voter. The kth makes its leader certificate.
func (v *Voter) countVote(from game.Seat, sig protocol.Signature) {
	e := &v.election
	e.votes = e.votes.With(from, sig)
	if e.votes.Seats.Len() == v.Voters.Quorum {
		v.installLeader(&certlog.LeaderCert{Statement: *v.state.Voted, Signers: e.votes})
	}
}
