package view

import (
	"lupus/game"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// mayRemove reports whether this person can take a member's place away.
func (l lobby) mayRemove(member int) bool {
	isAnother := l.Me >= 0 && member != l.Me && !facts.OwnSharers(l.Lobby).Has(game.Seat(member))
	return isAnother && (facts.Keeps(l.Lobby) || l.Members[member].Absent)
}

// remove is the button for a member who has been picked up. Only a bot goes unasked.
func (l lobby) remove(member int) screen.Button {
	m := l.Members[member]
	a := screen.Action{Verb: screen.OpenRemoval, Seat: game.Seat(member), Text: m.Name}
	switch {
	case m.Bot:
		a.Verb = screen.DoRemove
	case m.Absent:
		return secondary(l.Say("app.remove.free"), a)
	}
	return danger(l.Say("app.lobby.remove"), a)
}

// A RemovalSheet asks about a member by name, since the seats may move while it is open.
type RemovalSheet struct{ Name string }

func (s RemovalSheet) render(v *viewer) screen.Sheet {
	l := v.lobby()
	member, who := facts.MemberNamed(l.Lobby, s.Name), words.Name(s.Name)
	confirm := only(member >= 0 && l.mayRemove(member), screen.Action{Verb: screen.DoRemove, Seat: game.Seat(member), Text: s.Name})
	cancel := primary(l.Say("app.cancel"), screen.DoDismiss.Action())

	var together string
	if member >= 0 && l.Members[member].Sharers != 0 {
		together = l.Say("sharers.go-together", sharers{l}.names(l.Members[member].Sharers))
	}
	isHere := member >= 0 && !l.Members[member].Absent
	if isHere && facts.Keeps(l.Lobby) {
		return question(l.Say("app.remove.title", who), l.Say("app.remove.about", who), together, danger(l.Say("app.lobby.remove"), confirm), cancel)
	}
	return question(l.Say("app.remove.free-title", who), l.Say("app.remove.free-about", who), together, danger(l.Say("app.remove.free"), confirm), cancel)
}

// readmitItem is in the keeper's menu while anyone is barred.
func (l lobby) readmitItem() []screen.Item {
	if !facts.Keeps(l.Lobby) || l.Removed == 0 {
		return nil
	}
	return []screen.Item{{
		Title:  l.Say("app.remove.removed", words.Count(l.Removed)),
		Detail: l.Say("app.remove.removed-about"),
		Verb:   l.Say("app.remove.readmit"),
		Action: screen.DoReadmit.Action(),
	}}
}

func (l lobby) renameItem() []screen.Item {
	if l.Me < 0 {
		return nil
	}
	return []screen.Item{{
		Title:  l.Say("app.home.your-name"),
		Detail: l.Members[l.Me].Name,
		Verb:   l.Say("app.lobby.change"),
		Action: screen.OpenRename.Action(),
	}}
}

// A RenameSheet asks for the player's new name.
type RenameSheet struct{}

func (RenameSheet) render(v *viewer) screen.Sheet {
	done := screen.DoTakeNewName.Action()
	var b body
	b.field(screen.Field{Name: "name", Text: v.state.NewName, Hint: v.Say("app.home.your-name"), Edit: screen.SetNewName.Action(), Submit: done})
	return screen.Sheet{
		Kind:    "rename",
		Title:   v.Say("app.lobby.rename"),
		Blocks:  b.blocks,
		Buttons: []screen.Button{primary(v.Say("app.done"), done)},
	}
}
