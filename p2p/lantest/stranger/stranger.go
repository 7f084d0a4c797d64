//go:build !js

// Package stranger is, for tests, a device that nobody invited. Use it only on a
// Wi-Fi made by package lantest.
package stranger

import (
	"context"
	"crypto/ed25519"
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"lupus/p2p/internal/lan"
	"lupus/protocol"
)

const (
	linkers = 12 // that make proper links, under ever new keys
	dialers = 48 // that only open connections
	pause   = 25 * time.Millisecond
)

// A Flood counts what has been thrown at a device.
type Flood struct {
	Connections, Links, Frames atomic.Int64
}

// Run floods the first device on a host until ctx ends: with idle connections,
// with junk in place of a handshake, and with junk frames over proper links.
func (f *Flood) Run(ctx context.Context, host netip.Addr) {
	victim := netip.AddrPortFrom(host, lan.FirstPort)
	var all sync.WaitGroup
	for i := range linkers + dialers {
		junk, pester := rand.NewChaCha8([32]byte{byte(i)}), f.dial
		if i < linkers {
			pester = f.link
		}
		all.Go(func() {
			for ctx.Err() == nil {
				pester(ctx, victim, junk)
				time.Sleep(pause)
			}
		})
	}
	all.Wait()
}

func (f *Flood) dial(ctx context.Context, victim netip.AddrPort, junk *rand.ChaCha8) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp4", victim.String())
	if err != nil {
		return
	}
	defer conn.Close()
	f.Connections.Add(1)
	data := make([]byte, junk.Uint64()%2*(64<<10))
	_, _ = junk.Read(data)
	_ = conn.SetDeadline(time.Now().Add(time.Second))
	_, _ = conn.Write(data) // the victim may hang up at any time
	time.Sleep(5 * time.Second)
}

func (f *Flood) link(ctx context.Context, victim netip.AddrPort, junk *rand.ChaCha8) {
	_, key, _ := ed25519.GenerateKey(junk)
	network, err := lan.Open(key, deaf{}, lan.Config{})
	if err != nil {
		return
	}
	defer network.Close()
	peer, err := network.Dial(ctx, victim)
	if err != nil {
		return
	}
	f.Links.Add(1)
	for kind := range byte(200) {
		frame := make([]byte, 2+junk.Uint64()%(1<<(kind%15)))
		_, _ = junk.Read(frame)
		frame[0], frame[1] = protocol.WireVersion, kind%16
		network.Send(peer.ID, frame)
		f.Frames.Add(1)
		time.Sleep(pause / 2)
	}
}

type deaf struct{}

func (deaf) Connected(lan.Peer)         {}
func (deaf) Disconnected(lan.ID)        {}
func (deaf) Received(lan.ID, []byte)    {}
func (deaf) Sighted([]lan.Sighting)     {}
func (deaf) Listening([]netip.AddrPort) {}
func (deaf) NoMDNS(error)               {}
