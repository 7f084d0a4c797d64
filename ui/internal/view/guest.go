package view

import (
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// guestHome fills in the Home of a guest, for whom a name and Enter take a seat.
func (e entrance) guestHome(h *screen.Home) {
	finder := e.finder()
	finder.Name.Submit = screen.DoSit.Action()
	finder.TablesLabel = e.Say("guest.table")
	finder.Help = nil
	for i := range finder.Tables {
		if l := &finder.Tables[i]; l.Watch != nil {
			l.Join = screen.Item{Title: l.Join.Title, Detail: l.Join.Detail} // the gold button joins it
		} else {
			l.Join.Detail = e.Error(&api.VersionError{Theirs: e.snapshot.Nearby[i].Version})
		}
	}
	ways := []screen.Button{primary(e.Say("guest.sit"), screen.DoSit.Action())}
	switch {
	case finder.Tables != nil:
	case e.before(e.state.Entrance.Since.Add(GuestPatience)):
		finder.Searching = announce(e.Say("guest.looking"))
	default:
		finder.Searching = announce(e.Say("guest.gone"), e.Error(api.ErrNoNetwork))
		ways = append(ways, e.onePhone()) // beside a table that answers, it would be taken for a way to sit there
	}
	if e.snapshot.ScanClosed {
		h.Notices = []screen.Notice{{Text: e.Say("app.elsewhere.closed"), Advice: only(finder.Tables != nil, e.Say("app.elsewhere.present"))}}
	}
	h.Finder = finder
	h.Advice = e.Say("guest.kept")
	h.Buttons = [][]screen.Button{
		ways,
		{link(e.Say("learn.title"), screen.OpenLearn.Action()), link(e.Say("app.home.practise"), screen.OpenPractice.Action())},
	}
}

// whichTable fills in the Home of someone who is undecided.
func (e entrance) whichTable(h *screen.Home) {
	var names []string
	if g := e.snapshot.Table.Game; g != nil {
		names = g.Names
	}
	const mostNamed = 8
	players := e.Say("app.practice.players", words.Count(len(names)))
	if len(names) <= mostNamed {
		players = e.List(names)
	}
	h.Waiting = announce(e.Say("app.elsewhere.holds"), only(names != nil, players), e.Say("app.elsewhere.cost"))
	h.Buttons = [][]screen.Button{
		{primary(e.Say("app.elsewhere.scanned"), e.switching())},
		{secondary(e.Say("app.elsewhere.stay"), screen.Action{Verb: screen.DoStayAtTable, Table: e.snapshot.Elsewhere.ID})},
	}
}

func (v *viewer) switching() screen.Action {
	return screen.Action{Verb: screen.DoSwitchTable, Table: v.snapshot.Elsewhere.ID}
}

// movedOn says that the device which served this page is at another table now.
func (v *viewer) movedOn() []screen.Notice {
	if v.snapshot.Elsewhere == nil {
		return nil
	}
	g := facts.Game(v.snapshot)
	cost := only(g != nil && !facts.Over(g), v.Say("app.elsewhere.cost"))
	return []screen.Notice{{Text: v.Say("app.elsewhere.moved"), Advice: cost, Offer: new(secondary(v.Say("app.elsewhere.switch"), v.switching()))}}
}
