package presence

import (
	"bytes"
	"slices"
	"time"

	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// dismissed is the serial of a link that has been told that this device is not at its table.
const dismissed = -1

// ownStatus is this device's status as last composed, less the parts that a keepalive renews.
type ownStatus struct {
	encoded []byte
	stamp   status.Stamp // of that
	serial  int          // counts its changes, from 1
}

func (o *ownStatus) update(s status.Status) {
	encoded := wire.Encode(s.After(status.Keepalive{Head: &status.Head{}}))
	if bytes.Equal(encoded, o.encoded) {
		return
	}
	digest := protocol.Digest("status", encoded)
	o.encoded = encoded
	o.stamp = status.Stamp(digest[:])
	o.serial++
}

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
		mine.LacksLinks = len(r.table.missing) > 0
		mine.Bid = r.bid()
		mine.Loudest = r.loudest(r.bidders())
	}
	r.own.update(mine)
	mine.Stamp = r.own.stamp
	mine.Lag = status.LagOf(r.Lag())
	for _, l := range r.links {
		misinformed := l.sitsApartFrom(mine.Table) || !seated && l.sent.serial > 0
		switch {
		case seated && r.serves(l):
			r.update(now, l, mine, game)
		case misinformed && l.sent.serial != dismissed:
			r.effects.Send(l.key, frame.New(frame.Status, status.Status{}))
			l.sent.serial = dismissed
		}
		if seated && r.attends(l) {
			r.offerAddresses(now, l)
		}
	}
	r.chorus = false
}

// update sends a device at the table the status if it lacks that, or else a keepalive if one is due.
func (r *Roster) update(now time.Time, l *link, mine status.Status, game Game) {
	since := now.Sub(l.sent.statusAt)
	lacks := l.sent.serial != r.own.serial || l.wantsStatus
	owed := game != nil && l.sent.head != mine.Game.Head && game.OwesHead(l.key, l.sent.head)
	gap := statusGap
	if l.status != nil {
		gap += min(l.status.Lag.Duration(), status.Every/2) // it would only read them all at once
	}
	joinsIn := r.chorus && (r.browser || l.browser) && since >= status.Every-chorusWindow
	due := lacks || owed || since >= status.Every || joinsIn
	if !due || since < gap {
		return
	}
	if game != nil {
		mine.Clock = game.CountdownFor(l.key)
		l.sent.head = mine.Game.Head
	}
	if lacks {
		r.effects.Send(l.key, frame.New(frame.Status, mine))
	} else {
		r.effects.Send(l.key, frame.New(frame.Keepalive, mine.Keepalive()))
	}
	l.sent.serial = r.own.serial
	l.sent.statusAt = now
	l.wantsStatus = false
}

// HoldsBack reports whether a device at the table has yet to be sent the present status.
func (r *Roster) HoldsBack() bool {
	return slices.ContainsFunc(r.links, func(l *link) bool {
		return r.serves(l) && (l.sent.serial != r.own.serial || l.wantsStatus)
	})
}

func (r *Roster) serves(l *link) bool {
	return r.IsMember(l.key) || r.IsFormerMember(l.key) || l.observer
}

// HearKeepalive returns the status that a connected device's keepalive stands for. If that
// was lost, it asks for it instead.
func (r *Roster) HearKeepalive(now time.Time, from protocol.Key, n status.Keepalive) (s status.Status, known bool) {
	l := r.link(from)
	if l.last != nil && l.last.Stamp == n.Stamp {
		r.chorus = r.chorus || r.IsMember(from)
		return l.last.After(n), true
	}
	if now.Sub(l.sent.requestAt) >= statusGap {
		l.sent.requestAt = now
		r.effects.Send(from, frame.Bare(frame.StatusRequest))
	}
	return s, false
}

// HearStatusRequest has a connected device sent the status again, if it is told of this one at all.
func (r *Roster) HearStatusRequest(from protocol.Key) { r.link(from).wantsStatus = true }
