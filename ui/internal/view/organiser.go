package view

import (
	"lupus/game"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// This file has the lobby's buttons for changing one's mind: about the rules, who sets them, and being ready.

// rulesButtons are for the table screen of the device that opened the table.
func (l lobby) rulesButtons() []screen.Button {
	return only(l.SetsRules(), []screen.Button{secondary(l.Say("app.settings.title"), screen.OpenDeckEditor.Action())})
}

// withdrawOr returns the button that takes Ready back or, if there is nothing to take back, another.
func (l lobby) withdrawOr(other screen.Button) screen.Button {
	switch {
	case l.Withdrawing:
		return secondary(l.Say("app.lobby.withdrawing"), screen.Action{})
	case l.Members[l.Me].Accepted && !facts.Closed(l.table):
		return secondary(l.Say("app.lobby.withdraw"), screen.DoWithdraw.Action())
	}
	return other
}

// mayHandTo reports whether this person can give a member the lobby. There may be no such member.
func (l lobby) mayHandTo(member int) bool {
	if !facts.Keeps(l.Lobby) || member < 0 || member == l.Me || facts.OwnSharers(l.Lobby).Has(game.Seat(member)) {
		return false
	}
	m := l.Members[member]
	return !m.Bot && m.Reachable && !m.Absent
}

// handOverButtons are for a member who has been picked up.
func (l lobby) handOverButtons(member int) []screen.Button {
	open := screen.Action{Verb: screen.OpenHandOver, Text: l.Members[member].Name}
	return only(l.mayHandTo(member), []screen.Button{secondary(l.Say("app.hand-over.button"), open)})
}

// A HandOverSheet asks about a member by name, since the seats may move while it is open.
type HandOverSheet struct{ Name string }

func (s HandOverSheet) render(v *viewer) screen.Sheet {
	l := v.lobby()
	member, who := facts.MemberNamed(l.Lobby, s.Name), words.Name(s.Name)
	confirm := only(l.mayHandTo(member), screen.Action{Verb: screen.DoHandOver, Seat: game.Seat(member), Text: s.Name})
	yes := primary(l.Say("app.hand-over.confirm"), confirm)
	var together string
	if member >= 0 && l.Members[member].Sharers != 0 {
		together = l.Say("sharers.organise-together", sharers{l}.names(l.Members[member].Sharers))
	}
	return question(l.Say("app.hand-over.title", who), l.Say("app.hand-over.about", who), together, l.cancel(), yes)
}
