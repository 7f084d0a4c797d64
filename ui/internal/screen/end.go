package screen

import (
	"lupus/game"
	"lupus/ui/words"
)

// End is the page of a game that is over.
type End struct {
	Notices  []Notice
	Recap    Recap
	Seats    []Seat // as the game left them
	TooLate  string
	Checking *Checking // until the account has its audit
	Tally    Tally
	News     *News
	Buttons  [][]Button // in rows
}

// Checking is the wait for an audit.
type Checking struct {
	Headline string
	Text     string
	Progress Dial
}

func (p play) end() Page {
	account := p.AccountAtTable(p.game)
	e := &End{
		Notices: p.movedOn(), Recap: p.recap(account, p.me), Seats: p.roster(),
		TooLate: only(account.Won, p.tooLate()), Tally: p.tally(), News: p.newsOf(GameEnded),
		Buttons: [][]Button{
			{p.shareButton("", p.game.Result.Report), secondary(p.Say("app.end.save"), only(p.game.Result.Record != nil, doSaveRecord.action()))},
			{secondary(p.Say("app.end.lobby"), DoToLobby.action()), primary(p.Say("app.end.again"), DoPlayAgain.action())},
		},
	}
	if p.snapshot.Elsewhere != nil { // the next game is at the host's new table
		e.Notices[0].Offer = nil
		e.Buttons[1] = []Button{secondary(p.Say("app.end.lobby"), DoToLobby.action()), primary(p.Say("app.elsewhere.switch"), p.switching())}
	}
	pg := Page{ID: "end", Title: p.endTitle(account), Daylight: true, Corner: p.leaveIcon(), Menu: p.menuIcon(), End: e}
	if account.Audit == nil {
		e.Checking = &Checking{p.Say("app.end.checking"), p.Say("app.end.gathering"), p.working()}
		pg.Subtitle = e.Checking.Headline
	} else {
		pg.Subtitle = account.Audit.Title // on a phone the verdict itself is far down
	}
	return pg
}

func (f *frame) endTitle(a words.Account) string {
	if a.Won {
		return a.Title
	}
	return f.Phase(game.Over)
}
