// Package status is how a device says where it stands. It sends a [Status]
// whenever that changes, and its peers send it what they see it lacks. So a lost
// frame, a restart and a healed partition are all mended the same way. Between
// changes it sends a [Keepalive], and a peer that lacks the status behind it asks for that.
//
// Neither is signed, and a modified app may say anything in them.
package status

import (
	"bytes"
	"cmp"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/format1/chain"
	"lupus/protocol"
)

// Every is how often a device sends a keepalive when it has nothing else to say. It is less
// than a link stays idle, so that keepalives take the place of heartbeats.
const Every = 5 * time.Second

// A Status is where a device stands. The zero value means no table.
type Status struct {
	_             struct{} `cbor:",toarray"`
	Table         [16]byte
	Lobby         Rank
	PlaceRequest  *PlaceRequest
	LacksLinks    bool // it lacks a link to some member
	ReachesKeeper bool // it reaches the keeper
	Game          *Standing
	Clock         *Countdown
	Lag           Lag

	Bid       Bid    // to play the sound
	Loudest   Bidder // of those it hears at first hand
	Rehearsal uint16 // the keeper's invitation, while it lasts
	Site      uint32 // a digest of the site that an installed device admits, or 0

	RulesRequest *RulesRequest // from the opener
	Heir         *protocol.Key // to whom the keeper hands the state that Lobby names

	Stamp Stamp
}

// A Stamp names all of a status but its head, its clock and its lag. Only the sender works it out.
type Stamp [4]byte

// A Keepalive says that a status still stands, and renews the parts that move.
type Keepalive struct {
	_     struct{} `cbor:",toarray"`
	Stamp Stamp
	Head  *Head // nil outside a game
	Clock *Countdown
	Lag   Lag
}

// A Lag is how long a device is apt to stand still, in quarters of a second.
type Lag uint8

// MaxLag is the longest that a device may claim.
const MaxLag = 15 * time.Second

const lagUnit = time.Second / 4

// LagOf rounds a time up to a lag.
func LagOf(d time.Duration) Lag { return Lag((min(d, MaxLag) + lagUnit - 1) / lagUnit) }

// Duration returns the time that a lag stands for.
func (l Lag) Duration() time.Duration { return min(time.Duration(l)*lagUnit, MaxLag) }

// Keepalive returns the keepalive that stands for s.
func (s Status) Keepalive() Keepalive {
	n := Keepalive{Stamp: s.Stamp, Clock: s.Clock, Lag: s.Lag}
	if s.Game != nil {
		n.Head = new(s.Game.Head)
	}
	return n
}

// After returns s with the head, the clock and the lag of a keepalive.
func (s Status) After(n Keepalive) Status {
	s.Clock = n.Clock
	s.Lag = n.Lag
	if s.Game != nil && n.Head != nil {
		s.Game = new(*s.Game)
		s.Game.Head = *n.Head
	}
	return s
}

// A Rank orders a table's lobby states. A game that has started outranks any edit of its lobby.
type Rank struct {
	_                          struct{} `cbor:",toarray"`
	Game, Started, Epoch, Edit uint32
	Keeper                     [8]byte // how its key begins
	Tie                        [8]byte // how the lobby state's hash does
}

// Agrees reports whether two lobby states start the same game, or are edits of one keeper's lobby.
func (a Rank) Agrees(b Rank) bool {
	if a.Started != 0 || b.Started != 0 {
		return a == b
	}
	return a.Game == b.Game && a.Keeper == b.Keeper
}

// Below reports whether b outranks a.
func (a Rank) Below(b Rank) bool {
	return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.Started, b.Started),
		cmp.Compare(a.Epoch, b.Epoch), cmp.Compare(a.Edit, b.Edit), bytes.Compare(a.Tie[:], b.Tie[:])) < 0
}

// A PlaceRequest is what a device asks of the lobby's keeper, until the lobby state grants it.
type PlaceRequest struct {
	_         struct{} `cbor:",toarray"`
	Name      string
	Renames   bool     // the name is also for a place that it has already
	With      []string // those who share the device; a list of 24 or more is ignored
	Bot       bool
	Redeals   int          // the fewest that the device will sign for
	Nonce     [16]byte     // without which it signs no charter
	Via       protocol.Key // in a browser, the device that served the page
	Signature *protocol.Signature
	Serial    uint32 // rises whenever the signature changes under one nonce
}

// A RulesRequest is what the opener asks of the keeper, until the lobby state answers it.
type RulesRequest struct {
	_        struct{} `cbor:",toarray"`
	Game     uint32   // whose lobby it is for
	Number   uint32   // follows that of the last one answered
	Settings api.Settings
}

// A Standing is where a device stands in a game.
type Standing struct {
	_           struct{} `cbor:",toarray"`
	Charter     protocol.Hash
	Holds       game.Seats // the seats whose moves it makes
	Offers      game.Seats // of those, the ones that another device may ask for
	Voter       bool
	GaveUp      bool // then it holds no seat, and is no voter
	Head        Head
	Leader      game.Seat
	Application *Application
	Reveals     *protocol.Hash // of the set it holds, once it has applied the ending
	Guessed     *game.Seats    // the ghosts whose guesses it holds, once it has revealed its secrets
	Split       int            // pieces of proof held that show one
}

// A Head is the end of the log that a device has committed.
type Head struct {
	_      struct{} `cbor:",toarray"`
	Length uint64
	Term   uint32
	Hash   [8]byte     // its first bytes
	Pair   *chain.Pair // in place of the term and the hash, from a voter in a game of format 1
}

// An Application is a spare device's request for a seat, and the name typed on it.
type Application struct {
	_       struct{} `cbor:",toarray"`
	Request protocol.Application
	Name    string
	Shares  []protocol.NumberShare // that prove its number; none while the device lacks any
}

// A Countdown is what a device's clock showed when it sent a status.
type Countdown struct {
	_           struct{} `cbor:",toarray"`
	Step, Round int
	Left        time.Duration
	Running     bool
}

// A Bid is a device's claim to play the sound. The highest wins, and zero never does.
type Bid uint32

// A Bidder is a device and its bid. The zero value is nobody.
type Bidder struct {
	_   struct{} `cbor:",toarray"`
	Key protocol.Key
	Bid Bid
}
