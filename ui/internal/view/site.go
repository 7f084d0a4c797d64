package view

import (
	"slices"

	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/screen"
)

// barred says what keeps a site's page from any table, unless it has reached one.
func (e entrance) barred() (n screen.Notice, ok bool) {
	switch site := e.state.Site; {
	case site == nil || e.snapshot.Online:
	case site.Barrier == screen.Denied:
		return screen.Notice{Text: e.Say("visitor.denied"), Advice: e.Say("visitor.denied-advice")}, true
	case site.Barrier == screen.Unable:
		return screen.Notice{Text: e.Say("visitor.unable"), Advice: e.Say("visitor.unable-advice")}, true
	}
	return screen.Notice{}, false
}

// siteHome turns the Home of a guest into that of a site, which is of use with no table too.
func (e entrance) siteHome(h *screen.Home) {
	site, nearby := e.state.Site, e.snapshot.Nearby
	scanned := site.HostPage != ""
	silent := len(nearby) == 0 && !e.before(e.state.Entrance.Since.Add(GuestPatience))
	obstacle, blocked := e.barred()
	if !blocked && len(nearby) > 0 && nearby[0].Version != protocol.WireVersion {
		obstacle = screen.Notice{Text: e.Error(&api.VersionError{Theirs: nearby[0].Version})}
		blocked = true
	}

	records := []screen.Button{link(e.Say("past.title"), screen.OpenPastGames.Action()), link(e.Say("record.open"), screen.DoPickRecord.Action())}
	byCode := secondary(e.Say("app.home.by-code"), screen.OpenByCode.Action())
	ways := []screen.Button{primary(e.Say("guest.sit"), screen.DoSit.Action()), byCode}
	switch {
	case blocked:
		h.Notices = []screen.Notice{obstacle}
		h.Finder = nil
		ways = []screen.Button{byCode, e.onePhone()}
	case len(nearby) > 0:
	case !scanned:
		h.Finder.Name.Submit = byCode.Action
		h.Finder.TablesLabel = ""
		h.Finder.Searching = announce("", e.Say("visitor.how"), e.Say("one-phone.instead"))
		ways = []screen.Button{primary(byCode.Label, byCode.Action), e.onePhone()}
	case !silent:
		h.Finder.Searching = announce(e.Say("guest.looking"), e.Say("visitor.allow"))
	default:
		records = append(records, link(e.Say("one-phone.play"), screen.DoPlayOnOnePhone.Action())) // a third button would hide the detour
	}
	if site.BadScan != nil && len(nearby) == 0 {
		h.Notices = append(h.Notices, screen.Notice{Text: e.Error(site.BadScan)})
	}
	if scanned && (blocked || silent) {
		h.Detour = &screen.Detour{Label: e.Say("visitor.host-page"), URL: site.HostPage, Cost: e.Say("visitor.host-page-cost")}
	}
	h.Advice = only(h.Finder != nil && h.Detour == nil, h.Advice)
	h.Buttons = slices.Concat([][]screen.Button{ways}, h.Buttons[1:], [][]screen.Button{records})
}

// siteCauses says why a code may not work from a site.
func (e entrance) siteCauses() []string {
	switch barrier, isBarred := e.barred(); {
	case isBarred:
		return []string{barrier.Text + " " + barrier.Advice}
	case e.state.Entrance.CodeFailure != nil:
		return []string{e.Error(e.state.Entrance.CodeFailure)}
	}
	return only(e.state.Site != nil && e.snapshot.Table == nil, []string{e.Say("visitor.allow")})
}
