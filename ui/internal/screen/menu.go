package screen

import (
	"cmp"
	"slices"

	"lupus/game"
	"lupus/ui/about"
	"lupus/ui/words"
)

// A Menu holds what is seldom needed: things to look up, this device's
// settings, and the ways out.
type Menu struct {
	Cards     *Item // in a game
	Code      *Code // in a game
	Items     []Item
	Sound     SoundMenu
	Languages []Option
	Toggles   []Toggle

	// What the table screen has no room for.
	Watcher   *Watcher
	Reconnect *Button

	Links []Button
}

func (f *frame) menuIcon() Icon { return Icon{MenuGlyph, f.Say("app.menu.title"), openMenu.action()} }
func (f *frame) leaveIcon() Icon {
	return Icon{BackGlyph, f.Say("app.leave.title"), f.leaving()}
}

// leaving asks first, unless there is nobody to leave and nothing to lose.
func (f *frame) leaving() Action {
	t := f.snapshot.Table
	if t.Stranded > 0 {
		return openLeave.action()
	}
	if l := t.Lobby; l != nil && (l.Me >= 0 && l.Devices == 1 || len(l.Members) == 0) || t.Practice && t.Game != nil && hasEnding(t.Game) {
		return DoLeave.action()
	}
	return openLeave.action()
}

func (f *frame) viewItem(title, detail string, open Action) Item {
	return Item{title, detail, f.Say("app.lobby.view"), open}
}

func (f *frame) code() *Code {
	code := f.snapshot.Table.Code
	return only(code != "", &Code{f.Say("app.code"), code})
}

func (f *frame) menu() Sheet {
	m := &Menu{Sound: f.soundMenu(), Toggles: []Toggle{
		toggle(f.Say("app.menu.timed"), f.Say("app.menu.timed-about"), f.settings.Timed, setTimed),
		toggle(f.Say("app.menu.still"), f.Say("app.menu.still-about"), f.settings.Still, setStill),
	}}
	s := Sheet{Title: f.Say("app.menu.title"), Menu: m}
	if t := f.snapshot.Table; t != nil && !f.door.shut {
		if t.Game != nil {
			f.play().addToMenu(&s)
		}
		m.Items = slices.Concat(f.inviteItem(), f.renameItem(), f.readmitItem(), m.Items)
		s.Buttons = append(s.Buttons, danger(f.Say("app.leave.title"), f.leaving()))
	}
	m.Items = append(m.Items, Item{Title: f.Say("learn.title"), Verb: f.Say("learn.read"), Action: openLearn.action()})
	m.Items = append(m.Items, f.tableRehearsal()...)
	m.Items = append(m.Items, f.viewItem(f.Say("past.title"), "", openPastGames.action()))
	for _, l := range words.Languages() {
		m.Languages = append(m.Languages, Option{l.Name(), l == f.Language(), speak(l)})
	}
	if f.display.CanFill {
		m.Toggles = append(m.Toggles, toggle(f.Say("learn.screen.full"), f.Say("learn.screen.full-key"), f.display.Filled, doFill))
	}
	if save := f.saveLog(); save != nil {
		m.Links = append(m.Links, *save)
	}
	m.Links = append(m.Links, link(f.Say("app.about.title"), openAbout.action()))
	return s
}

func (p play) addToMenu(s *Sheet) {
	m := s.Menu
	m.Cards = new(p.viewItem(p.Say("app.menu.cards"), p.Deck(p.board.Rules.Deck), openCardsInPlay.action()))
	m.Code, m.Items = p.code(), []Item{p.legendItem()}
	switch {
	case over(p.game):
	case p.hasVoice() && p.phase != game.Dealing:
		s.Buttons = []Button{secondary(p.Say("app.abandon.title"), openAbandon.action())}
	case p.table.Watching && p.onTableScreen(p.display):
		m.Watcher, m.Reconnect = p.watcher(), only(LacksMajority(p.table), new(p.reconnect()))
		s.Buttons = p.offerToGiveUp()
	}
}

// About says which release this is, and whose work it contains.
type About struct {
	Release       string
	Disclaimer    string
	LicencesLabel string
	Licences      []Button
}

func (f *frame) about() Sheet {
	a := &About{Release: "Lupus " + about.Release(), Disclaimer: f.Say("app.about.unofficial"), LicencesLabel: f.Say("app.about.licences")}
	for _, n := range about.Notices() {
		a.Licences = append(a.Licences, link(n.Work, Action{Verb: openLicence, Text: n.Work}))
	}
	return Sheet{Title: f.Say("app.about.title"), About: a}
}

func licence(_ *frame, n about.Notice) Sheet { return Sheet{Title: n.Work, Licence: n.Text} }

func (f *frame) leave() Sheet {
	consequence := f.Say("app.leave.freely")
	switch t := f.snapshot.Table; {
	case t.Stranded > 0:
		consequence = f.StrandedWarning(t.Stranded)
	case t.Game == nil || cheated(t.Game):
	case t.Game.Result != nil:
		if !t.Game.Result.Settled {
			consequence = f.Say("app.leave.unsettled")
		}
	case t.Practice:
		consequence = f.Say("app.leave.practice")
	case f.play().seated():
		consequence = cmp.Or(f.play().parting(), consequence)
	}
	return Sheet{
		Title:    f.Say("app.leave.title"),
		Question: &Question{Text: consequence},
		Buttons:  []Button{danger(f.Say("app.leave.leave"), DoLeave.action()), primary(f.Say("app.leave.stay"), doDismiss.action())},
	}
}
