//go:build !js

package lan

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"syscall"
	"time"
)

// A listener is a listening socket and its port.
type listener struct {
	net.Listener
	port uint16
}

// listen opens the first free port of the range, counting from the given one.
// An empty host is every address.
func listen(host string, from uint16) (ln *listener, err error) {
	config := listenConfig(func(socket syscall.RawConn) error { return tune(socket, "") })
	for i := range uint16(portCount) {
		ln = &listener{port: FirstPort + (from-FirstPort+i)%portCount}
		ln.Listener, err = config.Listen(context.Background(), "tcp4", fmt.Sprintf("%s:%d", host, ln.port))
		if err == nil {
			return ln, nil
		}
	}
	return nil, fmt.Errorf("no port from %d to %d can be opened: %w", FirstPort, FirstPort+portCount-1, err)
}

func listenConfig(control func(syscall.RawConn) error) *net.ListenConfig {
	config := &net.ListenConfig{KeepAlive: -1, Control: func(_, _ string, socket syscall.RawConn) error { return control(socket) }}
	config.SetMultipathTCP(false) // Go's default for a listener, on which tune has no effect
	return config
}

// watch keeps a listener open and the netState up to date, until Close.
func (n *Network) watch(ln *listener) {
	for {
		n.serveListener(ln)
		ln = n.reopen(ln.port)
		if ln == nil {
			return
		}
		n.move(n.survey(ln.port))
	}
}

// serveListener accepts at ln and looks out for new addresses. It closes ln and returns
// when ln dies or needs other adapter listeners, at a Refresh, or at Close.
func (n *Network) serveListener(ln *listener) {
	shadowed := n.netState.get().shadowed
	for _, extra := range ln.adapterListeners(shadowed) {
		defer extra.Close()
		n.running.Go(func() { n.accept(extra) })
	}
	dead := make(chan struct{})
	go func() {
		defer close(dead)
		n.accept(ln)
	}()
	defer func() {
		ln.Close()
		<-dead
	}()

	// Death is noticed only on a tick, so a listener that keeps dying cannot spin.
	tick := time.NewTicker(surveyEvery)
	defer tick.Stop()
	for {
		select {
		case <-tick.C:
		case <-n.refresh:
			return
		case <-n.ctx.Done():
			return
		}
		select {
		case <-dead:
			return
		default:
			n.resurvey(ln.port)
			if !slices.Equal(n.netState.get().shadowed, shadowed) {
				return
			}
		}
	}
}

// reopen tries to listen, on the same port if it can, until Close.
func (n *Network) reopen(port uint16) *listener {
	for n.ctx.Err() == nil {
		if ln, err := listen(n.host, port); err == nil {
			return ln
		}
		n.resurvey(0)
		sleep(n.ctx, surveyEvery, n.refresh)
	}
	return nil
}

// survey returns the present netState.
func (n *Network) survey(port uint16) *netState {
	all, _ := listAdapters() // to a player, that failing is the same as having none
	return netStateOf(all, n.adapter, port)
}

func (n *Network) resurvey(port uint16) {
	if here := n.survey(port); !here.equal(n.netState.get()) {
		n.move(here)
	}
}

// move publishes a netState, which restarts advertising, browsing and dialling.
func (n *Network) move(here *netState) {
	before := n.netState.get()
	n.mu.Lock()
	for _, l := range n.links {
		// A link from an address we have lost would take seconds to fall silent.
		if ip := addrOf(l.conn.LocalAddr()).Addr(); before.owns(ip) && !here.owns(ip) {
			l.conn.Close()
		}
	}
	n.mu.Unlock()
	n.netState.set(here)
	if !slices.Equal(before.addrs(), here.addrs()) {
		n.handler.Listening(here.addrs())
	}
}

func (s *netState) equal(t *netState) bool {
	sameAdapter := func(a, b adapter) bool { return a.Index == b.Index && a.prefix == b.prefix }
	return s.port == t.port && slices.Equal(s.shadowed, t.shadowed) && slices.EqualFunc(s.adapters, t.adapters, sameAdapter)
}

// owns reports whether ip is one of this device's addresses.
func (s *netState) owns(ip netip.Addr) bool {
	return slices.ContainsFunc(s.adapters, func(a adapter) bool { return a.prefix.Addr() == ip })
}
