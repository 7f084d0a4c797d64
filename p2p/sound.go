package p2p

import (
	"bytes"
	"cmp"
	"math"
	"slices"

	"lupus/protocol"
)

// A Sound is a device's stance on playing the table's chimes and drum.
type Sound int

// A device is Mute until it says otherwise, as one without a loudspeaker stays.
const (
	Mute     Sound = iota
	Willing        // plays if the table's rule chooses it
	TakeOver       // plays at this table from now on, until another takes over
)

// SetSound says whether this device may be the one that [Table.Speaks].
func (d *Device) SetSound(s Sound) error {
	return d.do(func(n *node) error {
		n.setSound(s)
		return nil
	})
}

// A bid is a device's claim to play the sound. The highest wins.
type bid uint32

const (
	noBid bid = iota
	willingBid
)

// A voice is a device and its bid. The zero value is nobody.
type voice struct {
	_   struct{} `cbor:",toarray"`
	Key protocol.Key
	Bid bid
}

func (n *node) setSound(s Sound) {
	switch t := n.table; {
	case s == Mute:
		n.bid = noBid
	case s == TakeOver && t != nil && t.sheet != nil:
		n.bid = min(max(t.speaker().Bid, willingBid), math.MaxUint32-1) + 1
	default:
		n.bid = max(n.bid, willingBid)
	}
}

// loudest returns the voice with the highest bid. Equal bids go clockwise from
// the keeper, and then to the watchers in order of key.
func (t *table) loudest(voices []voice) voice {
	seated := t.sheet.devices()
	turn := func(v voice) int {
		if i := slices.Index(seated, v.Key); i >= 0 {
			return i
		}
		return len(seated)
	}
	best := slices.MinFunc(voices, func(a, b voice) int {
		return cmp.Or(cmp.Compare(b.Bid, a.Bid), cmp.Compare(turn(a), turn(b)), bytes.Compare(a.Key[:], b.Key[:]))
	})
	if best.Bid == noBid {
		return voice{}
	}
	return best
}

// voices returns this device's bid and those that it hears at first hand.
func (t *table) voices() []voice {
	voices := []voice{{Key: t.key, Bid: t.bid}}
	for _, p := range t.company() {
		voices = append(voices, voice{Key: p.key, Bid: p.status.Bid})
	}
	return voices
}

// speaker returns who plays the sound. Watchers have no link to each other, so
// it also counts what the members hear. That is never passed on again, or the
// bid of a device that has gone would circle for ever.
func (t *table) speaker() voice {
	voices := t.voices()
	for _, p := range t.company() {
		if v := p.status.Loudest; t.knows(p.key) && !t.present(v.Key) && !t.knows(v.Key) {
			voices = append(voices, v)
		}
	}
	return t.loudest(voices)
}

// inEarshot reports whether most of the table is in reach. A device that is cut
// off, or has just woken, would otherwise find itself the loudest.
func (t *table) inEarshot() bool {
	here := 0
	for _, p := range t.sheet.Places {
		if t.present(p.Member.Key) {
			here++
		}
	}
	return 2*here > len(t.sheet.Places)
}

func (t *table) lookAtSound() (speaks bool, speaker string) {
	k := t.speaker().Key
	if i := t.sheet.placeOf(k); i >= 0 {
		speaker = t.sheet.names[i]
	}
	return k == t.key && t.inEarshot(), speaker
}
