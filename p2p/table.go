package p2p

import (
	"net/netip"
	"slices"
	"time"

	"lupus/p2p/internal/lan"
	"lupus/protocol"
)

// A table is the node's stay at one table: its latest sheet, who is there, and
// the game it follows.
type table struct {
	*node
	stay
	sheet    *signedSheet // nil until the first arrives
	match    *match       // nil before the first deal; it stays until the next
	previous *match       // kept for stragglers to fetch

	contacts []protocol.Key // through which it is joining
	devices  []protocol.Key // the members, and those who hold a seat in the match
	book     map[protocol.Key][]netip.AddrPort
	bookAge  int                        // counts changes to the book
	missing  map[protocol.Key]time.Time // since when each absent device has been

	accepting bool // the next offer, for a person who asked to play again
	accepted  *acceptance
	called    rehearsalCall
	servings  bucket
}

func (n *node) newTable(s stay) *table {
	n.table = &table{
		node: n, stay: s, bookAge: 1,
		book: map[protocol.Key][]netip.AddrPort{}, missing: map[protocol.Key]time.Time{},
	}
	n.trouble, n.bid = nil, min(n.bid, willingBid)
	for _, p := range n.peers {
		p.serial, p.book, p.guest = 0, 0, false
	}
	return n.table
}

// join starts to sit down at the table at which some devices are.
func (n *node) join(id TableID, v Visitor, contacts []lan.Peer) {
	t := n.newTable(stay{ID: id, Visitor: v})
	for _, c := range contacts {
		t.contacts = append(t.contacts, protocol.Key(c.ID))
		t.book[protocol.Key(c.ID)] = c.Addrs
	}
}

// leave forgets the table. The game's secrets stay on disk until the next deal,
// so that someone who left by mistake can join again.
func (n *node) leave(why error) {
	if n.halted {
		return
	}
	n.trouble = why
	if n.table != nil && n.save(forgetTable) {
		n.table = nil
		n.order((*orderer).stop)
	}
}

// knows reports whether a device has a part at the table.
func (t *table) knows(k protocol.Key) bool { return slices.Contains(t.devices, k) }

// at returns a device's status if it is connected and says that it is at this table.
func (t *table) at(k protocol.Key) *status {
	if p := t.peer(k); p != nil && p.status != nil && p.status.Table == t.ID {
		return p.status
	}
	return nil
}

func (t *table) present(k protocol.Key) bool { return k == t.key || t.at(k) != nil }

// company returns the connected devices that are at the table, guests included.
func (t *table) company() []*peer {
	var company []*peer
	for _, p := range t.peers {
		if t.at(p.key) != nil && (p.guest || t.knows(p.key)) {
			company = append(company, p)
		}
	}
	return company
}

// gone reports whether a device has left, or has been silent for so long.
func (t *table) gone(k protocol.Key, silence time.Duration) bool {
	since, missing := t.missing[k]
	return missing && t.now().Sub(since) >= silence
}

// forgetSilent drops the statuses that are too old to go by. A link can outlast
// them: to a device that has halted, or on this one when it wakes.
func (t *table) forgetSilent() {
	for _, p := range t.peers {
		if t.at(p.key) != nil && t.now().Sub(p.heardAt) >= statusSilence {
			p.status = nil
		}
	}
}

// takeRoll works out who has a part at the table, and who of them is missing.
func (t *table) takeRoll() {
	before := t.devices
	t.devices = t.contacts
	if t.sheet != nil {
		t.devices = t.sheet.devices()
	}
	if m := t.match; m != nil && (m.playing() || t.sheet.offer == m.name) {
		for _, k := range m.devices() {
			if !t.knows(k) {
				t.devices = append(t.devices, k)
			}
		}
	}
	t.noteStrays(before)
	for _, k := range t.devices {
		p := t.peer(k)
		_, wasMissing := t.missing[k]
		switch {
		case t.present(k):
			delete(t.missing, k)
		case p != nil && p.status != nil:
			t.missing[k] = time.Time{} // it has left, which is as good as silent for ever
		case !wasMissing:
			t.missing[k] = t.now()
		}
		if p != nil && len(p.addrs) > 0 && !slices.Equal(t.book[k], p.addrs) {
			t.book[k] = p.addrs
			t.bookAge++
			t.saveStay()
		}
	}
}

func (t *table) receive(from *peer, kind frameType, frame []byte) {
	member := t.knows(from.key)
	switch {
	case kind == fetchFrame && (member || from.guest):
		handle(from, frame, t.onFetch)
	case kind == sheetFrame && (member || t.strayed(from.key)):
		handle(from, frame, t.onSheet)
	case !member:
	case kind == crowdedFrame && t.sheet == nil:
		t.leave(ErrCrowded)
	case kind == addressFrame:
		handle(from, frame, t.onAddresses)
	case kind == arrangeFrame:
		handle(from, frame, func(_ *peer, a arrangement) { _ = t.rearrange(a) }) // the asker sees the result
	case t.match != nil:
		t.match.receive(from, kind, frame)
	}
}

func (t *table) onStatus(from *peer) {
	if t.sheet == nil || t.Practice {
		return
	}
	if !t.knows(from.key) && !from.guest {
		t.greet(from)
	}
	if s := from.status.Game; s != nil && s.Pair != nil && t.match != nil && s.Charter == t.match.name && t.knows(from.key) {
		t.match.log.Hear(*s.Pair)
	}
}

// greet takes a device that is not a member as a guest, or tells it why not.
func (t *table) greet(p *peer) {
	guests := 0
	for _, q := range t.company() {
		if !t.knows(q.key) {
			guests++
		}
	}
	seatable := p.status.Wish != nil && !t.sheet.started() && guests < maxGuests+t.sheet.Settings.capacity()-len(t.sheet.Places)
	switch {
	case slices.Contains(t.sheet.Removed, p.key):
		t.offerSheet(p)
	case guests < maxGuests || seatable:
		p.guest = true
	default:
		t.send(p, bareFrame(crowdedFrame))
	}
}

func (t *table) advance() (next time.Duration) {
	t.forgetSilent()
	t.takeRoll()
	next = tickEvery
	if t.sheet == nil {
		return next
	}
	if t.match != nil {
		next = t.match.advance()
	}
	t.followNext()
	t.acceptForPlayer()
	t.keep()
	t.takeRoll()
	for _, p := range t.company() {
		t.offerSheet(p)
		t.offerAddresses(p)
	}
	return next
}

func (t *table) status() status {
	s := status{Table: t.ID, Wish: t.wish(), Lonely: len(t.missing) > 0, Bid: t.bid}
	if t.sheet != nil {
		s.Sheet, s.Loudest = t.sheet.rank, t.loudest(t.voices())
		if t.sheet.Keeper == t.key {
			s.Rehearsal = t.rehearsal()
		}
	}
	if t.match != nil {
		s.Game = t.match.standing()
		if t.match.clock.synced {
			s.Clock = &reading{} // filled in for each peer
		}
	}
	return s
}

func (t *table) offerSheet(p *peer) {
	if now := t.now(); p.status.Sheet.below(t.sheet.rank) && !now.Before(p.sheetDue) {
		p.sheetDue = now.Add(repeatEvery)
		t.send(p, frame(sheetFrame, t.sheet.raw))
	}
}

func (t *table) onSheet(_ *peer, raw []byte) {
	s, err := parseSheet(raw)
	if err != nil || s.Table != t.ID || t.sheet != nil && (!t.sheet.rank.below(s.rank) || slices.Contains(t.sheet.Removed, s.Keeper)) {
		return
	}
	t.adopt(s)
}

// adopt makes s the table's sheet, and follows the game that it starts, if any.
// No sheet takes a device out of a game in which someone could know a card.
func (t *table) adopt(s *signedSheet) {
	bound := t.match != nil && t.match.binding()
	if slices.Contains(s.Removed, t.key) && !bound {
		t.leave(ErrRemoved)
		return
	}
	t.sheet = s
	if s.started() && !bound && (t.match == nil || t.match.name != s.offer) {
		t.follow(s)
	}
	t.saveStay()
	t.takeRoll()

	// The keeper sends its edits at once. Others wait to see whether it has.
	due := t.now()
	if s.Keeper != t.key {
		due = due.Add(repeatEvery)
	}
	for _, p := range t.peers {
		p.sheetDue = due
	}
}

// offerAddresses passes on where the members were found, to a device that lacks some.
func (t *table) offerAddresses(p *peer) {
	if !p.status.Lonely || p.book == t.bookAge {
		return
	}
	p.book = t.bookAge
	t.send(p, frame(addressFrame, slices.DeleteFunc(t.addresses(), func(a address) bool { return t.peer(a.Key) == nil })))
}

func (t *table) addresses() []address {
	var all []address
	for _, k := range slices.Concat(t.devices, t.Strays) {
		if addrs := t.book[k]; len(addrs) > 0 {
			all = append(all, address{Key: k, Addrs: addrs})
		}
	}
	return all
}

func (t *table) onAddresses(_ *peer, all []address) {
	for _, a := range all {
		if t.knows(a.Key) && t.peer(a.Key) == nil && len(a.Addrs) <= maxAddresses {
			t.book[a.Key] = a.Addrs
		}
	}
}
