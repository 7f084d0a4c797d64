package p2p

import "time"

// An air is a Wi-Fi of limited speed. Links that have something to send take
// turns, a packet each, much as TCP would share it.
type air struct {
	room    *room
	rate    int // bytes a second
	queues  map[route][]parcel
	turns   []route
	landing bool // the frame being sent has had its time
}

type route struct{ from, to *phone }

type parcel struct {
	data []byte
	left int
}

// throttle has all frames share so many bytes a second. It uses the room's tap.
func (r *room) throttle(rate int) {
	a := &air{room: r, rate: rate, queues: map[route][]parcel{}}
	r.tap = a.queue
}

func (a *air) queue(from, to *phone, data []byte) bool {
	if a.landing {
		return true
	}
	at := route{from, to}
	a.queues[at] = append(a.queues[at], parcel{data, len(data)})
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
	size := min(a.queues[at][0].left, packet)
	a.room.after(time.Duration(size)*time.Second/time.Duration(a.rate), func() {
		first := &a.queues[at][0]
		first.left -= size
		if first.left == 0 {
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
