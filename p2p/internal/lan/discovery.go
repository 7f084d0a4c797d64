//go:build !js

package lan

import (
	"context"
	"crypto/rand"
	"net/netip"
	"strings"
	"time"
)

// discovery is a way to publish and find DNS-SD records.
type discovery interface {
	// publish answers for this device until stop is called.
	publish(here *netState, txt []string) (stop func(), err error)
	// search asks who is there and reports answers, one at a time. It returns
	// when ctx ends, or sooner if it cannot go on. It fails only if it cannot begin.
	search(ctx context.Context, here *netState, found func(txt []string, addrs []netip.AddrPort)) error
}

// noDiscovery is the discovery of a device that keeps to loopback.
type noDiscovery struct{}

func (noDiscovery) publish(*netState, []string) (stop func(), err error) { return func() {}, nil }
func (noDiscovery) search(context.Context, *netState, func([]string, []netip.AddrPort)) error {
	return nil
}

// An optionalAdvert is an advert or, as the zero value, the lack of one.
type optionalAdvert struct {
	Advert
	present bool
}

// Advertise replaces this device's advert. Nil withdraws it.
func (n *Network) Advertise(a *Advert) {
	if a == nil {
		n.advert.set(optionalAdvert{})
	} else {
		n.advert.set(optionalAdvert{*a, true})
	}
}

// Browse sets the rate. A change starts a round at once.
func (n *Network) Browse(rate BrowseRate) { n.rate.set(rate) }

// advertise publishes the advert anew whenever it or the netState changes.
func (n *Network) advertise() {
	for n.ctx.Err() == nil {
		o, changed := n.advert.follow()
		here, moved := n.netState.follow()
		var retry <-chan time.Time
		var stop func()
		if o.present && len(here.addrs()) > 0 {
			var err error
			stop, err = n.publish(here, o.Advert)
			if err != nil {
				retry = time.After(slowRound)
			}
			n.reportMDNS(err)
		}
		select {
		case <-changed:
		case <-moved:
		case <-retry:
		case <-n.ctx.Done():
		}
		if stop != nil {
			stop()
		}
	}
}

// publish answers queries for this device. A phone must be told to hear them.
func (n *Network) publish(here *netState, a Advert) (stop func(), err error) {
	withdraw, err := n.discovery.publish(here, append(formatTXT(n.identity.id, a), formatAddrs(here)))
	if err != nil {
		return nil, err
	}
	stopHearing := n.radio.HearMulticast()
	return func() {
		withdraw()
		stopHearing()
	}, nil
}

// reportMDNS tells the handler when discovery stops working, or starts again.
func (n *Network) reportMDNS(err error) {
	failing := err != nil
	wasFailing := n.noMDNS.Swap(failing)
	if failing != wasFailing {
		n.handler.NoMDNS(err)
	}
}

// instanceName is new each time, so that a changed advert gets past every cache.
func instanceName() string { return "lupus-" + strings.ToLower(rand.Text()[:12]) }

// browse runs round after round, while the rate is not Off.
func (n *Network) browse() {
	var seen sightings
	for n.ctx.Err() == nil {
		rate, changed := n.rate.follow()
		if rate != Off {
			stopHearing := n.radio.HearMulticast()
			for rate != Off && n.ctx.Err() == nil {
				n.round(&seen, rate, changed)
				rate, changed = n.rate.follow()
			}
			stopHearing()
			continue
		}
		if len(seen) > 0 {
			seen = nil
			n.handler.Sighted(nil)
		}
		select {
		case <-changed:
		case <-n.ctx.Done():
		}
	}
}

// round searches once. It counts against the adverts it misses only if no change
// of rate or netState cuts it short.
func (n *Network) round(seen *sightings, rate BrowseRate, changed <-chan struct{}) {
	here, moved := n.netState.follow()
	length := slowRound
	if rate == Eager {
		length = eagerRound
	}
	ctx, cancel := context.WithCancel(n.ctx)
	searched := make(chan struct{})
	go func() {
		defer close(searched)
		err := n.discovery.search(ctx, here, func(txt []string, addrs []netip.AddrPort) {
			n.sight(seen, txt, here.plausible(addrs))
		})
		n.reportMDNS(err)
	}()

	whole := false
	select {
	case <-time.After(jitter(length)):
		whole = true
	case <-changed:
	case <-moved:
	case <-ctx.Done():
	}
	cancel()
	<-searched
	if whole {
		seen.age()
		n.handler.Sighted(seen.list())
	}
}

func (n *Network) sight(seen *sightings, txt []string, addrs []netip.AddrPort) {
	id, advert, ok := parseTXT(txt)
	if !ok || id == n.identity.id || len(addrs) == 0 {
		return
	}
	peer := Peer{ID: id, Addrs: addrs}
	n.learnAdvertised(peer)
	isNews := seen.note(Sighting{peer, advert})
	if isNews {
		n.handler.Sighted(seen.list())
	}
}

// learnAdvertised notes where a device's advert says it is, if the device is kept.
func (m *mesh) learnAdvertised(p Peer) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if c := m.contacts[p.ID]; c != nil {
		m.learn(c, &c.advertised, p.Addrs)
	}
}
