// Package post is what the page and its engine say to each other, as JSON.
package post

import (
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// An Order goes from the page to the engine. It is of one kind.
type Order struct {
	Start      *screen.Settings `json:",omitzero"` // comes first, with Path and Display, and once
	Path       string           `json:",omitzero"` // of the page's address
	Display    *screen.Display  `json:",omitzero"`
	Do         *screen.Action   `json:",omitzero"`
	Background *bool            `json:",omitzero"` // covers any secret, and says whether the page is hidden
	Foreground bool             `json:",omitzero"`
	HasAudio   bool             `json:",omitzero"`
	Read       *File            `json:",omitzero"` // a record to verify
}

// A Report goes from the engine's worker to the page. It is of one kind.
type Report struct {
	Loaded  int     `json:",omitzero"` // percent of the engine's download
	Failure Failure `json:",omitzero"`
	Ready   bool    `json:",omitzero"` // for orders

	Frame      *Frame           `json:",omitzero"`
	Settings   *screen.Settings `json:",omitzero"` // to keep for the next Start
	Save       *File            `json:",omitzero"`
	Copy       string           `json:",omitzero"` // for the clipboard
	Picture    *Picture         `json:",omitzero"`
	PickRecord bool             `json:",omitzero"`
	Fill       *bool            `json:",omitzero"`
}

// A Failure says why there is no engine.
type Failure string

// The failures.
const (
	NoWasm  Failure = "no-wasm"
	Gone    Failure = "gone" // the download broke off
	Crashed Failure = "crashed"
)

// A Frame is a screen, and the language that it is in.
type Frame struct {
	Screen   screen.Screen
	Language words.Language
}

// A Picture is a game to be drawn, and saved under a name.
type Picture struct {
	Name  string
	Recap screen.Recap
}

// A File is a record or a log.
type File struct {
	Name    string
	Content []byte
}
