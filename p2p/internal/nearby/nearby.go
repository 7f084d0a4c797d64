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
	askEvery      = time.Second // so that a listing keeps up with who sits down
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
func (f *Finder) Effects() effect.List { return f.effects.Take() }

// Sighted replaces the adverts lately heard.
func (f *Finder) Sighted(all []lan.Sighting) { f.sightings = all }

// Connected notes a new link.
func (f *Finder) Connected(p lan.Peer) {
	if f.linked == nil {
		f.linked = map[lan.ID]*linkedDevice{}
	}
	f.linked[p.ID] = &linkedDevice{Answer: Answer{Addrs: p.Addrs}}
}

// Disconnected forgets what a device has said.
func (f *Finder) Disconnected(id lan.ID) { delete(f.linked, id) }

// HearVersion notes that a connected device speaks another version.
func (f *Finder) HearVersion(from lan.ID, version int) { f.linked[from].Version = version }

// HearListing takes a connected device's answer.
func (f *Finder) HearListing(from lan.ID, l Listing) {
	name, err := game.CleanName(l.Keeper)
	goodName := err == nil || l.Keeper == ""
	goodCounts := 0 <= l.Seated && l.Seated <= l.Capacity && l.Capacity <= game.MaxPlayers
	l.Keeper = name
	if !goodName || !goodCounts {
		l = Listing{}
	}
	f.linked[from].Version = protocol.WireVersion
	f.linked[from].Listing = l
}

// Ask asks a device for its table, if it is connected and was not just asked.
func (f *Finder) Ask(now time.Time, id lan.ID) {
	if i := f.linked[id]; i != nil && now.Sub(i.askedAt) >= askEvery {
		i.askedAt = now
		f.effects.Send(protocol.Key(id), frame.Bare(frame.ListingRequest))
	}
}

// TakeAnswer returns a device's answer, once, if it names a table or another version.
func (f *Finder) TakeAnswer(id lan.ID) (a Answer, ok bool) {
	i := f.linked[id]
	if i == nil || i.Version == 0 {
		return Answer{}, false
	}
	if i.Version == protocol.WireVersion && i.Listing == (Listing{}) {
		return Answer{}, false
	}
	a = i.Answer
	i.Listing = Listing{}
	return a, true
}

// AskAround asks the advertisers of every table nearby.
func (f *Finder) AskAround(now time.Time) {
	for _, sighting := range slices.Concat(f.advertisers()...) {
		f.Ask(now, sighting.Peer.ID)
	}
}

// Plan returns what asking around needs of the network.
func (f *Finder) Plan() lan.Plan {
	plan := lan.Plan{Rate: lan.Eager}
	for _, sighting := range slices.Concat(f.advertisers()...) {
		if sighting.Advert.Version == protocol.WireVersion {
			plan.Keep = append(plan.Keep, sighting.Peer)
		}
	}
	return plan
}

// Sightings returns the adverts of one table.
func (f *Finder) Sightings(table [16]byte) []lan.Sighting {
	return slices.DeleteFunc(slices.Clone(f.sightings), func(sighting lan.Sighting) bool {
		a, _ := f.answerTo(sighting)
		return sighting.Advert.Table != table && a.Listing.Table != table
	})
}

// advertisers returns the first few devices that advertise each table nearby.
func (f *Finder) advertisers() [][]lan.Sighting {
	var tables [][]lan.Sighting
	for _, sighting := range f.sightings {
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
func (f *Finder) AnyUnreachable() bool {
	return slices.ContainsFunc(f.advertisers(), func(table []lan.Sighting) bool {
		return table[0].Advert.Version == protocol.WireVersion &&
			!slices.ContainsFunc(table, func(sighting lan.Sighting) bool { return f.linked[sighting.Peer.ID] != nil })
	})
}

// Tables lists the tables that have answered, and those of other versions.
func (f *Finder) Tables() []Answer {
	var answers []Answer
	for _, table := range f.advertisers() {
		for _, sighting := range table {
			if a, ok := f.answerTo(sighting); ok {
				answers = append(answers, a)
				break
			}
		}
	}
	slices.SortFunc(answers, func(a, b Answer) int { return bytes.Compare(a.Listing.Table[:], b.Listing.Table[:]) })
	return answers
}

func (f *Finder) answerTo(sighting lan.Sighting) (Answer, bool) {
	advert := sighting.Advert
	if advert.Version != protocol.WireVersion {
		return Answer{Version: advert.Version, Listing: Listing{Table: advert.Table}}, true
	}
	i := f.linked[sighting.Peer.ID]
	if i == nil || i.Listing == (Listing{}) {
		return Answer{}, false
	}
	if named := advert.Table; named != [16]byte{} && named != i.Listing.Table {
		return Answer{}, false
	}
	return i.Answer, true
}
