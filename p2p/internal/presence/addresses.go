package presence

import (
	"net/netip"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
	"lupus/protocol"
)

const (
	maxAddresses = 4                // of one device
	searchFor    = 15 * time.Second // eagerly, after losing a member
	remindEvery  = 10 * time.Second // a browser of addresses, for which it has no other source

	maxIntroduced    = MaxObservers + game.MaxPlayers // by one device
	maxObserverDials = 3                              // of those, at once: half of what a browser can make
	dialTurn         = 5 * time.Second
)

// An Address is where a device was last found.
type Address struct {
	_     struct{} `cbor:",toarray"`
	Key   protocol.Key
	Addrs []netip.AddrPort
}

// Addresses returns what is known of the members and the former members, to be saved.
func (r *Roster) Addresses() []Address {
	var all []Address
	for _, k := range slices.Concat(r.membership.members, r.membership.formerMembers) {
		if addrs := r.membership.book[k]; len(addrs) > 0 {
			all = append(all, Address{Key: k, Addrs: addrs})
		}
	}
	return all
}

// noteAddresses copies a member's addresses from its link, or else from its introduction.
func (r *Roster) noteAddresses(k protocol.Key) {
	l := r.link(k)
	if l != nil && len(l.addrs) > 0 && !slices.Equal(r.membership.book[k], l.addrs) {
		r.membership.book[k] = l.addrs
		r.membership.bookAge++
	}
	if l != nil || r.membership.book[k] != nil {
		return
	}
	for _, a := range r.introduced() {
		if a.Key == k {
			r.membership.book[k] = a.Addrs
		}
	}
}

// noteObservers lists the installed devices that this one serves. Only a browser can
// make a link between itself and one of those, so it has to be told of them.
func (r *Roster) noteObservers() {
	var observers []Address
	for _, l := range r.links {
		if !r.browser && r.attends(l) && !r.IsMember(l.key) && len(l.addrs) > 0 {
			observers = append(observers, Address{Key: l.key, Addrs: l.addrs})
		}
	}
	if !slices.EqualFunc(observers, r.membership.observers, func(a, b Address) bool { return a.Key == b.Key && slices.Equal(a.Addrs, b.Addrs) }) {
		r.membership.observers = observers
		r.membership.bookAge++
	}
}

// introduced returns the devices that those at the table have told this one of.
func (r *Roster) introduced() (all []Address) {
	for _, l := range r.links {
		if r.atTable(l) {
			all = append(all, l.introduced...)
		}
	}
	return all
}

// offerAddresses passes on where the members were found to a device that lacks some,
// and where the observers were to a browser.
func (r *Roster) offerAddresses(now time.Time, l *link) {
	guides := l.browser && !r.browser
	lacks := l.status.LacksLinks || guides && len(r.membership.observers) > 0
	news := l.book != r.membership.bookAge && (lacks || guides)
	reminder := guides && lacks && now.Sub(l.bookAt) >= remindEvery
	if !news && !reminder {
		return
	}
	l.book, l.bookAt = r.membership.bookAge, now
	linked := slices.DeleteFunc(r.Addresses(), func(a Address) bool { return !r.Linked(a.Key) })
	r.effects.Send(l.key, frame.New(frame.Addresses, append(linked, r.membership.observers...)))
}

// HearAddresses takes a connected device's word for where others are. That costs a
// dial at most, since only a link proves a key.
func (r *Roster) HearAddresses(from protocol.Key, all []Address) {
	l := r.link(from)
	l.introduced, l.hints = nil, nil
	for _, a := range all {
		switch {
		case len(a.Addrs) > maxAddresses || a.Key == r.me:
		case !r.IsMember(a.Key) && !l.browser && len(l.introduced) < maxIntroduced:
			l.introduced = append(l.introduced, a)
		case r.IsMember(a.Key) && !r.Linked(a.Key) && len(l.hints) < maxIntroduced:
			r.membership.book[a.Key] = a.Addrs
			l.hints = append(l.hints, a)
		}
	}
}

// whereToDial returns a member's addresses. If devices disagree on them, their hints take
// turns, so that whoever speaks last cannot hide it.
func (r *Roster) whereToDial(now time.Time, k protocol.Key) []netip.AddrPort {
	choices := [][]netip.AddrPort{r.membership.book[k]}
	if r.Linked(k) {
		return choices[0]
	}
	for _, l := range r.links {
		i := slices.IndexFunc(l.hints, func(a Address) bool { return a.Key == k })
		if i >= 0 && !slices.ContainsFunc(choices, func(c []netip.AddrPort) bool { return slices.Equal(c, l.hints[i].Addrs) }) {
			choices = append(choices, l.hints[i].Addrs)
		}
	}
	return choices[turnAt(now)%len(choices)]
}

func turnAt(now time.Time) int { return int(max(now.Unix(), 0) / int64(dialTurn.Seconds())) }

// A Need is how much a table minds that someone is not there.
type Need int

// The needs.
const (
	Playing   Need = iota // looks for its members
	Gathering             // and for the former members
	Stalled               // and cannot go on without more of them
)

// Plan returns what the table needs of the network. A device that is missing
// members advertises and browses, eagerly at first or while the game is stalled.
func (r *Roster) Plan(now time.Time, need Need) lan.Plan {
	var reach lan.Plan
	var lostAt time.Time
	before := 0 // devices that are here and come before this one
	passed := false
	for _, k := range r.membership.members {
		passed = passed || k == r.me
		if k == r.me {
			continue
		}
		reach.Keep = append(reach.Keep, lan.Peer{ID: lan.ID(k), Addrs: r.whereToDial(now, k)})
		if since, missing := r.membership.missing[k]; missing && !r.Linked(k) && since.After(lostAt) {
			lostAt = since
		} else if !missing && !passed {
			before++
		}
	}
	reach.Keep = append(reach.Keep, r.keptObservers(now)...)
	searching := false // for former members
	for _, k := range r.membership.formerMembers {
		reach.Keep = append(reach.Keep, lan.Peer{ID: lan.ID(k), Addrs: r.membership.book[k]})
		searching = searching || need == Gathering && !r.Linked(k)
	}
	switch {
	case lostAt.IsZero() && !searching:
	case !lostAt.IsZero() && (now.Sub(lostAt) < searchFor || need == Stalled):
		reach.Rate = lan.Eager
	default:
		reach.Rate = lan.Slow
	}
	if passed && before < lan.UsualAdvertisers || reach.Rate != lan.Off {
		reach.Advert = &lan.Advert{Version: protocol.WireVersion, Table: r.membership.table}
	}
	return reach
}

// keptObservers returns those without a part at the table to whom a link must last. A
// browser gets a circuit only from a relay that keeps it, and must itself dial the
// installed observers, or they could neither sit down nor ask it for a seat.
func (r *Roster) keptObservers(now time.Time) (kept []lan.Peer) {
	for _, l := range r.links {
		if (l.browser || r.browser) && r.attends(l) && !r.IsMember(l.key) {
			kept = append(kept, lan.Peer{ID: lan.ID(l.key), Addrs: l.addrs})
		}
	}
	if !r.browser {
		return kept
	}
	var unlinked []lan.Peer
	for _, a := range r.introduced() {
		peer := lan.Peer{ID: lan.ID(a.Key), Addrs: a.Addrs[:min(len(a.Addrs), 1)]} // where its introducer sees it
		switch {
		case r.IsMember(a.Key):
		case r.Linked(a.Key):
			kept = append(kept, peer)
		default:
			unlinked = append(unlinked, peer)
		}
	}
	// They take turns, so that dead addresses can neither use up the browser's dials nor hide a live one.
	first := turnAt(now) * maxObserverDials
	for i := range min(len(unlinked), maxObserverDials) {
		kept = append(kept, unlinked[(first+i)%len(unlinked)])
	}
	return kept
}
