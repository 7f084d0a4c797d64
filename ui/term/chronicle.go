package term

import (
	"bytes"
	"encoding/hex"
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A chronicle tells the public side of a table, from one snapshot to the next.
// It never looks at a hand or a pick.
type chronicle struct {
	*words.Catalog
	audience
	panelled bool // the reader has a panel, which says how things stand

	table   api.TableID
	code    string
	url     string
	offline bool
	seated  event    // as last announced
	names   []string // in that event
	others  []api.Way
	missed  bool
	redeals int
	wait    api.Wait
	gaveUp  bool
	tale    *tale // of the latest game
}

func (c *chronicle) follow(snap api.Snapshot) {
	t := snap.Table
	if t.ID != c.table || t.Code != c.code || t.URL != c.url || !slices.Equal(snap.Others, c.others) {
		c.table, c.code, c.url, c.others = t.ID, t.Code, t.URL, snap.Others
		var prose []string
		if t.Code != "" {
			prose = append(prose, c.Say("cli.table.code", words.Text("Code", t.Code)))
		}
		if t.URL != "" {
			prose = append(prose, c.Say("cli.table.url", words.Text("URL", t.Address)))
		} else if t.Code != "" {
			prose = append(prose, c.Say("app.invite.unserved"))
		}
		if t.SiteURL != "" {
			prose = append(prose, c.Say("cli.table.site", words.Text("URL", t.SiteURL)))
		}
		type way struct {
			Code    string `json:"code"`
			URL     string `json:"url"`
			SiteURL string `json:"site_url"`
		}
		others := []way{}
		for _, w := range snap.Others {
			others = append(others, way{w.Code, w.URL, w.SiteURL})
		}
		if len(others) > 0 {
			prose = append(prose, screen.Elsewhere(c.Catalog, snap.Others))
		}
		id := hex.EncodeToString(t.ID[:])
		c.announce(newEvent("table", with("code", t.Code), with("id", id), with("url", t.URL), with("others", others), with("site_url", t.SiteURL)), prose...)
	}
	if t.Missed && !c.missed {
		c.announce(newEvent("missed"), c.Say("app.wait.missed"))
	}
	c.missed = t.Missed
	if offline := !snap.Online && !t.Practice; offline != c.offline {
		c.offline = offline
		if offline {
			c.announce(newEvent("offline"), c.Error(api.ErrNoNetwork))
		} else {
			c.announce(newEvent("online"), c.Say("cli.table.online"))
		}
	}

	c.givenUp(t.GivenUp)
	c.holdup(snap)
	if l := t.Lobby; l != nil {
		if c.gaveUp {
			c.redeals = l.Redeals // which has been told as what it was
		}
		c.misdeal(l.Redeals, l.Misdeal)
		c.lobby(l)
		return
	}
	g := t.Game
	c.misdeal(g.Redeals, nil)
	if c.tale == nil || c.tale.last.Number != g.Number {
		c.tale, c.seated = beginTale(c.Narrator(g.Names), c.audience, t), nil
	}
	c.tale.follow(t)
}

// misdeal goes by the count, since the lobby between two deals may go unseen.
func (c *chronicle) misdeal(redeals int, blames []api.Blame) {
	type blame struct {
		Name    string           `json:"name"`
		Offence protocol.Offence `json:"offence"`
	}
	if redeals > c.redeals {
		var list []blame
		for _, b := range blames {
			list = append(list, blame(b))
		}
		c.announce(newEvent("misdeal", with("redeals", redeals), withList("blame", list)),
			append(c.Misdeal(blames), c.Redeals(redeals))...)
	}
	c.redeals = redeals
}

func (c *chronicle) lobby(l *api.Lobby) {
	names := memberNames(l)
	e := newEvent("seated", withList("names", names), withSeat("seat", game.Seat(l.Me)), withSeat("keeper", game.Seat(l.Keeper)),
		withList("deck", l.Rules.Deck.Cards()), with("offer", l.Offer.String()))
	if len(names) > 0 && !bytes.Equal(e, c.seated) {
		var prose []string
		if !slices.Equal(names, c.names) {
			prose = append(prose, c.Say("cli.table.seated", words.Count(len(names)), words.Text("Names", c.List(names))))
		}
		c.seated, c.names = e, names
		c.announce(e, prose...)
	}
}

func memberNames(l *api.Lobby) []string {
	var names []string
	for _, m := range l.Members {
		names = append(names, m.Name)
	}
	return names
}
