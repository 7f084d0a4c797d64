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
	maxFormerMembers = 24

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
// A former member is one that has lost its part, and has not shown that it knows. From its side it
// may be we who strayed, so it is still dialled and its lobby state is still heard:
// otherwise the two halves of a partitioned lobby would never meet again.
type membership struct {
	table         [16]byte
	members       []protocol.Key
	formerMembers []protocol.Key             // oldest first
	missing       map[protocol.Key]time.Time // as in [Attendance]
	arriving      []protocol.Key             // likewise
	book          map[protocol.Key][]netip.AddrPort
	observers     []Address // the installed ones that this device serves
	bookAge       int       // counts changes to the book and the observers

	alone     bool
	settled   bool
	cameAt    time.Time // when this device last came, woke or ceased to be alone
	arrivedAt time.Time // of the last member to answer, until settled
}

// unsettle starts the missing members' time afresh, since this device has been away itself.
func (r *membership) unsettle(now time.Time) {
	r.settled, r.cameAt, r.arrivedAt = false, now, now
	for k, since := range r.missing {
		if !since.IsZero() {
			r.missing[k] = now
		}
	}
}

// Sit puts the device at a table, with what it knows or remembers of the others there.
func (r *Roster) Sit(now time.Time, table [16]byte, addresses []Address, formerMembers []protocol.Key) {
	r.membership = membership{
		table: table, formerMembers: formerMembers, bookAge: 1, cameAt: now, arrivedAt: now,
		missing: map[protocol.Key]time.Time{}, book: map[protocol.Key][]netip.AddrPort{},
	}
	for _, a := range addresses {
		r.membership.book[a.Key] = a.Addrs
	}
	r.bid = min(r.bid, r.willing())
	for _, l := range r.links {
		l.forgetTable()
	}
}

// LearnMembers says that the device has just learnt who the table's members are.
func (r *Roster) LearnMembers(now time.Time) { r.membership.unsettle(now) }

// IsMember reports whether a device had a part at the table when the roll was last taken.
func (r *Roster) IsMember(k protocol.Key) bool { return slices.Contains(r.membership.members, k) }

// IsFormerMember reports whether a device has lost its part, and may not know.
func (r *Roster) IsFormerMember(k protocol.Key) bool {
	return slices.Contains(r.membership.formerMembers, k)
}

// ForgetFormerMember forgets a former member, which has the same lobby state as this device.
func (r *Roster) ForgetFormerMember(k protocol.Key) {
	r.membership.formerMembers = slices.DeleteFunc(slices.Clone(r.membership.formerMembers), func(former protocol.Key) bool { return former == k })
}

// FormerMembers returns those devices, oldest first, to be saved.
func (r *Roster) FormerMembers() []protocol.Key { return r.membership.formerMembers }

func (r *Roster) atTable(l *link) bool {
	return l != nil && l.status != nil && l.status.Table == r.membership.table
}

// hasLeft reports whether a device says that it is at another table, or at none.
func (r *Roster) hasLeft(l *link) bool { return l != nil && l.status != nil && !r.atTable(l) }

func (r *Roster) attends(l *link) bool { return r.atTable(l) && (l.observer || r.IsMember(l.key)) }

// Present reports whether a device is this one, or is connected and at its table.
func (r *Roster) Present(k protocol.Key) bool { return k == r.me || r.atTable(r.link(k)) }

// TakeAttendance works out who of the table's members is here. They come clockwise
// from the keeper.
func (r *Roster) TakeAttendance(now time.Time, members []protocol.Key) Attendance {
	for _, l := range r.links {
		// A link can outlast its statuses: to a device that has halted, or on this one when it wakes.
		if r.atTable(l) && now.Sub(l.heardAt) >= Silence+r.lateness(l) {
			l.status = nil
		}
	}
	before := r.membership.members
	r.membership.members = members
	r.noteFormerMembers(before)
	for _, k := range members {
		l := r.link(k)
		_, wasMissing := r.membership.missing[k]
		switch {
		case r.Present(k):
			if wasMissing {
				r.membership.arrivedAt = now
			}
			delete(r.membership.missing, k)
		case r.hasLeft(l):
			r.membership.missing[k] = time.Time{}
		case !wasMissing:
			r.membership.missing[k] = now
		}
		r.noteAddresses(k)
	}
	r.noteArriving(now, before)
	r.noteObservers()
	r.noteContact(now)

	c := Attendance{
		Now: now, Me: r.me, Lag: r.Lag(), Missing: maps.Clone(r.membership.missing), Arriving: r.membership.arriving,
		Alone: r.membership.alone, Settling: !r.membership.settled,
	}
	for _, l := range r.links {
		if r.attends(l) {
			c.Peers = append(c.Peers, Peer{
				Key: l.key, Member: r.IsMember(l.key), Former: r.IsFormerMember(l.key), Browser: l.browser,
				Status: l.status, HeardAt: l.heardAt, Late: r.lateness(l),
			})
		}
	}
	return c
}

// noteArriving compares the members with those before. The keeper's lobby state names a
// newcomer before the others have had time to link to it.
func (r *Roster) noteArriving(now time.Time, before []protocol.Key) {
	var arriving []protocol.Key
	for _, k := range r.membership.members {
		since, missing := r.membership.missing[k]
		isNew := r.membership.settled && !slices.Contains(before, k) || slices.Contains(r.membership.arriving, k)
		if isNew && missing && now.Sub(since) < settleTime+2*r.Lag() {
			arriving = append(arriving, k)
		}
	}
	r.membership.arriving = arriving
}

// noteContact works out whether the device is alone, and whether it knows who else is here.
func (r *Roster) noteContact(now time.Time) {
	heard := slices.ContainsFunc(r.links, func(l *link) bool { return r.atTable(l) && now.Sub(l.heardAt) < aloneAfter+r.lateness(l) })
	expected := false
	for _, since := range r.membership.missing {
		expected = expected || !since.IsZero()
	}
	if heard && r.membership.alone {
		r.membership.unsettle(now)
	}
	mayBeUnread := !r.membership.alone && now.Sub(r.stopwatch.wokeAt) < backlogTime
	r.membership.alone = !heard && !mayBeUnread && (expected || slices.ContainsFunc(r.links, r.attends))
	allHere := !expected && !r.membership.alone
	noMoreComing := now.Sub(r.membership.arrivedAt) >= settleTime+2*r.Lag() || now.Sub(r.membership.cameAt) >= longestSettle+4*r.Lag()
	if allHere || noMoreComing {
		r.membership.settled = true
	}
}

// noteFormerMembers compares the members with those before, and forgets the former members
// that have come back or left.
func (r *Roster) noteFormerMembers(before []protocol.Key) {
	formerMembers := slices.Clone(r.membership.formerMembers)
	for _, k := range before {
		if r.IsMember(k) {
			continue
		}
		since, missing := r.membership.missing[k]
		if left := missing && since.IsZero(); !left && k != r.me {
			formerMembers = append(formerMembers, k)
		}
		delete(r.membership.missing, k)
	}
	formerMembers = slices.DeleteFunc(formerMembers, func(k protocol.Key) bool { return r.hasLeft(r.link(k)) || r.IsMember(k) })
	r.membership.formerMembers = formerMembers[max(len(formerMembers)-maxFormerMembers, 0):]
}
