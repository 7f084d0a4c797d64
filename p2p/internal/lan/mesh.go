package lan

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/libp2p/go-libp2p/core/network"
)

// Why an address or a join code leads nowhere.
var (
	ErrNoNetwork    = errors.New("this device is on no local network")
	ErrOtherNetwork = errors.New("that is on another network than this device")
)

// A mesh is one device's links and the peers that it keeps: all that a [Network]
// and a [Tab] have in common.
type mesh struct {
	handler  Handler
	identity *identity
	platform

	ctx     context.Context // ends at Close
	cancel  context.CancelFunc
	running sync.WaitGroup

	netState latest[*netState] // replaced at each change and each Refresh

	mu       sync.Mutex
	links    map[ID]*link // each peer's newest link, until its Disconnected returns
	serving  int          // links, replaced ones too, whose Disconnected has yet to return
	contacts map[ID]*contact
}

// A platform is what differs between an installed program and a browser.
type platform struct {
	// dial links to the device at addr, if that proves to be wanted.
	dial func(ctx context.Context, addr netip.AddrPort, wanted func(ID) bool) error
	// dialRelayed, if not nil, tries to link to a peer through a relay.
	dialRelayed func(context.Context, ID)
	// acceptCircuit takes over a circuit's stream that the peer has opened on its link.
	acceptCircuit func(*link, network.MuxedStream)
	// acceptParcel passes on or keeps a parcel that has come over a link. An error ends the link.
	acceptParcel func(*link, []byte) error
}

func newMesh(key ed25519.PrivateKey, h Handler, p platform) (*mesh, error) {
	identity, err := newIdentity(key)
	if err != nil {
		return nil, err
	}
	m := &mesh{handler: h, identity: identity, platform: p, links: make(map[ID]*link), contacts: make(map[ID]*contact)}
	m.ctx, m.cancel = context.WithCancel(context.Background())
	return m, nil
}

// Dial connects to whichever device listens at addr, and returns once Send can
// reach it. That device is a stranger until it is kept.
func (m *mesh) Dial(ctx context.Context, addr netip.AddrPort) (Peer, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(m.ctx, cancel)()

	var id ID
	err := m.dial(ctx, addr, func(found ID) bool {
		id = found
		return m.linkTo(id) == nil
	})
	// The link may be an older one, or one that the peer dialled meanwhile.
	if l := m.linkTo(id); l != nil {
		return l.peer.clone(), nil
	}
	return Peer{}, fmt.Errorf("dial %s: %w", addr, cmp.Or(ctx.Err(), err, net.ErrClosed))
}

// linkOver shakes hands on a connection that this device has opened, and adopts the link.
func (m *mesh) linkOver(ctx context.Context, conn *connection, wanted func(ID) bool) error {
	l, err := m.identity.outbound(ctx, conn, m.netState.get(), wanted)
	if err != nil {
		return err
	}
	return m.adopt(l)
}

// Close gives queued frames a moment to arrive and ends every link. The Handler
// is not called after it returns.
func (m *mesh) Close() error {
	m.mu.Lock()
	m.cancel() // under the lock, so that nothing starts running after it
	var links []*link
	for _, l := range m.links {
		links = append(links, l)
	}
	m.mu.Unlock()

	deadline := time.AfterFunc(flushTime, func() {
		for _, l := range links {
			l.conn.Close()
		}
	})
	defer deadline.Stop()
	m.running.Wait()
	return nil
}
