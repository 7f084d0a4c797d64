package lan

import "slices"

// UsualAdvertisers is how many of a table's devices should advertise while all
// is well. Each of them answers every query from anyone who is browsing.
const UsualAdvertisers = 3

// A Pace is how hard a device looks for adverts. Every advertiser answers every
// round, so only a device that is missing something should be eager.
type Pace int

// The paces.
const (
	Off   Pace = iota // and forget all sightings
	Slow              // a round every ten seconds or so
	Eager             // a round every second or so
)

// Links are what a device drives to reach others. A [Network] is one kind, and a [Tab] another.
type Links interface {
	Send(to ID, frame []byte)
	Keep([]Peer)
	Advertise(*Advert)
	Browse(Pace)
}

// A Reach is all that a device asks of its links, besides sending.
type Reach struct {
	Keep   []Peer
	Advert *Advert
	Pace   Pace
}

// Steer asks links for whatever differs from the reach that they had.
func (r Reach) Steer(links Links, had Reach) {
	samePeer := func(a, b Peer) bool { return a.ID == b.ID && slices.Equal(a.Addrs, b.Addrs) }
	if !slices.EqualFunc(r.Keep, had.Keep, samePeer) {
		links.Keep(r.Keep)
	}
	if a, b := r.Advert, had.Advert; (a == nil) != (b == nil) || a != nil && *a != *b {
		links.Advertise(a)
	}
	if r.Pace != had.Pace {
		links.Browse(r.Pace)
	}
}
