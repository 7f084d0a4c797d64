package p2p

import (
	"net/netip"
	"slices"

	"lupus/p2p/api"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/pace"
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
	if n.scanned != "" && len(shown.Nearby) > 0 {
		origin := shown.Nearby[0] // a browser lists no other
		shown.ScanClosed = origin.Version == protocol.WireVersion && !origin.Scanned
	}
	s, state := n.session, n.lobbyState()
	if state == nil || n.halted {
		return shown
	}
	speaker := n.roster.Speaker()
	t := &api.Table{
		ID: s.id, Practice: s.practice, OnePhone: s.onePhone, Watching: s.joiner.Watch, Missed: s.missed, GivenUp: s.showGivenUp(), Stranded: n.stranded(),
		Speaks: speaker == n.key && n.roster.InEarshot(state.Charter.Members), Speaker: state.NameOf(speaker), Unvoiced: n.roster.Unvoiced(),
	}
	if ways := n.ways(); ways != nil && !s.offline() {
		t.Code = ways[0].Code
		t.URL = ways[0].URL
		t.Address = ways[0].Address
		t.SiteURL = ways[0].SiteURL
		shown.Others = ways[1:]
		t.Visited = n.hasPage && (n.visited || n.roster.IsBrowser())
	}
	t.Wait = s.wait()
	if s.showsLobby() {
		t.Lobby = s.showLobby()
	} else {
		t.Game = s.match.Game()
		if t.Stranded > 0 {
			t.Game.Presence.Spare = min(t.Game.Presence.Spare, -1)
		}
	}
	shown.Table = t
	shown.Elsewhere = n.elsewhere()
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
			w.Address = "http://" + addr.String() + "/"
			w.URL = scan.URL()
			w.SiteURL = n.site.urlOf(scan)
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

func (s *session) showLobby() *api.Lobby {
	state, me := s.lobby.State(), s.attendance.Me
	l := &api.Lobby{
		Me: state.PlaceOf(me), Keeper: state.PlaceOf(state.Keeper), Settings: state.Settings.Settings,
		Rules: state.Charter.Rules(), Problem: state.Problem, Offer: state.Offer, Redeals: state.Redeals,
		Devices: state.Charter.Voters().Len(), Quorum: state.Charter.Quorum(),
		Rehearsal: int(s.lobby.Rehearsal()), BotsWant: state.BotsWant(), Removed: len(state.Removed),
		Opener: s.lobby.Hosts(), OpenerChose: state.Settings.Answered != 0,
		OneDevice: state.Charter.OnOneDevice(), Unseated: s.lobby.Consent.Unseated(), Picks: pace.Picks(&state.Charter),
	}
	if r := s.lobby.RulesRequest(); r != nil {
		l.Settings = r.Settings // so that the next change adds to this one
	}
	if l.Me >= 0 {
		l.Withdrawing = state.Places[l.Me].Signature != nil && !state.Started() && !s.lobby.Consent.Accepted()
	}
	for i, p := range state.Places {
		k, via := p.Member.Key, state.Via(p)
		member := api.Member{
			Name: state.Names[i], Bot: p.Member.Bot, Reachable: !s.attendance.Gone(k, 0) || s.attendance.Expected(k),
			Absent:   !p.IsFiller() && s.lobby.Absent(k),
			Accepted: p.Signature != nil || k == me && s.lobby.Consent.Accepted(),
			Browser:  via != protocol.Key{}, Via: state.NameOf(via), FromSite: via == protocol.FromSite,
		}
		if p.IsFiller() {
			member.Holder = state.NameOf(k)
		} else {
			member.Sharers = state.Sharers(k)
		}
		l.Members = append(l.Members, member)
	}
	for _, k := range state.Crowds() {
		l.Crowds = append(l.Crowds, state.NameOf(k))
	}
	l.Misdeal = s.showMisdeal()
	return l
}

// showMisdeal returns who spoilt the last deal, if it failed. If the keeper started two
// deals at once, it names nobody for missing this one.
func (s *session) showMisdeal() (blames []api.Blame) {
	if s.match == nil || s.match.State() != match.Misdealt {
		return nil
	}
	contested := s.contestedNonce != [16]byte{} && s.contestedNonce == s.start.NonceOf(s.attendance.Me)
	for _, f := range s.match.Machine().Faults() {
		if f.Offence != protocol.MissedDeal || !contested {
			blames = append(blames, api.Blame{Name: s.start.Names[f.Seat], Offence: f.Offence})
		}
	}
	return blames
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
	hasStandIn := len(others) > 0 && (n.site == Site{} || slices.ContainsFunc(others, admitsSite))
	if n.roster.IsBrowser() || hasStandIn {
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
