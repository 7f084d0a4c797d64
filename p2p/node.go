package p2p

import (
	"crypto/ed25519"
	"log/slog"
	"net/netip"
	"slices"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/nearby"
	"lupus/p2p/internal/ordering"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

// A world is all that a node can reach.
type world struct {
	store store.Store
	links lan.Links
	now   func() time.Time
	order func(func(*orderer)) // queues work for the orderer
	log   *slog.Logger

	// relink ends every link, and has the next ones made under another key. It does not
	// wait: [node.relinked] follows.
	relink func(ed25519.PrivateKey)
}

// A node is one device's parts, wired together. Events only change their state;
// after a batch of them, advance has them do whatever has become due, and runs
// their effects.
type node struct {
	world
	signer ed25519.PrivateKey // changes only while the device is at no table: see [node.chooseKey]
	key    protocol.Key       // of the signer
	addrs  []netip.AddrPort
	port   uint16 // at which it last listened, in this run or an earlier one
	noMDNS bool   // mDNS does not work

	keyIsNew bool // drawn in this run, and not yet taken to a scanned table

	hasPage bool         // a browser can be sent to the addresses
	visited bool         // and one has come
	served  bool         // it has handed out a file
	origin  protocol.Key // in a browser, the device that served the page
	scanned string       // and the tag of the table that the page's address names, if any

	site     Site // that this device admits
	fromSite bool // it is in a browser whose page came from one; origin is then the device that it came to the table by

	roster   *presence.Roster
	finder   nearby.Finder
	browsing bool
	voices   api.Voices
	session  *session // nil while the device is at no table

	lastCount redealCount // as the device last left a table that had any

	trouble error // as in [api.Snapshot]; never nil once halted
	halted  bool  // a write has failed, so nothing more may be sent

	effects  effect.List
	voting   *match.Match      // the game that the orderer runs, or nil
	patience ordering.Patience // as the orderer was last told
	plan     lan.Plan          // as last asked of the links
	logged   progress
	rest     rest
}

// lobbyState returns the latest lobby state of the device's table, or nil.
func (n *node) lobbyState() *lobby.State {
	if n.session == nil {
		return nil
	}
	return n.session.lobby.State()
}

// shared reports whether the device is at a table that others may know of.
func (n *node) shared() bool { return n.session != nil && !n.session.offline() }

func (n *node) lookingAround() bool { return n.browsing && !n.shared() }

func (n *node) listening(addrs []netip.AddrPort) {
	n.addrs = addrs
	if len(addrs) > 0 && addrs[0].Port() != n.port && !n.roster.IsBrowser() {
		n.port = addrs[0].Port()
		n.effects.Save(portCell.Put(n.port))
	}
	n.log.Info("listening", "at", addrs)
}

// discovering takes the news that mDNS works, or why it does not.
func (n *node) discovering(cause error) {
	n.noMDNS = cause != nil
	n.log.Info("discovery", "failure", cause)
}

// visitedFrom notes a request for the page. One from this very device says nothing of its firewall.
func (n *node) visitedFrom(addr netip.Addr) {
	own := slices.ContainsFunc(n.addrs, func(a netip.AddrPort) bool { return a.Addr() == addr.Unmap() })
	if !own || addr.IsLoopback() {
		n.visited = true
	}
	if !n.served {
		n.served = true
		n.log.Info("served the page", "to", addr)
	}
}

func (n *node) sighted(all []lan.Sighting) {
	n.finder.Sighted(all)
	if n.roster.IsBrowser() && len(all) > 0 {
		n.origin = protocol.Key(all[0].Peer.ID) // a browser sights no other
	}
}

func (n *node) connected(p lan.Peer) {
	n.roster.Connected(p)
	n.finder.Connected(p)
	if p.Browser && n.site != (Site{}) {
		n.visited = true // one from the site asks for no page
	}
	n.log.Info("link up", "peer", short(p.ID), "at", p.Addrs)
}

func (n *node) disconnected(id lan.ID) {
	n.roster.Disconnected(protocol.Key(id))
	n.finder.Disconnected(id)
	n.log.Info("link down", "peer", short(id))
}

// receive takes any frame but the voters'.
func (n *node) receive(id lan.ID, data []byte) {
	from := protocol.Key(id)
	if !n.roster.Linked(from) || len(data) < frame.Header || n.halted {
		return
	}
	t, ours := frame.TypeOf(data)
	switch {
	case !ours:
		n.finder.HearVersion(id, int(data[0]))
		if frame.Type(data[1]) != frame.Version {
			n.effects.Send(from, frame.Bare(frame.Version))
		}
	case t == frame.ListingRequest:
		var l nearby.Listing
		if state := n.lobbyState(); state != nil && n.shared() {
			l = state.Listing()
		}
		n.effects.Send(from, frame.New(frame.Listing, l))
	case t == frame.Listing:
		handle(data, func(l nearby.Listing) { n.finder.HearListing(id, l) })
	case t == frame.Status:
		handle(data, func(s status.Status) { n.hearStatus(from, s) })
	case t == frame.Keepalive:
		handle(data, func(keepalive status.Keepalive) { n.hearKeepalive(from, keepalive) })
	case t == frame.StatusRequest:
		n.roster.HearStatusRequest(from)
	case n.shared():
		n.receiveAtTable(from, t, data)
	}
}

// handle calls f with a frame's body, unless it is malformed.
func handle[T any](data []byte, f func(T)) {
	if body, ok := frame.Body[T](data); ok {
		f(body)
	}
}

// advance does all that is due, and returns how soon it should be called again
// if nothing happens.
func (n *node) advance() time.Duration {
	now, next := n.now(), match.Tick
	n.roster.Begin(now)
	n.followScan()
	if n.session != nil && !n.halted {
		next = n.advanceAtTable(now)
	}
	if n.lookingAround() || n.originIsElsewhere() {
		n.finder.AskAround(now)
	}
	n.qualifyForSound()
	n.sendStatus(now)
	n.runEffects(now)
	n.steerOrderer()
	n.steerLinks(now)
	n.logged.update(n.log, n.session)
	next = n.pause(next)
	n.roster.Expect(now.Add(next))
	return next
}

// runEffects saves what the parts have asked to, and then sends their frames.
// If it cannot save, the device falls silent: what it has not saved it must never send.
func (n *node) runEffects(now time.Time) {
	if s := n.session; s != nil {
		n.effects.Add(s.takeWork(n.log))
		n.saveSession(now)
	}
	n.effects.Add(n.roster.Effects())
	n.effects.Add(n.finder.Effects())
	list := n.effects.Take()
	if len(list.Saves) > 0 && !n.halted {
		n.halt(n.store.Write(list.Saves...))
	}
	if n.halted {
		return
	}
	send(n.links, list.Outgoing)
}

// halt stops the device, unless err is nil.
func (n *node) halt(err error) {
	if err != nil && !n.halted {
		n.halted = true
		n.trouble = storeError(err)
		n.log.Error("stopped", "cause", err)
	}
}

// steerOrderer has Raft run for the game in which the device votes, and no other.
func (n *node) steerOrderer() {
	var m *match.Match
	if s := n.session; s != nil && !n.halted && s.match != nil && s.match.Votes() {
		m = s.match
	}
	switch m {
	case n.voting:
	case nil:
		n.order((*orderer).stop)
	default:
		seat := seating{start: n.session.start, signer: n.signer, store: n.store}
		n.order(func(o *orderer) { o.start(m, seat) })
		n.patience = ordering.Patience{}
	}
	n.voting = m
	if m == nil {
		return
	}
	request := n.session.request
	request.Lag = n.roster.Lag()
	if len(request.Entries) > 0 || request.Patience != n.patience {
		n.patience = request.Patience
		n.order(func(o *orderer) { o.ask(request) })
	}
}

// steerLinks tells the network whom to stay connected to, and whether to
// advertise and browse.
func (n *node) steerLinks(now time.Time) {
	var want lan.Plan
	switch {
	case n.halted:
	case n.shared():
		want = n.roster.Plan(now, n.session.need())
		if n.lobbyState() == nil {
			want.Advert = nil
		}
	case n.browsing:
		want = n.finder.Plan()
	}
	want.Apply(n.links, n.plan)
	n.plan = want
}
