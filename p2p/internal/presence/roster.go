// Package presence knows who is in reach: the devices that are connected, what
// each last said of itself, which members of the table are missing and where
// they were last found. It also chooses who plays the sound.
//
// A [Roster] has no clock and no network. Its owner reports links and frames as
// they come. After each batch it calls [Roster.TakeAttendance], passes the [Attendance]
// to the parts that need it, calls [Roster.SendStatus], and runs [Roster.Effects].
package presence

import (
	"bytes"
	"net/netip"
	"slices"
	"time"

	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// MaxObservers is how many watchers and latecomers one device serves.
const MaxObservers = 16

// A Roster is one device's knowledge of the others.
type Roster struct {
	me      protocol.Key
	links   []*link // in order of key
	sound   offer   // to play it
	browser bool
	table   membership // of the last that it sat at

	stopwatch stopwatch
	own       ownStatus
	chorus    bool // a member's keepalive has come since the last status was sent
	effects   effect.List
}

// A link is a connected device.
type link struct {
	key     protocol.Key
	addrs   []netip.AddrPort
	from    netip.Addr // zero through a relay
	browser bool

	status   *status.Status // nil until it has spoken, and once it has been silent for too long
	last     *status.Status // even then, since its next keepalive may stand for it
	heardAt  time.Time
	observer bool // it has been admitted as one

	introduced []Address // where it says that devices are which are no members here
	hints      []Address // where it says that members are, to which this device has no link

	sent        sent
	wantsStatus bool // it has asked for it again
}

// sent is what a connected device was last sent, and when.
type sent struct {
	serial   int // of the status; 0 for none at this table, or [dismissed]
	head     status.Head
	statusAt time.Time // or a keepalive

	requestAt time.Time // for its own status

	bookVersion int // of the addresses; 0 for none
	bookAt      time.Time
}

// NewRoster returns the roster of a device that has no links and is at no table.
func NewRoster(me protocol.Key) *Roster { return &Roster{me: me} }

// ChangeKey says that the device goes by another key, and so has lost every link.
func (r *Roster) ChangeKey(me protocol.Key) {
	r.me = me
	r.links = nil
}

// Effects returns what the roster has to send, once.
func (r *Roster) Effects() effect.List { return r.effects.Take() }

func (r *Roster) find(k protocol.Key) (int, bool) {
	return slices.BinarySearchFunc(r.links, k, func(l *link, k protocol.Key) int { return bytes.Compare(l.key[:], k[:]) })
}

// link returns the link to a device, or nil.
func (r *Roster) link(k protocol.Key) *link {
	if i, ok := r.find(k); ok {
		return r.links[i]
	}
	return nil
}

// Linked reports whether a device is connected.
func (r *Roster) Linked(k protocol.Key) bool { return r.link(k) != nil }

// BeBrowser says that this device runs in one.
func (r *Roster) BeBrowser() { r.browser = true }

// IsBrowser reports whether it does.
func (r *Roster) IsBrowser() bool { return r.browser }

// Connected notes a new link.
func (r *Roster) Connected(p lan.Peer) {
	k := protocol.Key(p.ID)
	r.Disconnected(k)
	i, _ := r.find(k)
	for _, l := range r.links {
		l.hints = slices.DeleteFunc(l.hints, func(a Address) bool { return a.Key == k }) // the link knows better
	}
	r.links = slices.Insert(r.links, i, &link{key: k, addrs: p.Addrs, from: p.From, browser: p.Browser})
}

// Disconnected forgets all that a device has said.
func (r *Roster) Disconnected(k protocol.Key) {
	if i, ok := r.find(k); ok {
		r.links = slices.Delete(r.links, i, i+1)
	}
}

// Hear takes a connected device's status.
func (r *Roster) Hear(now time.Time, from protocol.Key, s status.Status) {
	l := r.link(from)
	if l.status == nil || l.status.Table != s.Table {
		l.forgetTable()
	}
	l.status = &s
	l.last = &s
	l.heardAt = now
	if r.IsMember(from) && r.hasLeft(l) {
		r.table.missing[from] = time.Time{} // its link may be gone before attendance is next taken
	}
}

func (l *link) sitsApartFrom(table [16]byte) bool {
	return l.status != nil && l.status.Table != table && l.status.Table != [16]byte{}
}

func (l *link) forgetTable() {
	l.sent.serial = 0
	l.sent.bookVersion = 0
	l.observer = false
}

// IsObserver reports whether a device has been admitted as an observer.
func (r *Roster) IsObserver(k protocol.Key) bool {
	l := r.link(k)
	return l != nil && l.observer
}

// Admit serves a connected device as an observer, or tells it that there is no room. There is
// room beyond [MaxObservers] for as many as may yet be seated. Keys cost nothing, so when all
// of it is taken, an address that has several observers makes way for one that has fewer.
func (r *Roster) Admit(k protocol.Key, freeSeats int) {
	observers, byAddress := 0, map[netip.Addr]int{}
	var surplus *link // an observer from the most crowded address
	for _, l := range r.links {
		if !l.observer || !r.atTable(l) || r.IsMember(l.key) {
			continue
		}
		observers++
		byAddress[l.from]++
		if surplus == nil || byAddress[l.from] > byAddress[surplus.from] {
			surplus = l
		}
	}
	newcomer := r.link(k)
	switch {
	case observers < MaxObservers+freeSeats:
		// There is room.
	case byAddress[surplus.from] > byAddress[newcomer.from]+1:
		surplus.forgetTable()
	default:
		r.effects.Send(k, frame.Bare(frame.Crowded))
		return
	}
	newcomer.observer = true
}
