package presence

import (
	"maps"
	"net/netip"
	"slices"
	"time"

	"lupus/p2p/internal/status"
	"lupus/protocol"
)

const (
	maxStrays = 24

	// aloneAfter is how long nobody at all may be heard. It is shorter than any one device's
	// silence, so that a device which has lost the Wi-Fi does not first blame the others.
	aloneAfter = status.Every + 2*time.Second

	// settleTime is how long after the last member to answer the next is still expected.
	settleTime = 5 * time.Second

	// longestSettle bounds the whole of that, or one who kept coming and going could hide who is missing.
	longestSettle = 30 * time.Second
)

// A roll is the devices that have a part at a table.
//
// A stray is one that has lost its part, and has not shown that it knows. From its side it
// may be we who strayed, so it is still dialled and its sheet is still heard:
// otherwise the two halves of a partitioned lobby would never meet again.
type roll struct {
	table    [16]byte
	members  []protocol.Key
	strays   []protocol.Key             // oldest first
	missing  map[protocol.Key]time.Time // as in [Company]
	arriving []protocol.Key             // likewise
	book     map[protocol.Key][]netip.AddrPort
	guests   []Address // the installed ones that this device serves
	bookAge  int       // counts changes to the book and the guests

	alone     bool
	settled   bool
	cameAt    time.Time // when this device last came, woke or ceased to be alone
	arrivedAt time.Time // of the last member to answer, until settled
}

// unsettle starts the missing members' time afresh, since this device has been away itself.
func (r *roll) unsettle(now time.Time) {
	r.settled, r.cameAt, r.arrivedAt = false, now, now
	for k, since := range r.missing {
		if !since.IsZero() {
			r.missing[k] = now
		}
	}
}

// Sit puts the device at a table, with what it knows or remembers of the others there.
func (r *Roster) Sit(now time.Time, table [16]byte, addresses []Address, strays []protocol.Key) {
	r.roll = roll{
		table: table, strays: strays, bookAge: 1, cameAt: now, arrivedAt: now,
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

// Meet says that the device has just learnt who the table's members are.
func (r *Roster) Meet(now time.Time) { r.roll.unsettle(now) }

// IsMember reports whether a device had a part at the table when the roll was last taken.
func (r *Roster) IsMember(k protocol.Key) bool { return slices.Contains(r.roll.members, k) }

// IsStray reports whether a device has lost its part, and may not know.
func (r *Roster) IsStray(k protocol.Key) bool { return slices.Contains(r.roll.strays, k) }

// Release forgets a stray, which has the same sheet as this device.
func (r *Roster) Release(k protocol.Key) {
	r.roll.strays = slices.DeleteFunc(slices.Clone(r.roll.strays), func(stray protocol.Key) bool { return stray == k })
}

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
// from the keeper.
func (r *Roster) TakeRoll(now time.Time, members []protocol.Key) Company {
	for _, l := range r.links {
		// A link can outlast its statuses: to a device that has halted, or on this one when it wakes.
		if r.atTable(l) && now.Sub(l.heardAt) >= Silence+r.lateness(l) {
			l.status = nil
		}
	}
	before := r.roll.members
	r.roll.members = members
	r.noteStrays(before)
	for _, k := range members {
		l := r.link(k)
		_, wasMissing := r.roll.missing[k]
		switch {
		case r.Present(k):
			if wasMissing {
				r.roll.arrivedAt = now
			}
			delete(r.roll.missing, k)
		case r.hasLeft(l):
			r.roll.missing[k] = time.Time{}
		case !wasMissing:
			r.roll.missing[k] = now
		}
		r.noteAddresses(k)
	}
	r.noteArriving(now, before)
	r.noteGuests()
	r.noteContact(now)

	c := Company{
		Now: now, Me: r.me, Lag: r.Lag(), Missing: maps.Clone(r.roll.missing), Arriving: r.roll.arriving,
		Alone: r.roll.alone, Settling: !r.roll.settled,
	}
	for _, l := range r.links {
		if r.inCompany(l) {
			c.Peers = append(c.Peers, Peer{
				Key: l.key, Member: r.IsMember(l.key), Stray: r.IsStray(l.key), Browser: l.browser,
				Status: l.status, HeardAt: l.heardAt, Late: r.lateness(l),
			})
		}
	}
	return c
}

// noteArriving compares the members with those before. The keeper's sheet names a
// newcomer before the others have had time to link to it.
func (r *Roster) noteArriving(now time.Time, before []protocol.Key) {
	var arriving []protocol.Key
	for _, k := range r.roll.members {
		since, missing := r.roll.missing[k]
		isNew := r.roll.settled && !slices.Contains(before, k) || slices.Contains(r.roll.arriving, k)
		if isNew && missing && now.Sub(since) < settleTime+2*r.Lag() {
			arriving = append(arriving, k)
		}
	}
	r.roll.arriving = arriving
}

// noteContact works out whether the device is alone, and whether it knows who else is here.
func (r *Roster) noteContact(now time.Time) {
	heard := slices.ContainsFunc(r.links, func(l *link) bool { return r.atTable(l) && now.Sub(l.heardAt) < aloneAfter+r.lateness(l) })
	expected := false
	for _, since := range r.roll.missing {
		expected = expected || !since.IsZero()
	}
	if heard && r.roll.alone {
		r.roll.unsettle(now)
	}
	mayBeUnread := !r.roll.alone && now.Sub(r.stopwatch.wokeAt) < backlogTime
	r.roll.alone = !heard && !mayBeUnread && (expected || slices.ContainsFunc(r.links, r.inCompany))
	allHere := !expected && !r.roll.alone
	noMoreComing := now.Sub(r.roll.arrivedAt) >= settleTime+2*r.Lag() || now.Sub(r.roll.cameAt) >= longestSettle+4*r.Lag()
	if allHere || noMoreComing {
		r.roll.settled = true
	}
}

// noteStrays compares the members with those before, and forgets the strays
// that have come back or left.
func (r *Roster) noteStrays(before []protocol.Key) {
	strays := slices.Clone(r.roll.strays)
	for _, k := range before {
		if r.IsMember(k) {
			continue
		}
		since, missing := r.roll.missing[k]
		if left := missing && since.IsZero(); !left && k != r.me {
			strays = append(strays, k)
		}
		delete(r.roll.missing, k)
	}
	strays = slices.DeleteFunc(strays, func(k protocol.Key) bool { return r.hasLeft(r.link(k)) || r.IsMember(k) })
	r.roll.strays = strays[max(len(strays)-maxStrays, 0):]
}
