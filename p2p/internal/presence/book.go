package presence

import (
	"net/netip"
	"slices"
	"time"

	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
	"lupus/protocol"
)

const (
	maxAddresses = 4                // of one device
	searchFor    = 15 * time.Second // eagerly, after losing a member
)

// An Address is where a device was last found.
type Address struct {
	_     struct{} `cbor:",toarray"`
	Key   protocol.Key
	Addrs []netip.AddrPort
}

// Addresses returns what is known of the members and the strays, to be saved.
func (r *Roster) Addresses() []Address {
	var all []Address
	for _, k := range slices.Concat(r.roll.members, r.roll.strays) {
		if addrs := r.roll.book[k]; len(addrs) > 0 {
			all = append(all, Address{Key: k, Addrs: addrs})
		}
	}
	return all
}

// noteAddresses copies a member's addresses from its link, which may be nil.
func (r *Roster) noteAddresses(l *link) {
	if l != nil && len(l.addrs) > 0 && !slices.Equal(r.roll.book[l.key], l.addrs) {
		r.roll.book[l.key] = l.addrs
		r.roll.bookAge++
	}
}

// offerAddresses passes on where the members were found, to a device that lacks some.
func (r *Roster) offerAddresses(l *link) {
	if l.status.Lonely && l.book != r.roll.bookAge {
		l.book = r.roll.bookAge
		linked := slices.DeleteFunc(r.Addresses(), func(a Address) bool { return !r.Linked(a.Key) })
		r.errands.Send(l.key, frame.New(frame.Addresses, linked))
	}
}

// HearAddresses takes a member's word for where the missing ones are.
func (r *Roster) HearAddresses(all []Address) {
	for _, a := range all {
		if r.IsMember(a.Key) && !r.Linked(a.Key) && len(a.Addrs) <= maxAddresses {
			r.roll.book[a.Key] = a.Addrs
		}
	}
}

// A Need is how much a table minds that someone is not there.
type Need int

// The needs.
const (
	Playing   Need = iota // looks for its members
	Gathering             // and for the strays
	Stalled               // and cannot go on without more of them
)

// Reach returns what the table needs of the network. A device that is missing
// members advertises and browses, eagerly at first or while the game is stalled.
func (r *Roster) Reach(now time.Time, need Need) lan.Reach {
	var reach lan.Reach
	var lostAt time.Time
	before := 0 // devices that are here and come before this one
	passed := false
	for _, k := range r.roll.members {
		if passed = passed || k == r.me; k == r.me {
			continue
		}
		reach.Keep = append(reach.Keep, lan.Peer{ID: lan.ID(k), Addrs: r.roll.book[k]})
		if since, missing := r.roll.missing[k]; missing && !r.Linked(k) && since.After(lostAt) {
			lostAt = since
		} else if !missing && !passed {
			before++
		}
	}
	for _, l := range r.links {
		if l.browser && l.guest && r.atTable(l) && !r.IsMember(l.key) {
			reach.Keep = append(reach.Keep, lan.Peer{ID: lan.ID(l.key)}) // or it would get no relay to the keeper
		}
	}
	searching := false // for strays
	for _, k := range r.roll.strays {
		reach.Keep = append(reach.Keep, lan.Peer{ID: lan.ID(k), Addrs: r.roll.book[k]})
		searching = searching || need == Gathering && !r.Linked(k)
	}
	switch {
	case lostAt.IsZero() && !searching:
	case !lostAt.IsZero() && (now.Sub(lostAt) < searchFor || need == Stalled):
		reach.Pace = lan.Eager
	default:
		reach.Pace = lan.Slow
	}
	if passed && before < lan.UsualAdvertisers || reach.Pace != lan.Off {
		reach.Advert = &lan.Advert{Version: protocol.Version, Table: r.roll.table}
	}
	return reach
}
