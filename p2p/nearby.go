package p2p

import (
	"bytes"
	"net/netip"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/lan"
	"lupus/protocol"
)

// An advert says only that a table exists. What a listing shows comes over a
// link, from one of the table's first few advertisers.
const askedPerTable = 2

// advertisers returns the first few devices that advertise each table nearby.
func (n *node) advertisers() [][]lan.Sighting {
	var tables [][]lan.Sighting
	for _, s := range n.sightings {
		i := slices.IndexFunc(tables, func(t []lan.Sighting) bool { return t[0].Advert == s.Advert })
		switch {
		case i < 0 && len(tables) < maxTables:
			tables = append(tables, []lan.Sighting{s})
		case i >= 0 && len(tables[i]) < askedPerTable:
			tables[i] = append(tables[i], s)
		}
	}
	return tables
}

func (n *node) lookingAround() bool { return n.browsing && (n.table == nil || n.table.Practice) }

func (n *node) askAround() {
	if !n.lookingAround() {
		return
	}
	for _, s := range slices.Concat(n.advertisers()...) {
		n.ask(protocol.Key(s.Peer.ID))
	}
}

// ask asks a connected device for its table, unless it was just asked.
func (n *node) ask(k protocol.Key) {
	if p := n.peer(k); p != nil && n.now().Sub(p.askedAt) >= askEvery {
		p.askedAt = n.now()
		n.send(p, bareFrame(askFrame))
	}
}

func (n *node) answer(to *peer) {
	var l listing
	if t := n.table; t != nil && t.sheet != nil && !t.Practice {
		l = t.sheet.listing()
	}
	n.send(to, frame(listingFrame, l))
}

func (n *node) onListing(from *peer, l listing) {
	name, err := game.CleanName(l.Keeper)
	if l.Keeper = name; err != nil || l.Seated < 1 || l.Seated > l.Capacity || l.Capacity > game.MaxPlayers {
		l = listing{}
	}
	from.listing = &l
}

// nearby lists the tables that have answered, and those of other versions.
func (n *node) nearby() []Listing {
	if !n.lookingAround() {
		return nil
	}
	var listings []Listing
	for _, table := range n.advertisers() {
		for _, s := range table {
			if l, ok := n.listingOf(s); ok {
				listings = append(listings, l)
				break
			}
		}
	}
	slices.SortFunc(listings, func(a, b Listing) int { return bytes.Compare(a.ID[:], b.ID[:]) })
	return listings
}

func (n *node) listingOf(s lan.Sighting) (Listing, bool) {
	l := Listing{ID: s.Advert.Table, Version: s.Advert.Version}
	if l.Version != protocol.Version {
		return l, true
	}
	p := n.peer(protocol.Key(s.Peer.ID))
	if p == nil || p.listing == nil || p.listing.Table != l.ID || p.listing.Seated == 0 {
		return l, false
	}
	l.Code, l.Keeper, l.Playing = codeOf(p.addrs), p.listing.Keeper, p.listing.Playing
	l.Seated, l.Capacity = p.listing.Seated, p.listing.Capacity
	return l, true
}

func codeOf(addrs []netip.AddrPort) string {
	if len(addrs) == 0 {
		return ""
	}
	return lan.Code(addrs[0])
}

// reach is what a node last asked of its links.
type reach struct {
	kept       []lan.Peer
	advertised *lan.Advert
	pace       lan.Pace
}

// steerLinks tells the network whom to stay connected to, and whether to
// advertise and browse.
func (n *node) steerLinks() {
	var want reach
	switch t := n.table; {
	case n.halted:
	case t != nil && !t.Practice:
		want = t.reach()
	case n.browsing:
		want.pace = lan.Eager
		for _, s := range slices.Concat(n.advertisers()...) {
			if s.Advert.Version == protocol.Version {
				want.kept = append(want.kept, s.Peer)
			}
		}
	}
	samePeer := func(a, b lan.Peer) bool { return a.ID == b.ID && slices.Equal(a.Addrs, b.Addrs) }
	if !slices.EqualFunc(want.kept, n.reach.kept, samePeer) {
		n.links.Keep(want.kept)
	}
	if a, b := want.advertised, n.reach.advertised; (a == nil) != (b == nil) || a != nil && *a != *b {
		n.links.Advertise(a)
	}
	if want.pace != n.reach.pace {
		n.links.Browse(want.pace)
	}
	n.reach = want
}

// usualAdvertisers is how many of a table's devices advertise while all is
// well. Each of them answers every query from anyone who is browsing.
const usualAdvertisers = 3

// reach returns what the table needs of the network. A device that is missing
// members advertises and browses, eagerly at first or while the game is stopped.
func (t *table) reach() reach {
	var r reach
	var lostAt time.Time
	before := 0 // devices that are here and come before this one
	passed := false
	for _, k := range t.devices {
		if passed = passed || k == t.key; k == t.key {
			continue
		}
		r.kept = append(r.kept, lan.Peer{ID: lan.ID(k), Addrs: t.book[k]})
		if since, missing := t.missing[k]; missing && t.peer(k) == nil && since.After(lostAt) {
			lostAt = since
		} else if !missing && !passed {
			before++
		}
	}
	searching := false // for strays
	for _, k := range t.Strays {
		r.kept = append(r.kept, lan.Peer{ID: lan.ID(k), Addrs: t.book[k]})
		searching = searching || t.peer(k) == nil && !t.sheet.started()
	}
	switch {
	case lostAt.IsZero() && searching:
		r.pace = lan.Slow
	case lostAt.IsZero():
	case t.now().Sub(lostAt) < searchFor || t.match != nil && t.match.stalled():
		r.pace = lan.Eager
	default:
		r.pace = lan.Slow
	}
	if t.sheet != nil && (passed && before < usualAdvertisers || r.pace != lan.Off) {
		r.advertised = &lan.Advert{Version: protocol.Version, Table: t.ID}
	}
	return r
}
