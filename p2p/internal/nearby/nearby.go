// Package nearby finds out which tables are in the room. An advert says only
// that a table exists. What a [Listing] shows comes over a link, from one of the
// table's first few advertisers. A browser hears no adverts: it is told of the
// device that served it, by an advert that names no table.
package nearby

import (
	"bytes"
	"net/netip"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
	"lupus/protocol"
)

const (
	maxTables     = 16
	askedPerTable = 2
	askEvery      = time.Second
)

// A Listing describes a table to a device that is not at it. The zero value means no table.
type Listing struct {
	_                struct{} `cbor:",toarray"`
	Table            [16]byte
	Keeper           string
	Seated, Capacity int
	Playing          bool
}

// An Answer is what a device has said when asked for its table.
type Answer struct {
	Version int     // of its wire; if that is not this device's, the listing names the table at most
	Listing Listing // zero if it is at no table
	Addrs   []netip.AddrPort
}

// A Finder asks around. It has no clock and no network; the zero value is ready for use.
type Finder struct {
	sightings []lan.Sighting
	linked    map[lan.ID]*linkedDevice
	effects   effect.List
}

// A linkedDevice is a connected device.
type linkedDevice struct {
	Answer  // with no version until there is one
	askedAt time.Time
}

// Effects returns what the finder has to send, once.
func (s *Finder) Effects() effect.List { return s.effects.Take() }

// Sighted replaces the adverts lately heard.
func (s *Finder) Sighted(all []lan.Sighting) { s.sightings = all }

// Connected notes a new link.
func (s *Finder) Connected(p lan.Peer) {
	if s.linked == nil {
		s.linked = map[lan.ID]*linkedDevice{}
	}
	s.linked[p.ID] = &linkedDevice{Answer: Answer{Addrs: p.Addrs}}
}

// Disconnected forgets what a device has said.
func (s *Finder) Disconnected(id lan.ID) { delete(s.linked, id) }

// HearVersion notes that a connected device speaks another version.
func (s *Finder) HearVersion(from lan.ID, version int) { s.linked[from].Version = version }

// HearListing takes a connected device's answer.
func (s *Finder) HearListing(from lan.ID, l Listing) {
	name, err := game.CleanName(l.Keeper)
	if unkept := l.Keeper == ""; err != nil && !unkept || l.Seated < 0 || l.Seated > l.Capacity || l.Capacity > game.MaxPlayers {
		l, name = Listing{}, ""
	}
	l.Keeper = name
	s.linked[from].Version, s.linked[from].Listing = protocol.WireVersion, l
}

// Ask asks a device for its table, if it is connected and was not just asked.
func (s *Finder) Ask(now time.Time, id lan.ID) {
	if i := s.linked[id]; i != nil && now.Sub(i.askedAt) >= askEvery {
		i.askedAt = now
		s.effects.Send(protocol.Key(id), frame.Bare(frame.ListingRequest))
	}
}

// TakeAnswer returns a device's answer, once, if it names a table or another version.
func (s *Finder) TakeAnswer(id lan.ID) (a Answer, ok bool) {
	i := s.linked[id]
	if i == nil || i.Version == 0 || i.Version == protocol.WireVersion && i.Listing == (Listing{}) {
		return Answer{}, false
	}
	a, i.Listing = i.Answer, Listing{}
	return a, true
}

// AskAround asks the advertisers of every table nearby.
func (s *Finder) AskAround(now time.Time) {
	for _, sighting := range slices.Concat(s.advertisers()...) {
		s.Ask(now, sighting.Peer.ID)
	}
}

// Plan returns what asking around needs of the network.
func (s *Finder) Plan() lan.Plan {
	reach := lan.Plan{Rate: lan.Eager}
	for _, sighting := range slices.Concat(s.advertisers()...) {
		if sighting.Advert.Version == protocol.WireVersion {
			reach.Keep = append(reach.Keep, sighting.Peer)
		}
	}
	return reach
}

// Sightings returns the adverts of one table.
func (s *Finder) Sightings(table [16]byte) []lan.Sighting {
	return slices.DeleteFunc(slices.Clone(s.sightings), func(sighting lan.Sighting) bool {
		a, _ := s.answerTo(sighting)
		return sighting.Advert.Table != table && a.Listing.Table != table
	})
}

// advertisers returns the first few devices that advertise each table nearby.
func (s *Finder) advertisers() [][]lan.Sighting {
	var tables [][]lan.Sighting
	for _, sighting := range s.sightings {
		i := slices.IndexFunc(tables, func(t []lan.Sighting) bool { return t[0].Advert == sighting.Advert })
		switch {
		case i < 0 && len(tables) < maxTables:
			tables = append(tables, []lan.Sighting{sighting})
		case i >= 0 && len(tables[i]) < askedPerTable:
			tables[i] = append(tables[i], sighting)
		}
	}
	return tables
}

// AnyUnreachable reports whether some table is advertised only by devices that are not connected.
func (s *Finder) AnyUnreachable() bool {
	return slices.ContainsFunc(s.advertisers(), func(table []lan.Sighting) bool {
		return table[0].Advert.Version == protocol.WireVersion &&
			!slices.ContainsFunc(table, func(sighting lan.Sighting) bool { return s.linked[sighting.Peer.ID] != nil })
	})
}

// Tables lists the tables that have answered, and those of other versions.
func (s *Finder) Tables() []Answer {
	var answers []Answer
	for _, table := range s.advertisers() {
		for _, sighting := range table {
			if a, ok := s.answerTo(sighting); ok {
				answers = append(answers, a)
				break
			}
		}
	}
	slices.SortFunc(answers, func(a, b Answer) int { return bytes.Compare(a.Listing.Table[:], b.Listing.Table[:]) })
	return answers
}

func (s *Finder) answerTo(sighting lan.Sighting) (Answer, bool) {
	advert := sighting.Advert
	if advert.Version != protocol.WireVersion {
		return Answer{Version: advert.Version, Listing: Listing{Table: advert.Table}}, true
	}
	i := s.linked[sighting.Peer.ID]
	if i == nil || i.Listing == (Listing{}) || advert.Table != i.Listing.Table && advert.Table != [16]byte{} {
		return Answer{}, false
	}
	return i.Answer, true
}
