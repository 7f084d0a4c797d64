package protocol

import (
	"crypto/ed25519"
	"errors"
	"fmt"

	"lupus/game"
)

// MaxMessage is the size of the largest message, in bytes. The largest honest
// one, a shuffle of 24 cards of every kind, takes about three quarters of it.
const MaxMessage = 24 << 10

// A Kind says what a message is for. Its number is part of the protocol.
type Kind uint8

// Moves. A step waits for one kind of them; the debate waits for none.
const (
	Commit Kind = iota + 1
	Share
	Shuffle // or a complaint, which has the same slot so that no seat can sign both
	Open
	Blind
	Ready
	Choose
	Whisper
	Nominate
	Defend
	Vote
	Greet
	Shoot
	Listen // for a note that no other move brings a veil for
)

// Calls, which may come in any step.
const (
	TimeUp Kind = iota + 32
	Pause
	Resume
	Back
	Hurry
	Abandon
	Approve
	Prolong // the debate, by a minute
	Depart  // from the village, for good
	LetGo   // of a player who has been away for long
)

var kindNames = map[Kind]string{
	Commit: "commit", Share: "share", Shuffle: "shuffle", Open: "open", Blind: "blind", Ready: "ready",
	Choose: "choose", Whisper: "whisper", Nominate: "nominate", Defend: "defend", Vote: "vote", Greet: "greet",
	TimeUp: "time-up", Pause: "pause", Resume: "resume", Back: "back", Hurry: "hurry", Abandon: "abandon", Approve: "approve",
	Shoot: "shoot", Prolong: "prolong", Listen: "listen", Depart: "depart", LetGo: "let-go",
}

func (k Kind) String() string {
	if name, ok := kindNames[k]; ok {
		return name
	}
	return fmt.Sprintf("kind(%d)", uint8(k))
}

// Joint reports whether the first k voters to answer make a step of this kind.
// Such a step never times out.
func (k Kind) Joint() bool { return k == Open || k == Blind }

// fromOriginalDevice reports whether messages of this kind come from a seat's original
// device, which has its key share, even after the seat has moved.
func (k Kind) fromOriginalDevice() bool { return k.Joint() || k == TimeUp }

// votersOnly reports whether it takes k calls of this kind to have an effect, so that only voters make them.
func (k Kind) votersOnly() bool {
	return k == TimeUp || k == Hurry || k == Abandon || k == Approve || k == Prolong || k == LetGo
}

// A Slot is the place of a message. A device signs one message for a slot, and
// only the first one logged counts.
type Slot struct {
	_     struct{} `cbor:",toarray"`
	Seat  game.Seat
	Step  int
	Kind  Kind
	Round int // zero for moves; counts a step's pauses or minutes, or a seat's approvals or returns in it; for [LetGo], a seat
}

// A message is what a seat signs, at the state in which its step opened.
type message struct {
	_      struct{} `cbor:",toarray"`
	Format int      // the charter's
	Slot   Slot
	Body   []byte
}

// signed appends a signature to a value's encoding. The signature also covers a
// state, and so the charter and the log up to there. Every reader knows which
// state that must be, so it is not sent.
func signed[T any](signer ed25519.PrivateKey, label string, at Hash, v T) []byte {
	data := encode(v)
	sig := Sign(signer, Digest(label, at[:], data))
	return append(data, sig[:]...)
}

// parseSigned returns the value in the output of signed. It is for the caller
// to check the signature, with signedBy.
func parseSigned[T any](raw []byte) (v T, err error) {
	if len(raw) < ed25519.SignatureSize || len(raw) > MaxMessage {
		return v, errors.New("wrong size")
	}
	return decode[T](raw[:len(raw)-ed25519.SignatureSize])
}

// signedBy checks the signature of something that parseSigned has accepted.
func signedBy(k Key, label string, at Hash, raw []byte) bool {
	s := signingOf(label, at, raw)
	return k.Signed(s.digest, s.signature)
}

func signingOf(label string, at Hash, raw []byte) signing {
	end := len(raw) - ed25519.SignatureSize
	return signing{Digest(label, at[:], raw[:end]), Signature(raw[end:])}
}
