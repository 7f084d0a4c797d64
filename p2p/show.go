package p2p

import (
	"net/netip"
	"slices"

	"lupus/p2p/api"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

// snapshot returns what a front end should show now.
func (n *node) snapshot() api.Snapshot {
	shown := api.Snapshot{Online: len(n.addrs) > 0, Nearby: n.showNearby(), Trouble: n.trouble}
	switch {
	case n.noMDNS && (n.browsing || n.shared()):
		shown.Hindrance = api.ErrNoMDNS
	case n.lookingAround() && n.finder.AnyUnreachable():
		shown.Hindrance = api.ErrUnreachable
	}
	shown.ScanClosed = n.scanned != "" && len(shown.Nearby) > 0 && shown.Nearby[0].Version == protocol.WireVersion && !shown.Nearby[0].Scanned
	s, state := n.session, n.lobbyState()
	if state == nil || n.halted {
		return shown
	}
	speaker := n.roster.Speaker()
	t := &api.Table{
		ID: s.id, Practice: s.practice, Watching: s.joiner.Watch, Missed: s.missed, GivenUp: s.showGivenUp(), Stranded: n.stranded(),
		Speaks: speaker == n.key && n.roster.InEarshot(state.Charter.Members), Speaker: state.NameOf(speaker),
	}
	if ways := n.ways(); ways != nil && !s.practice {
		t.Code, t.URL, t.Address, t.SiteURL, shown.Others = ways[0].Code, ways[0].URL, ways[0].Address, ways[0].SiteURL, ways[1:]
		t.Visited = n.hasPage && (n.visited || n.roster.IsBrowser())
	}
	if s.lobby.IsOpen() || s.match == nil || t.GivenUp != nil {
		t.Lobby = n.showLobby()
		t.Wait = n.lobbyWait(t.Lobby)
	} else {
		t.Game = s.match.Game()
		t.Wait = api.Wait{Reason: s.match.Wait(s.attendance)}
		if t.Stranded > 0 {
			t.Game.Presence.Spare = min(t.Game.Presence.Spare, -1)
		}
	}
	shown.Table, shown.Elsewhere = t, n.elsewhere()
	return shown
}

func (n *node) ways() (ways []api.Way) {
	if n.fromSite && n.originIsElsewhere() {
		return nil // the address may be that of another table, which was scanned
	}
	for _, addr := range n.addrs {
		w := api.Way{Addr: addr.Addr(), Code: lan.Code(addr)}
		if n.hasPage {
			scan := Scan{addr, n.session.id.Tag()}
			w.Address, w.URL, w.SiteURL = "http://"+addr.String()+"/", scan.URL(), n.site.urlOf(scan)
		}
		ways = append(ways, w)
	}
	return ways
}

func (n *node) showNearby() []api.Listing {
	if !n.lookingAround() {
		return nil
	}
	return n.listings()
}

func (n *node) listings() (listings []api.Listing) {
	for _, a := range n.finder.Tables() {
		l := a.Listing
		listings = append(listings, api.Listing{
			ID: l.Table, Version: a.Version, Code: codeOf(a.Addrs),
			Keeper: l.Keeper, Seated: l.Seated, Capacity: l.Capacity, Playing: l.Playing, Scanned: api.TableID(l.Table).Tag() == n.scanned,
		})
	}
	return listings
}

func codeOf(addrs []netip.AddrPort) string {
	if len(addrs) == 0 {
		return ""
	}
	return lan.Code(addrs[0])
}

func (n *node) showLobby() *api.Lobby {
	s, state := n.session, n.lobbyState()
	l := &api.Lobby{
		Me: state.PlaceOf(n.key), Keeper: state.PlaceOf(state.Keeper), Settings: state.Settings.Settings,
		Rules: state.Charter.Rules(), Problem: state.Problem, Offer: state.Offer, Redeals: state.Redeals,
		Devices: state.Charter.Voters().Len(), Quorum: state.Charter.Quorum(),
		Rehearsal: int(s.lobby.Rehearsal()), BotsWant: state.BotsWant(), Removed: len(state.Removed),
	}
	for i, p := range state.Places {
		k := p.Member.Key
		member := api.Member{
			Name: state.Names[i], Bot: p.Member.Bot, Reachable: !s.attendance.Gone(k, 0) || s.attendance.Expected(k),
			Absent:   !p.Filler && s.lobby.Absent(k),
			Accepted: p.Signature != nil || k == n.key && s.lobby.Accepted(),
		}
		if p.Filler {
			member.Holder = state.NameOf(k)
		}
		member.Browser, member.Via = p.Via != protocol.Key{}, state.NameOf(p.Via)
		member.FromSite = p.Via == protocol.FromSite
		l.Members = append(l.Members, member)
	}
	for _, k := range state.Crowds() {
		l.Crowds = append(l.Crowds, state.NameOf(k))
	}
	if s.match != nil && s.match.State() == match.Misdealt {
		for _, f := range s.match.Machine().Faults() {
			if f.Offence != protocol.MissedDeal || s.contestedNonce == [16]byte{} || s.contestedNonce != s.start.NonceOf(n.key) {
				l.Misdeal = append(l.Misdeal, api.Blame{Name: s.start.Names[f.Seat], Offence: f.Offence})
			}
		}
	}
	return l
}

func (s *session) showGivenUp() *api.GivenUp {
	if s.match == nil {
		return nil
	}
	return s.match.GivenUp()
}

// stranded counts the browsers that have no other installed device to link them.
func (n *node) stranded() (browsers int) {
	c := n.session.attendance
	others := slices.DeleteFunc(slices.Clone(c.Peers), func(p presence.Peer) bool { return p.Browser })
	admitsSite := func(p presence.Peer) bool { return p.Status.Site == n.site.digest() }
	if n.roster.IsBrowser() || len(others) > 0 && (n.site == Site{} || slices.ContainsFunc(others, admitsSite)) {
		return 0
	}
	for _, p := range n.lobbyState().Places {
		needsThis := p.Via == protocol.FromSite || p.Via != protocol.Key{} && len(others) == 0
		if needsThis && !c.Left(p.Member.Key) {
			browsers++
		}
	}
	if len(others) > 0 {
		return browsers
	}
	return max(browsers, len(c.Peers))
}
