// Package lan finds devices on the local network and moves opaque frames
// between them. It knows nothing of the game.
//
// A device is known by its Ed25519 key, which is also its libp2p identity. Two
// devices share at most one link, which libp2p upgrades with Noise and yamux.
// Frames arrive in order for as long as a link lasts. Those in flight when it
// ends are lost, so whatever matters should be said again after [Handler.Connected].
//
// An installed program opens a [Network], and a page in a browser opens a [Tab].
// Two Networks link by TCP, a Tab dials a Network by WebSocket, and two Tabs
// link through a Network, which relays bytes that it cannot read.
//
// From the bottom up, the parts are:
//
//	netState    this device's adapters and port, at one moment
//	connection  bytes to and from an address, held to an allowance
//	admission   a bound on incoming connections that have proved nothing yet
//	link        frames to and from a proved key, on a connection
//	circuit     a browser's connection through a relay, inside two links
//	parcel      a browser's frame for many, which the relay copies
//	contact     a peer that is kept, and so dialled for ever; all others are strangers
//	mesh        all of a device's links and contacts
//
// The times are in timing.go, and the sizes and rates in limits.go.
package lan

import (
	"crypto/ed25519"
	"net/netip"
)

// An ID is a device's Ed25519 public key.
type ID [ed25519.PublicKeySize]byte

// A Peer is a device and the addresses at which it may be listening.
type Peer struct {
	ID    ID
	Addrs []netip.AddrPort

	From    netip.Addr // where its link comes from; zero for a sighting, or a link through a relay
	Browser bool       // it listens nowhere, and cannot be dialled
}

// An Advert says that a device sits at a table.
type Advert struct {
	Version int
	Table   [16]byte
}

// A Sighting is an advert as it was heard. Anyone can forge one: only a link
// proves an ID.
type Sighting struct {
	Peer   Peer
	Advert Advert
}

// A Handler hears what happens on a [Network] or a [Tab], from several goroutines at once,
// and owns the slices it is given. It may call any method but Close, which
// waits for its calls to return.
type Handler interface {
	// Connected and Disconnected alternate for each peer.
	Connected(Peer)
	Disconnected(ID)
	// Received comes between the two, on the same goroutine. Blocking in it
	// slows that peer down and is not taken for the peer's silence.
	Received(from ID, frame []byte)
	// Sighted gives all the other devices' adverts lately heard, whatever their
	// Version, after each change and each round of browsing.
	Sighted([]Sighting)
	// Listening gives this device's addresses, best first, at the start and at
	// each change. There are none when there is no network.
	Listening([]netip.AddrPort)
	// NoMDNS says why adverts can be neither sent nor heard, or with nil that they can again.
	NoMDNS(error)
}
