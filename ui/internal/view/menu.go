package view

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/about"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func (v *viewer) menuIcon() screen.Icon {
	return screen.Icon{Glyph: screen.MenuGlyph, Label: v.Say("app.menu.title"), Action: screen.OpenMenu.Action()}
}

func (v *viewer) code() *screen.Code {
	code := v.snapshot.Table.Code
	return only(code != "", &screen.Code{Label: v.Say("app.code"), Text: code})
}

// A MenuSheet holds what is seldom needed: things to look up, this device's
// settings, and the ways out.
type MenuSheet struct{}

func (MenuSheet) render(v *viewer) screen.Sheet {
	m := &menu{viewer: v, atTable: v.snapshot.Table != nil && !v.state.Entrance.Parked}
	m.inGame = m.atTable && v.snapshot.Table.Game != nil
	if m.inGame {
		m.body.items(going{m.play()}.menuItems()...)
	}
	m.addLookUps()
	m.addSound()
	m.addSettings()
	waysOut := m.addWaysOut()
	m.body.buttons(append(v.saveLog(), link(v.Say("app.about.title"), screen.OpenAbout.Action()))...)
	return screen.Sheet{Kind: "menu", Title: v.Say("app.menu.title"), Blocks: m.body.blocks, Buttons: waysOut}
}

// A menu is a [MenuSheet] in the making.
type menu struct {
	*viewer
	body    body
	atTable bool
	inGame  bool
}

func (m *menu) addLookUps() {
	if m.inGame {
		m.body.items(m.viewItem(m.Say("app.menu.cards"), m.Deck(m.play().board.Rules.Deck), screen.OpenCardsInPlay.Action()))
		m.body.code(m.code())
	}
	if m.atTable {
		m.body.items(inviter{m.viewer}.menuItem()...)
	}
	if m.inGame {
		m.body.items(m.legendItem())
	} else if m.atTable && facts.Lobby(m.snapshot) != nil {
		m.body.items(sharers{m.lobby()}.menuItem()...)
		m.body.items(m.lobby().renameItem()...)
		m.body.items(m.lobby().readmitItem()...)
	}
	m.body.items(screen.Item{Title: m.Say("learn.title"), Verb: m.Say("learn.read"), Action: screen.OpenLearn.Action()})
	m.body.items(m.tableRehearsal()...)
	m.body.items(m.viewItem(m.Say("past.title"), "", screen.OpenPastGames.Action()))
}

// addSound offers to mute this device, or to move the table's sound to it.
func (m *menu) addSound() {
	if !m.state.Audio.Plays {
		m.body.text(screen.AsideText, m.Say("learn.sound.none"))
		return
	}
	t, about := m.snapshot.Table, m.Say("learn.sound.about")
	switch {
	case t == nil:
	case t.Speaks:
		about = m.Say("learn.sound.here")
	case t.Speaker != "":
		about = m.Say("learn.sound.there", words.Name(t.Speaker))
	}
	m.body.toggles(toggle(m.Say("learn.sound.title"), about, !m.state.Settings.Muted, screen.SetSound))
	if t != nil && t.Unvoiced > 0 {
		m.body.text(screen.AsideText, m.Say(unvoiced(t)))
	}
	if t != nil && !t.Speaks && !facts.Closed(t) {
		m.body.buttons(secondary(m.Say("learn.sound.take"), screen.DoTakeSound.Action()))
	}
}

// unvoiced returns the message that says what the table's speaker cannot say.
func unvoiced(t *api.Table) string {
	if facts.Telling(t).Voice == protocol.BothVoices && t.Unvoiced == 1 {
		return "learn.sound.one-voice"
	}
	return "learn.sound.no-voice"
}

func (m *menu) addSettings() {
	var languages []screen.Option
	for _, l := range words.Languages() {
		languages = append(languages, screen.Option{Label: l.Name(), Chosen: l == m.Language(), Action: speak(l)})
	}
	m.body.options(languages...)
	m.body.toggles(
		toggle(m.Say("app.menu.timed"), m.Say("app.menu.timed-about"), m.state.Settings.Timed, screen.SetTimed),
		m.largeCard(),
		toggle(m.Say("app.menu.still"), m.Say("app.menu.still-about"), m.state.Settings.Still, screen.SetStill),
	)
	if m.display.CanFill {
		m.body.toggles(toggle(m.Say("learn.screen.full"), m.Say("learn.screen.full-key"), m.display.Filled, screen.DoFill))
	}
}

func (m *menu) largeCard() screen.Toggle {
	if facts.Telling(m.snapshot.Table).Family {
		return screen.Toggle{Label: m.Say("app.menu.large"), About: m.Say("app.menu.large-here"), On: true}
	}
	return toggle(m.Say("app.menu.large"), m.Say("app.menu.large-about"), m.state.Settings.Large, screen.SetLarge)
}

func speak(l words.Language) screen.Action {
	return screen.Action{Verb: screen.SetLanguage, Text: string(l)}
}

// addWaysOut returns the sheet's buttons. On the table screen it also adds those
// that the page has no room for.
func (m *menu) addWaysOut() []screen.Button {
	if !m.atTable {
		return nil
	}
	leave := danger(m.Say("app.leave.title"), m.leaving())
	if !m.inGame {
		return []screen.Button{leave}
	}
	switch p := m.play(); {
	case facts.Over(p.game):
	case p.hasVoice() && p.phase != game.Dealing:
		return []screen.Button{secondary(m.Say("app.abandon.title"), screen.OpenAbandon.Action()), leave}
	case p.table.Watching && m.state.OnTableScreen(m.display):
		if w := (going{p}).watcher(); w != nil && w.TakeSeat != nil {
			m.body.buttons(*w.TakeSeat)
		} else if w != nil {
			m.body.text(screen.AsideText, w.Status)
		}
		if facts.LacksMajority(p.table) {
			m.body.buttons(m.reconnect())
		}
		return append(halt{p}.offerToGiveUp(), leave)
	}
	return []screen.Button{leave}
}

// An AboutSheet says which release this is, and whose work it contains.
type AboutSheet struct{}

func (AboutSheet) render(v *viewer) screen.Sheet {
	var b body
	b.text(screen.StrongText, "Lupus "+about.Release())
	b.text(screen.BodyText, v.Say("app.about.unofficial"))
	b.text(screen.LabelText, v.Say("app.about.licences"))
	for _, n := range about.Notices() {
		b.buttons(link(n.Work, screen.Action{Verb: screen.OpenLicence, Text: n.Work}))
	}
	return screen.Sheet{Kind: "about", Title: v.Say("app.about.title"), Blocks: b.blocks}
}

// A LicenceSheet has one work's licence.
type LicenceSheet struct{ Notice about.Notice }

func (s LicenceSheet) render(*viewer) screen.Sheet {
	var b body
	b.text(screen.LicenceText, s.Notice.Text)
	return screen.Sheet{Kind: "licence", Title: s.Notice.Work, Blocks: b.blocks}
}
