package view

import (
	"lupus/ui/internal/screen"
)

func (p play) finale() screen.Page {
	account := p.AccountAtTable(p.game)
	f := &screen.Finale{
		Notices: p.movedOn(), Outcome: only(!account.Won, account.Ending), LastBlow: account.LastBlow,
		Verdict: announce(p.Say("app.end.checking")), News: p.newsOf(screen.GameEnded),
		Buttons: only(!p.table.Watching, []screen.Button{primary(p.Say("learn.screen.sit"), screen.DoPlayAgain.Action())}),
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
		f.Players = append(f.Players, screen.Unmasked{Name: part.Name, Card: role, CardName: p.Card(role), Won: part.Won})
	}
	return screen.Page{ID: "end", Title: p.endTitle(account), Daylight: true, TableScreen: &screen.TableScreen{Finale: f}}
}
