package view

import (
	"cmp"
	"slices"

	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func (v *viewer) splash() screen.Page {
	return screen.Page{ID: "splash", Banner: &screen.Banner{Name: v.Say("app.name"), Tagline: v.Say("app.home.tagline")}}
}

// An entrance shows the way to a table: Home and its sheets.
type entrance struct{ *viewer }

func (e entrance) page() screen.Page {
	all := words.Languages()
	next := all[(slices.Index(all, e.Language())+1)%len(all)]
	h := &screen.Home{Language: link(next.Name(), speak(next))}
	switch {
	case e.state.undecided():
		e.whichTable(h)
	case e.snapshot.Table != nil:
		e.parkedHome(h)
	case e.state.Site != nil:
		e.guestHome(h)
		e.siteHome(h)
	case e.state.Guest:
		e.guestHome(h)
	default:
		e.appHome(h)
	}
	return screen.Page{ID: "home", Banner: e.splash().Banner, Menu: e.menuIcon(), Home: h}
}

// appHome fills in the Home of an installed device that is at no table.
func (e entrance) appHome(h *screen.Home) {
	h.Finder = e.finder()
	h.Advice = e.Say("app.home.which")
	if !e.snapshot.Online {
		h.Advice = e.Say("one-phone.instead")
	}
	h.Buttons = [][]screen.Button{
		{primary(e.Say("app.home.start"), screen.DoHost.Action()), secondary(e.Say("app.home.for-others"), screen.DoHostForOthers.Action())},
		{e.onePhone(), secondary(e.Say("app.home.by-code"), screen.OpenByCode.Action())},
		{
			link(e.Say("learn.title"), screen.OpenLearn.Action()),
			link(e.Say("app.home.practise"), screen.OpenPractice.Action()),
			link(e.Say("past.title"), screen.OpenPastGames.Action()),
		},
	}
}

func (e entrance) onePhone() screen.Button {
	return secondary(e.Say("one-phone.play"), screen.DoPlayOnOnePhone.Action())
}

// parkedHome fills in the Home of someone whose table waits for them to come back.
func (e entrance) parkedHome(h *screen.Home) {
	h.Notices = e.movedOn()
	h.Waiting.Headline = e.Say("app.home.at-table")
	if e.snapshot.Table.OnePhone {
		h.Waiting.Headline = e.Say("one-phone.waits")
	}
	if t := e.snapshot.Table; t.Game != nil && !facts.Arriving(t) {
		title, moment := e.play().heading()
		h.Waiting.Lines = []string{title + " · " + moment}
	}
	h.Buttons = [][]screen.Button{{primary(e.Say("app.home.resume"), screen.DoComeBack.Action())}, {secondary(e.Say("app.leave.title"), e.leaving())}}
}

func (e entrance) finder() *screen.Finder {
	finder := &screen.Finder{
		Name: screen.Field{
			Name:  "name",
			Label: e.Say("app.home.your-name"),
			Text:  e.state.Settings.Name,
			Hint:  e.state.Alias(),
			Edit:  screen.SetName.Action(),
		},
		TablesLabel: e.Say("app.home.nearby"),
	}
	for _, l := range e.snapshot.Nearby {
		finder.Tables = append(finder.Tables, e.listing(l))
	}
	switch {
	case finder.Tables != nil:
	case !e.snapshot.Online:
		finder.Searching = announce("", e.Error(api.ErrNoNetwork))
	case e.before(e.state.Entrance.Since.Add(SearchTime)):
		finder.Searching = announce(e.Say("app.home.looking"), e.Say("app.home.same-wifi"))
	default:
		finder.Help = &screen.Item{
			Title:  e.Say("app.join.none"),
			Detail: cmp.Or(e.hindrance(), e.Say("app.home.still-looking")),
			Verb:   e.Say("app.home.why"),
			Action: screen.OpenNoTable.Action(),
		}
	}
	return finder
}

// hindrance says what keeps other devices from finding this one, if anything does.
func (v *viewer) hindrance() string {
	if v.snapshot.Hindrance == nil {
		return ""
	}
	return v.Error(v.snapshot.Hindrance)
}

func (e entrance) listing(l api.Listing) screen.Listing {
	title, state := e.Listing(l)
	if l.Version != protocol.WireVersion {
		return screen.Listing{Join: screen.Item{Title: title, Detail: state, Action: screen.Action{Verb: screen.DoExplainVersion, Number: l.Version}}}
	}
	return screen.Listing{
		Join:  screen.Item{Title: title, Detail: state, Verb: e.Say("app.join.join"), Action: screen.Action{Verb: screen.DoJoin, Table: l.ID}},
		Watch: new(link(e.Say("app.join.watch"), screen.Action{Verb: screen.DoJoin, Table: l.ID, Watch: true})),
	}
}
