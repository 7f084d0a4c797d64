package presence

import (
	"bytes"
	"cmp"
	"math"
	"slices"

	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// A bid is three numbers, of which the first that differs decides: how many times the sound had been
// taken over when the device took it, how few of the table's languages it lacks, and its kind.
const (
	perLanguage status.Bid = 1 << 2
	perTakeover status.Bid = 1 << 4

	mostLanguages = 2
)

// The kinds of device. A tab may be silenced at any time, and a laptop that
// has opened a table for others is louder than a phone.
const (
	browserBid status.Bid = iota + 1
	installedBid
	openerBid
)

// An offer is what a device's bid is made of.
type offer struct {
	willing   bool
	takeovers status.Bid
	unvoiced  int // of the table's languages
	opener    bool
}

func (r *Roster) bid() status.Bid {
	kind := installedBid
	switch {
	case !r.sound.willing:
		return 0
	case r.browser:
		kind = browserBid
	case r.sound.opener:
		kind = openerBid
	}
	return r.sound.takeovers*perTakeover + status.Bid(mostLanguages-r.sound.unvoiced)*perLanguage + kind
}

// Mute withdraws the device's bid to play the sound.
func (r *Roster) Mute() {
	r.sound.willing = false
	r.sound.takeovers = 0
}

// Volunteer has the device play the sound if the table's rule chooses it.
func (r *Roster) Volunteer() { r.sound.willing = true }

// TakeOver outbids whoever plays the sound at this table.
func (r *Roster) TakeOver() {
	r.sound.takeovers = min(r.speaker().Bid/perTakeover+1, math.MaxUint32/perTakeover)
	r.sound.willing = true
}

// Qualify says how fit the device is to play the sound: for how many of the table's
// languages it has no voice, and whether it opened the table for others.
func (r *Roster) Qualify(unvoiced int, opener bool) {
	r.sound.unvoiced = unvoiced
	r.sound.opener = opener
}

// Unvoiced counts the table's languages for which the device that plays the sound says that it has no voice.
func (r *Roster) Unvoiced() int {
	bid := r.speaker().Bid
	if bid == 0 {
		return 0
	}
	return max(mostLanguages-int(bid%perTakeover/perLanguage), 0)
}

// Speaker returns the device that plays the sound, or the zero key if none does.
func (r *Roster) Speaker() protocol.Key { return r.speaker().Key }

// speaker also counts what the members hear, since watchers have no link to each
// other. That is never passed on again, or the bid of a device that has gone
// would circle for ever.
func (r *Roster) speaker() status.Bidder {
	bidders := r.bidders()
	for _, l := range r.links {
		if !r.atTable(l) || !r.IsMember(l.key) {
			continue
		}
		if b := l.status.Loudest; !r.Present(b.Key) && !r.IsMember(b.Key) {
			bidders = append(bidders, b)
		}
	}
	return r.loudest(bidders)
}

// bidders returns this device and those that it hears at first hand.
func (r *Roster) bidders() []status.Bidder {
	bidders := []status.Bidder{{Key: r.me, Bid: r.bid()}}
	for _, l := range r.links {
		if r.attends(l) {
			bidders = append(bidders, status.Bidder{Key: l.key, Bid: l.status.Bid})
		}
	}
	return bidders
}

// loudest returns the highest bidder. Equal bids go clockwise from the keeper,
// and then to the watchers in order of key.
func (r *Roster) loudest(bidders []status.Bidder) status.Bidder {
	turn := func(b status.Bidder) int {
		if i := slices.Index(r.table.members, b.Key); i >= 0 {
			return i
		}
		return len(r.table.members)
	}
	best := slices.MinFunc(bidders, func(a, b status.Bidder) int {
		return cmp.Or(cmp.Compare(b.Bid, a.Bid), cmp.Compare(turn(a), turn(b)), bytes.Compare(a.Key[:], b.Key[:]))
	})
	if best.Bid == 0 {
		return status.Bidder{}
	}
	return best
}

// InEarshot reports whether most of the seats are in plan. A device that is cut
// off, or has just woken, would otherwise find itself the loudest.
func (r *Roster) InEarshot(seats []protocol.Member) bool {
	here := 0
	for _, m := range seats {
		if r.Present(m.Key) {
			here++
		}
	}
	return 2*here > len(seats)
}
