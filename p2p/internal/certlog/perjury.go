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
	_     struct{} `cbor:",toarray"`
	Voter game.Seat
	Words [2]Word
}

// A Word is a signed ballot, or else a signed mark.
type Word struct {
	_         struct{} `cbor:",toarray"`
	Ballot    *Vote
	Mark      Ack
	Signature protocol.Signature
}

func (w Word) signedBy(b *Voters, voter game.Seat) bool {
	if w.Ballot != nil {
		return SignedBy(b, voter, *w.Ballot, w.Signature)
	}
	return SignedBy(b, voter, w.Mark, w.Signature)
}

// Log returns the end of the log that the word speaks of.
func (w Word) Log() Ack {
	if w.Ballot != nil {
		return w.Ballot.Last
	}
	return w.Mark
}

// contradicts reports whether an honest voter who has signed w never signs later.
func (w Word) contradicts(later Word) bool {
	switch {
	case w.Ballot != nil:
		return later.Ballot != nil && w.Ballot.Term == later.Ballot.Term && *w.Ballot != *later.Ballot
	case later.Ballot != nil:
		return Forsakes(*later.Ballot, w.Mark)
	}
	return w.Mark.At == later.Mark.At && w.Mark != later.Mark
}

// Forsakes reports whether a ballot elects, after an entry's term, a candidate
// whose log ends before that entry.
func Forsakes(b Vote, m Ack) bool { return b.Term > m.At.Term && b.Last.At.Compare(m.At) < 0 }

// A witness remembers what it has seen signed, and keeps each perjury among that.
type witness struct {
	bench     *Voters
	mandates  map[uint32]*LeaderCert // the first seen of each term
	lines     map[Position]Word      // likewise, as signed by the leader
	perjuries []Equivocation         // one for each voter who has any, in order of seat
}

func (w *witness) accuse(p Equivocation) {
	i, known := slices.BinarySearchFunc(w.perjuries, p.Voter, func(q Equivocation, s game.Seat) int { return int(q.Voter - s) })
	if !known && p.Words[0].contradicts(p.Words[1]) && p.Words[0].signedBy(w.bench, p.Voter) && p.Words[1].signedBy(w.bench, p.Voter) {
		w.perjuries = slices.Insert(slices.Clone(w.perjuries), i, p)
	}
}

// confront accuses whoever is in both of two majorities, if those contradict each other.
func (w *witness) confront(first Word, by Signers, m *LeaderCert) {
	second := Word{Ballot: &m.Says}
	if !first.contradicts(second) {
		return
	}
	for voter := range (by.Seats & m.By.Seats).All() {
		first.Signature, second.Signature = by.of(voter), m.By.of(voter)
		w.accuse(Equivocation{Voter: voter, Words: [2]Word{first, second}})
	}
}

// seeMandate takes a mandate that holds. head is the latest certificate, or nil.
func (w *witness) seeMandate(m *LeaderCert, head *CommitCert) {
	if rival := w.mandates[m.Says.Term]; rival != nil {
		w.confront(Word{Ballot: &rival.Says}, rival.By, m)
		return
	}
	w.mandates[m.Says.Term] = m
	if head != nil {
		w.confront(Word{Mark: head.Says}, head.By, m)
	}
}

// seeHead takes a new latest certificate.
func (w *witness) seeHead(head *CommitCert) {
	for _, term := range slices.Sorted(maps.Keys(w.mandates)) {
		w.confront(Word{Mark: head.Says}, head.By, w.mandates[term])
	}
}

// seeSigned takes a mark that the leader of its term has signed.
func (w *witness) seeSigned(leader game.Seat, word Word) {
	if rival, known := w.lines[word.Mark.At]; known {
		w.accuse(Equivocation{Voter: leader, Words: [2]Word{rival, word}})
	} else {
		w.lines[word.Mark.At] = word
	}
}
