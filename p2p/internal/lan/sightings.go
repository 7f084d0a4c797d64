//go:build !js

package lan

import "slices"

// sightings holds each device's last advert, in the order they first appeared.
// mDNS does not reliably report a departure, so an advert lasts only while it
// keeps being heard.
type sightings []heard

type heard struct {
	Sighting
	rounds int // that have ended since
}

// note records s and reports whether it is news. A full list takes no new
// device, so a flood of adverts cannot push out a real one.
func (t *sightings) note(s Sighting) bool {
	i := slices.IndexFunc(*t, func(h heard) bool { return h.Peer.ID == s.Peer.ID })
	if i >= 0 {
		old := (*t)[i]
		(*t)[i] = heard{Sighting: s}
		return old.Advert != s.Advert || !slices.Equal(old.Peer.Addrs, s.Peer.Addrs)
	}
	if len(*t) == maxSightings {
		return false
	}
	*t = append(*t, heard{Sighting: s})
	return true
}

// age ends a round.
func (t *sightings) age() {
	for i := range *t {
		(*t)[i].rounds++
	}
	*t = slices.DeleteFunc(*t, func(h heard) bool { return h.rounds > missedRounds })
}

func (t *sightings) list() []Sighting {
	var list []Sighting
	for _, h := range *t {
		list = append(list, Sighting{h.Peer.clone(), h.Advert})
	}
	return list
}
