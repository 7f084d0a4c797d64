package p2p

import (
	"net/netip"
	"time"

	"lupus/game"
	"lupus/p2p/internal/chain"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A frame is the protocol version, a frameType, and the CBOR of that type's
// body. The first two bytes will mean the same in every version.
type frameType byte

const (
	versionFrame frameType = iota // the answer to a frame of another version
	askFrame                      // which table are you at?
	listingFrame
	statusFrame
	crowdedFrame // the answer to a guest too many
	sheetFrame
	addressFrame
	arrangeFrame
	raftFrame
	proposalFrame
	fetchFrame
	excerptFrame
	revealFrame
	splitFrame
)

const frameHeader = 2

func bareFrame(t frameType) []byte { return []byte{protocol.Version, byte(t)} }

func frame[T any](t frameType, body T) []byte { return append(bareFrame(t), wire.Encode(body)...) }

// typeOf returns the type of a frame of this version.
func typeOf(frame []byte) (frameType, bool) {
	if len(frame) < frameHeader || frame[0] != protocol.Version {
		return 0, false
	}
	return frameType(frame[1]), true
}

// handle calls f with a frame's body, unless it is malformed.
func handle[T any](from *peer, frame []byte, f func(*peer, T)) {
	if body, err := wire.Decode[T](frame[frameHeader:]); err == nil {
		f(from, body)
	}
}

// A listing describes a table to a device that is not at it. The zero value means no table.
type listing struct {
	_                struct{} `cbor:",toarray"`
	Table            TableID
	Keeper           string
	Seated, Capacity int
	Playing          bool
}

// A status is where a device stands. It sends one whenever that changes, and
// its peers send it what they see it lacks. The zero value means no table.
type status struct {
	_      struct{} `cbor:",toarray"`
	Table  TableID
	Sheet  rank
	Wish   *wish
	Lonely bool // it lacks a link to some member
	Game   *standing
	Clock  *reading

	Bid       bid    // to play the sound
	Loudest   voice  // of those it hears at first hand
	Rehearsal uint16 // the keeper's call, while it lasts
}

// A wish is what a device asks of the lobby's keeper, until the sheet grants it.
type wish struct {
	_         struct{} `cbor:",toarray"`
	Name      string
	Bot       bool
	Redeals   int // the fewest that the device will sign for
	Signature *protocol.Signature
}

// A standing is where a device stands in a game.
type standing struct {
	_           struct{} `cbor:",toarray"`
	Charter     protocol.Hash
	Holds       game.Seats  // the seats whose moves it makes
	Pair        *chain.Pair // only from a voter
	Leader      game.Seat
	Application *application
	Reveals     *protocol.Hash // of the set it holds, once the game has ended
	Split       int            // pairs held that show one
}

type application struct {
	_       struct{} `cbor:",toarray"`
	Request protocol.Application
	Name    string
}

// A reading is what a device's countdown showed when it sent a status.
type reading struct {
	_           struct{} `cbor:",toarray"`
	Step, Round int
	Left        time.Duration
	Running     bool
}

// An address is where a member was last found.
type address struct {
	_     struct{} `cbor:",toarray"`
	Key   protocol.Key
	Addrs []netip.AddrPort
}

// An arrangement asks the keeper to move a member to another place in the ring.
type arrangement struct {
	_        struct{}      `cbor:",toarray"`
	Seating  protocol.Hash // that the asker saw
	From, To int
}

// inGame is the body of every frame that belongs to one game.
type inGame[T any] struct {
	_       struct{} `cbor:",toarray"`
	Charter protocol.Hash
	Body    T
}

func gameFrame[T any](t frameType, charter protocol.Hash, body T) []byte {
	return frame(t, inGame[T]{Charter: charter, Body: body})
}

// A proposal is a signed message on its way to the leader.
type proposal struct {
	_       struct{} `cbor:",toarray"`
	Message []byte
	Relayed bool
}

// An excerpt answers a fetch, whose body is the number of entries held.
type excerpt struct {
	_       struct{} `cbor:",toarray"`
	Log     chain.Excerpt
	Reveals [][]byte
}
