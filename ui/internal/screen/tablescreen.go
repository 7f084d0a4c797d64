package screen

import (
	"time"

	"lupus/game"
	"lupus/ui/words"
)

// A TableScreen is the page of a device with no seat, on a display that a room
// can read. Nobody is there to scroll it. It is of one kind.
type TableScreen struct {
	Invitation *Invitation
	Game       *Game
	Finale     *Finale

	Code string // how to join, in a line under a game or its finale
}

// An Invitation is the lobby on the table screen.
type Invitation struct {
	Holdup    Holdup
	Notices   []Notice
	Ring      Ring
	Rehearsal string // while one lasts, in place of the rest
	Misdeal   []string
	Invite    *Invite
	HowToJoin string // with the app
	Code      *Code
	Deck      string
}

// A Finale is the end of a game on the table screen.
type Finale struct {
	Notices  []Notice
	Outcome  string     // how it stopped, if no side won
	Players  []Unmasked // once the cards can be turned over
	LastBlow []string
	Verdict  Announcement
	News     *News
	Buttons  []Button
}

// Unmasked is a player with the card that they ended as, which is all that a room can read.
type Unmasked struct {
	Name     string
	Card     game.Card
	CardName string
	Won      bool
}

func (s *state) onTableScreen(on Display) bool {
	switch snap := s.snapshot; {
	case !on.Large || snap == nil || snap.Table == nil || snap.Trouble != nil || s.door.shut:
		return false
	case s.rehearsal != nil && !s.rehearsal.called:
		return false
	case snap.Table.Lobby != nil:
		return snap.Table.Lobby.Me < 0
	}
	return s.snapshot.Table.Game.View.Seat == game.NoSeat
}

// tableScreen keeps only the buttons of a latecomer, who is a player waiting for a seat.
func (f *frame) tableScreen() (pg Page) {
	switch t := f.snapshot.Table; {
	case t.Lobby != nil:
		pg = f.lobby().invitation()
	case hasEnding(t.Game):
		pg = f.play().finale()
	default:
		pg = f.play().page()
		if t.Watching {
			pg.Game.Scene.Buttons, pg.Game.Watcher = nil, nil
		}
		pg.Game.History = nil
		pg.Corner, pg.Game, pg.TableScreen = Icon{}, nil, &TableScreen{Game: pg.Game}
	}
	if t := f.snapshot.Table; t.Watching && t.Game != nil && t.Code != "" {
		pg.TableScreen.Code = f.Say("learn.screen.code", words.Text("Code", t.Code))
		if t.URL != "" {
			pg.TableScreen.Code += " · " + typed(t.Address)
		}
	}
	pg.Menu = f.menuIcon()
	return pg
}

func (l lobby) invitation() Page {
	inv := &Invitation{Ring: l.plainRing()}
	pg := Page{ID: "lobby", TableScreen: &TableScreen{Invitation: inv}}
	if l.rehearsal != nil {
		p := l.play()
		inv.Ring.Dial, inv.Rehearsal = p.countdown(p.game.Clock), l.Say("learn.screen.rehearsal")
		pg.Title, pg.Subtitle = p.rehearsalHeading()
		return pg
	}
	inv.Holdup, inv.Notices = holdupOf(l.table), l.notices()
	inv.Misdeal, inv.HowToJoin, inv.Code, inv.Deck = l.misdeal(), l.Say("learn.screen.join"), l.code(), l.Deck(l.Rules.Deck)
	inv.Invite = l.invite()
	if inv.Invite != nil && inv.Invite.Table != nil {
		inv.HowToJoin, inv.Code = l.Say("app.invite.with-app", words.Text("Code", l.table.Code)), nil
	}
	pg.Title = l.title()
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

func (p play) finale() Page {
	account := p.AccountAtTable(p.game)
	f := &Finale{
		Notices: p.movedOn(), Outcome: only(!account.Won, account.Ending), LastBlow: account.LastBlow,
		Verdict: announce(p.Say("app.end.checking")), News: p.newsOf(GameEnded),
		Buttons: only(!p.table.Watching, []Button{primary(p.Say("learn.screen.sit"), DoPlayAgain.action())}),
	}
	if audit := account.Audit; audit != nil {
		f.Verdict = announce(append([]string{audit.Title, audit.Judgement}, audit.Details...)...)
	}
	ending := p.board.Ending
	if report := p.game.Result.Report; ending == nil && report != nil && report.Story != nil {
		ending, _ = report.Story.Ending() // with no winner, only the audit turns the cards over
	}
	for _, part := range account.Cast {
		role := ending.Roles[part.Seat]
		f.Players = append(f.Players, Unmasked{part.Name, role, p.Card(role), part.Won})
	}
	return Page{ID: "end", Title: p.endTitle(account), Daylight: true, TableScreen: &TableScreen{Finale: f}}
}

// endingStays is how long the table screen shows a cheat, or an ending once its audit is settled.
const endingStays = time.Minute

// endingIsStale reports, once, that an unattended table screen should go on to the next lobby.
func (f *frame) endingIsStale() bool {
	g := gameOf(f.snapshot)
	unattended := f.onTableScreen(f.display) && f.snapshot.Table.Watching && f.sheets == nil
	if !unattended || g == nil || !over(g) || hasEnding(g) && !g.Result.Settled {
		f.movesOn = time.Time{}
		return false
	}
	if f.movesOn.IsZero() {
		f.movesOn = f.now.Add(endingStays)
	}
	if f.before(f.movesOn) {
		return false
	}
	f.movesOn = time.Time{}
	return true
}
