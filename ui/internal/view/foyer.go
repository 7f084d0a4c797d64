package view

import (
	"time"

	"lupus/p2p/api"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// Foyer returns what a browser shows while its engine downloads.
func Foyer(c *words.Catalog) screen.Foyer {
	state := &State{Catalog: c, Snapshot: &api.Snapshot{}, Guest: true, Entrance: EntranceState{Since: time.Unix(0, 0)}}
	e := entrance{&viewer{Narrator: c.Narrator(nil), state: state, snapshot: state.Snapshot, now: state.Entrance.Since}}
	sit := screen.DoSit.Action()
	f := screen.Foyer{
		Tableless: e.foyerPage(screen.Action{}, ""),
		Scanned:   e.foyerPage(sit, "", primary(e.Say("guest.sit"), sit)),
		Asked:     e.foyerPage(sit, e.Say("guest.queued"), secondary(e.Say("app.cancel"), screen.DoDismiss.Action())),
	}

	add := func(opener screen.Action, open ...OpenSheet) {
		state.Sheets = open
		f.Sheets = append(f.Sheets, screen.FoyerSheet{Opener: opener, Sheet: *e.sheet()})
	}
	contents := LearnSheet{ReadOnly: true}
	add(screen.OpenLearn.Action(), contents)
	add(screen.OpenGallery.Action(), contents, GallerySheet{})
	add(screen.OpenLegend.Action(), contents, LegendSheet{})
	for i := range lessons {
		add(screen.Action{Verb: screen.OpenLesson, Number: i}, contents, LessonSheet{i})
	}
	return f
}

// foyerPage is a guest's Home, less all that needs a device.
func (e entrance) foyerPage(submit screen.Action, promise string, ways ...screen.Button) screen.Page {
	p := e.page()
	name := p.Home.Finder.Name
	name.Hint = "" // the engine draws the ready-made name
	name.Submit = submit
	p.Menu = screen.Icon{}
	p.Home = &screen.Home{
		Language: p.Home.Language,
		Finder:   &screen.Finder{Name: name},
		Download: &screen.Dial{Caption: e.Say("page.loading"), Gauged: true},
		Waiting:  announce(promise),
		Buttons:  [][]screen.Button{ways, {link(e.Say("learn.title"), screen.OpenLearn.Action())}},
	}
	return p
}
