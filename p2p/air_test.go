package p2p

import (
	"time"

	"lupus/p2p/internal/lan"
)

// An air is a Wi-Fi of limited speed. Links that have something to send take
// turns, a packet each, much as TCP would share it.
type air struct {
	room    *room
	rate    int // bytes a second
	queues  map[route][]parcel
	turns   []route
	landing bool // the frame being sent has had its time

	carried  int             // bytes so far
	uploaded map[*byte]*load // the parcels that relays have been sent, by their frame
}

type route struct{ from, to *phone }

type parcel struct {
	data []byte
	left int
	load *load // that must reach the relay first, or nil
}

// A load is what is left to upload of a frame that a relay copies.
type load struct{ left int }

// What package lan adds to a frame: its header and those of yamux and Noise, and on a circuit the last two again.
const (
	linkOverhead    = 4 + 12 + 18
	circuitOverhead = linkOverhead + 12 + 18
	claimBytes      = 64 + circuitOverhead
)

// throttle has all frames share so many bytes a second. It uses the room's tap.
func (r *room) throttle(rate int) *air {
	a := &air{room: r, rate: rate, queues: map[route][]parcel{}, uploaded: map[*byte]*load{}}
	r.mailed = map[*byte]int{}
	r.tap = a.queue
	return a
}

// price returns a frame as it crosses the air. Between browsers that is twice, but for a parcel, which is uploaded only once.
func (a *air) price(from, to *phone, data []byte) parcel {
	c := from.cableTo(to)
	switch {
	case c == nil || c.relay == nil:
		return parcel{data: data, left: len(data) + linkOverhead}
	case len(data) < lan.MinParcel || a.room.mailed[&data[0]] < 2:
		return parcel{data: data, left: 2 * (len(data) + circuitOverhead)}
	}
	if a.uploaded[&data[0]] == nil {
		a.uploaded[&data[0]] = &load{len(data) + 16 + linkOverhead + 4*a.room.mailed[&data[0]]}
	}
	return parcel{data: data, left: len(data) + 16 + 32 + linkOverhead + 2*claimBytes, load: a.uploaded[&data[0]]}
}

func (a *air) queue(from, to *phone, data []byte) bool {
	if a.landing {
		return true
	}
	at := route{from, to}
	a.queues[at] = append(a.queues[at], a.price(from, to, data))
	if len(a.queues[at]) == 1 {
		a.turns = append(a.turns, at)
		if len(a.turns) == 1 {
			a.carry()
		}
	}
	return false
}

// carry sends a packet for the link whose turn it is, and goes on to the next.
func (a *air) carry() {
	const packet = 1400
	at := a.turns[0]
	left := &a.queues[at][0].left
	if load := a.queues[at][0].load; load != nil && load.left > 0 {
		left = &load.left
	}
	size := min(*left, packet)
	*left -= size
	a.carried += size
	a.room.after(time.Duration(size)*time.Second/time.Duration(a.rate), func() {
		if first := a.queues[at][0]; first.left == 0 {
			a.landing = true
			at.from.transmit(at.to.id, first.data)
			a.landing, a.queues[at] = false, a.queues[at][1:]
		}
		a.turns = a.turns[1:]
		if len(a.queues[at]) > 0 {
			a.turns = append(a.turns, at)
		}
		if len(a.turns) > 0 {
			a.carry()
		}
	})
}
