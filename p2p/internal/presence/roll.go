package presence

import (
	"maps"
	"net/netip"
	"slices"
	"time"

	"lupus/p2p/internal/status"
	"lupus/protocol"
)

const maxStrays = 24

// A roll is the devices that have a part at a table.
//
// A stray is one that lost its part while it was out of reach. From its side it
// may be we who strayed, so it is still dialled and its sheet is still heard:
// otherwise the two halves of a partitioned lobby would never meet again.
type roll struct {
	table   [16]byte
	members []protocol.Key
	strays  []protocol.Key             // oldest first
	missing map[protocol.Key]time.Time // as in [Company]
	book    map[protocol.Key][]netip.AddrPort
	bookAge int // counts changes to the book
}

// Sit puts the device at a table, with what it knows or remembers of the others there.
func (r *Roster) Sit(table [16]byte, addresses []Address, strays []protocol.Key) {
	r.roll = roll{
		table: table, strays: strays, bookAge: 1,
		missing: map[protocol.Key]time.Time{}, book: map[protocol.Key][]netip.AddrPort{},
	}
	for _, a := range addresses {
		r.roll.book[a.Key] = a.Addrs
	}
	r.bid = min(r.bid, r.willing())
	for _, l := range r.links {
		l.forgetTable()
	}
}

// IsMember reports whether a device had a part at the table when the roll was last taken.
func (r *Roster) IsMember(k protocol.Key) bool { return slices.Contains(r.roll.members, k) }

// IsStray reports whether a device lost its part while it was out of reach.
func (r *Roster) IsStray(k protocol.Key) bool { return slices.Contains(r.roll.strays, k) }

// Strays returns those devices, oldest first, to be saved.
func (r *Roster) Strays() []protocol.Key { return r.roll.strays }

func (r *Roster) atTable(l *link) bool {
	return l != nil && l.status != nil && l.status.Table == r.roll.table
}

// hasLeft reports whether a device says that it is at another table, or at none.
func (r *Roster) hasLeft(l *link) bool { return l != nil && l.status != nil && !r.atTable(l) }

func (r *Roster) inCompany(l *link) bool { return r.atTable(l) && (l.guest || r.IsMember(l.key)) }

// Present reports whether a device is this one, or is connected and at its table.
func (r *Roster) Present(k protocol.Key) bool { return k == r.me || r.atTable(r.link(k)) }

// TakeRoll works out who of the table's members is here. They come clockwise
// from the keeper. A removed device is not looked for again.
func (r *Roster) TakeRoll(now time.Time, members, removed []protocol.Key) Company {
	for _, l := range r.links {
		// A link can outlast its statuses: to a device that has halted, or on this one when it wakes.
		if r.atTable(l) && now.Sub(l.heardAt) >= Silence {
			l.status = nil
		}
	}
	before := r.roll.members
	r.roll.members = members
	r.noteStrays(before, removed)
	for _, k := range members {
		l := r.link(k)
		_, wasMissing := r.roll.missing[k]
		switch {
		case r.Present(k):
			delete(r.roll.missing, k)
		case r.hasLeft(l):
			r.roll.missing[k] = time.Time{}
		case !wasMissing:
			r.roll.missing[k] = now
		}
		r.noteAddresses(l)
	}

	c := Company{Now: now, Me: r.me, Missing: maps.Clone(r.roll.missing)}
	for _, l := range r.links {
		if r.inCompany(l) {
			c.Peers = append(c.Peers, Peer{Key: l.key, Member: r.IsMember(l.key), Status: l.status, HeardAt: l.heardAt})
		}
	}
	return c
}

// noteStrays compares the members with those before, and forgets the strays
// that have come back, left or been removed.
func (r *Roster) noteStrays(before, removed []protocol.Key) {
	strays := slices.Clone(r.roll.strays)
	for _, k := range before {
		if r.IsMember(k) {
			continue
		}
		if since := r.roll.missing[k]; !since.IsZero() {
			strays = append(strays, k)
		}
		delete(r.roll.missing, k)
	}
	strays = slices.DeleteFunc(strays, func(k protocol.Key) bool {
		return r.hasLeft(r.link(k)) || r.IsMember(k) || slices.Contains(removed, k)
	})
	r.roll.strays = strays[max(len(strays)-maxStrays, 0):]
}

// A Company is who was at the table at one moment. It is never changed.
type Company struct {
	Now   time.Time
	Me    protocol.Key
	Peers []Peer // members and guests, in order of key

	// Missing says since when each absent member has been. One that has left has
	// the zero time, which is as good as silent for ever.
	Missing map[protocol.Key]time.Time
}

// A Peer is another device at the table.
type Peer struct {
	Key     protocol.Key
	Member  bool // or else a guest
	Status  *status.Status
	HeardAt time.Time
}

// StatusOf returns the status of a peer, or nil if it is not here.
func (c Company) StatusOf(k protocol.Key) *status.Status {
	if i := slices.IndexFunc(c.Peers, func(p Peer) bool { return p.Key == k }); i >= 0 {
		return c.Peers[i].Status
	}
	return nil
}

// Present reports whether a device is this one, or a peer.
func (c Company) Present(k protocol.Key) bool { return k == c.Me || c.StatusOf(k) != nil }

// Left reports whether a member has said that it is no longer at the table.
func (c Company) Left(k protocol.Key) bool {
	since, missing := c.Missing[k]
	return missing && since.IsZero()
}

// Gone reports whether a member has left, or has been silent for so long.
func (c Company) Gone(k protocol.Key, silence time.Duration) bool {
	since, missing := c.Missing[k]
	return missing && c.Now.Sub(since) >= silence
}
