package screen

import (
	"cmp"
	"runtime"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/words"
)

// A Banner is the app's name, under its picture.
type Banner struct {
	Name    string
	Tagline string
}

// Home is the page of a device that is at no table, or has yet to go back to its own.
type Home struct {
	Language Button // by its own name, for someone who cannot read this one
	Notices  []Notice
	Finder   *Finder
	Waiting  Announcement // of the table that is waiting
	Advice   string       // for a guest, on what keeps their seat
	Detour   *Detour      // on a site that cannot reach the table that was scanned
	Buttons  [][]Button   // in rows
}

// A Finder lists the tables nearby, and asks in what name to join them.
type Finder struct {
	NameLabel   string
	Name        Field
	TablesLabel string
	Tables      []Listing
	Searching   Announcement // while there are none
	Help        *Item        // once there have been none for long
}

// A Listing is a table nearby.
type Listing struct {
	Join  Item
	Watch *Button
}

// searchTime is how long the list may stay empty before help is offered.
const searchTime = 6 * time.Second

func (f *frame) splash() Page {
	return Page{ID: "splash", Banner: &Banner{f.Say("app.name"), f.Say("app.home.tagline")}}
}

func (f *frame) home() Page {
	all := words.Languages()
	next := all[(slices.Index(all, f.Language())+1)%len(all)]
	h := &Home{Language: link(next.Name(), speak(next))}
	p := f.splash()
	p.ID, p.Menu, p.Home = "home", f.menuIcon(), h

	if f.undecided() {
		f.whichTable(h)
		return p
	}
	if t := f.snapshot.Table; t != nil {
		h.Notices, h.Waiting.Headline = f.movedOn(), f.Say("app.home.at-table")
		if t.Game != nil && !Arriving(t) {
			title, moment := f.play().heading()
			h.Waiting.Lines = []string{title + " · " + moment}
		}
		h.Buttons = [][]Button{{primary(f.Say("app.home.resume"), doComeBack.action())}, {secondary(f.Say("app.leave.title"), f.leaving())}}
		return p
	}
	if f.guest {
		f.guestHome(h)
		if f.site != nil {
			f.siteHome(h)
		}
		return p
	}
	h.Finder = f.finder()
	h.Buttons = [][]Button{
		{primary(f.Say("app.home.start"), doHost.action()), secondary(f.Say("app.home.for-others"), DoHostForOthers.action())},
		{secondary(f.Say("app.home.practise"), openPractice.action()), secondary(f.Say("app.home.by-code"), openByCode.action())},
		{link(f.Say("learn.title"), openLearn.action()), link(f.Say("past.title"), openPastGames.action())},
	}
	return p
}

func (f *frame) finder() *Finder {
	finder := &Finder{
		NameLabel:   f.Say("app.home.your-name"),
		Name:        Field{Text: f.settings.Name, Hint: f.alias(), Edit: setName.action()},
		TablesLabel: f.Say("app.home.nearby"),
	}
	for _, l := range f.snapshot.Nearby {
		finder.Tables = append(finder.Tables, f.listing(l))
	}
	switch {
	case finder.Tables != nil:
	case !f.snapshot.Online:
		finder.Searching = announce("", f.Error(api.ErrNoNetwork))
	case f.before(f.door.since.Add(searchTime)):
		finder.Searching = announce(f.Say("app.home.looking"), f.Say("app.home.same-wifi"))
	default:
		finder.Help = &Item{f.Say("app.join.none"), cmp.Or(f.hindrance(), f.Say("app.home.still-looking")), f.Say("app.home.why"), openNoTable.action()}
	}
	return finder
}

func (f *frame) hindrance() string {
	if f.snapshot.Hindrance == nil {
		return ""
	}
	return f.Error(f.snapshot.Hindrance)
}

func (f *frame) listing(l api.Listing) Listing {
	title, state := f.Listing(l)
	if l.Version != protocol.WireVersion {
		return Listing{Join: Item{Title: title, Detail: state, Action: Action{Verb: doExplainVersion, Number: l.Version}}}
	}
	return Listing{
		Join:  Item{title, state, f.Say("app.join.join"), Action{Verb: doJoin, Table: l.ID}},
		Watch: new(link(f.Say("app.join.watch"), Action{Verb: doJoin, Table: l.ID, Watch: true})),
	}
}

// Practice sets the size of a game against bots.
type Practice struct {
	About       string
	Players     string
	Fewer, More Icon
	Deck        string
}

func seatsTable(players int) bool { return game.MinPlayers <= players && players <= game.MaxPlayers }

func (f *frame) practice() Sheet {
	n := f.door.players
	rules, _ := api.Settings{}.Rules(n) // there is a suggested deck for every size
	resize := func(to int) Action { return only(seatsTable(to), Action{Verb: setPlayers, Number: to}) }
	return Sheet{
		Title: f.Say("app.home.practise"),
		Practice: &Practice{
			About:   f.Say("app.practice.about"),
			Players: f.Say("app.practice.players", words.Count(n)),
			Fewer:   Icon{MinusGlyph, f.Say("app.practice.fewer"), resize(n - 1)},
			More:    Icon{PlusGlyph, f.Say("app.practice.more"), resize(n + 1)},
			Deck:    f.Deck(rules.Deck),
		},
		Buttons: []Button{primary(f.Say("app.practice.start"), doPractise.action())},
	}
}

// ByCode asks for a join code: to join a table, or to find one's own again.
type ByCode struct {
	Causes []string // why no table may have been found
	Where  string
	Code   Field
}

func (f *frame) byCode() Sheet {
	s := Sheet{
		Title: f.Say("app.home.by-code"),
		ByCode: &ByCode{
			Causes: f.siteCauses(),
			Where:  f.Say("app.join.where"),
			Code:   Field{Text: f.door.code, Hint: f.Say("app.code"), Edit: setCode.action(), Submit: doJoinByCode.action()},
		},
	}
	if f.snapshot.Table == nil {
		s.Buttons = []Button{secondary(f.Say("app.join.watch"), Action{Verb: doJoinByCode, Watch: true})}
	}
	s.Buttons = append(s.Buttons, primary(f.Say("app.join.join"), doJoinByCode.action()))
	return s
}

func (f *frame) noTable() Sheet {
	s := f.byCode()
	s.Title, s.ByCode.Causes = f.Say("app.join.none"), f.NoTableCauses(runtime.GOOS)
	return s
}

// Joining shows while a table is being asked for a place.
type Joining struct {
	Text     string
	Progress Dial
}

func (f *frame) joining() Sheet {
	return Sheet{
		Title:   f.Say("app.join.joining"),
		Joining: &Joining{f.Say("app.join.knocking"), f.working()},
		Buttons: []Button{f.cancel()},
	}
}

func (f *frame) cancel() Button { return secondary(f.Say("app.cancel"), doDismiss.action()) }
