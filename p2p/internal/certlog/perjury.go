package certlog

import (
	"maps"
	"slices"

	"lupus/game"
	"lupus/protocol"
)

// A Equivocation is two statements that one voter has signed, and that an honest one
// never would. Two logs that k voters have certified cannot differ without one:
// see Tang et al., "CFT-Forensics", arXiv 2305.09123.
type Equivocation struct {
	_          struct{} `cbor:",toarray"`
	Voter      game.Seat
	Statements [2]SignedStatement
}

// A SignedStatement is a signed ballot, or else a signed mark.
type SignedStatement struct {
	_         struct{} `cbor:",toarray"`
	Vote      *Vote
	Ack       Ack
	Signature protocol.Signature
}

func (w SignedStatement) signedBy(b *Voters, voter game.Seat) bool {
	if w.Vote != nil {
		return SignedBy(b, voter, *w.Vote, w.Signature)
	}
	return SignedBy(b, voter, w.Ack, w.Signature)
}

// LogEnd returns the end of the log that the word speaks of.
func (w SignedStatement) LogEnd() Ack {
	if w.Vote != nil {
		return w.Vote.Last
	}
	return w.Ack
}

// contradicts reports whether an honest voter who has signed w never signs later.
func (w SignedStatement) contradicts(later SignedStatement) bool {
	switch {
	case w.Vote != nil:
		return later.Vote != nil && w.Vote.Term == later.Vote.Term && *w.Vote != *later.Vote
	case later.Vote != nil:
		return dropsEntry(*later.Vote, w.Ack)
	}
	return w.Ack.At == later.Ack.At && w.Ack != later.Ack
}

// dropsEntry reports whether a ballot elects, after an entry's term, a candidate
// whose log ends before that entry.
func dropsEntry(b Vote, m Ack) bool { return b.Term > m.At.Term && b.Last.At.Compare(m.At) < 0 }

// A witness remembers what it has seen signed, and keeps each perjury among that.
type witness struct {
	bench     *Voters
	mandates  map[uint32]*LeaderCert       // the first seen of each term
	lines     map[Position]SignedStatement // likewise, as signed by the leader
	perjuries []Equivocation               // one for each voter who has any, in order of seat
}

func (w *witness) accuse(p Equivocation) {
	i, known := slices.BinarySearchFunc(w.perjuries, p.Voter, func(q Equivocation, s game.Seat) int { return int(q.Voter - s) })
	if !known && p.Statements[0].contradicts(p.Statements[1]) && p.Statements[0].signedBy(w.bench, p.Voter) && p.Statements[1].signedBy(w.bench, p.Voter) {
		w.perjuries = slices.Insert(slices.Clone(w.perjuries), i, p)
	}
}

// confront accuses whoever is in both of two majorities, if those contradict each other.
func (w *witness) confront(first SignedStatement, by Signers, m *LeaderCert) {
	second := SignedStatement{Vote: &m.Statement}
	if !first.contradicts(second) {
		return
	}
	for voter := range (by.Seats & m.Signers.Seats).All() {
		first.Signature, second.Signature = by.of(voter), m.Signers.of(voter)
		w.accuse(Equivocation{Voter: voter, Statements: [2]SignedStatement{first, second}})
	}
}

// seeMandate takes a mandate that holds. head is the latest certificate, or nil.
func (w *witness) seeMandate(m *LeaderCert, head *CommitCert) {
	if rival := w.mandates[m.Statement.Term]; rival != nil {
		w.confront(SignedStatement{Vote: &rival.Statement}, rival.Signers, m)
		return
	}
	w.mandates[m.Statement.Term] = m
	if head != nil {
		w.confront(SignedStatement{Ack: head.Statement}, head.Signers, m)
	}
}

// seeHead takes a new latest certificate.
func (w *witness) seeHead(head *CommitCert) {
	for _, term := range slices.Sorted(maps.Keys(w.mandates)) {
		w.confront(SignedStatement{Ack: head.Statement}, head.Signers, w.mandates[term])
	}
}

// seeSigned takes a mark that the leader of its term has signed.
func (w *witness) seeSigned(leader game.Seat, word SignedStatement) {
	if rival, known := w.lines[word.Ack.At]; known {
		w.accuse(Equivocation{Voter: leader, Statements: [2]SignedStatement{rival, word}})
	} else {
		w.lines[word.Ack.At] = word
	}
}
