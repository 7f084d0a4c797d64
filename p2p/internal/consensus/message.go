package consensus

import (
	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/protocol"
)

// A Kind says what a message is for.
type Kind uint8

// The kinds, and the fields that each uses beside its term. Their numbers are on the wire.
const (
	// TermProof brings a voter up to the sender's term: TimeoutCert and LeaderCert, the latest of each.
	TermProof Kind = iota
	// Timeout gives up on the term: Signature, and At for the end of the sender's log.
	Timeout
	// RequestVote asks for a signature of Vote. It has the TimeoutCert that closed the term before.
	RequestVote
	// Vote gives it: Signature.
	Vote

	// From the leader. Until the follower has answered, each also has the LeaderCert.

	// Heartbeat says that the leader is there, and in Busy how late its next message may be.
	Heartbeat
	// Poll is a heartbeat that wants an answer.
	Poll
	// Append has Entries to follow the one At.
	Append
	// Commit has the Signers of the commit certificate for the entry At.
	Commit

	// To the leader.

	// PollReply answers a poll: At is the sender's last committed entry.
	PollReply
	// Ack acknowledges the entry At: Signature, if it is of this term and not yet committed.
	Ack
	// Reject says that the sender lacks the entry at Index, and that the leader could try the one At.
	Reject
)

// A Message is what one voter says to another. It has no room for a snapshot, a
// change of voters or a commit index: an entry is committed by its certificate alone.
type Message struct {
	Kind        Kind                 `cbor:"1,keyasint"`
	Term        uint32               `cbor:"2,keyasint"`
	At          certlog.Position     `cbor:"3,keyasint,omitzero"`
	Index       uint32               `cbor:"4,keyasint,omitzero"`
	Entries     []certlog.Entry      `cbor:"5,keyasint,omitempty"`
	Signature   *protocol.Signature  `cbor:"6,keyasint,omitempty"`
	Signers     *certlog.Signers     `cbor:"7,keyasint,omitempty"`
	Vote        *certlog.Vote        `cbor:"8,keyasint,omitempty"`
	TimeoutCert *certlog.TimeoutCert `cbor:"9,keyasint,omitempty"`
	LeaderCert  *certlog.LeaderCert  `cbor:"10,keyasint,omitempty"`
	Busy        uint8                `cbor:"11,keyasint,omitzero"` // in heartbeats
}

// IsHeartbeat reports whether m is one of those that go on while nothing happens.
func (m *Message) IsHeartbeat() bool {
	return m.Kind == Heartbeat || m.Kind == Poll || m.Kind == PollReply
}

// An Outgoing is a message and the voter that it is for.
type Outgoing struct {
	To      game.Seat
	Message Message
}
