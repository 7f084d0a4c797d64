package presence

import (
	"bytes"
	"time"

	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// statusGap is the least time between statuses or keepalives to one device, however much
// changes and however often it asks. Status requests are as far apart.
const statusGap = 150 * time.Millisecond

// dismissed is the serial of a link that has been told that this device is not at its table.
const dismissed = -1

// A Game says what each peer should hear of the game that the device follows.
type Game interface {
	// CountdownFor returns the countdown as a device should take it.
	CountdownFor(protocol.Key) *status.Countdown
	// OwesHead reports whether a device that was told an earlier head needs the present one now.
	OwesHead(to protocol.Key, told status.Head) bool
}

// SendStatus sends the device's status, or a keepalive, to those at its table, and to those
// who think that it is at theirs. The game is nil unless the status has one.
func (r *Roster) SendStatus(now time.Time, mine status.Status, game Game) {
	seated := mine.Table != [16]byte{}
	if seated {
		mine.LacksLinks, mine.Bid, mine.Loudest = len(r.membership.missing) > 0, r.bid, r.loudest(r.bidders())
	}
	if said := wire.Encode(mine.After(status.Keepalive{Head: &status.Head{}})); !bytes.Equal(said, r.said) {
		digest := protocol.Digest("status", said)
		r.said, r.stamp = said, status.Stamp(digest[:])
		r.serial++
	}
	mine.Stamp, mine.Lag = r.stamp, status.LagOf(r.Lag())
	for _, l := range r.links {
		switch {
		case seated && (r.IsMember(l.key) || r.IsFormerMember(l.key) || l.observer):
			r.update(now, l, mine, game)
		case l.serial != dismissed && (l.sitsApartFrom(mine.Table) || !seated && l.serial > 0):
			r.effects.Send(l.key, frame.New(frame.Status, status.Status{}))
			l.serial = dismissed
		}
		if seated && r.attends(l) {
			r.offerAddresses(now, l)
		}
	}
}

// update sends a device at the table the status if it lacks that, or else a keepalive if one is due.
func (r *Roster) update(now time.Time, l *link, mine status.Status, game Game) {
	since, lacks := now.Sub(l.toldAt), l.serial != r.serial || l.puzzled
	owed := game != nil && l.head != mine.Game.Head && game.OwesHead(l.key, l.head)
	gap := statusGap
	if l.status != nil {
		gap += min(l.status.Lag.Duration(), status.Every/2) // it would only read them all at once
	}
	if since < gap || since < status.Every && !lacks && !owed {
		return
	}
	if game != nil {
		mine.Clock, l.head = game.CountdownFor(l.key), mine.Game.Head
	}
	if lacks {
		r.effects.Send(l.key, frame.New(frame.Status, mine))
	} else {
		r.effects.Send(l.key, frame.New(frame.Keepalive, mine.Keepalive()))
	}
	l.serial, l.puzzled, l.toldAt = r.serial, false, now
}

// HearKeepalive returns the status that a connected device's keepalive stands for. If that
// was lost, it asks for it instead.
func (r *Roster) HearKeepalive(now time.Time, from protocol.Key, n status.Keepalive) (s status.Status, known bool) {
	l := r.link(from)
	if l.last != nil && l.last.Stamp == n.Stamp {
		return l.last.After(n), true
	}
	if now.Sub(l.askedAt) >= statusGap {
		l.askedAt = now
		r.effects.Send(from, frame.Bare(frame.StatusRequest))
	}
	return s, false
}

// HearStatusRequest has a connected device sent the status again, if it is told of this one at all.
func (r *Roster) HearStatusRequest(from protocol.Key) { r.link(from).puzzled = true }
