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

// A door is a listening socket.
type door struct {
	net.Listener
	port uint16
}

// listen opens the first free port of the range, counting from the given one.
// An empty host is every address.
func listen(host string, from uint16) (d *door, err error) {
	config := listenConfig(func(socket syscall.RawConn) error { return tune(socket, "") })
	for i := range uint16(portCount) {
		d = &door{port: FirstPort + (from-FirstPort+i)%portCount}
		d.Listener, err = config.Listen(context.Background(), "tcp4", fmt.Sprintf("%s:%d", host, d.port))
		if err == nil {
			return d, nil
		}
	}
	return nil, fmt.Errorf("no port from %d to %d can be opened: %w", FirstPort, FirstPort+portCount-1, err)
}

func listenConfig(control func(syscall.RawConn) error) *net.ListenConfig {
	config := &net.ListenConfig{KeepAlive: -1, Control: func(_, _ string, socket syscall.RawConn) error { return control(socket) }}
	config.SetMultipathTCP(false) // Go's default for a listener, on which tune has no effect
	return config
}

// watch keeps a door open and the site up to date, until Close.
func (n *Network) watch(d *door) {
	for {
		n.attend(d)
		d = n.reopen(d.port)
		if d == nil {
			return
		}
		n.move(n.survey(d.port))
	}
}

// attend accepts at d and looks out for new addresses. It closes d and returns
// when d dies or needs other side doors, at a Refresh, or at Close.
func (n *Network) attend(d *door) {
	shadowed := n.site.get().shadowed
	for _, side := range d.sideDoors(shadowed) {
		defer side.Close()
		n.running.Go(func() { n.accept(side) })
	}
	dead := make(chan struct{})
	go func() {
		defer close(dead)
		n.accept(d)
	}()
	defer func() {
		d.Close()
		<-dead
	}()

	// Death is noticed only on a tick, so a door that keeps dying cannot spin.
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
			n.resurvey(d.port)
			if !slices.Equal(n.site.get().shadowed, shadowed) {
				return
			}
		}
	}
}

// reopen tries to listen, on the same port if it can, until Close.
func (n *Network) reopen(port uint16) *door {
	for n.ctx.Err() == nil {
		if d, err := listen(n.host, port); err == nil {
			return d
		}
		n.resurvey(0)
		pause(n.ctx, surveyEvery, n.refresh)
	}
	return nil
}

func (n *Network) survey(port uint16) *site {
	all, _ := listAdapters() // to a player, that failing is the same as having none
	return siteOf(all, n.adapter, port)
}

func (n *Network) resurvey(port uint16) {
	if here := n.survey(port); !here.equal(n.site.get()) {
		n.move(here)
	}
}

// move publishes a site, which restarts advertising, browsing and dialling.
func (n *Network) move(here *site) {
	before := n.site.get()
	n.mu.Lock()
	for _, l := range n.links {
		// A link from an address we have lost would take seconds to fall silent.
		if ip := addrOf(l.wire.LocalAddr()).Addr(); before.owns(ip) && !here.owns(ip) {
			l.wire.Close()
		}
	}
	n.mu.Unlock()
	n.site.set(here)
	if !slices.Equal(before.addrs(), here.addrs()) {
		n.handler.Listening(here.addrs())
	}
}

func (s *site) equal(t *site) bool {
	return s.port == t.port && slices.Equal(s.shadowed, t.shadowed) && slices.EqualFunc(s.adapters, t.adapters, func(a, b adapter) bool {
		return a.Index == b.Index && a.prefix == b.prefix
	})
}

func (s *site) owns(ip netip.Addr) bool {
	return slices.ContainsFunc(s.adapters, func(a adapter) bool { return a.prefix.Addr() == ip })
}
