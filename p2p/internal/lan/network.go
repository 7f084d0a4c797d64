//go:build !js

package lan

import (
	"crypto/ed25519"
	"net/http"
	"sync/atomic"
)

// A Config says how an installed program uses the network. Any field may be zero.
type Config struct {
	Radio   Radio
	Adapter string       // the only one to use, even of a kind that is usually left out
	Port    uint16       // to try first, if it is one of Lupus's
	Page    http.Handler // what browsers are served; without it they are turned away

	// PublicOrigin is the one site outside the room whose pages may link, as a browser writes it.
	PublicOrigin string
}

// A Network is an installed program's presence on the local network. Its methods
// are safe for concurrent use. Only Dial and Close block, and none calls the Handler.
type Network struct {
	*mesh
	discovery discovery
	radio     Radio
	adapter   string
	host      string // to listen on

	incoming, handshakes admission
	page                 *pageServer // nil if no browser is served
	relay                relay

	advert  latest[optionalAdvert]
	rate    latest[BrowseRate]
	noMDNS  atomic.Bool
	refresh chan struct{}
}

// Open starts listening as key, and has called h.Listening by the time it
// returns. It succeeds with no network, and comes alive when one appears.
func Open(key ed25519.PrivateKey, h Handler, c Config) (_ *Network, err error) {
	n := &Network{
		discovery:  systemDiscovery,
		radio:      c.Radio,
		adapter:    c.Adapter,
		incoming:   admission{capacity: maxIncoming, perAddress: incomingRate},
		handshakes: admission{capacity: maxHandshakes, perAddress: handshakeRate},
		refresh:    make(chan struct{}, 1),
	}
	if n.radio == nil {
		n.radio = noRadio{}
	}
	if n.survey(0).loopback() {
		n.host, n.discovery = localhost.String(), noDiscovery{}
	}
	n.mesh, err = newMesh(key, h, platform{dial: n.dialTCP, acceptCircuit: n.takeCircuit, acceptParcel: n.copyParcel})
	if err != nil {
		return nil, err
	}
	port := c.Port
	if !ourPort(port) {
		port = FirstPort
	}
	listener, err := listen(n.host, port)
	if err != nil {
		return nil, err
	}
	here := n.survey(listener.port)
	n.netState.set(here)
	h.Listening(here.addrs())
	if c.Page != nil {
		n.page = newPageServer(c.Page, c.PublicOrigin, n.netState.get)
		n.running.Go(func() { n.page.run(n.ctx) })
	}
	n.running.Go(func() { n.watch(listener) })
	n.running.Go(n.advertise)
	n.running.Go(n.browse)
	return n, nil
}

// Refresh listens, advertises, browses and dials afresh. Call it on returning
// to the foreground, since suspension may have killed every socket.
func (n *Network) Refresh() { nudge(n.refresh) }

// noRadio is the Radio of a system that needs no asking.
type noRadio struct{}

func (noRadio) HearMulticast() (stop func()) { return func() {} }
func (noRadio) Bind(uintptr, string)         {}
