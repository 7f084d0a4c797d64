package consensus

import (
	"cmp"
	"slices"

	pb "go.etcd.io/raft/v3/raftpb"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/protocol"
)

// An election has three stages. Voters who have no leader, or a bad one, tell
// everyone that they doubt the term. Any k doubts close it. Those whose logs are
// good enough then canvass in turn, the least tried first. Voters may differ on
// who that is, so after a few failures they go by the term's number instead.

// Times, in ticks before [Voter.paced].
const (
	doubtEvery  = 5
	doubtLasts  = 20
	gatherTicks = 2 // from a term's closing, for the other doubts to arrive
	turnTicks   = 3 // between candidates, if no election has failed
)

const (
	maxFailures = 5 // that make the turns longer
	rotateAfter = 2 // failed elections
	browserPace = 4 // times slower
)

type election struct {
	strikes  [game.MaxPlayers]int // terms that each voter has led, or had this one's vote for
	failures int                  // terms in a row that have had no leader
	newsDue  [game.MaxPlayers]int

	round
}

// A round is the part of an election that belongs to the present term.
type round struct {
	doubts    [game.MaxPlayers]*doubt
	struck    bool
	closedAt  int
	canvasses [game.MaxPlayers]*certlog.Vote // for the next term
	votes     certlog.Signers                // for this voter
}

type doubt struct {
	signature protocol.Signature
	end       certlog.Position // of the doubter's log
	at        int
}

func (e *election) begin() { e.round = round{} }

// paced stretches an election's times where a majority needs browsers. Their
// answers may be a second late, and every repeat makes them later. It also
// allows for so many stalls.
func (v *Voter) paced(ticks, stalls int) int {
	if v.Voters.NeedsBrowsers() {
		ticks *= browserPace
	}
	return ticks + stalls*v.slack
}

// turn returns the ticks that each candidate has before the next.
func (v *Voter) turn() int { return v.paced(turnTicks*(1+v.election.failures), 2) }

// electionLength returns the ticks that an election has. After each failure the turns are
// longer, for a slow network, and there is one more.
func (v *Voter) electionLength() int { return v.turn() * (3 + v.election.failures) }

// strike holds the present term, which is over, against whoever had it.
func (v *Voter) strike() {
	e, holder := &v.election, v.elected()
	if e.struck {
		return
	}
	e.struck = true
	if holder == game.NoSeat && v.state.Term > certlog.Origin.Term {
		e.failures = min(e.failures+1, maxFailures)
	}
	if b := v.state.Voted; holder == game.NoSeat && b != nil && b.Term == v.state.Term {
		holder = b.Candidate
	}
	if holder != game.NoSeat {
		e.strikes[holder]++
	}
}

// SetCensored has the voter doubt a term for as long as the last call names it: its
// leader has not logged what it was sent. Zero names no term.
func (v *Voter) SetCensored(term uint32) { v.impatient = term }

func (v *Voter) doubtful() bool {
	switch {
	case v.closed() || v.state.Term == certlog.Origin.Term:
		return true
	case v.elected() == game.NoSeat:
		return v.ticks-v.heardAt >= v.electionLength()
	}
	return v.leader() == game.NoSeat || v.reign == nil && v.impatient == v.state.Term
}

func (v *Voter) tendElection() {
	e := &v.election
	if own := e.doubts[v.Seat]; v.doubtful() && (own == nil || v.ticks-own.at >= v.paced(doubtEvery, 1)) {
		v.doubt()
	}
	if !v.closed() {
		return
	}
	waited := v.ticks - e.closedAt - gatherTicks
	v.considerCanvasses()
	if !v.closed() || waited < 0 {
		return
	}
	switch place := slices.Index(v.contenders(), v.Seat); {
	case place >= 0 && waited >= place*v.turn():
		v.stand()
	case waited >= v.electionLength():
		v.enter(v.state.Term + 1)
		v.doubt()
	}
}

// doubt tells everyone that this voter gives up on the present term.
func (v *Voter) doubt() {
	m := Message{Kind: Timeout, At: v.log.end(), Signature: new(certlog.Sign(v.Voters, v.Signer, certlog.Timeout(v.state.Term)))}
	v.sendAll(m)
	v.noteDoubt(v.Seat, m)
}

func (v *Voter) hearDoubt(from game.Seat, m Message) {
	known := v.election.doubts[from]
	if m.Signature == nil || (known == nil || known.signature != *m.Signature) && !certlog.SignedBy(v.Voters, from, certlog.Timeout(m.Term), *m.Signature) {
		return
	}
	if known != nil && v.closed() {
		v.tellNews(from) // it may not reach the others who doubt
	}
	v.noteDoubt(from, m)
}

func (v *Voter) noteDoubt(from game.Seat, m Message) {
	v.election.doubts[from] = &doubt{*m.Signature, m.At, v.ticks}
	w := certlog.TimeoutCert{Statement: certlog.Timeout(v.state.Term)}
	if doubters := v.doubters(); !v.closed() && len(doubters) >= v.Voters.Quorum {
		for _, s := range doubters[:v.Voters.Quorum] {
			w.Signers = w.Signers.With(s, v.election.doubts[s].signature)
		}
		v.close(&w)
	}
}

// doubters returns the voters that have lately doubted the present term.
func (v *Voter) doubters() []game.Seat {
	return slices.DeleteFunc(slices.Clone(v.Order), func(s game.Seat) bool {
		d := v.election.doubts[s]
		return d == nil || v.ticks-d.at >= v.paced(doubtLasts, 4)
	})
}

// contenders returns the doubters that k could vote for, in the order in which they should stand.
func (v *Voter) contenders() []game.Seat {
	e, doubters := &v.election, v.doubters()
	contenders := slices.DeleteFunc(slices.Clone(doubters), func(s game.Seat) bool {
		backers := 0
		for _, other := range doubters {
			if e.doubts[other].end.Compare(e.doubts[s].end) <= 0 {
				backers++
			}
		}
		return backers < v.Voters.Quorum
	})
	slices.SortStableFunc(contenders, func(a, b game.Seat) int { return cmp.Compare(v.rank(a), v.rank(b)) })
	return contenders
}

// rank is lower for a voter who should rather lead the next term.
func (v *Voter) rank(s game.Seat) int {
	if v.election.failures < rotateAfter {
		return v.election.strikes[s]
	}
	return (slices.Index(v.Order, s) + int(v.state.Term%uint32(len(v.Order)))) % len(v.Order)
}

// stand asks for the lead of the next term.
func (v *Voter) stand() {
	v.open(v.state.Term + 1)
	b := &certlog.Vote{Term: v.state.Term, Candidate: v.Seat, Last: v.log.last().Ack}
	v.sendAll(Message{Kind: RequestVote, Vote: b, TimeoutCert: v.state.Warrant})
	v.countVote(v.Seat, v.vote(b))
	v.drive(func() { _ = v.raft.Campaign() })
}

func (v *Voter) vote(b *certlog.Vote) protocol.Signature {
	v.state.Voted, v.mustSave = b, true
	return certlog.Sign(v.Voters, v.Signer, *b)
}

func (v *Voter) hearCanvass(from game.Seat, b *certlog.Vote) {
	if b != nil && b.Candidate == from && v.closed() && b.Term == v.state.Term+1 {
		v.election.canvasses[from] = b
		v.considerCanvasses()
	}
}

// considerCanvasses votes for a candidate whose log is as good as this one, once
// those who rank before it have had their turns. A voter only ever votes as it
// enters a term, so it votes once in each.
func (v *Voter) considerCanvasses() {
	e, contenders := &v.election, v.contenders()
	for _, s := range v.Order {
		b := e.canvasses[s]
		if b == nil || b.Last.At.Compare(v.log.end()) < 0 || b.Last.At.Term >= b.Term {
			continue
		}
		before := 0
		for before < len(contenders) && v.rank(contenders[before]) < v.rank(s) {
			before++
		}
		if v.rank(s) == 0 || v.ticks-e.closedAt >= gatherTicks+before*v.turn() {
			v.enter(b.Term)
			v.send(s, Message{Kind: Vote, Signature: new(v.vote(b))})
			return
		}
	}
}

func (v *Voter) hearVote(from game.Seat, sig *protocol.Signature) {
	e := &v.election
	standing := e.votes.Seats.Has(v.Seat) && e.doubts[v.Seat] == nil && v.elected() == game.NoSeat
	if sig != nil && standing && certlog.SignedBy(v.Voters, from, *v.state.Voted, *sig) {
		v.countVote(from, *sig)
		v.step(from, pb.MsgVoteResp, &pb.Message{})
	}
}

func (v *Voter) countVote(from game.Seat, sig protocol.Signature) {
	e := &v.election
	e.votes = e.votes.With(from, sig)
	if e.votes.Seats.Len() == v.Voters.Quorum {
		v.install(&certlog.LeaderCert{Statement: *v.state.Voted, Signers: e.votes})
	}
}
