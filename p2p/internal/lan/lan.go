// Package lan finds devices on the local network and moves opaque frames
// between them. It knows nothing of the game.
//
// A device is known by its Ed25519 key, which is also its libp2p identity. Two
// devices share at most one link: a TCP connection that either may have dialled,
// which libp2p upgrades with Noise and yamux, carrying a single stream. Frames
// arrive in order for as long as a link lasts. Those in flight when it ends are
// lost, so whatever matters should be said again after [Handler.Connected].
package lan

import (
	"context"
	"crypto/ed25519"
	"net/netip"
	"sync"
	"time"
)

// An ID is a device's Ed25519 public key.
type ID [ed25519.PublicKeySize]byte

// A Peer is a device and the addresses at which it may be listening.
type Peer struct {
	ID    ID
	Addrs []netip.AddrPort

	Browser bool // it listens nowhere, and cannot be dialled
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

// A Handler hears what happens on a [Network], from several goroutines at once,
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
}

// A Network is one device's presence on the local network. Its methods are safe
// for concurrent use. Only Dial and Close block, and none calls the Handler.
type Network struct {
	handler   Handler
	identity  *identity
	discovery discovery
	radio     Radio
	gate      gate

	ctx     context.Context // ends at Close
	cancel  context.CancelFunc
	running sync.WaitGroup

	site    latest[*site] // replaced at each change and each Refresh
	advert  latest[offer]
	pace    latest[Pace]
	refresh chan struct{}

	mu       sync.Mutex
	links    map[ID]*link // each peer's newest link, until its Disconnected returns
	serving  int          // links, replaced ones too, whose Disconnected has yet to return
	contacts map[ID]*contact
}

// Open starts listening as key, and has called h.Listening by the time it
// returns. It succeeds with no network, and comes alive when one appears.
// The radio may be nil.
func Open(key ed25519.PrivateKey, h Handler, radio Radio) (*Network, error) {
	if radio == nil {
		radio = noRadio{}
	}
	identity, err := newIdentity(key)
	if err != nil {
		return nil, err
	}
	n := &Network{
		handler:   h,
		identity:  identity,
		discovery: systemDiscovery,
		radio:     radio,
		refresh:   make(chan struct{}, 1),
		links:     make(map[ID]*link),
		contacts:  make(map[ID]*contact),
	}
	door, err := listen(FirstPort)
	if err != nil {
		return nil, err
	}
	n.ctx, n.cancel = context.WithCancel(context.Background())
	here := survey(door.port)
	n.site.set(here)
	h.Listening(here.addrs())
	n.running.Go(func() { n.watch(door) })
	n.running.Go(n.advertise)
	n.running.Go(n.browse)
	return n, nil
}

// Refresh listens, advertises, browses and dials afresh. Call it on returning
// to the foreground, since suspension may have killed every socket.
func (n *Network) Refresh() { nudge(n.refresh) }

// Close gives queued frames a moment to arrive and ends every link. The Handler
// is not called after it returns.
func (n *Network) Close() error {
	n.mu.Lock()
	n.cancel() // under the lock, so that nothing starts running after it
	var links []*link
	for _, l := range n.links {
		links = append(links, l)
	}
	n.mu.Unlock()

	patience := time.AfterFunc(flushTime, func() {
		for _, l := range links {
			l.wire.Close()
		}
	})
	defer patience.Stop()
	n.running.Wait()
	return nil
}
