package screen

import (
	"errors"
	"slices"
	"time"

	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/words"
)

// A siteVisit is what a page from a site knows of how it was opened.
type siteVisit struct {
	scan    p2p.Scan // zero unless its address named a table
	badScan error    // or tried to
	barrier Barrier
}

// A Barrier is what a browser says will keep a site from the local network. The page
// tries all the same, since that is the only way to be sure.
type Barrier string

// The barriers. The zero value is none.
const (
	Denied Barrier = "denied" // the person has refused the permission
	Unable Barrier = "unable" // the browser has no such permission, and blocks the link as mixed content
)

// NewOnSite is [NewGuest] for a page from a site. open is given the table that the
// fragment of the page's address names, or the zero Scan.
func NewOnSite(front Frontend, store Store, fragment string, open func(p2p.Scan) (api.Device, error)) *Model {
	visit := new(siteVisit)
	if fragment != "" {
		visit.scan, visit.badScan = p2p.ParseScan(fragment)
	}
	m := NewGuest(front, store, func() (api.Device, error) { return open(visit.scan) })
	m.site, m.catalog = visit, words.NewOnSite(m.settings.Language)
	return m
}

// SetBarrier tells the model of a page from a site what stands in its way now.
func (m *Model) SetBarrier(b Barrier) {
	m.site.barrier, m.door.since = b, time.Now()
	m.send(api.Wake{}) // so that dials which were refused need not rest
	m.front.Redraw()
}

// A Detour leads from a site to the page of the device that was scanned.
type Detour struct {
	Label string
	URL   string
	Cost  string
}

// barred says what keeps the page from any table, unless it has reached one.
func (f *frame) barred() (n Notice, ok bool) {
	switch {
	case f.site == nil || f.snapshot.Online:
	case f.site.barrier == Denied:
		return Notice{Text: f.Say("visitor.denied"), Advice: f.Say("visitor.denied-advice")}, true
	case f.site.barrier == Unable:
		return Notice{Text: f.Say("visitor.unable"), Advice: f.Say("visitor.unable-advice")}, true
	}
	return Notice{}, false
}

// siteHome turns the Home of a guest into that of a site, which is of use with no table too.
func (f *frame) siteHome(h *Home) {
	scanned, nearby := f.site.scan != p2p.Scan{}, f.snapshot.Nearby
	barrier, isBarred := f.barred()
	otherVersion := len(nearby) > 0 && nearby[0].Version != protocol.WireVersion
	silent := len(nearby) == 0 && !f.before(f.door.since.Add(guestPatience))
	byCode := secondary(f.Say("app.home.by-code"), openByCode.action())

	ways := []Button{primary(f.Say("guest.sit"), doSit.action()), byCode}
	switch {
	case isBarred:
		h.Notices, h.Finder, ways = []Notice{barrier}, nil, []Button{byCode}
	case otherVersion:
		h.Notices, h.Finder, ways = []Notice{{Text: f.Error(&api.VersionError{Theirs: nearby[0].Version})}}, nil, []Button{byCode}
	case len(nearby) > 0:
	case !scanned:
		h.Finder.Name.Submit, h.Finder.TablesLabel, h.Finder.Searching = byCode.Action, "", announce("", f.Say("visitor.how"))
		ways = []Button{primary(byCode.Label, byCode.Action)}
	case !silent:
		h.Finder.Searching = announce(f.Say("guest.looking"), f.Say("visitor.allow"))
	}
	if f.site.badScan != nil && len(nearby) == 0 {
		h.Notices = append(h.Notices, Notice{Text: f.Error(f.site.badScan)})
	}
	if scanned && (isBarred || otherVersion || silent) {
		h.Detour = &Detour{f.Say("visitor.host-page"), f.site.scan.URL(), f.Say("visitor.host-page-cost")}
	}
	h.Advice = only(h.Finder != nil && h.Detour == nil, h.Advice)
	records := []Button{link(f.Say("past.title"), openPastGames.action()), link(f.Say("record.open"), doPickRecord.action())}
	h.Buttons = slices.Concat([][]Button{ways}, h.Buttons[1:], [][]Button{records})
}

// noteUnlinked keeps a code's failure for its sheet, and reports whether it has. On a
// site that takes more words than a toast gives time for.
func (s *state) noteUnlinked(err error) bool {
	_, otherVersion := errors.AsType[*api.VersionError](err)
	if s.site == nil || s.snapshot.Table != nil || !otherVersion && !errors.Is(err, api.ErrNoAnswer) {
		return false
	}
	s.door.unlinked = err
	return true
}

// siteCauses says why a code may not work from a site.
func (f *frame) siteCauses() []string {
	switch barrier, isBarred := f.barred(); {
	case isBarred:
		return []string{barrier.Text + " " + barrier.Advice}
	case f.door.unlinked != nil:
		return []string{f.Error(f.door.unlinked)}
	}
	return only(f.site != nil && f.snapshot.Table == nil, []string{f.Say("visitor.allow")})
}
