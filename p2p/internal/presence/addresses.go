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
	maxAddresses     = 4                              // of one device
	maxIntroduced    = MaxObservers + game.MaxPlayers // by one device
	maxObserverDials = 3                              // of those, at once: half of what a browser can make
)

// An Address is where a device was last found.
type Address struct {
	_     struct{} `cbor:",toarray"`
	Key   protocol.Key
	Addrs []netip.AddrPort
}

func (a Address) equal(b Address) bool { return a.Key == b.Key && slices.Equal(a.Addrs, b.Addrs) }

// Addresses returns what is known of the members and the former members, to be saved.
func (r *Roster) Addresses() []Address {
	var all []Address
	for _, k := range slices.Concat(r.table.members, r.table.formerMembers) {
		if addrs := r.table.book[k]; len(addrs) > 0 {
			all = append(all, Address{Key: k, Addrs: addrs})
		}
	}
	return all
}

// noteAddresses copies a member's addresses from its link, or else from its introduction.
func (r *Roster) noteAddresses(k protocol.Key) {
	l := r.link(k)
	if l != nil && len(l.addrs) > 0 && !slices.Equal(r.table.book[k], l.addrs) {
		r.table.book[k] = l.addrs
		r.table.bookVersion++
	}
	if l != nil || r.table.book[k] != nil {
		return
	}
	for _, a := range r.introduced() {
		if a.Key == k {
			r.table.book[k] = a.Addrs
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
	if !slices.EqualFunc(observers, r.table.observers, Address.equal) {
		r.table.observers = observers
		r.table.bookVersion++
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
	guidesBrowser := l.browser && !r.browser
	lacks := l.status.LacksLinks || guidesBrowser && len(r.table.observers) > 0
	news := l.sent.bookVersion != r.table.bookVersion && (lacks || guidesBrowser)
	reminder := guidesBrowser && lacks && now.Sub(l.sent.bookAt) >= remindEvery
	if !news && !reminder {
		return
	}
	l.sent.bookVersion = r.table.bookVersion
	l.sent.bookAt = now
	linked := slices.DeleteFunc(r.Addresses(), func(a Address) bool { return !r.Linked(a.Key) })
	r.effects.Send(l.key, frame.New(frame.Addresses, append(linked, r.table.observers...)))
}

// HearAddresses takes a connected device's word for where others are. That costs a
// dial at most, since only a link proves a key.
func (r *Roster) HearAddresses(from protocol.Key, all []Address) {
	l := r.link(from)
	l.introduced = nil
	l.hints = nil
	for _, a := range all {
		switch {
		case len(a.Addrs) > maxAddresses || a.Key == r.me:
			// It is ignored.
		case !r.IsMember(a.Key) && !l.browser && len(l.introduced) < maxIntroduced:
			l.introduced = append(l.introduced, a)
		case r.IsMember(a.Key) && !r.Linked(a.Key) && len(l.hints) < maxIntroduced:
			r.table.book[a.Key] = a.Addrs
			l.hints = append(l.hints, a)
		}
	}
}

// whereToDial returns a member's addresses. If devices disagree on them, their hints take
// turns, so that whoever speaks last cannot hide it.
func (r *Roster) whereToDial(now time.Time, k protocol.Key) []netip.AddrPort {
	choices := [][]netip.AddrPort{r.table.book[k]}
	if r.Linked(k) {
		return choices[0]
	}
	for _, l := range r.links {
		i := slices.IndexFunc(l.hints, func(a Address) bool { return a.Key == k })
		if i < 0 {
			continue
		}
		hint := l.hints[i].Addrs
		known := slices.ContainsFunc(choices, func(c []netip.AddrPort) bool { return slices.Equal(c, hint) })
		if !known {
			choices = append(choices, hint)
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
	plan := lan.Plan{Rate: r.browseRate(now, need)}
	for _, k := range r.table.members {
		if k != r.me {
			plan.Keep = append(plan.Keep, lan.Peer{ID: lan.ID(k), Addrs: r.whereToDial(now, k)})
		}
	}
	plan.Keep = append(plan.Keep, r.keptObservers(now)...)
	for _, k := range r.table.formerMembers {
		plan.Keep = append(plan.Keep, lan.Peer{ID: lan.ID(k), Addrs: r.table.book[k]})
	}
	if plan.Rate != lan.Off || r.usuallyAdvertises() {
		plan.Advert = &lan.Advert{Version: protocol.WireVersion, Table: r.table.id}
	}
	return plan
}

// browseRate returns how hard to look for those to whom there is no link.
func (r *Roster) browseRate(now time.Time, need Need) lan.BrowseRate {
	var lostAt time.Time // the member lost last; one that has left is not lost
	for k, since := range r.table.missing {
		if !r.Linked(k) && since.After(lostAt) {
			lostAt = since
		}
	}
	someLost := !lostAt.IsZero()
	unlinked := func(k protocol.Key) bool { return !r.Linked(k) }
	switch {
	case someLost && (now.Sub(lostAt) < searchFor || need == Stalled):
		return lan.Eager
	case someLost, need == Gathering && slices.ContainsFunc(r.table.formerMembers, unlinked):
		return lan.Slow
	}
	return lan.Off
}

// usuallyAdvertises reports whether the device is among the first few members that are here.
func (r *Roster) usuallyAdvertises() bool {
	ahead := 0
	for _, k := range r.table.members {
		if k == r.me {
			return ahead < lan.UsualAdvertisers
		}
		if _, missing := r.table.missing[k]; !missing {
			ahead++
		}
	}
	return false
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
