package certlog

import (
	"cmp"
	"crypto/ed25519"
	"slices"

	"lupus/game"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A Position is an entry's place in the log.
type Position struct {
	_           struct{} `cbor:",toarray"`
	Term, Index uint32
}

// Origin is the position before the first entry. Its term has no leader.
var Origin = Position{Term: 1, Index: 1}

// Compare orders the ends of logs as Raft does: by term, and then by index.
func (p Position) Compare(q Position) int {
	return cmp.Or(cmp.Compare(p.Term, q.Term), cmp.Compare(p.Index, q.Index))
}

// A Statement is one of the three kinds of thing that a voter signs.
type Statement interface {
	Timeout | Vote | Ack
	label() string
}

// A Timeout gives up on a term: it has no leader, or one that does not do its work.
type Timeout uint32

// A Vote elects a candidate, whose log ends at Last, to lead a term. A voter
// signs one in a term, and none for a log that ends before its own.
type Vote struct {
	_         struct{} `cbor:",toarray"`
	Term      uint32
	Candidate game.Seat
	Last      Ack
}

// An Ack names an entry and all that comes before it. To sign it is to
// acknowledge holding them, which a voter does only in the entry's own term, and
// for one hash at a position.
type Ack struct {
	_    struct{} `cbor:",toarray"`
	At   Position
	Hash protocol.Hash
}

// The labels are signed, so they never change.
func (Timeout) label() string { return "doubt" }
func (Vote) label() string    { return "ballot" }
func (Ack) label() string     { return "mark" }

// Voters are those of one game. Each device is one voter, known by one of its seats.
type Voters struct {
	charter *protocol.Charter
	name    protocol.Hash // the charter's

	Seats  game.Seats
	Quorum int // k: more than half of Seats, so that any two certificates share a signer

	// Browsers are the voters that can send nothing while they check proofs.
	Browsers game.Seats
}

// NewVoters returns the voters that a charter names.
func NewVoters(c *protocol.Charter) *Voters {
	v := &Voters{charter: c, name: c.Hash(), Seats: c.Voters(), Quorum: c.Quorum()}
	for _, g := range c.Guests {
		v.Browsers = v.Browsers.With(g.Seat)
	}
	return v
}

// NeedsBrowsers reports whether the installed devices alone are no quorum.
func (v *Voters) NeedsBrowsers() bool { return (v.Seats &^ v.Browsers).Len() < v.Quorum }

// Origin returns the position and hash of the empty log.
func (v *Voters) Origin() Ack { return Ack{At: Origin, Hash: v.name} }

// SeatOf returns the seat under which a device votes, or [game.NoSeat].
func (v *Voters) SeatOf(k protocol.Key) game.Seat { return (v.charter.SeatsOf(k) & v.Seats).Lowest() }

// digest names the charter, so that a statement means nothing in another game.
func digest[S Statement](v *Voters, s S) protocol.Hash {
	return protocol.Digest(s.label(), v.name[:], wire.Encode(s))
}

// Sign signs a statement.
func Sign[S Statement](v *Voters, signer ed25519.PrivateKey, s S) protocol.Signature {
	return protocol.Sign(signer, digest(v, s))
}

// SignedBy reports whether a voter has signed a statement.
func SignedBy[S Statement](v *Voters, voter game.Seat, s S, sig protocol.Signature) bool {
	return v.Seats.Has(voter) && v.charter.Members[voter].Key.Signed(digest(v, s), sig)
}

// Signers are some voters and their signatures of one statement, in order of seat.
type Signers struct {
	_          struct{} `cbor:",toarray"`
	Seats      game.Seats
	Signatures []protocol.Signature // one for each of Seats, once [QuorumCert.Valid] has said so
}

// With returns the signers and one more, unless that is among them.
func (s Signers) With(voter game.Seat, sig protocol.Signature) Signers {
	if s.Seats.Has(voter) {
		return s
	}
	place := s.Seats.Below(voter).Len()
	return Signers{Seats: s.Seats.With(voter), Signatures: slices.Insert(slices.Clone(s.Signatures), place, sig)}
}

func (s Signers) of(voter game.Seat) protocol.Signature {
	return s.Signatures[s.Seats.Below(voter).Len()]
}

// A QuorumCert is a statement and the k voters who have signed it.
type QuorumCert[S Statement] struct {
	_         struct{} `cbor:",toarray"`
	Statement S
	Signers   Signers
}

// The three certificates.
type (
	// A TimeoutCert closes a term, and so allows an election for the next.
	TimeoutCert = QuorumCert[Timeout]
	// A LeaderCert makes a leader.
	LeaderCert = QuorumCert[Vote]
	// A CommitCert commits an entry and all before it.
	CommitCert = QuorumCert[Ack]
)

// Valid reports whether exactly k voters have signed. It is false of nil.
func (c *QuorumCert[S]) Valid(v *Voters) bool {
	if c == nil {
		return false
	}
	allVoters := c.Signers.Seats&^v.Seats == 0
	exactlyK := c.Signers.Seats.Len() == v.Quorum && len(c.Signers.Signatures) == v.Quorum
	if !allVoters || !exactlyK {
		return false
	}
	for voter := range c.Signers.Seats.All() {
		if !SignedBy(v, voter, c.Statement, c.Signers.of(voter)) {
			return false
		}
	}
	return true
}
