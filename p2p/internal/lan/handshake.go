package lan

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"time"

	"github.com/libp2p/go-libp2p/core/crypto"
	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/sec"
	"github.com/libp2p/go-libp2p/core/transport"
	"github.com/libp2p/go-libp2p/p2p/muxer/yamux"
	"github.com/libp2p/go-libp2p/p2p/net/upgrader"
	"github.com/libp2p/go-libp2p/p2p/security/noise"
	manet "github.com/multiformats/go-multiaddr/net"
)

var (
	errNotLupus = errors.New("the other end is not Lupus")
	errSelf     = errors.New("the other end is this device")
	errUnwanted = errors.New("the other end is not the device wanted")
)

// A hello is the first thing each end writes on a link's stream.
type hello struct {
	Magic  [8]byte
	Run    uint64 // random, and new each time the device opens its Network
	Serial uint64 // of the sender's wire
	Port   uint16
	IPs    [maxAddrs][4]byte
}

var magic = [8]byte([]byte("lupus/1\n"))

// An identity turns wires into links, proving this device's key and learning
// the peer's.
type identity struct {
	id  ID
	run uint64

	single, branching transport.Upgrader // for one stream, and for circuits beside it
}

func newIdentity(key ed25519.PrivateKey) (*identity, error) {
	private, err := crypto.UnmarshalEd25519PrivateKey(key)
	if err != nil {
		return nil, fmt.Errorf("device key: %w", err)
	}
	strict, err := noise.New(noise.ID, private, nil)
	if err != nil {
		return nil, err
	}
	// A join code names no key, so the dialler judges the one it finds.
	security, err := strict.WithSessionOptions(noise.DisablePeerIDCheck())
	if err != nil {
		return nil, err
	}

	me := &identity{id: ID(key.Public().(ed25519.PublicKey)), run: rand.Uint64()}
	me.single, err = newUpgrader(security, 1)
	if err != nil {
		return nil, err
	}
	me.branching, err = newUpgrader(security, 1+maxBranches)
	return me, err
}

// newUpgrader returns an upgrader that lets the peer have so many streams open.
func newUpgrader(security sec.SecureTransport, streams int) (transport.Upgrader, error) {
	muxer := *yamux.DefaultTransport
	muxer.MaxIncomingStreams, muxer.AcceptBacklog = uint32(streams), streams
	muxer.MaxStreamWindowSize = muxer.InitialStreamWindowSize
	muxer.MaxMessageSize = 4 << 10 // only a whole message breaks the silence of a slow link
	muxer.ConnectionWriteTimeout = circuitStall
	muxer.EnableKeepAlive, muxer.MeasureRTTInterval = false, 24*time.Hour

	// The gate and the allowances stand in for libp2p's resource manager, which
	// cannot tell a kept peer from a stranger.
	return upgrader.New([]sec.SecureTransport{security}, []upgrader.StreamMuxer{{ID: yamux.ID, Muxer: &muxer}}, nil, nil, nil)
}

// answer shakes hands on a wire that the peer dialled.
func (me *identity) answer(ctx context.Context, w *wire, here *site, wanted func(ID) bool) (*link, error) {
	return me.shake(ctx, w, here, network.DirInbound, wanted)
}

// call shakes hands on a wire that this device dialled. If the device that
// answers is not wanted, its Handler never hears of the call.
func (me *identity) call(ctx context.Context, w *wire, here *site, wanted func(ID) bool) (*link, error) {
	return me.shake(ctx, w, here, network.DirOutbound, wanted)
}

// shake closes w if it fails.
func (me *identity) shake(ctx context.Context, w *wire, here *site, dir network.Direction, wanted func(ID) bool) (_ *link, err error) {
	limit := handshakeTime
	if w.medium == overRelay {
		limit = circuitShake
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	defer context.AfterFunc(ctx, func() { w.Close() })()

	session, err := me.upgrade(ctx, w, dir)
	if err != nil {
		w.Close()
		return nil, err
	}
	defer func() {
		if err != nil {
			session.Close()
		}
	}()
	id, err := idOf(session.RemotePublicKey())
	switch {
	case err != nil:
		return nil, err
	case id == me.id:
		return nil, errSelf
	case !wanted(id):
		return nil, errUnwanted
	}

	var stream network.MuxedStream
	if dir == network.DirOutbound {
		stream, err = session.OpenStream(ctx)
	} else {
		stream, err = session.AcceptStream()
	}
	if err != nil {
		return nil, err
	}
	theirs, err := me.greet(stream, w, here)
	if err != nil {
		return nil, err
	}

	l := newLink(w, session, stream)
	l.peer = Peer{ID: id}
	if w.medium != overRelay {
		l.peer.From = w.remote.Addr()
	}
	switch {
	case w.medium == overTCP || w.medium == toInstalled:
		l.peer.Addrs = here.plausible(theirs.addrs(w.remote.Addr()))
	case w.medium == overRelay && dir == network.DirOutbound && theirs.Port != 0:
		l.peer.Addrs = here.plausible(theirs.addrs(netip.Addr{})) // the wire's own address is the relay's
	default:
		l.peer.Browser = true
	}
	l.run, l.rank = theirs.Run, theirs.Serial
	if me.leads(id) {
		l.rank = w.serial
	}
	return l, nil
}

func (me *identity) upgrade(ctx context.Context, w *wire, dir network.Direction) (transport.CapableConn, error) {
	conn, err := manet.WrapNetConn(w.payload)
	if err != nil {
		return nil, err
	}
	up := me.single
	if w.medium.branches() {
		up = me.branching
	}
	// The upgrader demands the name of a peer, though Noise will not check it.
	return up.Upgrade(ctx, nil, conn, dir, "anyone", &network.NullScope{})
}

// greet swaps hellos.
func (me *identity) greet(stream network.MuxedStream, w *wire, here *site) (theirs hello, err error) {
	ours := hello{Magic: magic, Run: me.run, Serial: w.serial, Port: here.port}
	for i, addr := range here.addrs() {
		ours.IPs[i] = addr.Addr().As4()
	}
	if err := binary.Write(stream, binary.BigEndian, ours); err != nil {
		return hello{}, err
	}
	if err := binary.Read(stream, binary.BigEndian, &theirs); err != nil {
		return hello{}, err
	}
	if theirs.Magic != magic {
		return hello{}, errNotLupus
	}
	return theirs, nil
}

// leads is true at exactly one end of a link, to break ties.
func (me *identity) leads(peer ID) bool { return bytes.Compare(me.id[:], peer[:]) < 0 }

// addrs returns where the sender listens, starting with where it was seen.
func (h hello) addrs(seen netip.Addr) []netip.AddrPort {
	addrs := []netip.AddrPort{netip.AddrPortFrom(seen, h.Port)}
	for _, ip := range h.IPs {
		addrs = append(addrs, netip.AddrPortFrom(netip.AddrFrom4(ip), h.Port))
	}
	return addrs
}

func idOf(key crypto.PubKey) (ID, error) {
	raw, err := key.Raw()
	if err != nil || key.Type() != crypto.Ed25519 {
		return ID{}, errNotLupus
	}
	return ID(raw), nil
}
