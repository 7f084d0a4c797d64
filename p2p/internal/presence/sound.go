package presence

import (
	"bytes"
	"cmp"
	"math"
	"slices"

	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// The bids of devices that play if nobody has taken over. A tab may be silenced
// at any time, so it comes after every installed device.
const (
	browserBid status.Bid = iota + 1
	installedBid
)

func (r *Roster) willing() status.Bid {
	if r.browser {
		return browserBid
	}
	return installedBid
}

// Mute withdraws the device's bid to play the sound.
func (r *Roster) Mute() { r.bid = 0 }

// Volunteer has the device play the sound if the table's rule chooses it.
func (r *Roster) Volunteer() { r.bid = max(r.bid, r.willing()) }

// TakeOver outbids whoever plays the sound at this table.
func (r *Roster) TakeOver() { r.bid = min(max(r.speaker().Bid, installedBid), math.MaxUint32-1) + 1 }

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
	bidders := []status.Bidder{{Key: r.me, Bid: r.bid}}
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
