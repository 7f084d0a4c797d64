package presence

import (
	"maps"
	"net/netip"
	"slices"
	"time"

	"lupus/protocol"
)

// maxFormerMembers is how many are still dialled: a full table.
const maxFormerMembers = 24

// A membership is the devices that have a part at a table.
//
// A former member is one that has lost its part, and has not shown that it knows. From its side it
// may be this device that was cut off, so it is still dialled and its lobby state is still heard:
// otherwise the two halves of a partitioned lobby would never meet again.
type membership struct {
	id            [16]byte                   // of the table
	members       []protocol.Key             // clockwise from the keeper
	formerMembers []protocol.Key             // oldest first
	missing       map[protocol.Key]time.Time // as in [Attendance]
	arriving      []protocol.Key             // likewise

	book        map[protocol.Key][]netip.AddrPort // where each member was last found
	observers   []Address                         // the installed ones that this device serves
	bookVersion int                               // counts changes to the book and the observers, from 1

	alone     bool      // as in [Attendance]
	settled   bool      // the opposite of Settling there
	cameAt    time.Time // when this device last came, woke or ceased to be alone
	arrivedAt time.Time // of the last member to answer, until settled
}

// unsettle starts the missing members' time afresh, since this device has been away itself.
func (m *membership) unsettle(now time.Time) {
	m.settled = false
	m.cameAt = now
	m.arrivedAt = now
	for k, since := range m.missing {
		if !since.IsZero() {
			m.missing[k] = now
		}
	}
}

// Sit puts the device at a table, with what it knows or remembers of the others there.
func (r *Roster) Sit(now time.Time, table [16]byte, addresses []Address, formerMembers []protocol.Key) {
	r.table = membership{
		id: table, formerMembers: formerMembers, bookVersion: 1, cameAt: now, arrivedAt: now,
		missing: map[protocol.Key]time.Time{}, book: map[protocol.Key][]netip.AddrPort{},
	}
	for _, a := range addresses {
		r.table.book[a.Key] = a.Addrs
	}
	r.sound.takeovers = 0
	for _, l := range r.links {
		l.forgetTable()
	}
}

// LearnMembers says that the device has just learnt who the table's members are.
func (r *Roster) LearnMembers(now time.Time) { r.table.unsettle(now) }

// IsMember reports whether a device had a part at the table when attendance was last taken.
func (r *Roster) IsMember(k protocol.Key) bool { return slices.Contains(r.table.members, k) }

// IsFormerMember reports whether a device has lost its part, and may not know.
func (r *Roster) IsFormerMember(k protocol.Key) bool {
	return slices.Contains(r.table.formerMembers, k)
}

// ForgetFormerMember forgets a former member, which has the same lobby state as this device.
func (r *Roster) ForgetFormerMember(k protocol.Key) {
	former := slices.Clone(r.table.formerMembers)
	r.table.formerMembers = slices.DeleteFunc(former, func(other protocol.Key) bool { return other == k })
}

// FormerMembers returns those devices, oldest first, to be saved.
func (r *Roster) FormerMembers() []protocol.Key { return r.table.formerMembers }

func (r *Roster) atTable(l *link) bool {
	return l != nil && l.status != nil && l.status.Table == r.table.id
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
	before := r.table.members
	r.table.members = members
	r.noteFormerMembers(before)
	for _, k := range members {
		l := r.link(k)
		_, wasMissing := r.table.missing[k]
		switch {
		case r.Present(k):
			if wasMissing {
				r.table.arrivedAt = now
			}
			delete(r.table.missing, k)
		case r.hasLeft(l):
			r.table.missing[k] = time.Time{}
		case !wasMissing:
			r.table.missing[k] = now
		}
		r.noteAddresses(k)
	}
	r.noteArriving(now, before)
	r.noteObservers()
	r.noteContact(now)

	a := Attendance{
		Now: now, Me: r.me, Lag: r.Lag(), Missing: maps.Clone(r.table.missing), Arriving: r.table.arriving,
		Alone: r.table.alone, Settling: !r.table.settled,
	}
	for _, l := range r.links {
		if r.attends(l) {
			a.Peers = append(a.Peers, Peer{
				Key: l.key, Member: r.IsMember(l.key), Former: r.IsFormerMember(l.key), Browser: l.browser,
				Status: l.status, HeardAt: l.heardAt, Late: r.lateness(l),
			})
		}
	}
	return a
}

// noteArriving compares the members with those before. The keeper's lobby state names a
// newcomer before the others have had time to link to it.
func (r *Roster) noteArriving(now time.Time, before []protocol.Key) {
	var arriving []protocol.Key
	for _, k := range r.table.members {
		since, missing := r.table.missing[k]
		isNew := r.table.settled && !slices.Contains(before, k) || slices.Contains(r.table.arriving, k)
		if isNew && missing && now.Sub(since) < settleTime+2*r.Lag() {
			arriving = append(arriving, k)
		}
	}
	r.table.arriving = arriving
}

// noteContact works out whether the device is alone, and whether it knows who else is here.
func (r *Roster) noteContact(now time.Time) {
	heard := slices.ContainsFunc(r.links, func(l *link) bool { return r.atTable(l) && now.Sub(l.heardAt) < aloneAfter+r.lateness(l) })
	expected := false // some member is missing, and has not said that it left
	for _, since := range r.table.missing {
		expected = expected || !since.IsZero()
	}
	if heard && r.table.alone {
		r.table.unsettle(now)
	}
	// After a stall, what the others have said may still be waiting to be read.
	mayBeUnread := !r.table.alone && now.Sub(r.stopwatch.wokeAt) < backlogTime
	r.table.alone = !heard && !mayBeUnread && (expected || slices.ContainsFunc(r.links, r.attends))
	allHere := !expected && !r.table.alone
	noMoreComing := now.Sub(r.table.arrivedAt) >= settleTime+2*r.Lag()
	timeIsUp := now.Sub(r.table.cameAt) >= longestSettle+4*r.Lag()
	if allHere || noMoreComing || timeIsUp {
		r.table.settled = true
	}
}

// noteFormerMembers compares the members with those before, and forgets the former members
// that have come back or left.
func (r *Roster) noteFormerMembers(before []protocol.Key) {
	formerMembers := slices.Clone(r.table.formerMembers)
	for _, k := range before {
		if r.IsMember(k) {
			continue
		}
		since, missing := r.table.missing[k]
		left := missing && since.IsZero()
		if !left && k != r.me {
			formerMembers = append(formerMembers, k)
		}
		delete(r.table.missing, k)
	}
	formerMembers = slices.DeleteFunc(formerMembers, func(k protocol.Key) bool { return r.hasLeft(r.link(k)) || r.IsMember(k) })
	r.table.formerMembers = formerMembers[max(len(formerMembers)-maxFormerMembers, 0):]
}
