package screen

import (
	"lupus/ui/words"
)

// Settings are what a device remembers of its person.
type Settings struct {
	Name     string         // as typed
	Language words.Language // empty for the system's
	Timed    bool           // a tap shows a secret for a while, with no need to hold
	Large    bool           // their card is always large, and not just at the deal
	Muted    bool
	Still    bool   // nothing moves
	Table    string // what they last chose as a keeper, in JSON
}

// A Picker is the words of a dialog that asks for a file.
type Picker struct {
	Title   string
	Confirm string
	Cancel  string
}

// A File is something that the person has asked to save.
type File struct {
	Picker  Picker
	Name    string // to suggest
	Content []byte
	Saved   string // what to say once it is
}
