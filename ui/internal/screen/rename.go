package screen

import "lupus/game"

const (
	setNewName Verb = "set-new-name"
	doRename   Verb = "take-new-name"
)

func (f *frame) renameItem() []Item {
	l := lobbyOf(f.snapshot)
	if l == nil || l.Me < 0 {
		return nil
	}
	return []Item{{f.Say("app.home.your-name"), l.Members[l.Me].Name, f.Say("app.lobby.change"), openRename.action()}}
}

func (l lobby) rename() Sheet {
	name := &Field{Text: l.newName, Hint: l.Say("app.home.your-name"), Edit: setNewName.action(), Submit: doRename.action()}
	return Sheet{Title: l.Say("app.lobby.rename"), Rename: name, Buttons: []Button{primary(l.Say("app.done"), doRename.action())}}
}

// takeNewName also keeps the name for the next table. With none typed it changes nothing.
func (m *Model) takeNewName() {
	name, err := game.CleanName(m.newName)
	switch {
	case m.newName == "":
		m.dismiss()
	case err != nil:
		m.complain(err)
	default:
		m.settings.Name = name
		m.give(Action{Verb: DoRename, Text: name})
	}
}
