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
	Serial uint64 // of the sender's connection
	Port   uint16
	IPs    [maxAddrs][4]byte
}

var magic = [8]byte([]byte("lupus/1\n"))

// An identity turns connections into links, proving this device's key and learning
// the peer's.
type identity struct {
	id  ID
	run uint64

	single       transport.Upgrader // allows the link's own stream alone
	withCircuits transport.Upgrader
	joining      transport.Upgrader // likewise, and has a [joiner]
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
	var singleErr, circuitsErr, joiningErr error
	me.single, singleErr = newUpgrader(security, newMuxer(1))
	me.withCircuits, circuitsErr = newUpgrader(security, newMuxer(1+maxCircuitsPerLink))
	me.joining, joiningErr = newUpgrader(security, joiningMuxer{newMuxer(1 + maxCircuitsPerLink)})
	return me, errors.Join(singleErr, circuitsErr, joiningErr)
}

// newMuxer returns one that lets the peer have so many streams open.
func newMuxer(streams int) network.Multiplexer {
	muxer := *yamux.DefaultTransport
	muxer.MaxIncomingStreams, muxer.AcceptBacklog = uint32(streams), streams
	muxer.MaxStreamWindowSize = muxer.InitialStreamWindowSize
	muxer.MaxMessageSize = 4 << 10 // only a whole message breaks the silence of a slow link
	muxer.ConnectionWriteTimeout = circuitStall
	muxer.EnableKeepAlive, muxer.MeasureRTTInterval = false, 24*time.Hour
	return &muxer
}

func newUpgrader(security sec.SecureTransport, muxer network.Multiplexer) (transport.Upgrader, error) {
	// The admissions and the allowances stand in for libp2p's resource manager, which
	// cannot tell a kept peer from a stranger.
	return upgrader.New([]sec.SecureTransport{security}, []upgrader.StreamMuxer{{ID: yamux.ID, Muxer: muxer}}, nil, nil, nil)
}

// inbound shakes hands on a connection that the peer dialled.
func (me *identity) inbound(ctx context.Context, conn *connection, here *netState, wanted func(ID) bool) (*link, error) {
	return me.handshake(ctx, conn, here, network.DirInbound, wanted)
}

// outbound shakes hands on a connection that this device dialled. If the device that
// answers is not wanted, its Handler never hears of it.
func (me *identity) outbound(ctx context.Context, conn *connection, here *netState, wanted func(ID) bool) (*link, error) {
	return me.handshake(ctx, conn, here, network.DirOutbound, wanted)
}

// handshake closes conn if it fails.
func (me *identity) handshake(ctx context.Context, conn *connection, here *netState, dir network.Direction, wanted func(ID) bool) (_ *link, err error) {
	limit := handshakeTime
	if conn.medium == overRelay {
		limit = circuitHandshakeTime
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	defer context.AfterFunc(ctx, func() { conn.Close() })()

	session, err := me.upgrade(ctx, conn, dir)
	if err != nil {
		conn.Close()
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
	theirs, err := me.greet(stream, conn, here)
	if err != nil {
		return nil, err
	}

	l := newLink(conn, session, stream)
	l.peer = describePeer(id, theirs, conn, here, dir)
	l.run = theirs.Run
	l.serial = theirs.Serial
	if me.breaksTies(id) {
		l.serial = conn.serial
	}
	return l, nil
}

// describePeer returns what a handshake has shown of the peer.
func describePeer(id ID, theirs hello, conn *connection, here *netState, dir network.Direction) Peer {
	p := Peer{ID: id}
	if conn.medium != overRelay { // where the address would be the relay's
		p.From = conn.remote.Addr()
	}
	direct := conn.medium == overTCP || conn.medium == toInstalled
	// Only a browser opens a circuit, but the end that it dials may be installed.
	installedBehindRelay := conn.medium == overRelay && dir == network.DirOutbound && theirs.Port != 0
	if direct || installedBehindRelay {
		p.Addrs = here.plausible(theirs.addrs(p.From))
	} else {
		p.Browser = true
	}
	return p
}

func (me *identity) upgrade(ctx context.Context, conn *connection, dir network.Direction) (transport.CapableConn, error) {
	payload, err := manet.WrapNetConn(conn.payload)
	if err != nil {
		return nil, err
	}
	up := me.joining
	switch conn.medium {
	case overRelay:
		up = me.single
	case overTCP:
		up = me.withCircuits
	case fromBrowser, toInstalled:
	}
	// The upgrader demands the name of a peer, though Noise will not check it.
	return up.Upgrade(ctx, nil, payload, dir, "anyone", &network.NullScope{})
}

// greet swaps hellos.
func (me *identity) greet(stream network.MuxedStream, conn *connection, here *netState) (theirs hello, err error) {
	ours := hello{Magic: magic, Run: me.run, Serial: conn.serial, Port: here.port}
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

// breaksTies is true at exactly one end of a link.
func (me *identity) breaksTies(peer ID) bool { return bytes.Compare(me.id[:], peer[:]) < 0 }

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
