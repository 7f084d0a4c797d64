package term

import (
	"bytes"
	"encoding/hex"
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/invite"
	"lupus/ui/words"
)

// A reporter tells the public side of a table: what has changed from one snapshot
// to the next. It never looks at a hand or a pick.
type reporter struct {
	*words.Catalog
	output
	hasPanel bool // the reader has one, which says how things stand

	game *gameReporter // of the latest game; nil until there has been one

	// What has been told so far.
	table   api.TableID
	code    string
	url     string
	others  []api.Way
	offline bool
	missed  bool
	gaveUp  bool
	wait    api.Wait
	redeals int
	seated  event    // the lobby's last event; nil once its game has begun
	names   []string // in the last such event
}

func (r *reporter) follow(snap api.Snapshot) {
	t := snap.Table
	r.addresses(t, snap.Others)
	r.missedEnd(t.Missed)
	r.network(!snap.Online && !facts.Closed(t))
	r.givenUp(t.GivenUp)
	r.holdup(snap)
	if l := t.Lobby; l != nil {
		if r.gaveUp {
			r.redeals = l.Redeals // a game given up counts as one, but is no misdeal
		}
		r.misdeal(l.Redeals, l.Misdeal)
		r.lobby(l)
		return
	}
	g := t.Game
	r.misdeal(g.Redeals, nil)
	if r.game == nil || r.game.last.Number != g.Number {
		r.game = newGameReporter(r.Narrator(g.Names), r.output, g)
		r.game.begin(t)
		r.seated = nil
	}
	r.game.follow(t)
}

// addresses tells the ways to the table, whenever they change.
func (r *reporter) addresses(t *api.Table, others []api.Way) {
	unchanged := t.ID == r.table && t.Code == r.code && t.URL == r.url && slices.Equal(others, r.others)
	if unchanged {
		return
	}
	r.table = t.ID
	r.code = t.Code
	r.url = t.URL
	r.others = others

	var prose []string
	if t.Code != "" {
		prose = append(prose, r.Say("cli.table.code", words.Text("Code", t.Code)))
	}
	if t.URL != "" {
		prose = append(prose, r.Say("cli.table.url", words.Text("URL", t.Address)))
	} else if t.Code != "" {
		prose = append(prose, r.Say("app.invite.unserved"))
	}
	if t.SiteURL != "" {
		prose = append(prose, r.Say("cli.table.site", words.Text("URL", t.SiteURL)))
	}
	if len(others) > 0 {
		prose = append(prose, invite.Elsewhere(r.Catalog, others))
	}

	type way struct {
		Code    string `json:"code"`
		URL     string `json:"url"`
		SiteURL string `json:"site_url"`
	}
	var ways []way
	for _, w := range others {
		ways = append(ways, way{w.Code, w.URL, w.SiteURL})
	}
	id := hex.EncodeToString(t.ID[:])
	r.announce(newEvent("table", with("code", t.Code), with("id", id), with("url", t.URL), withList("others", ways), with("site_url", t.SiteURL)), prose...)
}

// missedEnd tells once that the device's last game ended while it was away.
func (r *reporter) missedEnd(missed bool) {
	if missed && !r.missed {
		r.announce(newEvent("missed"), r.Say("app.wait.missed"))
	}
	r.missed = missed
}

func (r *reporter) network(offline bool) {
	switch {
	case offline && !r.offline:
		r.announce(newEvent("offline"), r.Error(api.ErrNoNetwork))
	case !offline && r.offline:
		r.announce(newEvent("online"), r.Say("cli.table.online"))
	}
	r.offline = offline
}

// givenUp tells once of a game that the device has given up. If it goes back to that
// game and gives it up again, it tells again.
func (r *reporter) givenUp(g *api.GivenUp) {
	if g != nil && !r.gaveUp {
		r.announce(newEvent("given-up", with("game", g.Number), with("unreachable", g.Unreachable.List())), r.GivenUp(g)...)
	}
	r.gaveUp = g != nil
}

// holdup tells a script why the table waits, whenever that changes. It also tells a
// reader who has no panel to read it in.
func (r *reporter) holdup(snap api.Snapshot) {
	wait := snap.Table.Wait
	if wait.Reason == r.wait.Reason && slices.Equal(wait.Members, r.wait.Members) {
		return
	}
	r.wait = wait
	var prose []string
	if !r.hasPanel && wait.Reason != api.Connecting {
		prose = waitLines(r.Catalog, pageOf(r.Catalog, snap))
	}
	r.announce(newEvent("holdup", with("reason", wait.Reason), withList("members", wait.Members)), prose...)
}

// misdeal goes by the count, since the lobby between two deals may go unseen.
func (r *reporter) misdeal(redeals int, blames []api.Blame) {
	type blame struct {
		Name    string           `json:"name"`
		Offence protocol.Offence `json:"offence"`
	}
	if redeals > r.redeals {
		var list []blame
		for _, b := range blames {
			list = append(list, blame(b))
		}
		r.announce(newEvent("misdeal", with("redeals", redeals), withList("blame", list)),
			append(r.Misdeal(blames), r.Redeals(redeals))...)
	}
	r.redeals = redeals
}

func (r *reporter) lobby(l *api.Lobby) {
	names := memberNames(l)
	fields := []field{
		withList("names", names), withSeat("seat", game.Seat(l.Me)), withSeat("keeper", game.Seat(l.Keeper)),
		withList("deck", l.Rules.Deck.Cards()), with("offer", l.Offer.String()),
	}
	if shared := facts.SharedDevices(l); shared != nil {
		fields = append(fields, with("shared", seatLists(shared)))
	}
	e := newEvent("seated", fields...)
	if len(names) > 0 && !bytes.Equal(e, r.seated) {
		var prose []string
		if !slices.Equal(names, r.names) {
			prose = append(prose, r.Say("cli.table.seated", words.Count(len(names)), words.Text("Names", r.List(names))))
		}
		r.seated = e
		r.names = names
		r.announce(e, prose...)
	}
}

func memberNames(l *api.Lobby) []string {
	var names []string
	for _, m := range l.Members {
		names = append(names, m.Name)
	}
	return names
}
