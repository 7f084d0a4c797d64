package p2p

import (
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/journal"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/ordering"
	"lupus/p2p/internal/store"
)

// A Config says where a device keeps its state, and whether it may use the network.
type Config struct {
	Dir     string // private to the user; "" keeps everything in memory
	Offline bool   // never open a socket: only practice and a game on one phone are possible
	Radio   Radio  // nil where the system needs no asking

	// StayAwake has a laptop ask its system not to sleep while it is at a table that others may be at.
	StayAwake bool

	// Adapter, if not empty, names the only network adapter to use.
	Adapter string

	// Page, if not nil, is served to browsers on the device's own port.
	Page Page

	// Site is the one public site whose pages may link to the device too. It needs a Page.
	// With FromSite it is where this page came from, and where its QR code leads.
	Site Site

	// Origin is for a device that runs in a browser: the "host:port" that its page
	// came from. Dir then names a database of the browser's.
	Origin string

	// Scanned is the [api.TableID.Tag] in the address of that page, or empty.
	Scanned string

	// FromSite says that the page came from a [Site] instead. Origin and Scanned
	// are then those of a [Scan], or empty.
	FromSite bool

	// Log, if not nil, also gets what goes into [Device.Log].
	Log *slog.Logger

	port uint16 // at which the device last listened
}

// A Radio is what a phone must be asked for before an app can count on its Wi-Fi.
type Radio = lan.Radio

// A Device is one phone or laptop. Its methods are safe for concurrent use. They
// may wait for a proof or a write, so a window should call them off its own
// thread; only Snapshot and Changed never wait. A command's effect on this
// device is in the snapshot by the time it returns.
type Device struct {
	store    store.Store
	network  *network
	archiver archiver
	journal  *journal.Journal

	toNode    *mailbox[*node]
	toOrderer *mailbox[*orderer]
	waiters   []waiter // belong to the node's goroutine

	snapshot atomic.Pointer[api.Snapshot]
	changed  chan struct{}

	closing chan struct{}
	running sync.WaitGroup
	close   func() error
}

var _ api.Device = (*Device)(nil)

// Open starts a device. If it was at a table, it is back there and catches up by
// itself. It opens no socket until there is a table to find or to keep.
func Open(c Config) (*Device, error) {
	if err := checkAdapter(c.Adapter); err != nil {
		return nil, err
	}
	s, err := openStore(c.Dir)
	if err != nil {
		return nil, storeError(err)
	}
	d := &Device{
		store: s, archiver: newArchiver(c.Dir, s), journal: openJournal(c.Dir),
		toNode: newMailbox[*node](), toOrderer: newMailbox[*orderer](),
		changed: make(chan struct{}, 1), closing: make(chan struct{}),
	}
	d.network = &network{toNode: d.toNode, toOrderer: d.toOrderer, closing: d.closing, config: c}
	n, err := loadNode(world{store: s, links: d.network, now: time.Now, order: d.toOrderer.post, log: newLogger(d.journal, c.Log), relink: d.network.relink})
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	inBrowser := c.Origin != "" || c.FromSite
	if inBrowser {
		n.beBrowser(c.Scanned)
	}
	n.hasPage = c.Page != nil || inBrowser
	n.site = c.Site
	n.fromSite = c.FromSite

	d.network.config.port = n.port
	d.network.signer.Store(new(n.signer))
	if c.FromSite && c.Origin == "" {
		d.network.config.Origin = n.lastHost()
	}
	if n.shared() && !c.Offline {
		if _, err := d.network.open(); err != nil {
			return nil, errors.Join(err, s.Close())
		}
		d.toNode.run(n) // so that the first snapshot has the addresses
	}

	d.publish(n)
	<-d.changed // the first snapshot is no change
	d.close = sync.OnceValue(d.shutDown)
	d.running.Go(func() { d.runNode(n, newSleepGuard(c, n)) })
	d.running.Go(func() { d.runOrderer(&orderer{links: d.network, report: d.toNode.post}) })
	if s, ok := s.(store.Contested); ok {
		d.running.Go(func() { d.yield(s.Lost()) })
	}
	return d, nil
}

// yield stops the device once a newer tab has its store. That tab has its key
// too, so the two would take each other's links for ever.
func (d *Device) yield(lost <-chan struct{}) {
	select {
	case <-lost:
		d.toNode.post(func(n *node) { n.halt(store.ErrOtherTab) })
		_ = d.network.close() // the trouble to show is the other tab
	case <-d.closing:
	}
}

// Close stops the device without leaving its table, to which [Open] returns it.
func (d *Device) Close() error { return d.close() }

func (d *Device) shutDown() error {
	close(d.closing)
	d.running.Wait()
	return errors.Join(d.network.close(), d.store.Close())
}

// Snapshot returns what to show.
func (d *Device) Snapshot() api.Snapshot { return *d.snapshot.Load() }

// Changed signals that the snapshot has changed since the last signal was
// taken. A running [api.Clock] is no change.
func (d *Device) Changed() <-chan struct{} { return d.changed }

func (d *Device) runNode(n *node, guard sleepGuard) {
	defer guard.end()
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		due := false
		select {
		case <-d.closing:
			return
		case <-d.toNode.wake:
		case <-timer.C:
			due = true
		}
		stirred := n.stirredBy(d.toNode.run(n))
		if !due && !stirred {
			continue
		}
		timer.Reset(n.advance())
		guard.follow(n)
		d.publish(n)
		d.answerWaiters(n)
	}
}

// publish archives what has ended, and replaces the snapshot if it shows anything new.
func (d *Device) publish(n *node) {
	d.archiver.follow(n)
	s := n.snapshot()
	d.archiver.show(&s)
	s.KeepDeadlines(d.snapshot.Load())
	if !s.Equal(d.snapshot.Load()) {
		d.snapshot.Store(&s)
		signal(d.changed)
	}
}

func (d *Device) runOrderer(o *orderer) {
	var ticks <-chan time.Time // nil between games, so that a lobby wakes nothing
	for {
		if o.voters == nil {
			ticks = nil
		} else if ticks == nil {
			ticks = time.Tick(ordering.Tick)
		}
		select {
		case <-d.closing:
			return
		case <-d.toOrderer.wake:
			d.toOrderer.run(o)
		case <-ticks:
			o.tick(time.Now())
		}
		o.flush()
	}
}
