package view

import (
	"lupus/game"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/invite"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// tableScreen keeps only the buttons of a latecomer, who is a player waiting for a seat.
func (v *viewer) tableScreen() (pg screen.Page) {
	switch t := v.snapshot.Table; {
	case t.Lobby != nil:
		pg = v.lobby().invitation()
	case v.play().showsEnd():
		pg = v.play().finale()
	default:
		pg = v.play().page()
		if t.Watching {
			pg.Game.Content.Buttons = nil
			pg.Game.Watcher = nil
		}
		pg.Game.History = nil
		if pg.Game.Content.Scene == nil {
			v.play().caption(pg.Game)
		}
		pg.Corner = screen.Icon{}
		pg.TableScreen = &screen.TableScreen{Game: pg.Game}
		pg.Game = nil
	}
	if t := v.snapshot.Table; t.Watching && t.Game != nil && t.Code != "" {
		pg.TableScreen.Code = v.Say("learn.screen.code", words.Text("Code", t.Code))
		if t.URL != "" {
			pg.TableScreen.Code += " · " + invite.Typed(t.Address)
		}
	}
	pg.Menu = v.menuIcon()
	return pg
}

// caption gives the room the voice's line, in place of a headline that would say the same.
func (p play) caption(g *screen.Game) {
	c := &g.Content
	if g.Holdups == nil && p.phase == game.Nomination && p.game.Bots.Has(g.Turn) {
		return // its line is only its name
	}
	c.Captions = p.captions()
	saysTheSame := g.Turn != game.NoSeat || p.phase.AtNight()
	if g.Holdups == nil && saysTheSame && (c.Captions != nil || c.Narration != nil) {
		c.Announcement.Headline = ""
	}
}

func (l lobby) invitation() screen.Page {
	inv := &screen.Invitation{Ring: l.plainRing()}
	pg := screen.Page{ID: "lobby", Sky: screen.DuskSky, TableScreen: &screen.TableScreen{Invitation: inv}}
	if l.state.Rehearsal != nil {
		p := l.play()
		inv.Ring.Dial = p.countdown(p.game.Clock)
		inv.Rehearsal = l.Say("learn.screen.rehearsal")
		pg.Title, pg.Subtitle = coach{p}.heading()
		return pg
	}
	inv.Holdup = facts.Holdup(l.table)
	inv.Notices = l.notices()
	inv.Misdeal = l.misdeal()
	inv.Buttons = l.rulesButtons()
	inv.Deck = l.Deck(l.Rules.Deck)
	inv.Invite = inviter{l.viewer}.unasked()
	if inv.Invite != nil && inv.Invite.Table != nil {
		inv.HowToJoin = l.Say("app.invite.with-app", words.Text("Code", l.table.Code))
		inv.WiFi = l.wifiStep(inv.Invite)
	} else {
		inv.HowToJoin = l.Say("learn.screen.join")
		inv.Code = l.code()
	}
	pg.Title = l.title()
	if len(l.Members) == 0 {
		inv.Ring = screen.Ring{}
		pg.Banner = &screen.Banner{Name: l.Say("app.name"), Tagline: l.Say("app.home.tagline")}
	}
	switch {
	case !l.table.Watching:
		pg.Subtitle = l.Say("app.lobby.seating")
	case l.vacancies() > 0:
		pg.Subtitle = l.Say("app.lobby.needs", words.Count(l.vacancies()))
	default:
		pg.Subtitle = l.Say("learn.screen.ready")
	}
	return pg
}

// wifiStep makes an invite's scan the second of two steps, and returns the first if the invite lacks it.
func (l lobby) wifiStep(inv *screen.Invite) *screen.WiFiStep {
	if inv.WiFi != nil {
		return nil
	}
	inv.Table.Label = l.Say("app.invite.then")
	offer := secondary(l.Say("app.invite.wifi"), screen.OpenWiFi.Action())
	return &screen.WiFiStep{Label: l.Say("app.invite.first"), Which: l.Say("learn.screen.wifi"), Offer: offer}
}
