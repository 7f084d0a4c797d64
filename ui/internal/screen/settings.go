package screen

import "lupus/ui/words"

// Settings are what a device remembers of its person.
type Settings struct {
	Name     string         // as typed
	Language words.Language // empty for the system's
	Timed    bool           // a tap shows a secret for a while, with no need to hold
	Muted    bool
	Still    bool   // nothing moves
	Table    string // what they last chose as a keeper, in JSON
}

// A Store keeps the [Settings] from one run to the next. It must not block.
type Store interface {
	Load() Settings
	Save(Settings)
}

const (
	setName     Verb = "set-name"
	setLanguage Verb = "set-language"
	setTimed    Verb = "set-timed"
	setStill    Verb = "set-still"
	setSound    Verb = "set-sound"
	doTakeSound Verb = "take-sound"
	doFill      Verb = "fill"
)

func (m *Model) doWithSettings(a Action) {
	was := m.settings
	switch a.Verb {
	case setName:
		m.settings.Name = a.Text
	case setNewName:
		m.newName = a.Text
	case doRename:
		m.takeNewName()
	case setLanguage:
		m.settings.Language = words.Language(a.Text)
		m.catalog.SetLanguage(m.settings.Language)
	case setTimed:
		m.settings.Timed = a.On
	case setStill:
		m.settings.Still = a.On
	case setSound:
		m.mute(!a.On)
	case doTakeSound:
		m.takeSound()
	case doFill:
		m.front.Fill(a.On)
	}
	if m.settings != was {
		m.store.Save(m.settings)
	}
}

// toggle returns a switch whose verb is told the state that is wanted.
func toggle(label, about string, on bool, set Verb) Toggle {
	return Toggle{Label: label, About: about, On: on, Action: Action{Verb: set, On: !on}}
}

func speak(l words.Language) Action { return Action{Verb: setLanguage, Text: string(l)} }
