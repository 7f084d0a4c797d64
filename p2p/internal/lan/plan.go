package lan

import "slices"

// UsualAdvertisers is how many of a table's devices should advertise while all
// is well. Each of them answers every query from anyone who is browsing.
const UsualAdvertisers = 3

// A BrowseRate is how hard a device looks for adverts. Every advertiser answers every
// round, so only a device that is missing something should be eager.
type BrowseRate int

// The rates.
const (
	Off   BrowseRate = iota // and forget all sightings
	Slow                    // a round every ten seconds or so
	Eager                   // a round every second or so
)

// Links are what a device drives to reach others. A [Network] is one kind, and a [Tab] another.
type Links interface {
	SendToAll(to []ID, frame []byte)
	Keep([]Peer)
	Advertise(*Advert)
	Browse(BrowseRate)
}

// A Plan is all that a device asks of its links, besides sending.
type Plan struct {
	Keep   []Peer
	Advert *Advert
	Rate   BrowseRate
}

// Apply asks links for whatever differs from the plan that they had.
func (p Plan) Apply(links Links, had Plan) {
	samePeer := func(a, b Peer) bool { return a.ID == b.ID && slices.Equal(a.Addrs, b.Addrs) }
	if !slices.EqualFunc(p.Keep, had.Keep, samePeer) {
		links.Keep(p.Keep)
	}
	a, b := p.Advert, had.Advert
	sameAdvert := a == b || a != nil && b != nil && *a == *b
	if !sameAdvert {
		links.Advertise(a)
	}
	if p.Rate != had.Rate {
		links.Browse(p.Rate)
	}
}
