package certlog

import (
	"maps"
	"slices"

	"lupus/game"
	"lupus/protocol"
)

// An Equivocation is two statements that one voter has signed, and that an honest one
// never would. Two logs that k voters have certified cannot differ without one:
// see Tang et al., "CFT-Forensics", arXiv 2305.09123.
type Equivocation struct {
	_          struct{} `cbor:",toarray"`
	Voter      game.Seat
	Statements [2]SignedStatement
}

// valid reports whether the statements contradict each other, and the voter has signed both.
func (e Equivocation) valid(v *Voters) bool {
	first, second := e.Statements[0], e.Statements[1]
	return first.contradicts(second) && first.signedBy(v, e.Voter) && second.signedBy(v, e.Voter)
}

// A SignedStatement is a vote or an ack, with one voter's signature.
type SignedStatement struct {
	_         struct{} `cbor:",toarray"`
	Vote      *Vote
	Ack       Ack // counts only if Vote is nil
	Signature protocol.Signature
}

func (s SignedStatement) signedBy(v *Voters, voter game.Seat) bool {
	if s.Vote != nil {
		return SignedBy(v, voter, *s.Vote, s.Signature)
	}
	return SignedBy(v, voter, s.Ack, s.Signature)
}

// LogEnd returns the end of the log that the statement speaks of.
func (s SignedStatement) LogEnd() Ack {
	if s.Vote != nil {
		return s.Vote.Last
	}
	return s.Ack
}

// contradicts reports whether an honest voter who has signed s never signs later.
func (s SignedStatement) contradicts(later SignedStatement) bool {
	switch {
	case s.Vote != nil: // two votes in one term
		return later.Vote != nil && s.Vote.Term == later.Vote.Term && *s.Vote != *later.Vote
	case later.Vote != nil: // an ack, and then a vote for a log that lacks the entry
		return dropsEntry(*later.Vote, s.Ack)
	default: // two acks for one position
		return s.Ack.At == later.Ack.At && s.Ack != later.Ack
	}
}

// dropsEntry reports whether a vote elects, after an entry's term, a candidate
// whose log ends before that entry.
func dropsEntry(vote Vote, entry Ack) bool {
	return vote.Term > entry.At.Term && vote.Last.At.Compare(entry.At) < 0
}

// A detector remembers what it has seen signed, and finds the equivocations in that.
type detector struct {
	voters      *Voters
	leaderCerts map[uint32]*LeaderCert       // the first seen for each term
	leaderAcks  map[Position]SignedStatement // the first seen for each position
	found       []Equivocation               // all valid; at most one for a voter, in order of seat
}

func newDetector(v *Voters) detector {
	return detector{voters: v, leaderCerts: map[uint32]*LeaderCert{}, leaderAcks: map[Position]SignedStatement{}}
}

// record keeps an equivocation, if it is valid and its voter's first.
func (d *detector) record(e Equivocation) {
	i, caught := slices.BinarySearchFunc(d.found, e.Voter, func(f Equivocation, s game.Seat) int { return int(f.Voter - s) })
	if !caught && e.valid(d.voters) {
		d.found = slices.Insert(slices.Clone(d.found), i, e) // callers may hold the old list
	}
}

// compare takes a statement with the signers of its certificate. If a leader
// certificate contradicts it, whoever has signed both has equivocated.
func (d *detector) compare(first SignedStatement, signers Signers, cert *LeaderCert) {
	second := SignedStatement{Vote: &cert.Statement}
	if !first.contradicts(second) {
		return
	}
	for voter := range (signers.Seats & cert.Signers.Seats).All() {
		first.Signature = signers.of(voter)
		second.Signature = cert.Signers.of(voter)
		d.record(Equivocation{Voter: voter, Statements: [2]SignedStatement{first, second}})
	}
}

// observeLeaderCert takes a valid certificate. head is the log's last commit certificate, or nil.
func (d *detector) observeLeaderCert(cert *LeaderCert, head *CommitCert) {
	if earlier := d.leaderCerts[cert.Statement.Term]; earlier != nil {
		d.compare(SignedStatement{Vote: &earlier.Statement}, earlier.Signers, cert)
		return
	}
	d.leaderCerts[cert.Statement.Term] = cert
	if head != nil {
		d.compare(SignedStatement{Ack: head.Statement}, head.Signers, cert)
	}
}

// observeHead takes the log's new last commit certificate.
func (d *detector) observeHead(head *CommitCert) {
	for _, term := range slices.Sorted(maps.Keys(d.leaderCerts)) {
		d.compare(SignedStatement{Ack: head.Statement}, head.Signers, d.leaderCerts[term])
	}
}

// observeLeaderAck takes an ack that the leader of its term has signed.
func (d *detector) observeLeaderAck(leader game.Seat, s SignedStatement) {
	if earlier, seen := d.leaderAcks[s.Ack.At]; seen {
		d.record(Equivocation{Voter: leader, Statements: [2]SignedStatement{earlier, s}})
	} else {
		d.leaderAcks[s.Ack.At] = s
	}
}
