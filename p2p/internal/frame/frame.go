// Package frame is the envelope of all that devices say to each other: the
// wire's version, a [Type], and the CBOR of that type's body. The first two
// bytes mean the same in every version.
package frame

import (
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A Type says what a frame is for, and so which part of a device reads it.
type Type byte

// Between any two devices.
const (
	Version        Type = iota // the answer to a frame of another version
	ListingRequest             // which table are you at?
	Listing
	Status
	Keepalive
	StatusRequest // the answer to a keepalive whose status is not known
	Crowded       // the answer to an observer too many

	// At one table.
	LobbyState
	Addresses
	Arrange
	FreePlace

	// In one game.
	Raft
	Heartbeat // Raft's heartbeats and their answers, in a lighter envelope
	Proposal
	Fetch
	Excerpt
	Reveals
	Split
	NumberShares // of a seat request's number, for the asker
	Guesses      // the ghosts', after the game

	Types // counts them
)

// ForVoters reports whether frames of a type are for the device's Raft.
func (t Type) ForVoters() bool { return t == Raft || t == Heartbeat }

// Header is the number of bytes before the body.
const Header = 2

// Bare returns a frame with no body.
func Bare(t Type) []byte { return []byte{protocol.WireVersion, byte(t)} }

// New returns a frame with a body.
func New[T any](t Type, body T) []byte { return append(Bare(t), wire.Encode(body)...) }

// TypeOf returns the type of a frame, if it is of this version.
func TypeOf(frame []byte) (t Type, ours bool) {
	if len(frame) < Header || frame[0] != protocol.WireVersion {
		return 0, false
	}
	return Type(frame[1]), true
}

// Body returns the body of a frame that [TypeOf] has accepted, unless it is malformed.
func Body[T any](frame []byte) (body T, ok bool) {
	body, err := wire.Decode[T](frame[Header:])
	return body, err == nil
}

// InGame is the body of every frame that belongs to one game, but for a [Heartbeat].
type InGame[T any] struct {
	_       struct{} `cbor:",toarray"`
	Charter protocol.Hash
	Body    T
}

// NewIn returns a frame of the game that has the given charter.
func NewIn[T any](charter protocol.Hash, t Type, body T) []byte {
	return New(t, InGame[T]{Charter: charter, Body: body})
}

// BodyIn returns the body of a game's frame, unless it is malformed or of another game.
func BodyIn[T any](charter protocol.Hash, frame []byte) (body T, ok bool) {
	g, ok := Body[InGame[T]](frame)
	if !ok || g.Charter != charter {
		return body, false
	}
	return g.Body, true
}

// InHeartbeat is the body of a [Heartbeat]. It names its game by the first bytes of the
// charter's hash, which is enough to tell it from the table's others.
type InHeartbeat[T any] struct {
	_       struct{} `cbor:",toarray"`
	Charter [8]byte
	Body    T
}

// NewHeartbeat returns a [Heartbeat] of the game that has the given charter.
func NewHeartbeat[T any](charter protocol.Hash, body T) []byte {
	return New(Heartbeat, InHeartbeat[T]{Charter: [8]byte(charter[:]), Body: body})
}

// BodyOfHeartbeat returns the body of a [Heartbeat], unless it is malformed or of another game.
func BodyOfHeartbeat[T any](charter protocol.Hash, frame []byte) (body T, ok bool) {
	b, ok := Body[InHeartbeat[T]](frame)
	if !ok || b.Charter != [8]byte(charter[:]) {
		return body, false
	}
	return b.Body, true
}
