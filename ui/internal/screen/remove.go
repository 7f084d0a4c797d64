package screen

import (
	"lupus/game"
	"lupus/ui/words"
)

// mayRemove reports whether this person can take a member's place away.
func (l lobby) mayRemove(member int) bool {
	return l.Me >= 0 && member != l.Me && (keeps(l.Lobby) || l.Members[member].Absent)
}

// remove is the button for a member who has been picked up. Only a bot goes unasked.
func (l lobby) remove(member int) Button {
	m := l.Members[member]
	a := Action{Verb: openRemoval, Seat: game.Seat(member), Text: m.Name}
	switch {
	case m.Bot:
		a.Verb = DoRemove
	case m.Absent:
		return secondary(l.Say("app.remove.free"), a)
	}
	return danger(l.Say("app.lobby.remove"), a)
}

// removal asks about a member by name, since the seats may move while it is open.
func (l lobby) removal(name string) Sheet {
	member, who := placeNamed(l.Lobby, name), words.Name(name)
	confirm := only(member >= 0 && l.mayRemove(member), Action{Verb: DoRemove, Seat: game.Seat(member), Text: name})
	title, consequence, label := l.Say("app.remove.free-title", who), l.Say("app.remove.free-about", who), l.Say("app.remove.free")
	if member >= 0 && !l.Members[member].Absent && keeps(l.Lobby) {
		title, consequence, label = l.Say("app.remove.title", who), l.Say("app.remove.about", who), l.Say("app.lobby.remove")
	}
	return Sheet{
		Title:    title,
		Question: &Question{Text: consequence},
		Buttons:  []Button{danger(label, confirm), primary(l.Say("app.cancel"), doDismiss.action())},
	}
}

// readmitItem is in the keeper's menu while anyone is barred.
func (f *frame) readmitItem() []Item {
	l := lobbyOf(f.snapshot)
	if !keeps(l) || l.Removed == 0 {
		return nil
	}
	return []Item{{f.Say("app.remove.removed", words.Count(l.Removed)), f.Say("app.remove.removed-about"), f.Say("app.remove.readmit"), DoReadmit.action()}}
}
