package p2p

import (
	"bytes"
	"container/heap"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"testing"
	"testing/cryptotest"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/ordering"
	"lupus/p2p/internal/store"
)

// A room is a simulated world: real nodes and orderers on a virtual clock and
// network, in one goroutine. The same seed gives the same run, byte for byte,
// because it also seeds crypto/rand. So tests that use one cannot be parallel.
type room struct {
	mailed  map[*byte]int // while the air is throttled, to how many each frame was sent at once
	t       testing.TB
	seed    uint64
	rng     *rand.Rand
	now     time.Time
	queue   agenda
	queued  int
	phones  []*phone
	wires   map[[2]*phone]*cable
	latency time.Duration // the longest that a frame takes
	echo    float64       // the chance that a frame arrives twice

	cheat    *cheat // nil among honest phones
	mischief mischief

	// onHandOver, if set, is told whom a keeper is about to name as heir.
	onHandOver func(heir lobby.Place)

	// tap, if set, sees each frame as it is sent, and returns whether it goes on.
	tap func(from, to *phone, data []byte) bool
	// watch, if set, is called after a phone's node has advanced.
	watch func(*phone)
}

func newRoom(t testing.TB, seed uint64) *room {
	if t, ok := t.(*testing.T); ok { // a fuzzer's set-up cannot seed crypto/rand
		cryptotest.SetGlobalRandom(t, seed)
	}
	r := &room{
		t: t, seed: seed, rng: rand.New(rand.NewPCG(seed, 0)), now: time.Date(2030, 1, 1, 20, 0, 0, 0, time.UTC),
		wires: map[[2]*phone]*cable{}, latency: 10 * time.Millisecond,
	}
	r.every(250*time.Millisecond, r.rewire)
	return r
}

type appointment struct {
	at     time.Time
	serial int
	do     func()
}

type agenda []appointment

func (a agenda) Len() int      { return len(a) }
func (a agenda) Swap(i, j int) { a[i], a[j] = a[j], a[i] }
func (a *agenda) Push(x any)   { *a = append(*a, x.(appointment)) }
func (a agenda) Less(i, j int) bool {
	return a[i].at.Before(a[j].at) || a[i].at.Equal(a[j].at) && a[i].serial < a[j].serial
}

func (a *agenda) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}

func (r *room) after(d time.Duration, do func()) {
	r.queued++
	heap.Push(&r.queue, appointment{r.now.Add(d), r.queued, do})
}

func (r *room) every(d time.Duration, do func()) {
	r.after(d, func() {
		do()
		r.every(d, do)
	})
}

// stamp gives a log's lines the room's time.
func (r *room) stamp(_ []string, a slog.Attr) slog.Attr {
	if a.Key == slog.TimeKey {
		return slog.Time(a.Key, r.now)
	}
	return a
}

func (r *room) upTo(d time.Duration) time.Duration { return time.Duration(r.rng.Int64N(int64(d) + 1)) }

// runUntil runs the world until done, and reports whether that came within limit.
func (r *room) runUntil(limit time.Duration, done func() bool) bool {
	for end := r.now.Add(limit); !done(); {
		if r.queue[0].at.After(end) {
			r.now = end
			return false
		}
		next := heap.Pop(&r.queue).(appointment)
		r.now = next.at
		next.do()
	}
	return true
}

func (r *room) run(d time.Duration) { r.runUntil(d, func() bool { return false }) }

// await fails the test unless something happens within limit.
func (r *room) await(limit time.Duration, what string, done func() bool) {
	r.t.Helper()
	if !r.runUntil(limit, done) {
		for _, p := range r.phones {
			r.t.Log(p)
		}
		r.t.Fatalf("%s: not after %v", what, limit)
	}
}

// A phone is a simulated device.
type phone struct {
	room   *room
	name   string
	id     lan.ID
	addr   netip.AddrPort
	disk   *flakyDisk
	skew   time.Duration // of its clock
	diary  bytes.Buffer  // its log
	island int           // it reaches only phones on the same one
	walled bool          // its firewall refuses calls

	origin   *phone // whose page it runs, if it is a browser
	scanned  string // the tag in that page's address
	fromSite bool   // the page is a site's, and origin only relays
	speed    speed

	*app // nil while the app is not running
}

// An app is one run of the program on a phone.
type app struct {
	node    *node
	orderer *orderer
	kept    []lan.Peer
	frozen  bool

	forNode    []func(*node)
	forOrderer []func(*orderer)
	wakeAt     time.Time
	ticking    bool // a tick is among forOrderer

	effort effort
}

func (r *room) newPhone(name string) *phone { return r.newBrowser(name, nil) }

// newBrowser returns a phone that has scanned another's code, or an installed app if that is nil.
func (r *room) newBrowser(name string, origin *phone) *phone {
	p := &phone{
		origin: origin, room: r, name: name, disk: &flakyDisk{Store: store.InMemory()},
		addr: netip.AddrPortFrom(netip.AddrFrom4([4]byte{192, 168, 1, byte(len(r.phones) + 1)}), lan.FirstPort),
	}
	r.phones = append(r.phones, p)
	p.start()
	return p
}

func (p *phone) start() {
	if p.app != nil {
		return
	}
	a := &app{}
	p.app, p.disk.failed = a, false
	n, err := loadNode(world{
		log:   slog.New(slog.NewTextHandler(&p.diary, &slog.HandlerOptions{ReplaceAttr: p.room.stamp})),
		store: p.disk, links: p, now: func() time.Time { return p.room.now.Add(p.skew) },
		order: func(f func(*orderer)) { a.forOrderer = append(a.forOrderer, f) }, relink: p.relink,
	})
	if err != nil {
		p.room.t.Fatalf("%s does not start: %v", p.name, err)
	}
	a.node, a.orderer = n, &orderer{links: p, report: func(f func(*node)) { a.forNode = append(a.forNode, f) }}
	p.id, n.addrs = lan.ID(n.key), []netip.AddrPort{p.addr}
	if p.origin != nil {
		n.beBrowser(p.scanned)
		n.fromSite = p.fromSite
	}

	var tick func()
	tick = func() {
		if p.app == a {
			p.room.after(ordering.Tick, tick)
			if !a.frozen {
				p.queueTick()
				p.work()
			}
		}
	}
	p.room.after(p.room.upTo(ordering.Tick), tick)
}

// queueTick drops a tick while another waits, as a ticker does.
func (p *phone) queueTick() {
	if a := p.app; !a.ticking {
		a.ticking = true
		a.forOrderer = append(a.forOrderer, func(o *orderer) {
			a.ticking = false
			o.tick(p.room.now)
		})
	}
}

// kill ends the app at once. Its peers are not told.
func (p *phone) kill() { p.app, p.disk.failIn = nil, 0 }

// work lets the app's two goroutines run until they are idle.
func (p *phone) work() {
	for a := p.app; a != nil && !a.frozen && !p.disk.failed && !p.busy(); a = p.app {
		ordered := len(a.forOrderer) > 0
		if ordered {
			work := a.forOrderer
			a.forOrderer = nil
			for _, f := range work {
				f(a.orderer)
			}
			a.orderer.flush()
		}
		if p.disk.failed || len(a.forNode) == 0 && p.room.now.Before(a.wakeAt) {
			p.payFor(0)
			return
		}
		work := a.forNode
		a.forNode = nil
		for _, f := range work {
			f(a.node)
		}
		if !a.node.stirredBy(len(work)) && p.room.now.Before(a.wakeAt) {
			continue
		}
		next := a.node.advance()
		a.wakeAt = p.room.now.Add(next)
		if 0 < next && next < match.Tick {
			p.room.after(next, p.work)
		}
		p.payFor(1)
		if p.room.watch != nil {
			p.room.watch(p)
		}
	}
}

// send carries out a command, as a Device would.
func (p *phone) send(c api.Command) error { return p.do(func(n *node) error { return n.do(c) }) }

func (p *phone) mustSend(c api.Command) {
	p.room.t.Helper()
	p.must(func(n *node) error { return n.do(c) })
}

// do runs anything on the phone's node.
func (p *phone) do(command func(*node) error) (err error) {
	p.forNode = append(p.forNode, func(n *node) { err = command(n) })
	p.work()
	return err
}

func (p *phone) must(command func(*node) error) {
	p.room.t.Helper()
	if err := p.do(command); err != nil {
		p.room.t.Fatalf("%s: %v", p.name, err)
	}
}

// join sits down at another phone's table.
func (p *phone) join(other *phone, v api.Joiner) {
	if !v.Watch && v.Name == "" {
		v.Name = p.name
	}
	p.must(func(n *node) error {
		n.join(other.node.session.id, v, []lan.Peer{{ID: other.id, Addrs: []netip.AddrPort{other.addr}}})
		return nil
	})
}

// match returns the game that the phone follows, or nil.
func (p *phone) match() *match.Match {
	if p.app == nil || p.node.session == nil {
		return nil
	}
	return p.node.session.match
}

// leads reports whether the phone orders its game's log.
func (p *phone) leads() bool {
	m := p.match()
	return m != nil && m.Machine().Charter().SeatsOf(p.node.key).Has(m.Leader())
}

func (p *phone) String() string {
	switch m := p.match(); {
	case p.app == nil:
		return p.name + ": off"
	case p.node.session == nil || p.node.lobbyState() == nil:
		return fmt.Sprintf("%s: at no table (%v)", p.name, p.node.trouble)
	case m == nil:
		s := p.node.lobbyState()
		return fmt.Sprintf("%s: lobby %x %d.%d, %+v, %+v", p.name, s.Table[:2], s.Game, s.Edit, p.table().Wait, p.node.session.showLobby())
	default:
		s := p.node.lobbyState()
		step, here := m.Machine().Step(), m.Presence()
		return fmt.Sprintf("%s: lobby state %d.%d; game %d %q, split %v, %d entries, term %d, leader %d; step %d, %s, waits for %v, time-ups %v, paused %d; unreachable %v; left %v",
			p.name, s.Game, s.Edit, m.Number(), m.Machine().Outcome(), m.Split() != nil, m.Applied(), m.Standing().Head.Term, m.Leader(),
			step.Number, step.Kind, step.Waiting.List(), step.TimeUps.List(), step.PausedBy, here.Unreachable.List(), m.Clock().Left(p.node.now()))
	}
}

// A flakyDisk is a store on which the power can fail in the middle of a write.
type flakyDisk struct {
	store.Store
	failIn int  // writes from now, if positive
	lands  bool // does the write at which it fails
	failed bool
	err    error // returned by every write, if set
}

func (d *flakyDisk) Write(puts ...store.Put) error {
	if d.err != nil {
		return d.err
	}
	d.failIn--
	if d.failIn != 0 && !d.failed {
		return d.Store.Write(puts...)
	}
	if d.lands && !d.failed {
		_ = d.Store.Write(puts...)
	}
	d.failed = true
	return errors.New("the power failed")
}
