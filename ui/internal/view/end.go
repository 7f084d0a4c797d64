package view

import (
	"lupus/game"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// showsEnd reports whether the game has an ending, whose scenes are over.
func (p play) showsEnd() bool { return facts.HasEnding(p.game) && p.place.Scene() == nil }

func (p play) end() screen.Page {
	account := p.AccountAtTable(p.game)
	reader := p.me
	if p.shared() {
		reader = game.NoSeat
	}
	e := &screen.End{
		Notices: p.movedOn(), Recap: recap(p.Catalog, account, reader), Seats: p.roster(),
		TooLate: only(account.Won, p.tooLate()), Tally: p.tally(), News: p.newsOf(screen.GameEnded),
		Buttons: [][]screen.Button{
			{
				p.shareButton("", p.game.Result.Report),
				secondary(p.Say("app.end.save"), only(p.game.Result.Record != nil, screen.DoSaveRecord.Action())),
			},
			{secondary(p.Say("app.end.lobby"), screen.DoToLobby.Action()), primary(p.Say("app.end.again"), screen.DoPlayAgain.Action())},
		},
	}
	if p.snapshot.Elsewhere != nil { // the next game is at the host's new table
		e.Notices[0].Offer = nil
		e.Buttons[1] = []screen.Button{
			secondary(p.Say("app.end.lobby"), screen.DoToLobby.Action()),
			primary(p.Say("app.elsewhere.switch"), p.switching()),
		}
	}
	pg := screen.Page{ID: "end", Title: p.endTitle(account), Daylight: true, Corner: p.leaveIcon(), Menu: p.menuIcon(), End: e}
	if account.Audit == nil {
		e.Checking = &screen.Progress{Headline: p.Say("app.end.checking"), Text: p.Say("app.end.gathering"), Dial: p.working()}
		pg.Subtitle = e.Checking.Headline
	} else {
		pg.Subtitle = account.Audit.Title // on a phone the verdict itself is far down
	}
	return pg
}

func (v *viewer) endTitle(a words.Account) string {
	if a.Won {
		return a.Title
	}
	return v.Phase(game.Over)
}
