//go:build !js

package lan

import (
	"context"
	"crypto/rand"
	"net/netip"
	"strings"
	"time"
)

const (
	eagerRound   = time.Second
	slowRound    = 8 * time.Second
	missedRounds = 4 // before a sighting is forgotten
	maxSightings = 128
)

// discovery is a way to publish and find DNS-SD records.
type discovery interface {
	// publish answers for this device until stop is called.
	publish(here *site, txt []string) (stop func(), err error)
	// search asks who is there and reports answers, one at a time. It returns
	// when ctx ends, or sooner if it cannot go on. It fails only if it cannot begin.
	search(ctx context.Context, here *site, found func(txt []string, addrs []netip.AddrPort)) error
}

// noDiscovery is the discovery of a device that keeps to loopback.
type noDiscovery struct{}

func (noDiscovery) publish(*site, []string) (stop func(), err error)                      { return func() {}, nil }
func (noDiscovery) search(context.Context, *site, func([]string, []netip.AddrPort)) error { return nil }

// An offer is an advert or, as the zero value, the lack of one.
type offer struct {
	Advert
	made bool
}

// Advertise replaces this device's advert. Nil withdraws it.
func (n *Network) Advertise(a *Advert) {
	if a == nil {
		n.advert.set(offer{})
	} else {
		n.advert.set(offer{*a, true})
	}
}

// Browse sets the pace. A change starts a round at once.
func (n *Network) Browse(pace BrowseRate) { n.pace.set(pace) }

// advertise publishes the advert anew whenever it or the site changes.
func (n *Network) advertise() {
	for n.ctx.Err() == nil {
		o, changed := n.advert.follow()
		here, moved := n.site.follow()
		var retry <-chan time.Time
		var stop func()
		if o.made && len(here.addrs()) > 0 {
			var err error
			stop, err = n.publish(here, o.Advert)
			if err != nil {
				retry = time.After(slowRound)
			}
			n.muffle(err)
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

// publish answers for this device, which takes hearing the questions.
func (n *Network) publish(here *site, a Advert) (stop func(), err error) {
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

// muffle tells the handler when discovery stops working, or starts again.
func (n *Network) muffle(err error) {
	if muffled := err != nil; n.muffled.Swap(muffled) != muffled {
		n.handler.NoMDNS(err)
	}
}

// instanceName is new each time, so that a changed advert gets past every cache.
func instanceName() string { return "lupus-" + strings.ToLower(rand.Text()[:12]) }

// browse runs round after round, while the pace is not Off.
func (n *Network) browse() {
	var table sightings
	for n.ctx.Err() == nil {
		pace, changed := n.pace.follow()
		if pace != Off {
			stopHearing := n.radio.HearMulticast()
			for ; pace != Off && n.ctx.Err() == nil; pace, changed = n.pace.follow() {
				n.round(&table, pace, changed)
			}
			stopHearing()
			continue
		}
		if len(table) > 0 {
			table = nil
			n.handler.Sighted(nil)
		}
		select {
		case <-changed:
		case <-n.ctx.Done():
		}
	}
}

// round searches once. It counts against the adverts it misses only if no change
// of pace or site cuts it short.
func (n *Network) round(table *sightings, pace BrowseRate, changed <-chan struct{}) {
	here, moved := n.site.follow()
	length := slowRound
	if pace == Eager {
		length = eagerRound
	}
	ctx, cancel := context.WithCancel(n.ctx)
	searched := make(chan struct{})
	go func() {
		defer close(searched)
		n.muffle(n.discovery.search(ctx, here, func(txt []string, addrs []netip.AddrPort) {
			n.sight(table, txt, here.plausible(addrs))
		}))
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
		table.age()
		n.handler.Sighted(table.list())
	}
}

func (n *Network) sight(table *sightings, txt []string, addrs []netip.AddrPort) {
	id, advert, ok := parseTXT(txt)
	if !ok || id == n.identity.id || len(addrs) == 0 {
		return
	}
	peer := Peer{ID: id, Addrs: addrs}
	n.spot(peer)
	if table.note(Sighting{peer, advert}) {
		n.handler.Sighted(table.list())
	}
}

// spot notes where a device's advert says it is, if the device is kept.
func (m *mesh) spot(p Peer) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if c := m.contacts[p.ID]; c != nil {
		m.learn(c, &c.spotted, p.Addrs)
	}
}
